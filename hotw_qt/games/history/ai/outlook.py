"""One player's view of what matters: whose points count for how much, and who is still to come."""

from math import sqrt

from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.games.history.ai.area_appraisal import basis_of
from hotw_qt.games.history.ai.geography import geography_of
from hotw_qt.games.history.ai.style import Style
from hotw_qt.games.history.ai.survival import Coming, survival_of
from hotw_qt.games.history.engine import scoring, secrets
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.state import DRAFT, State

CARRIED = 0.8  # how many more times a player's holdings will score, roughly
_SPREAD_PER_TURN = 5.0  # in units: how far one turn can move a player in the standings
_TURN_PER_ARMY = 0.8  # in units


class Outlook:
    def __init__(self, state: State, me: int, style: Style, to_come: Coming | None = None) -> None:
        rules, players = state.rules, range(len(state.players))
        self.me, self.style = me, style
        self.geography = geography_of(rules)
        self.unit = self.geography.unit
        self.price = style.price * self.unit  # of an army
        to_come = coming(state) if to_come is None else to_come
        self.survival = survival_of(rules, state.epoch, len(players), to_come, style.foresight)
        # How much of each player's holdings is still to be banked in this epoch.
        self.pending = [
            0.0 if state.finished >> p & 1 else 1.0 if p == me else style.pending for p in players
        ]
        self.basis = basis_of(rules, self.survival, me, tuple(self.pending), style.later)
        unknown = secrets.possible_empires(state) or [state.drawn]
        self.prospects = [self._prospect(state, player, unknown) for player in players]
        # A team mate's points count as one's own, and a rival is as menacing as their team.
        team = self.team = state.team(me)
        totals = self.team_prospects = [
            add_up(self.prospects[each] for each in state.team(p)) for p in players
        ]
        spread = _SPREAD_PER_TURN * self.unit * sqrt((rules.last_epoch - state.epoch + 1) * len(team))
        best = max(totals[player] for player in players if player not in team)
        menace = [0.0 if p in team else exp(style.focus * (totals[p] - best) / spread) for p in players]
        total = add_up(menace) / len(team)
        self.weights = [1.0 if p in team else -style.rivalry * menace[p] / total for p in players]

    def _prospect(self, state: State, player: int, unknown: list[int]) -> float:
        """The player's final score, less what everybody can expect of the epochs to come."""
        rules = state.rules
        holdings = scoring.holdings(state, player)
        points = state.banked[player] + (CARRIED * holdings if state.epoch < rules.last_epoch else 0.0)
        if rules.pre_eminence:
            points += len(state.pre_eminence[player]) * sum(rules.pre_eminence) / len(rules.pre_eminence)
        if state.finished >> player & 1:
            return points
        if player == state.turn.player and state.turn.started:
            strength: float = state.turn.strength
        else:
            known = state.empires[player]
            empires = [known] if known >= 0 else unknown
            strength = sum(rules.empires[empire].strength for empire in empires) / len(empires)
        return points + holdings + _TURN_PER_ARMY * self.unit * strength / rules.constants.army_cost


def coming(state: State) -> Coming:
    """The empires that may still play in this epoch, as far as the viewer can tell."""
    if state.phase == DRAFT:
        majors = state.rules.epochs[state.epoch].majors
        return tuple((empire, (len(state.players) - 1) / len(majors)) for empire in majors)
    possible = secrets.possible_empires(state)
    chance = min(1.0, state.empires.count(HIDDEN) / max(1, len(possible)))
    known = [(empire, 1.0) for empire in state.empires if empire >= 0 and state.owner[empire] == NONE]
    return tuple(sorted(known + [(empire, chance) for empire in possible if chance]))
