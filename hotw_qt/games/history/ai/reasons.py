"""Why a move is worth making, worked out from the position. What it is worth is left to its ledger."""

from statistics import fmean

from hotw_qt.core.wording import percent
from hotw_qt.games.history.ai import changes, imagining, targeting
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.ledger import tenths
from hotw_qt.games.history.ai.move_ranking import MoveRanking
from hotw_qt.games.history.ai.phrases import Names, aim_words, figure, place_name, place_of, sentence
from hotw_qt.games.history.ai.survival import IN_CONTROL
from hotw_qt.games.history.engine import moves as verbs
from hotw_qt.games.history.engine import open_draft, picks, secrets
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import battle_of, expected_holdings, risks_of
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.reach import fleet_places, reach
from hotw_qt.games.history.engine.state import BUILD, DRAFT, MONUMENT, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import counted, listed

_MOST_NAMED = 2


def reason(ranking: MoveRanking, move: Move, names: Names) -> str:
    state = ranking.state
    if open_draft.is_under_way(state):
        return sentence(_face_up(ranking, move, names))
    if state.phase == DRAFT:
        return sentence(_draft(ranking, move, names))
    if state.phase in (RETREAT, MONUMENT):
        return sentence([_refuge_or_site(ranking, move)])
    if move.verb == verbs.END:
        return sentence(_end(state))
    if move.verb == verbs.HOLD:
        return "Keeps the fleet safe; an ocean scores nothing, and rivals’ fleets do not block it."
    if state.phase == TARGET:
        return sentence(_aim(ranking, move, names))
    found = _card(ranking, move, names) if move.verb == verbs.PLAY else _build(ranking, move, names)
    found += _odds(ranking, move)
    following = [card.target for card in ranking.cards_spent(move) if card != move]
    if following:
        found.append(f"{listed([state.rules.card_names.name_of(card) for card in following])} can follow")
    return sentence(found)


def _odds(ranking: MoveRanking, move: Move) -> list[str]:
    """With the points at stake, so that the ledger's score is the one times the other."""
    state, me = ranking.state, ranking.outlook.me
    if not battle_of(state, move):
        return []
    chance, won = imagining.success(state, move)
    points = expected_holdings(won, me) - expected_holdings(state, me)
    stake = f", for {points} point{'s' * (points != 1)}" if points > 0 else ""
    return [f"{percent(chance)} odds{stake}"]


def _draft(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, me = ranking.state, ranking.outlook.me
    receiver = me if move.verb == verbs.KEEP else state.players.index(move.target)
    points, unseen = ranking.drafter.points[receiver], secrets.possible_empires(state)
    empire, majors = state.rules.empires[state.drawn], state.rules.epochs[state.epoch].majors
    found = [f"strength {empire.strength}, playing {majors.index(state.drawn) + 1} of {len(majors)}"]
    if unseen:
        edge = points[state.drawn] - fmean(points[other] for other in unseen)
        merit = "no better" if abs(edge) < 0.5 else "better" if edge > 0 else "worse"
        whom = "you" if receiver == me else names[receiver]
        found.append(f"{merit} for {whom} than the average unseen empire")
    if receiver != me and receiver in ranking.outlook.team:
        found.append(f"{names[receiver]} is your team mate")
    elif receiver != me and state.epoch > 1:
        lead = ranking.outlook.team_prospects[receiver] - ranking.outlook.team_prospects[me]
        course = "level with" if abs(lead) < 1 else "ahead of" if lead > 0 else "behind"
        whose, yours = ("’s team", "yours") if len(ranking.outlook.team) > 1 else ("", "you")
        found.append(f"{names[receiver]}{whose} is on course to finish {course} {yours}")
    if len(ranking.moves) == 1:
        found.append("there is no other choice")
    return found


def _face_up(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, points = ranking.state, ranking.drafter.points[ranking.outlook.me]
    (empire, _), majors = open_draft.terms(state, move), state.rules.epochs[state.epoch].majors
    strength = state.rules.empires[empire].strength
    found = [f"strength {strength}, playing {majors.index(empire) + 1} of {len(majors)}"]
    if others := [other for other in open_draft.unclaimed(state) if other != empire]:
        best = max(others, key=points.__getitem__)
        edge, name = points[empire] - points[best], state.rules.empires[best].name
        merit = f"about {figure(edge)} {'more' if edge > 0 else 'less'} to you than"
        found.append(f"worth {merit if abs(edge) >= 0.5 else 'as much to you as'} {name}")
    if (holder := open_draft.claimant(state, empire)) != NONE:
        found.append(f"outbids {names[holder]}")
    if len(ranking.moves) == 1:
        found.append("there is no other choice")
    elif open_draft.is_bidding(state):
        chance = ranking.drafter.chance_of(move, empire)
        found.append("it should not be outbid" if chance == 1 else f"about {percent(chance)} likely to stand")
    return found


def _refuge_or_site(ranking: MoveRanking, move: Move) -> str:
    state = ranking.state
    if state.epoch == state.rules.last_epoch:
        return "it scores the same anywhere, since this is the last epoch"
    near = ranking.tactics.appraisal.hold_chances(state.rules.board.lands.index[move.target]).near
    subject = "this land is" if state.phase == MONUMENT else "strengthens a land that is now"
    return f"{subject} {percent(near)} likely to be yours when you score in the next epoch"


def _end(state: State) -> list[str]:
    turn = state.turn
    is_major = turn.empire == turn.major
    found = ["banks what you hold" if is_major else f"goes on to {state.rules.empires[turn.major].name}"]
    return [*found, f"leaves {turn.strength} strength unspent" if turn.strength else "no strength is left"]


def _build(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, before, me = ranking.state, ranking.tactics.appraisal, ranking.outlook.me
    after = Appraisal(ranking.outlook, imagining.ready_to_build(imagining.succeeded(state, move)))
    if state.phase == BUILD and move in ranking.tactics.planner.defences.worths and move.verb != verbs.FLEET:
        land = state.rules.board.lands.index[move.target]
        if state.epoch == state.rules.last_epoch:
            return ["scores nothing, but makes the land harder for those still to play to take"]
        old, new = percent(before.hold_chances(land).near), percent(after.hold_chances(land).near)
        if old == new:
            return ["hardly changes the chance of holding it until your next score"]
        return [f"raises the chance of holding it until your next score from {old} to {new}"]
    found = changes.clauses(before, after, names)
    gains = expected_holdings(after.state, me) > expected_holdings(state, me)
    if move.verb == verbs.FLEET or (move.verb == verbs.ARMY and not gains):
        onward = _onward(before, after, move, ranking.sequel(move))
        found = [*found, *onward] if gains else [*onward, *found]
    if move.verb == verbs.FLEET and state.turn.fleets_owed:
        found.append("settles the fleet that the empire owes")
    return found or ["scores nothing now"]


def _onward(before: Appraisal, after: Appraisal, move: Move, sequel: list[Move]) -> list[str]:
    """What a build that scores little by itself is a step towards."""
    state, board, me = after.state, after.board, after.outlook.me
    planned = [board.lands.index[build.target] for build in sequel if build.verb == verbs.ARMY]
    found = []
    if move.verb == verbs.ARMY:
        area = board.area_of[board.lands.index[move.target]]
        lands, value = board.area_lands[area], after.values[area]
        taken = sum(1 << land for land in planned) & lands
        reached = next(rank for player, rank, _ in after.area_points(area, taken) if player == me)
        if value and reached > after.standing(area, me)[0]:
            goal = "control" if reached == IN_CONTROL else "domination"
            found.append(f"a step towards {goal} of {board.areas.names[area]}")
    opened = reach(state) & ~reach(before.state)
    ways = [board.lands.names[land] for land in planned if opened >> land & 1]
    for water in members(fleet_places(state) & ~fleet_places(before.state)):
        if state.rules.fleet_moves[water] in sequel:
            ways.append(f"the {board.waters.names[water]}")
    return [*found, f"opens the way to {listed(ways[:_MOST_NAMED])}"] if ways else found


def _aim(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, before = ranking.state, ranking.tactics.appraisal
    if raid := ranking.aiming(move):
        return [f"they raid {_where(raid.state, raid.best)} first", *_aim(raid, raid.best, names)]
    after = imagining.succeeded(state, move)
    found = changes.clauses(before, Appraisal(ranking.outlook, after), names)
    if risks := risks_of(state, move):
        found.append(_epidemic(before, risks, names))
    elif picks.target_table(state) == "cards":
        found = [f"keeping it is worth {figure(targeting.worth_in_hand(before, move))}"]
    elif not found:
        found = ["keeps the rest as it is" if move.verb == verbs.DONE else _armies(state, after)]
    return found + _odds(ranking, move) + ["another pick follows"] * (after.phase == TARGET)


def _armies(before: State, after: State) -> str:
    added = sum(after.armies) - sum(before.armies)
    if not added:
        return "scores nothing now"
    return f"{'adds' if added > 0 else 'removes'} {counted(abs(added), 'army')}"


def _epidemic(appraisal: Appraisal, infected: dict[int, float], names: Names) -> str:
    state, deaths = appraisal.state, [0.0] * len(names)
    for land, dies in infected.items():
        deaths[state.holder(land)] += dies * state.armies[land]
    whose = ["yours" if player == appraisal.outlook.me else f"{name}’s" for player, name in enumerate(names)]
    tolls = [
        f"{figure(dead)} of {who}" for dead, who in sorted(zip(deaths, whose, strict=True))[::-1] if dead
    ]
    return f"armies expected to die: {listed(tolls)}" if tolls else "no army is there"


def _card(ranking: MoveRanking, move: Move, names: Names) -> list[str]:
    state, tactics = ranking.state, ranking.tactics
    card, _ = tactics.card_of(move)
    after = imagining.succeeded(state, move)
    if aiming := ranking.aiming(move):
        found = [f"best {aim_words(aiming.state, aiming.best, names)}", *_aim(aiming, aiming.best, names)]
    elif tactics.is_only_for(move, frozenset({"battles", "attack"})):
        found = [_better_odds(ranking, move)]
    elif after.turn.empire != state.turn.empire:
        found = [f"a second empire this turn, of strength {state.rules.empires[after.turn.empire].strength}"]
    else:
        found = changes.clauses(tactics.appraisal, Appraisal(ranking.outlook, after), names)
        found += [_epidemic(tactics.appraisal, risks, names)] if (risks := risks_of(state, move)) else []
        found = found or ["scores nothing now"]
    if min(state.rules.cards[card].last_epoch, state.rules.last_epoch) == state.epoch:
        return [*found, "no later turn can use it"]
    return found if tenths(tactics.reserve(move)) else [*found, "your later turns have no room for it"]


def _better_odds(ranking: MoveRanking, card: Move) -> str:
    """In the first battle that would follow the card."""
    state = ranking.state
    if state.phase != BUILD:
        return "helps this turn’s battles"
    for step in ranking.tactics.aided_plan(card).steps:
        if battle := battle_of(state, step.move):
            improved = battle_of(imagining.succeeded(state, card), step.move)
            old, new = win_chance(battle), win_chance(improved) if improved else 1.0
            if new > old:
                return f"raises the odds in {_where(state, step.move)} from {percent(old)} to {percent(new)}"
        state = imagining.ready_to_build(imagining.succeeded(state, step.move))
    return "helps none of the battles that are planned"


def _where(state: State, move: Move) -> str:
    return place_name(state, *place_of(state, move))
