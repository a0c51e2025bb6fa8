"""What has changed among the empires."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from hotw_qt.games.history.summary import strengths
from hotw_qt.games.history.summary.strengths import EMPIRES
from hotw_qt.games.history.summary.words import doing, epoch_name
from rules_db.diff import Change
from rules_db.rows import Cell, Row, RuleSet
from rules_db.summary.comparison import MOST_SPELT_OUT, Comparison
from rules_db.summary.topics import Topic, by_number
from rules_db.wording import capitalised, counted, listed, shortened

_BELONGINGS = ("start_lands", "navigation", "empire_limits", "encyclopedia", "extents")


def new_cast(comparison: Comparison) -> Iterator[Topic]:
    """On a new map, no empire is to be compared with its namesake."""
    if comparison.take("empires", *_BELONGINGS):
        rows = sorted(
            comparison.new.tables["empires"], key=lambda row: (row["epoch"] or 0, row["order"] or 0)
        )
        names = [comparison.name("empires", row["id"]) for row in rows if row["kind"] == "major"]
        minors = f" and {counted(len(rows) - len(names), 'minor one')}" if len(rows) > len(names) else ""
        yield Topic(
            EMPIRES, f"{counted(len(names), 'empire')}{minors} of its own", names, _cards(comparison, rows)
        )


def topics(comparison: Comparison) -> Iterator[Topic]:
    yield from _arrivals(comparison)
    yield from comparison.comings_and_goings(EMPIRES, "empires")
    yield from strengths.topics(comparison)
    changed = comparison.take("empires")
    for column, tell in _COLUMNS.items():
        lines = {
            name: capitalised(tell(name, change.old, change.row))
            for change in changed
            if change.old and column in change.columns
            for name in [comparison.name("empires", change.row["id"])]
        }
        yield from _lines(lines, _MANY[column])
    yield from _orders(comparison, changed)
    yield from _starts(comparison)
    yield from _navigation(comparison)
    yield from comparison.the_rest(EMPIRES, "empire_limits", "start_lands")


_COLUMNS: dict[str, Callable[[str, Row, Row], str]] = {
    "name": lambda name, old, _: f"{doing(shortened(old['name']), 'is', 'are')} now called {name}",
    "kind": lambda name, _, new: f"{doing(name, 'is', 'are')} now a {shortened(new['kind'])} empire",
    "epoch": lambda name, old, new: (
        f"{doing(name, 'plays', 'play')} in {epoch_name(new['epoch'])}, not {epoch_name(old['epoch'])}"
    ),
    "capital": lambda name, _, new: f"{doing(name, 'has', 'have')} {'a' if new['capital'] else 'no'} capital",
}
_MANY = {
    "name": "have new names",
    "kind": "change between major and minor",
    "epoch": "play in another epoch",
    "capital": "gain or lose a capital",
}


def _lines(lines: dict[str, str], many: str) -> Iterator[Topic]:
    """`lines` are by the name of their empire."""
    if len(lines) <= MOST_SPELT_OUT:
        yield from (Topic(EMPIRES, line) for line in lines.values())
    else:
        yield Topic(EMPIRES, f"{len(lines)} empires {many}", lines, [f"{line}." for line in lines.values()])


def _start_lands(comparison: Comparison, rule_set: RuleSet) -> Callable[[Cell], str]:
    lands = defaultdict(list)
    for row in rule_set.tables["start_lands"]:
        lands[row["empire"]].append(comparison.name("lands", row["land"]))
    return lambda empire: listed(lands[empire] or ["no land"])


def _cards(comparison: Comparison, rows: list[Row]) -> list[str]:
    """What each one's card says."""
    starts, waters = _start_lands(comparison, comparison.new), defaultdict(list)
    for row in comparison.new.tables["navigation"]:
        waters[row["empire"]].append(f"the {comparison.name('waters', row['water'])}")
    return [
        f"{comparison.name('empires', row['id'])}{' (minor)' * (row['kind'] == 'minor')}, "
        f"{epoch_name(row['epoch'])}: strength {row['strength'] or 0}, starting in {starts(row['id'])} "
        f"with {'a' if row['capital'] else 'no'} capital"
        f"{f', and sailing {listed(sails)}' if (sails := waters[row['id']]) else ''}."
        for row in rows
    ]


def _arrivals(comparison: Comparison) -> Iterator[Topic]:
    added = [change.row for change in comparison.take("empires", where=lambda change: change.is_addition)]
    comparison.take_belongings("empires", {row["id"] for row in added})
    for is_minor, noun in ((False, "empire"), (True, "minor empire")):
        rows = [row for row in added if (row["kind"] == "minor") == is_minor]
        names = [comparison.name("empires", row["id"]) for row in rows]
        if len(rows) > MOST_SPELT_OUT:
            yield Topic(EMPIRES, f"{len(rows)} new {noun}s", names, _cards(comparison, rows))
            continue
        for name, row in zip(names, rows, strict=True):
            gist = f"{capitalised(epoch_name(row['epoch']))}: a new {noun}, {name}"
            yield Topic(EMPIRES, f"{gist}, of strength {row['strength'] or 0}", (), _cards(comparison, [row]))


def _orders(comparison: Comparison, changed: list[Change]) -> Iterator[Topic]:
    @cache
    def order(is_new: bool, epoch: Cell) -> list[Cell]:
        rows = (comparison.new if is_new else comparison.old).tables["empires"]
        own = (row for row in rows if row["epoch"] == epoch and row["order"])
        return [row["id"] for row in sorted(own, key=lambda row: row["order"])]

    told = {}
    for epoch in dict.fromkeys(change.row["epoch"] for change in changed if "order" in change.columns):
        was, now = order(False, epoch), order(True, epoch)
        both = set(was) & set(now)
        # Making room for a newcomer, or closing a gap, renumbers the others but moves nobody.
        if was == now or [id_ for id_ in was if id_ in both] != [id_ for id_ in now if id_ in both]:
            told[epoch_name(epoch)] = listed(
                [comparison.name("empires", id_) for id_ in now] or ["nobody"], "then"
            )
    if told:
        gist = by_number(len(told), f"{next(iter(told))} has", "{} epochs have") + " a new order of play"
        yield Topic(EMPIRES, capitalised(gist), (), [f"{epoch}: {names}." for epoch, names in told.items()])


def _starts(comparison: Comparison) -> Iterator[Topic]:
    found = comparison.take("start_lands", where=lambda change: bool(change.row))
    was, now = (_start_lands(comparison, each) for each in (comparison.old, comparison.new))
    names = {id_: comparison.name("empires", id_) for id_ in (change.row["empire"] for change in found)}
    lines = {
        name: capitalised(f"{doing(name, 'starts', 'start')} in {now(id_)}, not {was(id_)}")
        for id_, name in names.items()
    }
    yield from _lines(lines, "start elsewhere")


def _navigation(comparison: Comparison) -> Iterator[Topic]:
    by_empire = defaultdict(list)
    for change in comparison.take("navigation"):
        by_empire[comparison.name("empires", change.row["empire"])].append(change)
    lines = {}
    for name, own in by_empire.items():
        verbs = defaultdict(list)
        for change in own:
            seas = " and its seas" if change.row["with_seas"] else " alone" if change.columns else ""
            water = f"the {comparison.name('waters', change.row['water'])}{seas}"
            verbs["no longer" if change.is_removal else "now"].append(water)
        told = (f"{when} sail {listed(waters)}" for when, waters in verbs.items())
        lines[name] = capitalised(f"{doing(name, 'can', 'can')} {', and can '.join(told)}")
    yield from _lines(lines, "sail other waters")
