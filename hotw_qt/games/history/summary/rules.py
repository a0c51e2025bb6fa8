"""What has changed in the length of the game, the ways to play, the constants and the house rules."""

from collections.abc import Iterator

from hotw_qt.games.history.engine.words import year
from hotw_qt.games.history.summary.words import epoch_name
from rules_db.diff import Change
from rules_db.summary.comparison import Comparison
from rules_db.summary.topics import Topic, sentences
from rules_db.wording import capitalised, counted, listed

RULES = "Rules"


def length(comparison: Comparison) -> Iterator[Topic]:
    """Fewer epochs take their empires and cards with them, and cut short the cards that are left."""
    was, now = (len(each.tables["epochs"]) for each in (comparison.old, comparison.new))
    if was == now:
        return

    def follows(change: Change) -> bool:
        if change.is_removal:
            return (change.row.get("epoch") or change.row.get("first_epoch") or 0) > now
        if change.old and change.columns == {"last_epoch"}:
            return change.row["last_epoch"] == now and (change.old["last_epoch"] or 0) >= min(was, now)
        return False

    found = comparison.take("epochs") + comparison.take("empires", "events", where=follows)
    added = comparison.now.rows_by_id("epochs").keys() - comparison.was.rows_by_id("epochs").keys()
    found += comparison.take_belongings("epochs", added)
    gist = f"A {'shorter' if now < was else 'longer'} game: {counted(now, 'epoch')}, not {was}"
    yield Topic(RULES, gist, (), sentences(found))


def topics(comparison: Comparison) -> Iterator[Topic]:
    yield from comparison.named_values(RULES, "settings")
    for change in comparison.take("constants", where=lambda change: change.row["name"] == "free_fleets"):
        is_on = change.new and change.new["value"]
        yield Topic(RULES, "A free fleet in each water that an empire sails" if is_on else "No free fleets")
    yield from comparison.named_values(RULES, "constants")
    yield from _pre_eminence(comparison)
    yield from _years(comparison)
    yield from comparison.the_rest(RULES, "epochs")


def _years(comparison: Comparison) -> Iterator[Topic]:
    lines = [
        f"{capitalised(epoch_name(row['epoch']))} runs "
        f"from {year(row['from_year'] or 0)} to {year(row['to_year'] or 0)}"
        for row in (change.row for change in comparison.take("epochs", where=lambda each: bool(each.columns)))
    ]
    if len(lines) > 1:
        yield Topic(RULES, f"{len(lines)} epochs have other years", (), [f"{line}." for line in lines])
    elif lines:
        yield Topic(RULES, lines[0])


def _pre_eminence(comparison: Comparison) -> Iterator[Topic]:
    if not comparison.take("pre_eminence"):
        return
    if pool := sorted(row["points"] or 0 for row in comparison.new.tables["pre_eminence"]):
        drawn = f"It is drawn from {listed(map(str, pool))}."
        other = "other secret bonuses" if comparison.old.tables["pre_eminence"] else "a secret bonus"
        yield Topic(RULES, f"Each epoch’s sole leader draws {other}", (), [drawn])
    else:
        yield Topic(RULES, "An epoch’s leader draws no secret bonus")
