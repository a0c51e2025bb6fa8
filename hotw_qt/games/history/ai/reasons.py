"""Why a move is worth making, worked out from the position."""

from statistics import fmean

from hotw_qt.core.portable_math import add_up, power
from hotw_qt.core.wording import percent
from hotw_qt.games.history.ai import changes, imagining, targeting
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.move_ranking import MoveRanking
from hotw_qt.games.history.ai.phrases import Names, figure, place_name, place_of, sentence, signed
from hotw_qt.games.history.ai.planner import Planner
from hotw_qt.games.history.ai.tactics import Tactics
from hotw_qt.games.history.engine import cards, picks, secrets
from hotw_qt.games.history.engine import moves as verbs
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.effects.bonuses import AttackBonus, Surprise, Treachery
from hotw_qt.games.history.engine.effects.calamities import Barbarians, Disease
from hotw_qt.games.history.engine.effects.minor_empire import MinorEmpire
from hotw_qt.games.history.engine.forecast import expected_holdings
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.reach import fleet_places, reach
from hotw_qt.games.history.engine.state import BUILD, DRAFT, MONUMENT, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import counted, listed

_ONWARD_WIDTH = 3
_MOST_NAMED = 3


def reason(ranking: MoveRanking, move: Move, names: Names) -> str:
    state = ranking.state
    if state.phase == DRAFT:
        return sentence(_draft(ranking, move, names))
    if state.phase in (RETREAT, MONUMENT):
        return sentence(_refuge_or_site(ranking, move))
    if move.verb == verbs.PLAY:
        return sentence(_card(ranking, move, names))
    if move.verb == verbs.END:
        return sentence(_end(state))
    if move.verb == verbs.HOLD:
        return "Keeps the fleet safe; an ocean scores nothing, and rivals’ fleets do not block it."
    if state.phase == TARGET:
        found = _aim(ranking.tactics.appraisal, move, names)
    else:
        found = _build(ranking.tactics, move, names)
    if battle := imagining.battle_for(state, move):
        found.append(f"{percent(win_chance(battle))} to win")
    return sentence(found)


def _draft(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, me = ranking.state, ranking.outlook.me
    receiver = me if move.verb == verbs.KEEP else state.players.index(move.target)
    points, unseen = ranking.drafter.points[receiver], secrets.possible_empires(state)
    empire, majors = state.rules.empires[state.drawn], state.rules.epochs[state.epoch].majors
    found = [f"strength {empire.strength}, playing {majors.index(state.drawn) + 1} of {len(majors)}"]
    if unseen:
        edge = points[state.drawn] - fmean(points[other] for other in unseen)
        size = f"about {figure(edge)} {'more' if edge > 0 else 'less'}" if abs(edge) >= 0.5 else "no more"
        whom = "you" if receiver == me else names[receiver]
        found.append(f"worth {size} to {whom} than the average of the empires that you have not seen")
    prospects = ranking.outlook.prospects
    if receiver != me and state.epoch > 1:
        lead = prospects[receiver] - prospects[me]
        course = (
            f"about {figure(lead)} {'ahead of' if lead > 0 else 'behind'}" if abs(lead) >= 1 else "level with"
        )
        found.append(f"{names[receiver]} is on course to finish {course} you")
    if len(ranking.moves) == 1:
        found.append("there is no other choice")
    return found


def _refuge_or_site(ranking: MoveRanking, move: Move) -> list[str]:
    state, appraisal = ranking.state, ranking.tactics.appraisal
    land, worth = state.rules.board.lands.index[move.target], ranking.worth(move)
    if state.epoch == state.rules.last_epoch and worth < 0.05:
        return ["it scores the same anywhere, since this is the last epoch"]
    holding = (
        f"{percent(appraisal.hold_chances(land).near)} likely to be yours when you score in the next epoch"
    )
    if state.phase == MONUMENT:
        return [f"this land is {holding}", f"about {signed(worth)} in later epochs"]
    return [f"strengthens a land that is now {holding}", f"about {signed(worth)} in later epochs"]


def _end(state: State) -> list[str]:
    turn = state.turn
    points = expected_holdings(state, turn.player)
    is_major = turn.empire == turn.major
    found = [f"banks {points}" if is_major else f"goes on to {state.rules.empires[turn.major].name}"]
    return [*found, f"leaves {turn.strength} strength unspent" if turn.strength else "no strength is left"]


def _build(tactics: Tactics, move: Move, names: Names) -> list[str]:
    state, before = tactics.state, tactics.appraisal
    after = Appraisal(tactics.outlook, imagining.ready_to_build(imagining.succeeded(state, move)))
    found = changes.clauses(before, after, names)
    if state.phase == BUILD and move in tactics.planner.defences.worths and move.verb != verbs.FLEET:
        land = state.rules.board.lands.index[move.target]
        if state.epoch == state.rules.last_epoch:
            return ["scores nothing, but makes the land harder for those still to play to take"]
        old, new = percent(before.hold_chances(land).near), percent(after.hold_chances(land).near)
        return [f"raises the chance of holding it until your next score from {old} to {new}", *found]
    gains = expected_holdings(after.state, tactics.outlook.me) > expected_holdings(state, tactics.outlook.me)
    if move.verb in (verbs.ARMY, verbs.FLEET) and (move.verb == verbs.FLEET or not gains):
        onward = _onward(before, after, move)
        found = [*found, *onward] if gains else [*onward, *found]
    if move.verb == verbs.FLEET and state.turn.fleets_owed:
        found.append("settles the fleet that the empire owes")
    return found or ["scores nothing"]


def _onward(before: Appraisal, after: Appraisal, move: Move) -> list[str]:
    """What a build that scores little by itself is a step towards."""
    state, board, me = after.state, after.board, after.outlook.me
    steps = Planner(after, state).best(_ONWARD_WIDTH).steps
    planned = [board.lands.index[step.move.target] for step in steps if step.move.verb == verbs.ARMY]
    found = []
    if move.verb == verbs.ARMY:
        area = board.area_of[board.lands.index[move.target]]
        lands, value = board.area_lands[area], state.rules.epochs[state.epoch].area_values[area]
        taken = sum(1 << land for land in planned) & lands
        reached = next(rank for player, rank, _ in after.area_points(area, taken) if player == me)
        if points := value * (after.multipliers[reached] - after.multipliers[after.standing(area, me)[0]]):
            goal = "control" if (state.held[me] | taken) & lands == lands else "domination"
            found.append(
                f"a step towards {goal} of {board.areas.names[area]}, which would be {signed(points)}"
            )
    opened = [land for land in planned if (reach(state) & ~reach(before.state)) >> land & 1]
    ways = [board.lands.names[land] for land in opened[:_MOST_NAMED]]
    for water in members(fleet_places(state) & ~fleet_places(before.state)):
        if any(step.move == state.rules.fleet_moves[water] for step in steps):
            ways.append(f"the {board.waters.names[water]}")
    return [*found, f"opens the way to {listed(ways[:_MOST_NAMED])}"] if ways else found


def _aim(appraisal: Appraisal, move: Move, names: Names) -> list[str]:
    state, effect = appraisal.state, cards.current_effect(appraisal.state)
    target = state.rules.names_of(picks.target_table(state)).index[move.target]
    if isinstance(effect, Disease):
        return _epidemic(appraisal, targeting.infected(state, effect, target), names)
    after = imagining.succeeded(state, move)
    if isinstance(effect, Barbarians) and not state.turn.picks:
        raid = targeting.aims(Appraisal(appraisal.outlook, after))[0]
        first = place_name(after, *place_of(after, raid.move))
        return [
            f"they can raid {first} first",
            f"worth about {signed(raid.worth)} to you over the whole raid",
        ]
    found = changes.clauses(appraisal, Appraisal(appraisal.outlook, after), names)
    dead = sum(state.armies) - sum(after.armies)
    return found or [f"removes {counted(dead, 'army')}" if dead > 0 else "changes nobody’s score"]


def _epidemic(appraisal: Appraisal, infected: dict[int, float], names: Names) -> list[str]:
    state, deaths = appraisal.state, [0.0] * len(names)
    for land, dies in infected.items():
        deaths[state.holder(land)] += dies * state.armies[land]
    whose = ["yours" if player == appraisal.outlook.me else f"{name}’s" for player, name in enumerate(names)]
    tolls = [
        f"{figure(dead)} of {who}" for dead, who in sorted(zip(deaths, whose, strict=True))[::-1] if dead
    ]
    worth = add_up(
        appraisal.emptying(land) * power(dies, state.armies[land]) for land, dies in infected.items()
    )
    toll = f"armies expected to die: {listed(tolls)}" if tolls else "no army is there"
    return [toll, f"worth about {signed(worth)} to you"]


def _card(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, tactics = ranking.state, ranking.tactics
    card, effect = tactics.card_of(move)
    after = imagining.succeeded(state, move)
    found = []
    if after.phase == TARGET:
        aiming = Tactics(ranking.outlook, after)
        worths = aiming.pick_worths(picks.moves(after))
        pick = max(worths, key=worths.__getitem__)
        first = _aim(aiming.appraisal, pick, names)[0]
        found.append(f"best aimed at {place_name(after, *place_of(after, pick))} ({first})")
    elif isinstance(effect, AttackBonus | Surprise | Treachery):
        found += _better_odds(tactics, after)
    elif isinstance(effect, MinorEmpire):
        found.append(f"a second empire this turn, of strength {state.rules.empires[effect.empire].strength}")
    else:
        found += changes.clauses(tactics.appraisal, Appraisal(ranking.outlook, after), names)
    if battle := imagining.battle_for(state, move):
        found.append(f"{percent(win_chance(battle))} to win")
    found.append(f"worth about {signed(tactics.card_gain(move))} in all if played now")
    if min(state.rules.cards[card].last_epoch, state.rules.last_epoch) == state.epoch:
        return [*found, "this is its last chance"]
    kept = tactics.reserve(move)
    return [
        *found,
        f"about {signed(kept)} if kept" if kept >= 0.1 else "your later turns have no room for it",
    ]


def _better_odds(tactics: Tactics, after: State) -> list[str]:
    state = tactics.state
    if state.phase != BUILD:
        return []
    for step in tactics.plan.steps[:1]:
        if battle := imagining.battle_for(state, step.move):
            improved = imagining.battle_for(after, step.move)
            old, new = win_chance(battle), win_chance(improved) if improved else 1.0
            if new > old:
                place = place_name(state, *place_of(state, step.move))
                return [f"raises the odds in {place} from {percent(old)} to {percent(new)}"]
    return ["does not help the next build"]
