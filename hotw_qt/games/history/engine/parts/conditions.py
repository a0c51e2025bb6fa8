"""What must hold for a card to be played, or for one of its steps to be taken."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hotw_qt.core.parameters import choice, number, reference
from hotw_qt.games.history.engine import scoring
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.amounts import count_of, seas_text
from hotw_qt.games.history.engine.parts.base import Condition, Offer, playing_empires
from hotw_qt.games.history.engine.parts.places import Lands
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import epoch_span, plural, roman

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Empire, Rules

_LAST = 99


class InEpochs(Condition):
    """The game is in one of these epochs."""

    name = "if-epoch"
    label = "If it is a certain epoch"
    example = "first=3 guards=step"

    first: int = number("From epoch", 1, _LAST, 1)
    last: int = number("To epoch", 1, _LAST, 0)

    def is_met(self, state: State) -> bool:
        return self.first <= state.epoch <= (self.last or _LAST)

    def fits(self, empire: Empire) -> bool:
        return self.first <= empire.epoch <= (self.last or _LAST)

    def clause(self, rules: Rules) -> str:
        if not self.last:
            return f"it is Epoch {roman(self.first)} or later"
        return f"it is {'' if self.first == self.last else 'one of '}{epoch_span(self.first, self.last)}"

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.last and self.last < self.first:
            yield "its condition’s last epoch is before its first"

    def futility(self, rules: Rules, card: Card) -> str | None:
        fits = any(map(self.fits, playing_empires(rules, card)))
        return None if fits else f"it is never played when {self.clause(rules)}"


_TRAITS = {
    "capital": "has a capital",
    "navigation": "navigates",
    "no-capital": "has no capital",
    "no-navigation": "does not navigate",
}


class EmpireHas(Condition):
    """The empire is one that founds a capital or navigates, or one that does not."""

    name = "if-empire"
    label = "If the empire has a capital or navigates"

    has: str = choice("The empire", {name: words.capitalize() for name, words in _TRAITS.items()})

    def fits(self, empire: Empire) -> bool:
        has = empire.has_capital if self.has.endswith("capital") else bool(empire.navigates)
        return has != self.has.startswith("no-")

    def is_met(self, state: State) -> bool:
        return self.fits(state.rules.empires[state.turn.major])

    def clause(self, rules: Rules) -> str:
        return f"your empire {_TRAITS[self.has]}"

    def complaint(self, rules: Rules) -> str:
        return f"It needs an empire that {_TRAITS[self.has]}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        fits = any(map(self.fits, playing_empires(rules, card)))
        return None if fits else f"no empire of its epochs {_TRAITS[self.has]}"


_RANKS = (scoring.ABSENT, scoring.PRESENCE, scoring.DOMINATION, scoring.CONTROL)


class HasStanding(Condition):
    """You have at least this standing, or none at all, in an area. With no area named, any will do."""

    name = "if-standing"
    label = "If I hold lands in an area, or dominate it"

    standing: str = choice(
        "Standing",
        {
            "presence": "Presence: at least one land",
            "domination": "Domination or control",
            "control": "Control",
            "none": "No lands",
        },
    )
    area: int = reference("Area", "areas", NONE)

    def is_met(self, state: State) -> bool:
        rules, wanted = state.rules, _RANKS.index(self.standing)
        areas = rules.board.area_lands if self.area == NONE else [rules.board.area_lands[self.area]]
        ranks = [
            _RANKS.index(scoring.standing(state.held, state.turn.player, lands, rules)) for lands in areas
        ]
        return max(ranks, default=0) >= wanted if wanted else 0 in ranks

    def clause(self, rules: Rules) -> str:
        area = "some area" if self.area == NONE else rules.board.areas.names[self.area]
        verbs = {"none": "have no land in", "presence": "have a land in", "domination": "dominate"}
        return f"you {verbs.get(self.standing, 'control')} {area}"

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.area == NONE or self.standing == scoring.ABSENT:
            return None
        lands = rules.board.area_lands[self.area]
        best = scoring.standing([lands], 0, lands, rules)
        is_possible = _RANKS.index(best) >= _RANKS.index(self.standing)
        return (
            None if is_possible else f"{rules.board.areas.names[self.area]} is too small for {self.standing}"
        )


_PLACINGS = {
    "leading": "are leading",
    "not-leading": "are not leading",
    "last": "are last",
    "not-last": "are not last",
}


class IsLeading(Condition):
    """You lead by the scores that are shown, or you do not. Players who are level both lead, or are both
    last."""

    name = "if-leading"
    label = "If I am leading, or not"

    placing: str = choice("I am", {name: name.replace("-", " ").capitalize() for name in _PLACINGS})

    def is_met(self, state: State) -> bool:
        scores = [scoring.shown_score(state, player) for player in range(len(state.players))]
        mark = max(scores) if self.placing.endswith("leading") else min(scores)
        return (scores[state.turn.player] == mark) != self.placing.startswith("not-")

    def clause(self, rules: Rules) -> str:
        return f"you {_PLACINGS[self.placing]}"


class HasCount(Lands, Condition):
    """So many lands fit, or so many armies are in them, or areas have them. Seas go by who holds them."""

    name = "if-count"
    label = "If there are so many places"
    example = "at_least=3 owner=mine holds=town"

    of: str = choice("Count", {"land": "Lands", "army": "Armies", "area": "Areas", "sea": "Seas"}, "land")
    at_least: int = number("At least", 1, 999, 0)
    at_most: int = number("At most", 0, 999, NONE)

    def is_met(self, state: State) -> bool:
        count = count_of(self.of, self, state)
        return self.at_least <= count and (self.at_most == NONE or count <= self.at_most)

    def clause(self, rules: Rules) -> str:
        bounds = [f"at least {self.at_least}"] * bool(self.at_least)
        bounds += [f"at most {self.at_most}"] * (self.at_most > 0)
        is_one = (self.at_most if self.at_most != NONE else self.at_least) == 1
        lands = self.lands_text(rules, -1)
        things = {
            "land": lands.replace("lands", "land", is_one),
            "army": f"{plural('army', 2 - is_one)} in {lands}",
            "area": f"{plural('area', 2 - is_one)} with {lands}",
            "sea": f"{plural('sea', 2 - is_one)}{seas_text(self.owner)}",
        }
        return f"there {'is' if is_one else 'are'} {' and '.join(bounds) or 'no'} {things[self.of]}"

    def faults(self, rules: Rules) -> Iterator[str]:
        if not self.at_least and self.at_most == NONE:
            yield "its count has neither a least nor a most"
        elif NONE < self.at_most < self.at_least:
            yield "its count’s most is below its least"
        if self.of == "sea" and self.filters() - {"owner"}:
            yield "seas can be counted only by who holds them"

    def futility(self, rules: Rules, card: Card) -> str | None:
        lands, board = self.possible_lands(rules), rules.board
        most = {
            "land": lands.bit_count(),
            "army": lands.bit_count() * rules.constants.armies_per_land,
            "area": board.areas_of(lands).bit_count(),
            "sea": board.seas.bit_count(),
        }
        if self.at_least > most[self.of]:
            return f"it is never so that {self.clause(rules)}"
        return self.lands_futility(rules) if self.at_least else None

    def refers_to(self) -> Offer:
        return self.lands_refer_to()


class Succeeded(Condition):
    """A step succeeds if it does anything: wins a battle, kills, places a piece or rolls its number."""

    name = "if-succeeded"
    label = "If the step before succeeded"

    guards: str = "step"
    result: str = choice("The step before", {"succeeded": "Succeeded", "failed": "Failed"}, "succeeded")

    def is_met(self, state: State) -> bool:
        return state.turn.succeeded == (self.result == "succeeded")

    def clause(self, rules: Rules) -> str:
        return "that succeeds" if self.result == "succeeded" else "that fails"


class Unbuilt(Condition):
    """The empire has not yet made its first build."""

    name = "if-unbuilt"
    label = "If the empire has built nothing yet"
    is_fleeting = True

    def is_met(self, state: State) -> bool:
        return not state.turn.has_built

    def clause(self, rules: Rules) -> str:
        return "your empire has built nothing yet"
