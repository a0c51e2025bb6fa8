"""What a move, an attack or a peace puts at stake, in a line or two each."""

from itertools import product

from hotw_qt.games.pax.engine.administration import accounts
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.notes import Garrisoned, Surrendered
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import contingents
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.story.voice import some_areas
from hotw_qt.games.pax.ui.orders.marches import on_arrival
from hotw_qt.games.pax.ui.pages.headlines import award_changes
from hotw_qt.games.pax.ui.phrases import number, pounds
from hotw_qt.games.pax.ui.war.account import if_ended_now, if_peace_is_made
from hotw_qt.games.pax.ui.war.blockade import relief, surrender_time
from hotw_qt.ui.map.annotations import Badge

CUT_OFF, NO_GARRISON = "cut off", "no army"
_CUT_OFF_COLOUR, _BARE_COLOUR = "#3b2f63", "#b4560f"


def cut_off(state: State) -> dict[str, list[str]]:
    """By area: the powers at war whose armies there have no supply."""
    found: dict[str, list[str]] = {}
    for front in (Front(state, side, war) for war in state.wars for side in (0, 1)):
        for area in front.unsupplied():
            found.setdefault(area, []).extend(contingents(state, area, front.allies))
    return found


def war_badges(state: State, player: str) -> list[Badge]:
    if state.decision is None:
        return []
    starving = cut_off(state)
    return [
        *(Badge(area, CUT_OFF, _CUT_OFF_COLOUR) for area in starving),
        *(
            Badge(area, NO_GARRISON, _BARE_COLOUR)
            for area in ungarrisoned(state, player)
            if area not in starving
        ),
    ]


def ungarrisoned(state: State, player: str) -> list[str]:
    """The areas that would be lost, and are empty already and not only after a surrender."""
    own = state.powers_of(player)
    return [area for area in if_ended_now(state).bare(player) if not contingents(state, area, own)]


def place_lines(state: State, area: str) -> list[str]:
    """What the badges mean."""
    if not (state.wars and state.decision):
        return []
    account, lines = if_ended_now(state), []
    for war, side in product(state.wars, (0, 1)):
        if area in (front := Front(state, side, war)).unsupplied():
            armies = f"the armies of {names(state.rules, contingents(state, area, front.allies))}"
            when, remedy = surrender_time(state, war, side), relief(state, war, side, area)
            fate = f"surrender {when}" if when else "will outlast the war"
            lines.append(f"Cut off: {armies} {fate}")
            if when and remedy:
                lines.append(f"To supply them, their side must {remedy}")
    for party in (party for war in state.wars for party in war.parties):
        if area in account.bare(party):
            why = "With no army left," if contingents(state, area, state.powers_of(party)) else "No garrison:"
            lines.append(f"{why} {state.rules.name(party)} would lose it if the war ended now")
    return lines


def garrison_warning(state: State, bare: list[str]) -> str:
    return f"No garrison in {some_areas(state, bare)}: lost when the war ends"


def cost_of_bare_areas(state: State, player: str) -> list[str]:
    """Sentences to follow the warning, without their stops."""
    account = if_ended_now(state)
    if not account.bare(player):
        return []
    kept = account.after.copy()
    for area in account.bare(player):
        for marker in state.markers[area]:
            if state.party(marker.power) == player:
                kept.set_marker(area, marker)
    points = standing(account.after, player) - standing(kept, player)
    awards = award_changes(kept, account.after, player, would=True)
    lost = f"Losing {some_areas(state, account.bare(player))} for want of a garrison costs {-points} VP"
    return [*(line.text.removesuffix(".") for line in awards), *([lost] if points < 0 else [])]


def score_line(state: State, player: str) -> str:
    """Empty for a player at peace."""
    war = war_of(state, player)
    return f"If the war ended now: {if_ended_now(state).scores_in_words(player, war.parties)}" if war else ""


def question_warning(state: State) -> str:
    """What must be read before the buttons of an attack or a peace."""
    step = state.agenda[-1]
    if step.kind == "attack":
        return _needless_attack(state)
    purpose = state.proposal.purpose if step.kind == "answer" and state.proposal else step.kind
    if purpose not in (PEACE_TERMS, LEAVING) or not state.wars:
        return ""
    account = if_peace_is_made(state)
    if not (bare := account.bare(step.player)):
        return ""
    return (
        f"If the war ends now you lose {some_areas(state, bare)} for want of a garrison. "
        f"In all: {number(account.score_change(step.player), signed=True)} VP."
    )


def _needless_attack(state: State) -> str:
    step = state.agenda[-1]
    enemy = Front(state, 1 - step.number)
    if step.place not in enemy.unsupplied():
        return ""
    is_due = any(
        isinstance(note, Surrendered) and note.place == step.place and note.power in enemy.allies
        for note in if_peace_is_made(state).notes
    )
    when = "later in this round" if is_due else "in the next round, if there is one"
    return (
        f"You need not attack: the enemy here is cut off, and surrenders {when}, unless it regains supply. "
        "It may move and attack first."
    )


class March:
    """A legal move of units, by what it changes."""

    def __init__(self, state: State, move: MoveUnits) -> None:
        self._before, self._after, self._move = state, on_arrival(state, move), move
        self._player, self._party = state.agenda[-1].player, state.party(move.power)
        self._was, self._now = if_ended_now(state), if_ended_now(self._after)
        was, now = (
            {(area, power) for area, powers in cut_off(each).items() for power in powers}
            for each in (state, self._after)
        )
        self._cut, self._relieved = now - was, was - now
        self.bared = [area for area in self._now.bare(self._party) if area not in self._was.bare(self._party)]
        self.points = standing(self._now.after, self._player) - standing(self._was.after, self._player)

    @property
    def upkeep(self) -> str:
        if self._move.power not in self._before.seat_of:
            return ""
        old, new = (accounts(state, self._move.power, 0).net for state in (self._before, self._after))
        return f"Upkeep {pounds(old - new, signed=True)} a turn" if old != new else ""

    def lines(self) -> list[str]:
        """The warnings first."""
        state, lines = self._before, []
        if self.bared:
            lines.append(
                f"Warning: leaves {some_areas(state, self.bared)} without a garrison. "
                "That is lost when the war ends, unless an army is there or can come from home."
            )
        elif any(isinstance(note, Garrisoned) and note.area == self._move.origin for note in self._now.notes):
            origin = state.rules.name(self._move.origin)
            lines.append(f"Leaves {origin} empty: an army from home would garrison it when the war ends.")
        if areas := self._areas(self._cut, own_side=True):
            lines.append(f"Warning: your side is then cut off in {areas}, and surrenders after its attacks.")
        if areas := self._areas(self._relieved, own_side=False):
            lines.append(f"Warning: lifts the blockade of the enemy in {areas}.")
        if areas := self._areas(self._cut, own_side=False):
            lines.append(f"Blockade: cuts off the enemy in {areas}, who must regain supply or surrender.")
        if areas := self._areas(self._relieved, own_side=True):
            lines.append(f"Your side is then no longer cut off in {areas}.")
        if kept := [area for area in self._was.bare(self._party) if area not in self._now.bare(self._party)]:
            lines.append(f"Finds a garrison for {some_areas(state, kept)}.")
        if self.points:
            verb = "Gains" if self.points > 0 else "Costs"
            lines.append(f"{verb} {abs(self.points)} VP if the war ends with no more fighting.")
        lines += (
            line.text for line in award_changes(self._was.after, self._now.after, self._player, would=True)
        )
        return lines

    def in_brief(self) -> list[str]:
        """For an entry in a list."""
        return [
            f"no garrison in {some_areas(self._before, self.bared)}" if self.bared else "",
            "you are cut off" if self._areas(self._cut, own_side=True) else "",
            "cuts off the enemy" if self._areas(self._cut, own_side=False) else "",
            f"{number(self.points, signed=True)} VP" if self.points else "",
            self.upkeep.lower(),
        ]

    def _areas(self, armies: set[tuple[str, str]], *, own_side: bool) -> str:
        state, war = self._before, war_of(self._before, self._party)
        areas = sorted(
            area
            for area, power in armies
            if war and (war.side_of(state.party(power)) == war.side_of(self._party)) == own_side
        )
        return some_areas(state, areas) if areas else ""
