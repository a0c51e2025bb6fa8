"""How a variant of Pax Britannica differs from other rules, for a player to read."""

from collections.abc import Iterator

from rules_db.rows import RuleSet
from rules_db.schema import Schema
from rules_db.summary.comparison import Comparison, is_new_map
from rules_db.summary.topics import Topic, sentences
from rules_db.wording import counted

_MAP = (
    "areas",
    "sea_zones",
    "area_borders",
    "area_coasts",
    "sea_borders",
    "area_groups",
    "spheres",
)
_POWERS = (
    "powers",
    "liveries",
    "counter_limits",
    "colonial_office",
    "minor_power_targets",
    "setup_markers",
    "setup_units",
    "setup_merchant_fleets",
    "merchant_fleet_arrivals",
)
_EVENTS = ("events", "event_rolls", "exclusive_events", "unrest_rolls")


def summarise(schema: Schema, old: RuleSet, new: RuleSet) -> list[Topic]:
    comparison = Comparison(schema, old, new)
    return [
        *_new_map(comparison),
        *comparison.the_rest("Map", *_MAP),
        *comparison.redrawing("Map"),
        *comparison.the_rest("Powers", *_POWERS),
        *comparison.the_rest("Events", *_EVENTS),
        *_length(comparison),
        *comparison.named_values("Rules", "constants"),
        *comparison.the_rest("Rules"),
    ]


def _new_map(comparison: Comparison) -> Iterator[Topic]:
    if is_new_map(comparison.old, comparison.new, "areas"):
        areas, seas = (len(comparison.new.tables[name]) for name in ("areas", "sea_zones"))
        gist = f"A new map of {counted(areas, 'area')} and {counted(seas, 'sea zone')}"
        yield Topic("Map", gist, (), sentences(comparison.take(*_MAP, "shapes")))


def _length(comparison: Comparison) -> Iterator[Topic]:
    was, now = (len(each.tables["turns"]) for each in (comparison.old, comparison.new))
    if was != now:
        gist = f"A {'shorter' if now < was else 'longer'} game: {counted(now, 'turn')}, not {was}"
        yield Topic("Rules", gist, (), sentences(comparison.take("turns")))
