"""A card's parts, sorted into its conditions and its numbered steps."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.base import Condition, Part, Purpose, Step
from hotw_qt.games.history.engine.parts.control import Choose, Or, When
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import listed
from rules_db.wording import uncapitalised

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules

MOST_PARTS: Final = 24


class Script:
    def __init__(self, parts: tuple[Part, ...]) -> None:
        self.parts = parts
        steps: list[Step] = []
        guards: list[tuple[Condition, ...]] = []
        waiting: list[Condition] = []
        for part in parts:
            if isinstance(part, Step):
                steps.append(part)
                guards.append(tuple(waiting))
                waiting.clear()
            elif isinstance(part, Condition) and part.guards == "step":
                waiting.append(part)
        self.unattached = tuple(waiting)  # guards with no step after them
        self.conditions = tuple(
            each for each in parts if isinstance(each, Condition) and each.guards == "card"
        )
        breaks = [at + 2 for at, step in enumerate(steps) if isinstance(step, Or)]
        self.choice = Choose(starts=(1, *breaks)) if breaks else None
        self.starts = self.choice.starts if self.choice else (0,)  # of each list of steps
        self.steps = (self.choice, *steps) if self.choice else tuple(steps)
        self.guards = ((), *guards) if self.choice else tuple(guards)  # by step
        self.purposes: frozenset[Purpose] = frozenset(step.purpose() for step in self.direct_steps()) - {
            "nothing"
        }
        self.helps_builds = not self.purposes.isdisjoint(("battles", "attack", "units", "advance"))
        self._is_simple = bool(steps) and not (
            self.conditions or self.choice or guards[0] or steps[0].is_cost
        )
        self.is_risky = any(step.aiming() == "risk" for step in steps)

    def span_from(self, start: int) -> range:
        """From that step to the end of its list."""
        ends = (at for at in range(start, len(self.steps)) if isinstance(self.steps[at], Or))
        return range(start, next(ends, max(start, len(self.steps))))

    def list_from(self, start: int) -> list[Step]:
        return [self.steps[at] for at in self.span_from(start)]

    def direct_steps(self) -> Iterator[Step]:
        """All but those that wait for a trigger."""
        for start in self.starts:
            for step in self.list_from(start):
                yield step
                if isinstance(step, When):
                    break

    def can_be_played(self, state: State, card: int) -> bool:
        """The same question as `refusal`, answered more quickly for want of words."""
        return self.steps[0].can_begin(state) if self._is_simple else not self.refusal(state, card)

    def refusal(self, state: State, card: int) -> str | None:
        """Why it cannot be played now, given that its epoch and timing are right."""
        for condition in self.conditions:
            if not condition.is_met(state):
                return condition.complaint(state.rules)
        if self.choice:
            return None if self.choice.open_options(state, card) else self.choice.no_target
        return self.refusal_from(state, 0)

    def refusal_from(self, state: State, at: int) -> str | None:
        """H4.2: its costs must be met, and its first step needs a target."""
        while at < len(self.steps) and not self.guards[at]:
            reason = self.steps[at].refusal(state)
            if reason or not self.steps[at].is_cost:
                return reason
            at += 1
        return None

    def is_open(self, state: State, at: int) -> bool:
        """Whether the step's own conditions hold."""
        return all(condition.is_met(state) for condition in self.guards[at])

    def opening_step(self, state: State) -> Step | None:
        """The first that would do something other than pay."""
        steps = (step for at, step in enumerate(self.steps) if not step.is_cost and self.is_open(state, at))
        return next(steps, None)

    def risks(self, state: State, at: int, target: int) -> dict[int, float]:
        """Of this step with this pick, and of those that would follow it with no further pick."""
        turn, found, ahead = state.turn, [], state
        if target != NONE:
            step, picks = self.steps[at], (*turn.picks, target)
            found.append(step.risks(state, target))
            if len(picks) < step.pick_count() or at + 1 == len(self.steps):
                return found[0]
            ahead = state.copy()
            ahead.turn.picks, ahead.turn.chosen = picks, step.chosen(state, picks)
            at = step.successor(ahead)
            ahead.turn.picks = ()
        for later in self.span_from(at):
            step = self.steps[later]
            if step.pick_count() or step.ends_list:
                break
            found += [step.risks(ahead, NONE)] if self.is_open(ahead, later) else []
        risks: dict[int, float] = {}
        for each in reversed(found):
            for land, dies in each.items():
                risks[land] = 1 - (1 - dies) * (1 - risks[land]) if land in risks else dies
        return risks

    def option_text(self, rules: Rules, option: int) -> str:
        """Of one list of steps, counted from 0."""
        sentences: list[str] = []
        for at in self.span_from(self.starts[option]):
            text = self.steps[at].text(rules)
            if self.guards[at]:
                text = f"If {listed([each.clause(rules) for each in self.guards[at]])}, {uncapitalised(text)}"
            sentences.append(uncapitalised(text) if sentences and sentences[-1].endswith(":") else text)
        return " ".join(sentences)

    def text(self, rules: Rules) -> str:
        options = [self.option_text(rules, option) for option in range(len(self.starts))]
        body = f"Choose: {' Or: '.join(map(uncapitalised, options))}" if self.choice else options[0]
        clauses = [condition.clause(rules) for condition in self.conditions]
        return f"Only if {listed(clauses)}. {body}".strip() if clauses else body
