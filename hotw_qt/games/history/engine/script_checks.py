"""What is wrong with the way in which a card's parts are put together."""

from collections.abc import Iterator

from hotw_qt.games.history.engine.lasting import LOSES
from hotw_qt.games.history.engine.moves import ARMY, COIN
from hotw_qt.games.history.engine.parts.base import Offer, Step
from hotw_qt.games.history.engine.parts.conditions import Succeeded
from hotw_qt.games.history.engine.parts.control import Or, Repeat, When
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.games.history.engine.script import MOST_PARTS, Script


def script_faults(rules: Rules, card: Card) -> list[str]:
    script = card.script
    if len(script.parts) > MOST_PARTS:
        return [f"it has {len(script.parts)} parts, and the limit is {MOST_PARTS}"]
    faults = [fault for part in (card.effect, *script.parts) for fault in part.faults(rules)]
    if script.unattached:
        faults.append("its last condition is for the next step, and there is none")
    if any(any(condition.refers_to()) for condition in script.conditions):
        faults.append("a condition on playing it refers to places or a player that are not yet picked")
    if any(
        guards and isinstance(step, Or | Repeat)
        for step, guards in zip(script.steps, script.guards, strict=True)
    ):
        faults.append("a condition cannot decide a choice or a repeat; put it before one of the steps")
    for start in script.starts:
        span = script.span_from(start)
        if not span:
            faults.append("one of its choices has no steps" if script.choice else "it has no steps")
        faults += [
            *_references(script, span),
            *_endings(script.list_from(start)),
            *_loops(script.list_from(start)),
        ]
    return list(dict.fromkeys(faults))


def _references(script: Script, span: range) -> Iterator[str]:
    offered = Offer()
    for at in span:
        step = script.steps[at]
        for part in (*script.guards[at], step):
            if part.refers_to().places and not offered.places:
                yield f"“{part.label}” refers to the places of an earlier step, and no earlier step has any"
            if part.refers_to().player and not offered.player:
                yield f"“{part.label}” refers to the player picked before, and no earlier step picks one"
            if isinstance(part, Succeeded) and (at == span.start or isinstance(script.steps[at - 1], When)):
                yield "it asks whether the step before succeeded, and there is none"
        offered = Offer(offered.places or step.offers().places, offered.player or step.offers().player)


def _endings(steps: list[Step]) -> Iterator[str]:
    if any(step.purpose() == "empire" for step in steps[:-1]):
        yield "a minor empire must be its last step"
    for at, step in enumerate(steps):
        if isinstance(step, When):
            yield from _triggered(step, steps[at + 1 :])
            return


def _triggered(trigger: When, steps: list[Step]) -> Iterator[str]:
    if not steps:
        yield "no step follows its trigger"
    for step in steps:
        if isinstance(step, When):
            yield "one trigger cannot follow another"
        elif step.stops_play():
            yield f"“{step.label}” asks for a decision, and the steps after a trigger must ask for none"
        elif trigger.event == LOSES and not trigger.times and step.granted() in (ARMY, COIN, "strength"):
            yield "each army lost brings another, so the turn need never end; limit the trigger’s times"


def _loops(steps: list[Step]) -> Iterator[str]:
    for at, repeat in enumerate(steps):
        if not isinstance(repeat, Repeat):
            continue
        body = steps[max(0, at - repeat.steps) : at]
        if len(body) < repeat.steps:
            yield "it repeats more steps than come before the repeat"
        elif any(isinstance(step, Repeat | When) for step in body):
            yield "it cannot repeat a repeat or a trigger"
        elif not repeat.times and not _must_end(body):
            yield "its repeat need never end; limit its times, or end it with a step that must fail"


def _must_end(body: list[Step]) -> bool:
    """The dice or a purse end it in time, or the last step uses up what no other step brings back."""
    if body[-1].rolls() or (any(step.is_cost for step in body) and not any(step.refills() for step in body)):
        return True
    return body[-1].must_fail() and all(step.purpose() == "nothing" or step.is_cost for step in body[:-1])
