"""Uses each game as a player would, to show that this copy of the program is whole."""

import asyncio
import sys
import time
import traceback
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from hotw_qt.application import make_window
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol import requests
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import SAVE_SUFFIX, saves_folder
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.ui.display import hush_offscreen
from hotw_qt.ui.features.new_game.plan import ChosenRules, default_plan
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED

_MOVES = 30  # by the person, before the save and again after it
_PATIENCE = 120  # seconds


class SelftestError(Exception):
    pass


class _Trial:
    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.errors: list[str] = []
        self._chance = SeededChance(1)

    @property
    def game(self) -> GameContext:
        if self.window.context.game is None:
            raise SelftestError("there is no game in the window")
        return self.window.context.game

    async def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if self.errors or time.monotonic() > deadline:
                raise SelftestError(f"gave up waiting for {what}")
            await asyncio.sleep(0.005)

    async def begin(self, game_id: str) -> None:
        plan, rules = default_plan(GAMES[game_id].window()), ChosenRules(GAMES, game_id, rule_sets.STANDARD)
        plan.count = rules.nearest_count(2)
        self.window.play(self.window.context.hosting.begin(replace(rules.new_game(plan), seed=1)))
        await self.play()

    async def play(self) -> None:
        session = self.game.session
        for _ in range(_MOVES):
            await self.until(lambda: session.can_act or session.is_over, "the person's move")
            if session.is_over:
                return
            step, move = len(session.present.journal), self._chance.draw(session.view.moves())
            GAMES[session.definition.id].make_move(self.game, move)
            if [entry.move for entry in session.present.journal[step : step + 1]] != [str(move)]:
                raise SelftestError(f"the widgets did not make the move “{move}”")
            await asyncio.sleep(0)
        await self.until(lambda: session.can_act or session.is_over, "the computer players")

    async def save_and_reload(self) -> None:
        before, path = self.game.session.present, saves_folder() / f"selftest{SAVE_SUFFIX}"
        self.game.session.send(requests.Save(str(path)))
        self.window.show_title()
        self.window.open_file(path)
        await self.until(lambda: self.window.session, "the save to open")
        after = self.game.session.present
        if after.game.position(after.state) != before.game.position(before.state):
            raise SelftestError("the reloaded game is not the one that was saved")
        await self.play()
        self.game.session.send(requests.Save())
        if difference := first_difference(open_match(path, GAMES.checker)):
            raise SelftestError(f"the game does not verify: {difference}")

    async def open_docks(self) -> None:
        for dock_id, dock in self.game.docking.docks.items():
            was_hidden = dock.isHidden()
            await _paint(self.game.docking.show(dock_id))
            dock.setHidden(was_hidden)

    async def open_windows(self) -> None:
        for action in [
            each.action for each in self.window.menus.commands.values() if each.command.opens_window
        ]:
            before = _windows()
            if not action.isEnabled():
                continue
            action.trigger()
            await self.until(partial(_windows, before), f"the window of “{action.iconText()}”")
            for opened in _windows(before):
                await _paint(opened)
                opened.close()
            await asyncio.sleep(0)


def _windows(besides: Iterable[QWidget] = ()) -> set[QWidget]:
    return {widget for widget in QApplication.topLevelWidgets() if widget.isVisible()}.difference(besides)


async def _paint(widget: QWidget) -> None:
    await asyncio.sleep(0.05)
    if widget.grab().isNull():
        raise SelftestError(f"{widget.accessibleName() or type(widget).__name__} cannot be drawn")


async def run(report: Callable[[str], None]) -> bool:
    hush_offscreen()
    SPEED.set(max(SECONDS_PER_MOVE))
    worker = Worker()
    trial = _Trial(make_window(GAMES, worker))
    sys.excepthook = lambda _kind, error, _trace: trial.errors.append(
        "".join(traceback.format_exception(error))
    )
    trial.window.show_to_fit()
    jukebox_of(trial.window.context).switch_on(audible=False)
    steps: dict[str, Callable[[], Awaitable[None]]] = {}
    for game_id in GAMES.ids:
        title = GAMES.definition(game_id).title
        steps[f"{title}: play"] = partial(trial.begin, game_id)
        steps[f"{title}: save, reload and play on"] = trial.save_and_reload
        steps[f"{title}: open every dock"] = trial.open_docks
        steps[f"{title}: open every window"] = trial.open_windows
    failed = 0
    for name, step in steps.items():
        try:
            await step()
        except SelftestError as error:
            trial.errors.append(str(error))
        except Exception:  # whatever it is, the report must name it and go on
            trial.errors.append(traceback.format_exc())
        report("\n".join([f"{'FAILED' if trial.errors else 'ok':<7}{name}", *trial.errors]))
        failed += bool(trial.errors)
        trial.errors.clear()
    QApplication.closeAllWindows()
    worker.close()
    report(f"{len(steps) - failed} passed, {failed} failed")
    return not failed
