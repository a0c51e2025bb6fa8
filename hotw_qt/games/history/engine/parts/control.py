"""Steps that steer a card: choices, rolls, repeats and triggers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.lasting import CONQUERS, LOSES, SCORES
from hotw_qt.games.history.engine.masks import NONE, mask_of
from hotw_qt.games.history.engine.parts.base import END, Offer, Purpose, Step, card_id
from hotw_qt.games.history.engine.parts.modifier import DURATIONS, Modifier, duration
from hotw_qt.games.history.engine.parts.places import Lands
from hotw_qt.games.history.engine.state import THIS_TURN, Lasting, State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

MOST_REPEATS: Final = 30


_FLOW: Final = "Choices, repeats and triggers"


class RollDie(Step):
    """A die decides whether this step succeeds. Follow it with “If the step before succeeded”."""

    name = "roll"
    label = "Roll a die"
    family = _FLOW
    example = "needs=4"

    needs: int = number("It succeeds on this or more", 2, 12)

    def text(self, rules: Rules) -> str:
        return f"Roll a die: it succeeds on {self.needs} or more."

    def futility(self, rules: Rules, card: Card) -> str | None:
        sides = rules.constants.die_sides
        return f"a die of {sides} sides never shows {self.needs}" if self.needs > sides else None

    def play(self, state: State, context: Context) -> bool:
        die = context.chance.roll(state.rules.constants.die_sides)
        succeeded = die >= self.needs
        context.tell(
            notes.DieRolled(player=state.turn.player, card=card_id(state), die=die, succeeded=succeeded)
        )
        return succeeded

    def rolls(self) -> bool:
        return True

    def purpose(self) -> Purpose:
        return "nothing"

    def yield_(self, state: State) -> float:
        return 0.0


class Or(Step):
    """It divides the card’s steps into lists, of which the player chooses one."""

    name = "or"
    label = "Or, as the player chooses"
    family = _FLOW
    ends_list = True

    def text(self, rules: Rules) -> str:
        return "Or:"

    def play(self, state: State, context: Context) -> bool:
        return True

    def purpose(self) -> Purpose:
        return "nothing"


class Choose(Step):
    """What a card with an `Or` begins with. No rule set names it."""

    no_target = "None of its choices has a target."

    starts: tuple[int, ...]  # the first step of each list

    def pick_count(self) -> int:
        return 1

    def target_table(self) -> str:
        return "options"

    def open_options(self, state: State, card: int) -> int:
        script = state.rules.cards[card].script
        return mask_of(at for at, start in enumerate(self.starts) if not script.refusal_from(state, start))

    def targets(self, state: State) -> int:
        return self.open_options(state, state.turn.card)

    def prompt(self, state: State) -> str:
        return "Choose one."

    def pick(self, state: State, target: int, context: Context) -> bool:
        context.tell(notes.OptionChosen(player=state.turn.player, card=card_id(state), option=target + 1))
        return True

    def successor(self, state: State) -> int:
        return self.starts[state.turn.picks[0]] if state.turn.picks else END

    def purpose(self) -> Purpose:
        return "nothing"


class Repeat(Step):
    """The steps before it are taken again, for as long as the last of them succeeds."""

    name = "repeat"
    label = "Repeat while it succeeds"
    family = _FLOW
    example = "times=2"

    steps: int = number("Steps to repeat", 1, 99, 1)
    times: int = number("At most this many more times", 1, 999, 0)

    def text(self, rules: Rules) -> str:
        what = "that" if self.steps == 1 else f"the last {counted(self.steps, 'step')}"
        limit = f", at most {counted(self.times, 'time', 'more')}" if self.times else ""
        return f"Repeat {what} while it succeeds{limit}."

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.times > MOST_REPEATS:
            yield f"it repeats {self.times} times, and the limit is {MOST_REPEATS}"

    def play(self, state: State, context: Context) -> bool:
        turn = state.turn
        goes_back = turn.succeeded and turn.repeats < (self.times or MOST_REPEATS)
        turn.repeats = turn.repeats + 1 if goes_back else 0
        return turn.succeeded

    def successor(self, state: State) -> int:
        turn = state.turn
        return turn.step - self.steps if turn.repeats else turn.step + 1

    def purpose(self) -> Purpose:
        return "nothing"

    def yield_(self, state: State) -> float:
        return 0.0


_EVENTS: Final = {
    CONQUERS: "The empire conquers a rival’s land",
    LOSES: "The empire loses an army in an attack",
    SCORES: "The empire scores",
}


class When(Lands, Modifier):
    """The steps after it wait, and are taken each time that this happens. Attacks count only when you make
    them by building an army, not when a card makes them. A waiting step cannot ask you to pick. To aim one
    at the land that was attacked, press its Where button and add “Only the places of an earlier step”."""

    name = "when"
    label = "Whenever something happens"
    family = _FLOW
    ends_list = True

    event: str = choice("When", _EVENTS)
    lasts: str = duration("turn")
    times: int = number("At most this many times in a turn", 1, 999, 0)

    def text(self, rules: Rules) -> str:
        land = self.lands_text(rules, 1)
        names_holder = self.held_by != NONE or self.owner not in ("", "anyone")
        conquest = land if names_holder else f"{land} from a rival"
        happening = {
            CONQUERS: f"conquers {conquest}" if self.is_filtered else "conquers a rival’s land",
            LOSES: f"loses an army attacking {land}" if self.is_filtered else "loses an army in an attack",
            SCORES: "scores",
        }
        limit = f" (up to {counted(self.times, 'time')} a turn)" if self.times else ""
        return f"{DURATIONS[self.lasts]}, whenever your empire {happening[self.event]}{limit}:"

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.times > MOST_REPEATS:
            yield f"its trigger works {self.times} times in a turn, and the limit is {MOST_REPEATS}"
        if self.event == SCORES and self.is_filtered:
            yield "scoring happens in no one land, so its trigger cannot name places"

    def futility(self, rules: Rules, card: Card) -> str | None:
        return (
            "no battle is fought for a vacant land" if self.owner == "nobody" else self.lands_futility(rules)
        )

    def is_set_off(self, state: State, entry: Lasting, event: str, land: int) -> bool:
        if event != self.event or entry.tally >= (self.times or MOST_REPEATS):
            return False
        return land == NONE or bool(self.lands(state, entry.player, entry.chosen) >> land & 1)

    def rested(self, entry: Lasting) -> Lasting:
        return entry._replace(tally=0)

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        each = sum(
            step.yield_(state) for step in state.rules.cards[entry.card].script.list_from(entry.step + 1)
        )
        later_turns = 0 if entry.until == THIS_TURN else entry.until - state.epoch
        if self.event == SCORES:
            return {entry.player: each * (1 + later_turns)}
        enemies = state.occupied & ~state.held[entry.player]
        share = (self.lands(state, entry.player, entry.chosen) & enemies).bit_count() / max(
            1, enemies.bit_count()
        )
        rate, most = share * (0.5 if self.event == CONQUERS else 0.25), self.times or MOST_REPEATS
        strength = state.rules.empires[state.turn.major].strength
        times = min(most, rate * state.turn.strength) + later_turns * min(most, rate * strength)
        return {entry.player: each * times}

    def refers_to(self) -> Offer:
        return self.lands_refer_to()

    def offers(self) -> Offer:
        return Offer(places=self.event != SCORES)
