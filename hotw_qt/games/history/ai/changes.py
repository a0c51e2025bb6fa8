"""The difference between two positions of one turn, in words. Its points are left to the ledger."""

from collections import Counter
from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.move_parts import mates_gains, rivals_losses
from hotw_qt.games.history.ai.phrases import Names, figure
from hotw_qt.games.history.engine import lasting, monuments, scoring
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import COIN
from hotw_qt.games.history.engine.words import counted, listed

_NOTICEABLE = 0.05  # points
_MOST_RIVALS = 2


def clauses(before: Appraisal, after: Appraisal, names: Names) -> list[str]:
    """First what changes the player's score, then who loses by it."""
    return [
        *_areas(before, after),
        *_works(before, after),
        *_seas(before, after),
        *_resources(before, after),
        *_means(before, after),
        *_promises(before, after),
        *_rivals(before, after, names),
    ]


def _areas(before: Appraisal, after: Appraisal) -> Iterator[str]:
    rules, me = before.state.rules, before.outlook.me
    for area, lands, _ in scoring.scoring_areas(before.state):
        was, now = (scoring.standing(each.state.held, me, lands, rules) for each in (before, after))
        if was == now:
            continue
        name = rules.board.areas.names[area]
        if now == scoring.ABSENT:
            yield f"loses your place in {name}"
        elif after.standing(area, me)[0] < before.standing(area, me)[0]:
            yield f"loses your {was} of {name}"
        else:
            yield f"gives you {now} {'in' if now == scoring.PRESENCE else 'of'} {name}"


def _works(before: Appraisal, after: Appraisal) -> Iterator[str]:
    me, old, new = before.outlook.me, before.state, after.state
    for land in members(old.held[me] | new.held[me]):
        was = before.works(land, me) * (old.held[me] >> land & 1)
        change = after.works(land, me) * (new.held[me] >> land & 1) - was
        if change < 0:
            yield f"spoils your own works in {old.rules.board.lands.names[land]}"
        elif change:
            kinds = ("a capital", new.capitals), ("a city", new.cities), ("a monument", new.monuments)
            gained = listed([kind for kind, lands in kinds if lands >> land & 1])
            is_sacked = (old.capitals & new.cities) >> land & 1
            yield f"{'sacks a capital and ' if is_sacked else ''}brings you {gained}"


def _seas(before: Appraisal, after: Appraisal) -> Iterator[str]:
    board, me = before.board, before.outlook.me
    old, new = before.state.afloat[me], after.state.afloat[me]
    if before.state.rules.settings.lends_fleets:
        if given_up := members(old & ~new):
            names = [f"the {board.waters.names[water]}" for water in given_up]
            yield f"gives up the fleet in {listed(names)}"
        return
    for verb, waters in (("holds", new & ~old), ("loses", old & ~new)):
        if seas := members(waters & board.seas):
            yield f"{verb} {listed([f'the {board.waters.names[sea]}' for sea in seas])}"


def _resources(before: Appraisal, after: Appraisal) -> Iterator[str]:
    old, new = before.state, after.state
    count = monuments.resources(new).bit_count()
    if new.turn.player != before.outlook.me or count <= monuments.resources(old).bit_count():
        return
    pays = monuments.earned(new) > monuments.earned(old)
    yield "its resource pays for a monument" if pays else "adds a resource"


def _means(before: Appraisal, after: Appraisal) -> Iterator[str]:
    """What a card pays or costs, off the board."""
    old, new, me = before.state, after.state, before.outlook.me
    if points := new.banked[me] - old.banked[me]:
        yield f"{'banks' if points > 0 else 'costs'} {counted(abs(points), 'point')}"
    if strength := new.turn.extra_strength - old.turn.extra_strength:
        yield f"{'adds' if strength > 0 else 'costs'} {abs(strength)} strength"
    for unit, count in (Counter(new.turn.grants) - Counter(old.turn.grants)).items():
        yield f"gives you {counted(count, unit, 'free' * (unit != COIN))}"
    if (drawn := len(new.hands[me]) - len(old.hands[me]) + len(new.turn.played) - len(old.turn.played)) > 0:
        yield f"draws {counted(drawn, 'card')}"


def _promises(before: Appraisal, after: Appraisal) -> Iterator[str]:
    state, me = after.state, before.outlook.me
    entries = state.lasting[len(before.state.lasting) :]
    if entries:
        points = add_up(
            lasting.modifier_of(state, entry).promise(state, entry).get(me, 0.0) for entry in entries
        )
        worth = f", which should bring about {figure(points)}" if points >= _NOTICEABLE else ""
        yield f"stays in force{worth}"


def _rivals(before: Appraisal, after: Appraisal, names: Names) -> Iterator[str]:
    losses = rivals_losses(before, after)
    worst = sorted(losses, key=lambda player: -losses[player])[:_MOST_RIVALS]
    if losers := [names[player] for player in worst if losses[player] >= _NOTICEABLE]:
        yield f"sets back {listed(losers)}"
    for mate, points in mates_gains(before, after).items():
        if abs(points) >= _NOTICEABLE:
            yield f"{'helps' if points > 0 else 'hurts'} your team mate {names[mate]}"
