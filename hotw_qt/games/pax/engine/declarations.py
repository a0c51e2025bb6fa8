"""P13.1 and P13.2: declaring war, the duties that follow, and who ends up on which side."""

from collections.abc import Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes, treaties
from hotw_qt.games.pax.engine.disputes import claims_held, grant
from hotw_qt.games.pax.engine.indexes import add_tension, score_deed
from hotw_qt.games.pax.engine.minors import drop_unsupported
from hotw_qt.games.pax.engine.moves import DONE, Declare, Done, Move
from hotw_qt.games.pax.engine.records import Duty, Step, Treaty, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, decision, each_player, procedure
from hotw_qt.games.pax.engine.terms import DEFENSIVE, OFFENSIVE, listing

SUPPORT = "support"


def war_of(state: State, party: str) -> War | None:
    return next((war for war in state.wars if party in war.parties), None)


def are_enemies(state: State, party: str, other: str) -> bool:
    war = war_of(state, party)
    return war is not None and other in war.parties and war.side_of(party) != war.side_of(other)


def european_powers(state: State, parties: Iterable[str]) -> int:
    """P14.1: only played powers count, each by itself."""
    return sum(
        state.rules.powers[power].european for power, player in state.seat_of.items() if player in parties
    )


def sides_after(state: State, declarer: str, target: str) -> tuple[set[str], set[str]]:
    """The declarer's alliance and the target's. A party in both means that allies would be enemies."""
    ours = {declarer, *state.minors_of(declarer)}
    theirs = {target, *state.minors_of(target)}
    for _ in range(len(state.wars)):
        for war in state.wars:
            for friends, foes in (war.sides, war.sides[::-1]):
                if ours.intersection(friends) or theirs.intersection(foes):
                    ours.update(friends)
                    theirs.update(foes)
    return ours, theirs


def declaration_refusal(state: State, player: str, target: str) -> str | None:
    name = state.rules.name
    if not any(claim.against == target for claim in claims_held(state, player)):
        return f"You hold no casus belli against {name(target)}."
    if are_enemies(state, player, target):
        return f"You are already at war with {name(target)}."
    if (player, target) in state.declared:
        return f"You have already declared war on {name(target)} this turn."
    ours, theirs = sides_after(state, player, target)
    return f"War on {name(target)} would pit allies against each other." if ours & theirs else None


def targets(state: State, player: str) -> list[str]:
    against = sorted({claim.against for claim in claims_held(state, player)})
    return [target for target in against if not declaration_refusal(state, player, target)]


def declare(state: State, player: str, target: str, context: Context) -> None:
    state.declared += ((player, target),)
    context.tell(notes.WarDeclared(player, target))
    add_tension(state, "declaration", player, context)
    treaties.breach(state, treaties.between(state, player, target), player, context)
    war = _join(state, player, target)
    lapse_treaties(state, context)
    if (
        state.great_war is None
        and european_powers(state, war.parties) >= state.rules.constants.great_war_powers
    ):
        state.great_war = player
    for duty in _duties_arising(state, player, target, war):
        if not are_enemies(state, duty.player, duty.target):
            state.duties += (duty,)
            grant(state, duty.player, duty.target, SUPPORT if duty.kind == SUPPORT else "treaty", context)


def _join(state: State, player: str, target: str) -> War:
    """Wars that share a power merge into the earliest of them."""
    ours, theirs = sides_after(state, player, target)
    sides = tuple(sorted(ours)), tuple(sorted(theirs))
    merged = [war for war in state.wars if (ours | theirs).intersection(war.parties)]
    if not merged:
        state.wars += (War(player, sides),)
        return state.wars[-1]
    earliest = merged[0]
    if theirs.intersection(earliest.sides[0]):
        sides = sides[1], sides[0]
    joined = earliest._replace(sides=sides, round=max(war.round for war in merged))
    state.wars = tuple(joined if war == earliest else war for war in state.wars if war not in merged[1:])
    return joined


def lapse_treaties(state: State, context: Context) -> None:
    for treaty in state.treaties:
        if are_enemies(state, treaty.first, treaty.second):
            treaties.end(state, treaty, "lapsed", context)


def _duties_arising(state: State, declarer: str, target: str, war: War) -> list[Duty]:
    """P10.3"""
    duties = []
    for treaty in state.treaties:
        if treaty.kind == DEFENSIVE and treaty.partner(target) and war.declarer != target:
            duties.append(Duty(treaty.partner(target), declarer, target, DEFENSIVE))
        if treaty.kind == OFFENSIVE and treaty.partner(declarer) and treaty.subject == target:
            duties.append(Duty(treaty.partner(declarer), target, declarer, OFFENSIVE))
    if target in state.supporters:
        duties.append(Duty(state.supporters[target], declarer, target, SUPPORT))
    return duties


def _treaty_behind(state: State, duty: Duty) -> Treaty | None:
    shared = treaties.between(state, duty.player, duty.owed_to)
    return next(
        (each for each in shared if each.kind == duty.kind and each.subject in ("", duty.target)), None
    )


def binding_duties(state: State, player: str) -> list[Duty]:
    """Those that are not excused."""
    return [duty for duty in state.duties if duty.player == player and _binds(state, duty)]


def _binds(state: State, duty: Duty) -> bool:
    if duty.kind == SUPPORT:
        stands = state.supporters.get(duty.owed_to) == duty.player
    else:
        stands = _treaty_behind(state, duty) is not None
    return stands and not declaration_refusal(state, duty.player, duty.target)


def shirk_duties(state: State, player: str, context: Context) -> None:
    duties = binding_duties(state, player)
    if broken := list(dict.fromkeys(filter(None, (_treaty_behind(state, duty) for duty in duties)))):
        treaties.breach(state, broken, player, context)
        state.anyone_acted = True  # the partners must be asked again, now that they have a casus belli
    for duty in duties:
        if state.supporters.get(duty.owed_to) == player:
            del state.supporters[duty.owed_to]
            context.tell(notes.MinorAbandoned(player, duty.owed_to))
            score_deed(state, player, "abandoned-minor", context)
            add_tension(state, "renege", player, context)
            drop_unsupported(state, context)
    state.duties = tuple(duty for duty in state.duties if duty.player != player)


@procedure("declarations")
def _round(state: State, step: Step, context: Context) -> None:
    if step.number == 0 or state.anyone_acted:
        state.anyone_acted = False
        state.schedule(*each_player(state, "declare"), step._replace(number=1))


@decision("declare")
class Declaring(Decision):
    def prompt(self, state: State, step: Step) -> str:
        name = state.rules.name
        duties = [
            f" Your duty to {name(duty.owed_to)} is to declare on {name(duty.target)}; to pass is to "
            "break it."
            for duty in binding_duties(state, step.player)
        ]
        enemies = listing(map(name, targets(state, step.player)), "or")
        return f"You may declare war on {enemies}." + "".join(duties)

    def is_a_choice(self, state: State, step: Step) -> bool:
        return bool(targets(state, step.player))

    def skip(self, state: State, step: Step, context: Context) -> None:
        shirk_duties(state, step.player, context)

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if isinstance(move, Declare):
            return declaration_refusal(state, step.player, move.target)
        return None if isinstance(move, Done) else self.out_of_place(state, step)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        return [DONE, *map(Declare, targets(state, step.player))]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Declare):
            state.anyone_acted = True
            declare(state, step.player, move.target, context)
            state.schedule(step)
        else:
            self.skip(state, step, context)
