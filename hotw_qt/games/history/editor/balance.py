"""Judges each major empire against the others of its epoch, and finds the strength that would balance it."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.playtest.balance import Balance, Remedy, Verdict
from hotw_qt.editor.playtest.figures import FEWEST_TO_JUDGE, averaged
from hotw_qt.editor.playtest.games import Played
from hotw_qt.games.history.editor.measures import turns_by_game
from hotw_qt.games.history.summary.words import doing, epoch_name
from rules_db.rows import Row, RuleSet
from rules_db.wording import capitalised, counted, shortened

_TOLERANCE = 0.2  # of its epoch's average
# Gains grow about as this power of strength, since the best lands are taken first.
_RETURNS = 0.75
_BOLDEST = 4  # one suggestion multiplies or divides a strength by no more than this
_STRONGEST = 999
_TRAITS = ("start_lands", "navigation", "empire_limits", "abilities")


def judge(rule_set: RuleSet, standard: RuleSet, games: Sequence[Played]) -> list[Verdict]:
    """Those out of line come first."""
    empires = {row["id"]: row for row in rule_set.tables["empires"] if row["kind"] == "major"}
    own: dict[str, list[float]] = defaultdict(list)
    rivals: dict[str, list[float]] = defaultdict(list)  # in the same games
    for turns in turns_by_game(games):
        for turn in turns:
            epoch = empires[turn.empire]["epoch"]
            others = [
                each.swing for each in turns if each is not turn and empires[each.empire]["epoch"] == epoch
            ]
            if others:
                own[turn.empire].append(turn.swing)
                rivals[turn.empire].append(fmean(others))
    verdicts = [
        _verdict(row, own[row["id"]], rivals[row["id"]], _is_own(row, rule_set, standard))
        for row in sorted(empires.values(), key=lambda row: (row["epoch"], row["order"]))
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.concern)


def balancing_strength(strength: int, gain: float, wanted: float) -> int:
    factor = (max(wanted, 1) / max(gain, 1)) ** (1 / _RETURNS)
    suggested = round(strength * min(max(factor, 1 / _BOLDEST), _BOLDEST))
    suggested = max(suggested, strength + 1) if wanted > gain else min(suggested, strength - 1)
    return min(max(suggested, 1), _STRONGEST)


def _is_own(row: Row, rule_set: RuleSet, standard: RuleSet) -> bool:
    """A new empire renumbers the others of its epoch, which does not make them new."""
    usual = where(standard, "empires", **{name: row[name] for name in row if name not in ("order", "name")})
    return not usual or any(
        where(rule_set, table, empire=row["id"]) != where(standard, table, empire=row["id"])
        for table in _TRAITS
    )


def _verdict(row: Row, own: list[float], rivals: list[float], is_own: bool) -> Verdict:
    name, epoch, strength = shortened(row["name"]), epoch_name(row["epoch"]), row["strength"]
    subject = capitalised(doing(name, "is", "are"))
    if len(own) < FEWEST_TO_JUDGE:
        evidence = f"Played in {counted(len(own), 'game')}, and a verdict needs {FEWEST_TO_JUDGE}."
        return Verdict(f"{subject} not judged yet", evidence, is_own)
    gain, usual = fmean(own), fmean(rivals)
    gap = averaged("", "", [mine - theirs for mine, theirs in zip(own, rivals, strict=True)])
    evidence = (
        f"At strength {strength}, a turn gains {gain:.1f} points. The others of {epoch} gain {usual:.1f}. "
        f"The gap is {gap.mean:+.1f} ± {gap.margin:.1f}, over {counted(len(own), 'game')}."
    ).replace(" -", " −")
    if abs(gap.mean) <= _TOLERANCE * abs(usual):
        return Verdict(f"{subject} in line with {epoch}", evidence, is_own)
    how = "strong" if gap.mean > 0 else "weak"
    if abs(gap.mean) <= gap.margin:
        return Verdict(
            f"{subject} perhaps {how} for {epoch}", f"{evidence} More games would tell.", is_own, concern=1
        )
    suggested = balancing_strength(strength, gain, usual)
    if suggested == strength:
        return Verdict(
            f"{subject} {how} for {epoch}", f"{evidence} Try another start land.", is_own, concern=2
        )
    remedy = Remedy("empires", row["id"], "strength", suggested)
    return Verdict(f"{subject} {how} for {epoch}", evidence, is_own, remedy, concern=2)


BALANCE = Balance(
    "What each new or changed empire gains over the average rival in its turn, against the rest of its "
    "epoch. The standard epochs are uneven on purpose.",
    "Every empire",
    "No major empire is new or changed. Tick “Every empire” to judge them all.",
    judge,
)
