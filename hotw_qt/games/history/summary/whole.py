"""The whole summary. What explains other changes, such as a new map, takes them first."""

from collections.abc import Iterator

from hotw_qt.games.history.summary import board, cards, empires, rules
from hotw_qt.games.history.summary.cards import CardText
from rules_db.rows import RuleSet
from rules_db.schema import Schema
from rules_db.summary.comparison import Comparison, is_new_map
from rules_db.summary.topics import Topic
from rules_db.wording import counted

_LOOKS = ("encyclopedia", "extents", "area_colours", "pictures")
_NATURES = {"events": "effect"}  # an invented card is new, even under the name of one that is left out


def summarise(schema: Schema, old: RuleSet, new: RuleSet, card_text: CardText) -> list[Topic]:
    comparison = Comparison(schema, old, new, _NATURES)
    is_new_world = is_new_map(comparison.old, new, "lands")
    return [
        *(board.new_map(comparison) if is_new_world else ()),
        *rules.length(comparison),
        *rules.topics(comparison),
        *cards.abilities(comparison, card_text),
        *(empires.new_cast(comparison) if is_new_world else empires.topics(comparison)),
        *cards.topics(comparison, card_text),
        *board.topics(comparison),
        *_pictures(comparison),
        *comparison.the_rest("Looks", *_LOOKS),
        *comparison.the_rest("Other changes"),
    ]


def _pictures(comparison: Comparison) -> Iterator[Topic]:
    if added := comparison.take("pictures", where=lambda change: change.is_addition):
        yield Topic("Looks", f"{counted(len(added), 'picture')} of its own")
