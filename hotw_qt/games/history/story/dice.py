"""What the dice gave or took: each roll's surprise, times the points that were staked on it beforehand.

The stake never depends on the roll, so luck averages nothing, however well or badly somebody plays.
"""

from hotw_qt.core.journal import Entry, notes_in
from hotw_qt.core.portable_math import power
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.style import GOOD
from hotw_qt.games.history.engine import building, notes
from hotw_qt.games.history.engine.forecast import risks_of
from hotw_qt.games.history.engine.moves import ARMY, parse_move
from hotw_qt.games.history.engine.state import BUILD
from hotw_qt.games.history.story.timeline import Timeline

Luck = list[float]  # points, by seat

_LONG_ODDS = 0.1
_ROLLED_FOR = (notes.DiseaseStruck, notes.UnitsStruck)


def luck_by_turn(timeline: Timeline) -> list[Luck]:
    journal = timeline.journal
    lucks = [[0.0] * len(timeline.opening.players) for _ in timeline.turns]
    rolls = {
        index - 1: luck
        for turn, luck in zip(timeline.turns, lucks, strict=True)
        for index in range(turn.before + 1, turn.after + 1)
        if any(isinstance(note, (notes.Fought, *_ROLLED_FOR)) for note in journal[index].notes)
    }
    for index, state in timeline.states_after(rolls):
        entry, appraisal = journal[index + 1], Appraisal(Outlook(state, state.turn.player, GOOD), state)
        for battle in notes_in([entry], notes.Fought):
            _add_battle(appraisal, battle, rolls[index])
        _add_calamity(appraisal, entry, rolls[index])
    return lucks


def _add_battle(appraisal: Appraisal, battle: notes.Fought, luck: Luck) -> None:
    """An attack that can be repeated stakes only armies. One that cannot stakes the place, for both sides."""
    state, board, surprise = appraisal.state, appraisal.board, battle.won - battle.odds
    if battle.unit == ARMY:
        land = board.lands.index[battle.place]
        gained = _gain(appraisal, land) if battle.empire else 0.0  # barbarians keep nothing
        lost = _loss(appraisal, land)
    else:
        water = board.waters.index[battle.place]
        gained, lost = (appraisal.sea_points(water, seat, 1) for seat in (battle.player, battle.defender))
    if state.phase == BUILD and building.spare_strength(state) > building.cost(state, battle.unit):
        luck[battle.player] += surprise * min(gained, appraisal.outlook.price / max(battle.odds, _LONG_ODDS))
    else:
        luck[battle.player] += surprise * gained
        luck[battle.defender] -= surprise * lost


def _add_calamity(appraisal: Appraisal, entry: Entry, luck: Luck) -> None:
    """A card rolls for each army of a land, which is lost if they all die."""
    state, lands = appraisal.state, appraisal.board.lands
    struck = {note.place: note.count for note in entry.notes if isinstance(note, _ROLLED_FOR)}
    if not struck or entry.move is None:
        return
    for land, risk in risks_of(state, parse_move(entry.move)).items():
        if (armies := state.armies[land]) and lands.ids[land] in struck:
            surprise = (struck[lands.ids[land]] >= armies) - power(risk, armies)
            luck[state.holder(land)] -= surprise * _loss(appraisal, land)


def _gain(appraisal: Appraisal, land: int) -> float:
    """To the attacker, from taking the land."""
    area = appraisal.area(appraisal.board.area_of[land])
    return area.loot_points(land) + dict(area.change(taken=1 << land)).get(appraisal.outlook.me, 0.0)


def _loss(appraisal: Appraisal, land: int) -> float:
    """To its holder."""
    area, holder = appraisal.area(appraisal.board.area_of[land]), appraisal.state.holder(land)
    return area.works_points(land) - dict(area.change(emptied=1 << land)).get(holder, 0.0)
