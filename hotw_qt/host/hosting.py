"""Begins and opens games at this computer."""

from dataclasses import replace
from pathlib import Path

from hotw_qt.core.challenge import is_solitary, short_seed
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.match import AnyMatch, Match
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol.connection import Conflict, Connection, NewGame
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.seats import Account
from hotw_qt.host.branching import sample_of
from hotw_qt.host.email.arrival import Differing, receive
from hotw_qt.host.email.email_game import Arrival
from hotw_qt.host.local_game import LocalGame
from hotw_qt.storage.autosaves import is_autosave
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves.opening import can_be_saved_over, open_match


class LocalHosting:
    def __init__(self, checker: RuleChecker, worker: Worker) -> None:
        self._checker, self._worker = checker, worker

    def begin(self, game: NewGame) -> Connection:
        is_private = is_solitary(game.setup) and game.online is None
        seed = short_seed() if game.seed is None and is_private else game.seed
        match = Match.begin(game.definition, game.rule_set, game.setup, seed)
        if game.sample is not None:
            return LocalGame(sample_of(match, game.sample), self._worker, autosave=False)
        match.origin = replace(match.origin, challenge=game.challenge)
        if game.emails:
            match.accounts = [Account(email) for email in game.emails]
        if game.lesson_dice is not None:
            match.origin = replace(match.origin, seed=game.lesson_dice, branched=True)
            match.chance = SeededChance(game.lesson_dice)
        return LocalGame(match, self._worker, autosave=game.lesson_dice is None, online=game.online)

    def open(self, path: Path) -> Connection | Conflict:
        match = open_match(path, self._checker)
        if EMAIL.id not in match.setup.options:
            return LocalGame(match, self._worker, path if can_be_saved_over(path) else None)

        def host(taken: tuple[AnyMatch, Arrival]) -> Connection:
            # Not under a received file's name, or Save would write over it.
            return LocalGame(taken[0], self._worker, path if is_autosave(path) else None, arrival=taken[1])

        outcome = receive(match, path, self._checker)
        if isinstance(outcome, Differing):
            return Conflict(outcome.text, outcome.record, lambda: host(outcome.accept()))
        return host(outcome)

    async def join(self, invitation: Invitation) -> Connection:
        from hotw_qt.host.joining.remote_game import (
            RemoteGame,
        )  # slow to import, and most games never need it

        return await RemoteGame.joined(invitation, self._checker, self._worker)
