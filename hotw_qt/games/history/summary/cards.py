"""What has changed in the deck and among the abilities. Each card is told once, and by its printed text."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from hotw_qt.games.history.engine.effects.catalogue import FromParts
from hotw_qt.games.history.engine.words import epoch_span
from hotw_qt.games.history.summary.strengths import EMPIRES
from hotw_qt.games.history.summary.words import doing, is_epoch
from rules_db.rows import Cell, Row, RuleSet
from rules_db.summary.comparison import MOST_SPELT_OUT, Comparison
from rules_db.summary.topics import Topic, by_number, in_full
from rules_db.wording import capitalised, counted, shortened

CardText = Callable[[RuleSet, Row], str]  # a whole sentence or more

CARDS = "Cards"
_LONGEST_LINE = 90
_WORKINGS = ("event_parameters", "parts")
_TIMINGS = {"before": "before the empire starts", "during": "while the empire builds"}


class _Card:
    def __init__(self, comparison: Comparison, id_: Cell, card_text: CardText, is_new: bool = True) -> None:
        self._rule_set = comparison.new if is_new else comparison.old
        self._names = comparison.now if is_new else comparison.was
        self._table, self._card_text = comparison.schema.tables["events"], card_text
        self.row = self._names.rows_by_id("events")[id_]
        self.name = shortened(self.row["name"] or id_)

    @cached_property
    def text(self) -> str:
        return self._card_text(self._rule_set, self.row)

    @property
    def terms(self) -> list[str]:
        """Its copies, group, epochs and timing, in words that need no label."""
        row, copies = self.row, self.row["copies"] or 0
        span = row["first_epoch"], row["last_epoch"]
        return [
            f"{copies} {'copy' if copies == 1 else 'copies'}",
            f"in {'no group' if row['group'] is None else self._names.cell(self._table, row, 'group')}",
            f"for {epoch_span(*span) if all(map(is_epoch, span)) else 'unknown epochs'}",
            f"played {_TIMINGS.get(row['timing'], 'at an unknown time')}",
        ]

    def entry(self) -> str:
        copies, group, epochs, _ = self.terms
        return f"{self.name} ({copies} {group}, {epochs}): {self.text}"

    def new_terms(self, old: "_Card") -> str:
        told = [f"now {now}, was {was}" for now, was in zip(self.terms, old.terms, strict=True) if now != was]
        return "; ".join([f"renamed from {old.name}"] * (old.name != self.name) + told)

    def entry_beside(self, old: "_Card") -> str:
        terms = f" ({terms})" if (terms := self.new_terms(old)) else ""
        before = f"Before: {old.text}" if old.text != self.text else "It is only put together differently."
        return f"{self.name}{terms}: {self.text} {before}"


def abilities(comparison: Comparison, card_text: CardText) -> Iterator[Topic]:
    known = comparison.now.rows_by_id("events")
    found = comparison.take("abilities", where=lambda each: each.is_removal or each.row["event"] in known)
    gained = [
        (comparison.name("empires", each.row["empire"]), _Card(comparison, each.row["event"], card_text))
        for each in found
        if each.new
    ]
    # A card that is nothing but an ability is not news in the deck.
    undealt = {card.row["id"] for _, card in gained if not card.row["copies"]}
    undealt -= comparison.was.rows_by_id("events").keys()
    comparison.take("events", where=lambda change: change.row["id"] in undealt)
    comparison.take(*_WORKINGS, "card_looks", where=lambda change: change.row.get("event") in undealt)
    details = (f"{empire}, {card.name}: {card.text}" for empire, card in gained)
    if len(gained) == 1:
        [(empire, card)] = gained
        yield Topic(EMPIRES, capitalised(f"{doing(empire, 'has', 'have')} an ability"), [card.name], details)
    elif gained:
        yield Topic(EMPIRES, f"{len(gained)} empires have abilities", [name for name, _ in gained], details)
    if lost := [comparison.name("empires", each.row["empire"]) for each in found if each.is_removal]:
        gist = by_number(len(lost), "One empire loses its ability", "{} empires lose their abilities")
        yield Topic(EMPIRES, gist, lost, in_full(lost))


def topics(comparison: Comparison, card_text: CardText) -> Iterator[Topic]:
    was, now = comparison.was.rows_by_id("events"), comparison.now.rows_by_id("events")
    touched: dict[Cell, set[str]] = defaultdict(set)  # the tables and columns in which each card differs
    for change in comparison.take(
        "events", where=lambda change: change.new is not None and change.row["id"] in now
    ):
        touched[change.row["id"]] |= change.columns
    for change in comparison.take(*_WORKINGS, "card_looks", where=lambda each: each.row.get("event") in now):
        touched[change.row["event"]].add(change.table)

    yield from _new_cards([_Card(comparison, id_, card_text) for id_ in touched if id_ not in was])

    reworked, redealt, redrawn = [], [], []
    for id_ in (id_ for id_ in touched if id_ in was):
        card, old = _Card(comparison, id_, card_text), _Card(comparison, id_, card_text, is_new=False)
        if touched[id_] & {"effect", *_WORKINGS}:
            reworked.append((card, old))
        elif terms := card.new_terms(old):
            redealt.append((card.name, f"{card.name}: {terms}"))
        if "card_looks" in touched[id_]:
            redrawn.append(card.name)
    if reworked:
        gist = by_number(len(reworked), "A card works differently", "{} cards work differently")
        names = [card.name for card, _ in reworked]
        yield Topic(CARDS, gist, names, (card.entry_beside(old) for card, old in reworked), needs_names=True)
    yield from comparison.comings_and_goings(CARDS, "events")
    if len(redealt) <= MOST_SPELT_OUT and all(len(line) <= _LONGEST_LINE for _, line in redealt):
        yield from (Topic(CARDS, line) for _, line in redealt)
    else:
        gist = by_number(len(redealt), "A card is", "{} cards are") + " dealt or timed differently"
        yield Topic(CARDS, gist, [name for name, _ in redealt], [f"{line}." for _, line in redealt])
    yield from comparison.the_rest(CARDS, "event_groups")
    yield from _deals(comparison)
    if redrawn:
        gist = by_number(len(redrawn), "A card has a new look", "{} cards have a new look")
        yield Topic(CARDS, gist, redrawn, in_full(redrawn))


def _new_cards(added: list[_Card]) -> Iterator[Topic]:
    """Those put together from parts come first, so that a new map's many starter cards do not hide them."""
    invented = [card for card in added if card.row["effect"] == FromParts.name]
    usual = [card for card in added if card.row["effect"] != FromParts.name]
    wordings = [("A new card", "{} new cards"), ("Another new card", "{} other new cards")]
    for number, cards in enumerate(filter(None, (invented, usual))):
        gist, names = by_number(len(cards), *wordings[number]), [card.name for card in cards]
        yield Topic(CARDS, gist, names, (card.entry() for card in cards), needs_names=number == 0)


def _deals(comparison: Comparison) -> Iterator[Topic]:
    for change in comparison.take("deals"):
        cards = counted(change.new["cards"] or 0, "card") if change.new else "the usual number of cards"
        yield Topic(
            CARDS, f"Each player is dealt {cards} from {comparison.name('event_groups', change.row['group'])}"
        )
