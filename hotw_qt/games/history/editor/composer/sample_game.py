"""A game in mid-play in which one card can be tried. Computer players bring it that far."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hotw_qt.core.chance import SeededChance, fresh_seed
from hotw_qt.core.game import Context, GameDefinition, View
from hotw_qt.core.journal import Note
from hotw_qt.core.protocol.connection import NewGame, Sample
from hotw_qt.core.seats import Computer, Seat, Setup, named_colour
from hotw_qt.games.history.engine import cards
from hotw_qt.games.history.engine.game import History
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import PLAY, Move
from hotw_qt.games.history.engine.notes import AbilityUsed
from hotw_qt.games.history.engine.parts.conditions import Succeeded
from hotw_qt.games.history.engine.secrets import is_revealed
from hotw_qt.games.history.engine.state import BEFORE, BUILD, State
from rules_db.rows import RuleSet, RuleSetError

_PLAYERS = 4
_GAMES = 3  # the most that are searched for a turn that suits the card
_RIVAL = Computer("fair")
_GIFT = 30  # points, to pay a cost or to take the lead
_NOT_KEPT = "This game is not saved or recorded."


class _Moment(NamedTuple):
    """A moment at which the card could be tried."""

    merit: tuple[bool, bool, bool]  # it can be played, every step would be taken, and the board has filled
    state: State
    lead_in: tuple[str, ...]
    player: int
    obstacle: str | None


def sample_game(
    definition: GameDefinition, rule_set: RuleSet, card: int, seed: int | None = None
) -> tuple[NewGame, str]:
    """For rules with no errors. The words tell the card's maker what to do, or what stands in the way."""
    search = _Search(definition, rule_set, card)
    best: _Moment | None = None
    first_seed = fresh_seed() if seed is None else seed
    for found in (each for number in range(_GAMES) for each in search.moments(first_seed + number)):
        best = found if best is None or found.merit > best.merit else best
        if all(best.merit):
            break
    if best is None:
        raise RuleSetError("The sample games had no turn in which this card could be tried.")
    seats = list(search.setup.seats)
    seats[best.player] = replace(seats[best.player], name="Inventor", computer=None)
    sample = Sample(search.game.position(best.state), best.lead_in)
    return NewGame(definition, rule_set, Setup(tuple(seats)), sample=sample), search.words(best)


class _Search:
    def __init__(self, definition: GameDefinition, rule_set: RuleSet, card: int) -> None:
        self._definition, self.game = definition, History(rule_set)
        rules, counts = self.game.rules, self.game.player_counts()
        self._index, self._card = card, rules.cards[card]
        owners = (at for at, empire in enumerate(rules.empires) if empire.ability == card)
        self._empire = NONE if self._card.is_dealt else next(owners, NONE)
        self._first, self._last = self._card.first_epoch, self._card.last_epoch
        if self._empire != NONE:
            self._first = self._last = rules.empires[self._empire].epoch
        self._middle = min(max(self._first, rules.last_epoch // 2), self._last)
        ids = self.game.seat_ids(min(max(counts[0], _PLAYERS), counts[-1]))
        self.setup = Setup(tuple(Seat(id_, id_.title(), named_colour(id_), _RIVAL) for id_ in ids))

    def words(self, found: _Moment) -> str:
        name = self._card.name
        if self._empire == NONE:
            text = f"{name} is in your hand."
        else:
            when = "has taken effect" if self._card.is_before else "is used once the empire starts"
            empire = self.game.rules.empires[self._empire].name
            text = f"You play {empire}, whose ability {name} {'is not used' if found.obstacle else when}."
        obstacle = found.obstacle and f"No position was found that suits it. {found.obstacle}"
        return " ".join(filter(None, (text, obstacle, _NOT_KEPT)))

    def moments(self, seed: int) -> Iterator[_Moment]:
        """From one game, in which nobody plays a card."""
        game, context = self.game, Context(SeededChance(seed))
        player = self._definition.make_player(_RIVAL, SeededChance(seed + _GAMES))
        state = game.begin(self.setup, context)
        while (seat := game.to_act(state)) is not None and state.epoch <= self._last:
            is_due = state.epoch >= self._first
            if is_due and self._empire != NONE:
                self._hand_out_empire(state)
            elif is_due and state.phase == (BEFORE if self._card.is_before else BUILD):
                yield from map(self._with_card, _with_gifts(state, seat))
            moves = [move for move in game.candidates(state) if move.verb != PLAY]
            move = player.choose(partial(View, game, self.setup, seat, state), moves)
            before = state.copy() if is_due and self._empire != NONE else None
            game.apply(state, move, context)
            if before and state.turn.major == self._empire:
                yield from (self._with_ability(each, move) for each in _with_gifts(before, state.turn.player))
                return

    def _hand_out_empire(self, state: State) -> None:
        if self._empire not in (*state.empires, state.drawn):
            waiting = [
                at for at, held in enumerate(state.empires) if held >= 0 and not is_revealed(state, at)
            ]
            for player in waiting[:1]:
                state.empires[player] = self._empire

    def _with_card(self, state: State) -> _Moment:
        """It takes the place of the player's card of its group, which goes to whoever held it."""
        me, index, hands = state.turn.player, self._index, state.hands
        if index not in hands[me]:
            spare = [each for each in hands[me] if state.rules.cards[each].group == self._card.group][:1]
            for holder in [at for at, hand in enumerate(hands) if index in hand][:1]:
                hands[holder] = (*_less(hands[holder], [index]), *spare)
            hands[me] = (index, *_less(hands[me], spare))
        return self._weighed(state, state, (), cards.play_refusal(state, self._card.id))

    def _with_ability(self, before: State, move: Move) -> _Moment:
        """From a move sooner, so that the maker sees the ability used."""
        game, state, told = self.game, before.copy(), list[Note]()
        context = Context(SeededChance(0), told)
        game.apply(state, move, context)
        while state.turn.is_ability_due and state.turn.major == self._empire:  # it waits for the start
            game.apply(state, next(each for each in game.candidates(state) if each.verb != PLAY), context)
        is_used = any(isinstance(note, AbilityUsed) for note in told)
        obstacle = None if is_used else self._card.script.refusal(state, self._index)
        return self._weighed(before, state, (str(move),), obstacle)

    def _weighed(self, start: State, state: State, lead_in: tuple[str, ...], obstacle: str | None) -> _Moment:
        guards = (each for guards in self._card.script.guards for each in guards)
        known = (each for each in guards if not isinstance(each, Succeeded) and not any(each.refers_to()))
        merit = not obstacle, all(each.is_met(state) for each in known), state.epoch >= self._middle
        return _Moment(merit, start, lead_in, state.turn.player, obstacle)


def _with_gifts(state: State, player: int) -> Iterator[State]:
    """Copies: as it is, with the player ahead, and with the player behind."""
    for favoured in ((), (player,), state.rivals(player)):
        twin = state.copy()
        for each in favoured:
            twin.banked[each] += _GIFT
        yield twin


def _less(hand: tuple[int, ...], gone: list[int]) -> list[int]:
    kept = list(hand)
    for card in gone:
        kept.remove(card)
    return kept
