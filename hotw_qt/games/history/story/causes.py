"""What happened in a turn to move somebody's prospects, in one line."""

from collections import defaultdict
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.forecasting.usual import usual_points
from hotw_qt.games.history.engine import notes, scoring
from hotw_qt.games.history.engine.masks import NONE, mask_of, members
from hotw_qt.games.history.engine.state import DEALT, State
from hotw_qt.games.history.engine.words import counted, roman
from hotw_qt.games.history.story.holdings import empire_points, land_points, minor_empires
from hotw_qt.games.history.story.timeline import PlayedTurn
from hotw_qt.games.history.story.voice import Voice

_MOST_OF_IT = 0.5  # of a change, for something to be named as its cause
_A_RUN = 1.5  # battles won beyond the odds, or short of them
_MOST_AREAS = 2
_UNUSUAL = 0.1  # how far a score must be from the usual to be compared with it
_BLOWS = (notes.Fought, notes.Losses, notes.DisasterStruck, notes.Retreated, notes.Betrayed, notes.Entered)


class Cause(NamedTuple):
    kind: str  # conquest, card, dice, great turn, poor turn, draft or bonuses
    headline: str
    lands: int  # to look at


class _Taker(NamedTuple):
    """One of the two is NONE."""

    empire: int
    card: int


def of_losses(turn: PlayedTurn, victim: int, voice: Voice) -> Cause | None:
    """Whichever empire or card of the mover's did the victim most harm."""
    start, rules = turn.start, turn.start.rules
    taken: defaultdict[_Taker, int] = defaultdict(int)
    for land in members(start.held[victim] & ~turn.end.held[victim]):
        taken[_taker(turn, land)] |= 1 << land
    if not taken:
        return None
    taker = max(taken, key=lambda each: land_points(start, victim, taken[each]))
    lands, whom = taken[taker], voice.player(victim)
    areas = mask_of(
        area
        for area in _richest_areas(start, victim, lands)
        if (inside := rules.board.area_lands[area]) & lands
        and scoring.standing(start.held, victim, inside, rules) != scoring.PRESENCE
        and _multiplier(turn.end, victim, area) < _multiplier(start, victim, area)
        and (
            taker.card != NONE or _multiplier(turn.end, turn.seat, area) > _multiplier(turn.end, victim, area)
        )
    )
    by_worth = sorted(members(lands), key=lambda land: -land_points(start, victim, 1 << land))
    what = voice.areas(areas) if areas else voice.lands(by_worth)
    if taker.card != NONE:
        card = f"{voice.whose(turn.seat, opens=True)} {rules.cards[taker.card].name} card"
        return Cause("card", f"{card} cost {whom} {'the lead in ' * bool(areas)}{what}", lands)
    if turn.seat == voice.reader:
        empire = voice.own_empire(turn.seat, taker.empire, opens=True)
    else:
        empire = voice.empire(taker.empire, opens=True)
    return Cause("conquest", f"{empire} took {what} from {whom}", lands)


def _taker(turn: PlayedTurn, land: int) -> _Taker:
    """A land that is empty now, or held by an empire of the past, was lost to a card."""
    rules = turn.end.rules
    if (empire := turn.end.empire_at[land]) in (turn.empire, *minor_empires(turn)):
        return _Taker(empire, NONE)
    card, taker = NONE, _Taker(turn.empire, NONE)
    for note in turn.notes:
        if isinstance(note, notes.CardPlayed | notes.AbilityUsed):
            card = rules.card_names.index[note.card]
        elif isinstance(note, _BLOWS) and note.place == rules.board.lands.ids[land] and card != NONE:
            taker = _Taker(NONE, card)
    return taker


def _multiplier(state: State, seat: int, area: int) -> int:
    return scoring.multiplier(state.held, seat, state.rules.board.area_lands[area], state.rules)


def _richest_areas(state: State, seat: int, lands: int) -> list[int]:
    """Those in which these lands of the seat's bring most."""
    worths = {
        area: land_points(state, seat, lands & inside)
        for area, inside, _ in scoring.scoring_areas(state)
        if lands & inside
    }
    return sorted(worths, key=lambda area: -worths[area])[:_MOST_AREAS]


def of_own_turn(turn: PlayedTurn, change: float, luck: float, voice: Voice) -> Cause:
    """`change` is in the mover's expected score, and `luck` is the dice's part in it."""
    is_lucky = luck / change >= _MOST_OF_IT
    return (
        (_of_dice(turn, change > 0, voice) if is_lucky else None)
        or (_of_card(turn, change, voice) if change > 0 else None)
        or _of_result(turn, change > 0, voice)
    )


def _of_dice(turn: PlayedTurn, is_good: bool, voice: Voice) -> Cause | None:
    battles = [note for note in turn.notes if isinstance(note, notes.Fought) and note.empire]
    won, due = sum(battle.won for battle in battles), add_up(battle.odds for battle in battles)
    if (won - due if is_good else due - won) < _A_RUN:
        return None
    lands = turn.end.rules.board.lands
    scenes = lands.mask(each.place for each in battles if each.won == is_good and each.place in lands.index)
    scenes |= turn.end.lands_of[turn.empire]
    tally = {0: "none of", len(battles): "all"}.get(won, f"{won} of" if is_good else f"only {won} of")
    empire = voice.own_empire(turn.seat, turn.empire)
    run = f"{tally} {len(battles)} battles won, where the odds gave {due:.0f}"
    return Cause("dice", f"The dice {'favoured' if is_good else 'deserted'} {empire}, with {run}", scenes)


def _of_card(turn: PlayedTurn, change: float, voice: Voice) -> Cause | None:
    rules, whose = turn.end.rules, voice.whose(turn.seat, opens=True)
    shares = empire_points(turn.board)
    for minor in minor_empires(turn):
        if shares.get(minor, 0.0) >= _MOST_OF_IT * change:
            helped = f"{voice.empire(turn.empire)} to {turn.scored.points} points"
            headline = f"{whose} card raised {voice.empire(minor)}, and helped {helped}"
            return Cause("card", headline, turn.end.lands_of[minor])
    gains: defaultdict[str, int] = defaultdict(int)
    for note in turn.notes:
        if isinstance(note, notes.Gained) and (note.player, note.what) == (turn.seat, "point"):
            gains[note.card] += note.count
    for card, points in gains.items():
        if points >= _MOST_OF_IT * change:
            headline = f"{whose} {rules.card_names.name_of(card)} brought in {counted(points, 'point')}"
            return Cause("card", headline, turn.end.lands_of[turn.empire])
    return None


def _of_result(turn: PlayedTurn, is_good: bool, voice: Voice) -> Cause:
    board, seat, points = turn.board, turn.seat, turn.scored.points
    lands, empire = board.lands_of[turn.empire], voice.own_empire(seat, turn.empire, opens=True)
    usual = round(usual_points(board.rules, turn.empire, len(board.players)))
    if not is_good:
        if points < (1 - _UNUSUAL) * usual:
            return Cause("poor turn", f"{empire} banked only {points}, against a usual {usual}", lands)
        headline = f"{empire} banked {points}, against a usual {usual}, but the board had promised more"
        return Cause("poor turn", headline, lands)
    won = mask_of(
        area
        for area in _richest_areas(board, seat, lands)
        if scoring.standing(board.held, seat, board.rules.board.area_lands[area], board.rules)
        != scoring.PRESENCE
        and _multiplier(board, seat, area) > _multiplier(turn.start, seat, area)
    )
    deed = f"won {voice.areas(won)}" if won else f"spread to {counted(lands.bit_count(), 'land')}"
    against = f", against a usual {usual}" * (points > (1 + _UNUSUAL) * usual)
    return Cause(
        "great turn", f"{empire} {deed}{',' * (won.bit_count() > 1)} and banked {points}{against}", lands
    )


def of_draft(state: State, later: State, is_good: bool, voice: Voice) -> Cause:
    """For the empire whose turn has just begun in `state`. What it holds `later` is to be looked at."""
    rules, seat, empire = state.rules, state.turn.player, state.turn.major
    giver, what = state.givers[seat], f"{voice.empire(empire)}, {_merit(state, is_good)}"
    if giver in (DEALT, seat):
        verb = "drew" if giver == DEALT else "took" if rules.settings.is_face_up else "kept"
        deed = f"{voice.player(seat, opens=True)} {verb} {what}"
    else:
        deed = f"{voice.player(giver, opens=True)} passed {what}, to {voice.player(seat)}"
    return Cause("draft", deed, mask_of(rules.empires[empire].start_lands) | later.lands_of[empire])


def _merit(state: State, is_good: bool) -> str:
    rules, epoch, best = state.rules, f"Epoch {roman(state.epoch)}", "best" if is_good else "weakest"
    usual = {each: usual_points(rules, each, len(state.players)) for each in rules.epochs[state.epoch].majors}
    rank = sorted(usual, key=usual.__getitem__, reverse=is_good).index(state.turn.major)
    if not rank:
        return f"the {best} empire of {epoch}"
    if rank < len(usual) // 3:
        return f"one of the {best} empires of {epoch}"
    return f"a {'better' if is_good else 'worse'} prospect than expected"


def of_bonuses(end: State, winners: tuple[int, ...], bonuses: list[int], voice: Voice) -> Cause | None:
    """If the winners were behind until the secret bonuses were shown."""
    open_scores = [points - bonus for points, bonus in zip(end.banked, bonuses, strict=True)]
    leaders = max(map(end.team, range(len(bonuses))), key=lambda team: sum(open_scores[s] for s in team))
    if sum(open_scores[seat] for seat in leaders) <= sum(open_scores[seat] for seat in winners):
        return None
    points = sum(bonuses[seat] for seat in winners)
    headline = f"Secret bonuses of {points} carried {voice.players(winners)} past {voice.players(leaders)}"
    return Cause("bonuses", headline, 0)
