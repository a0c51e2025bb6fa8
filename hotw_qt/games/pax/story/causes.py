"""What befell each player in a turn, in words and in points."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.wording import signed
from hotw_qt.games.pax.engine import notes, victory
from hotw_qt.games.pax.engine.administration import marker_income
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.links import linked, merchant_zones, open_spaces, search
from hotw_qt.games.pax.engine.markers import controllers, holdings, kind_held
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import source_in_words
from hotw_qt.games.pax.story.takings import PLACED, TAKEN, Taking, takings
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.voice import Voice, some_areas

CONQUEST = "conquest"
_EXPECTED = 0.5  # of an expansion's worth: everybody expands, and the forecast had allowed for it
_LOSSES = {
    "unrest": "lost {areas} to unrest",
    "no-garrison": "lost {areas} for want of a garrison",
    "displaced": "lost ground in {areas}",
    "withdrawn": "withdrew from {areas}",
    "ceded": "ceded {areas}",
    "rising": "lost {areas} to a rising",
    "conquered": "lost {areas} in war",
}


class Cause(NamedTuple):
    seat: int
    kind: str
    deed: str  # it follows the player's name: "took control of Korea"
    points: float
    places: tuple[str, ...] = ()


def causes(turn: PlayedTurn, turns_left: float, voice: Voice) -> list[Cause]:
    """The weightiest first."""
    found = [*_of_markers(turn, turns_left, voice), *_of_links(turn, turns_left)]
    found += [*_of_awards(turn), *_of_blame(turn)]
    return sorted(found, key=lambda cause: -abs(cause.points))


def _of_markers(turn: PlayedTurn, turns_left: float, voice: Voice) -> Iterator[Cause]:
    state, alike = turn.start, defaultdict[tuple[str, str], list[Taking]](list)
    for each in sorted(takings(turn), key=lambda each: -abs(each.points(turns_left))):
        alike[state.party(each.power), each.how].append(each)
    for (player, how), group in alike.items():
        points = add_up(each.points(turns_left) for each in group)
        if (points > 0) != (how in (PLACED, TAKEN)):  # a marker that did not pay its way explains nothing
            continue
        control = [each for each in group if each.marker in state.rules.control]
        group = control if control and how == PLACED else group
        places = tuple(dict.fromkeys(each.area for each in group))
        areas, rivals = some_areas(state, places), [each.rival for each in group if each.rival]
        if how == PLACED:
            kind, points = "expansion", points * (1 - _EXPECTED)
            deed = f"expanded in {areas}" if control else f"invested in {areas}"
        elif how == TAKEN:
            kind, deed = CONQUEST, f"took {areas} from {voice.powers(rivals)}"
        else:
            kind, deed = "loss", _LOSSES[how].format(areas=areas)
            if rivals:
                deed += f" to {voice.powers(rivals)}"
        yield Cause(state.players.index(player), kind, deed, points, places)


def _of_links(turn: PlayedTurn, turns_left: float) -> Iterator[Cause]:
    """Markers that stopped earning for want of a link home, or began again."""
    start, end = turn.start, turn.end
    for power, player in start.seat_of.items():
        was, now = (set(holdings(each, power)) - set(linked(each, power)) for each in (start, end))
        lost, regained = now - was, was.intersection(holdings(end, power)) - now
        had_it_stayed = search(end, power, open_spaces(end, power) | set(merchant_zones(start, power)))
        has_sailed_off = lost <= had_it_stayed.keys()
        loss = "cut off {} by moving a merchant fleet" if has_sailed_off else "was left with no link to {}"
        turns = turns_left + start.rules.constants.final_income_multiplier
        for areas, state, way, deed in (
            (lost, end, -1, loss),
            (regained, start, 1, "opened a link to {}"),
        ):
            income = {
                area: marker_income(state, power, kind_held(state, power, area), area) for area in areas
            }
            if places := tuple(sorted(areas, key=lambda area: (-income[area], area))):
                points = way * sum(income.values()) * turns / float(start.rules.powers[player].divisor)
                yield Cause(
                    start.players.index(player),
                    "link",
                    deed.format(some_areas(start, places)),
                    points,
                    places,
                )


def _awards_held(state: State, player: str) -> set[str]:
    scored = {source for scorer, source in state.points if scorer == player and source in state.rules.awards}
    return scored | {award.id for award in awards_met(state, player, "end")}


def _of_awards(turn: PlayedTurn) -> Iterator[Cause]:
    for seat, player in enumerate(turn.start.players):
        before, after = _awards_held(turn.start, player), _awards_held(turn.end, player)
        for award in map(turn.start.rules.awards.__getitem__, sorted(before ^ after)):
            is_met, name = award.id in after, source_in_words(award.id)
            if award.vp > 0:
                deed = f"{'earned' if is_met else 'forfeited'} the {name} award"
            else:
                deed = f"{'incurred' if is_met else 'escaped'} the {name} penalty"
            points = award.vp if is_met else -award.vp
            changed = (
                area for area in award.areas if controllers(turn.start, area) != controllers(turn.end, area)
            )
            yield Cause(seat, "award", f"{deed} ({signed(points)})", points, tuple(changed))


def _of_blame(turn: PlayedTurn) -> Iterator[Cause]:
    for war in turn.told(notes.GreatWarErupted):
        if war.blamed:
            more = victory.great_war_points(turn.end, blamed=True)
            more -= victory.great_war_points(turn.end, blamed=False)
            if more:
                deed = f"took the blame for the Great War ({signed(more)} beyond the others)"
                yield Cause(turn.end.players.index(war.blamed), "blame", deed, more)
