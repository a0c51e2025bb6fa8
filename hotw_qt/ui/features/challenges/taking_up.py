"""Turns a pasted code into a game that is ready to begin."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hotw_qt.core.challenge import Challenge, Goal
from hotw_qt.core.challenge_code import CodeError, challenge_in
from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.core.seats import Computer
from hotw_qt.plugin import Catalogue
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.new_game.plan import ChosenRules, last_plan, solo_plan
from rules_db.games import GAME_IDS
from rules_db.rows import RuleSetError
from rules_db.wording import listed


class TakenChallenge:
    """One that can be played at this computer. Raises CodeError."""

    def __init__(self, games: Catalogue, text: str) -> None:
        challenge = self.challenge = challenge_in(text, GAME_IDS, games.definition)
        self._window, self._count = games[challenge.game].window(), len(challenge.opponents) + 1
        try:
            self._rules = ChosenRules(games, challenge.game, _rules_for(games, challenge))
        except RuleSetError as error:
            raise CodeError(" ".join(str(error).splitlines()[:2])) from error
        if self._count not in self._rules.counts:
            raise CodeError(
                f"This challenge is for {self._count} players, which its rules do not allow here."
            )

    def new_game(self, name: str) -> NewGame:
        challenge, plan = self.challenge, solo_plan(self._window, name)
        person, *others = plan.players
        plan.count = self._count
        plan.players = [
            replace(other, skill=computer.skill, aggression=computer.aggression, risk=computer.risk)
            for other, computer in zip(others, challenge.opponents, strict=False)
        ]
        plan.players.insert(challenge.seat, person)
        of_screen = {option.id for option in self._window.screen.options}  # these do not change the play
        plan.options = [*challenge.options, *of_screen.intersection(last_plan(self._window).options)]
        return replace(
            self._rules.new_game(plan), seed=challenge.seed, challenge=Goal(challenge.score_to_beat)
        )

    def facts(self) -> dict[str, str]:
        challenge, definition = self.challenge, self._rules.definition
        options = [option.label for option in definition.options if option.id in challenge.options]
        seats = self._rules.fixed_seats(self._count)
        kinds = Counter(map(_described, challenge.opponents))
        return {
            "Game": definition.title,
            "Rules": ", ".join([self._rules.rule_set.name, *options]),
            "Your seat": seats[challenge.seat].title if seats else f"{challenge.seat + 1} of {self._count}",
            "Opponents": listed(f"{count} {kind}" for kind, count in kinds.items()),
            "Score to beat": "None given"
            if challenge.score_to_beat is None
            else str(challenge.score_to_beat),
        }


def _described(computer: Computer) -> str:
    traits = ", ".join(trait for trait in (computer.aggression, computer.risk) if trait != "normal")
    return f"{computer.skill} ({traits})" if traits else computer.skill


def _rules_for(games: Catalogue, challenge: Challenge) -> str:
    if not challenge.variant:
        return rule_sets.STANDARD
    for path in rule_sets.variant_files(challenge.game):
        with suppress(RuleSetError):
            if rule_sets.rules_digest(rule_sets.open_rules(path)).startswith(challenge.variant):
                return str(path)
    raise CodeError(
        f"This challenge needs a variant of {games.definition(challenge.game).title} that is not installed. "
        "Ask your friend for its file, open that, and choose “Add it to my variants”."
    )
