"""Uses each game as a player would, to show that this copy of the program is whole."""

import asyncio
import sys
import time
import traceback
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from importlib import import_module

from PySide6.QtWidgets import QApplication, QWidget

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.match import Match
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import saves_folder
from hotw_qt.storage.saves.layout import SUFFIX
from hotw_qt.ui.display import hush_offscreen
from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.features.new_game.plan import ChosenRules, default_plan
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.window import catalogue
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED
from hotw_qt.ui.window.session import Session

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
    def session(self) -> Session:
        if self.window.session is None:
            raise SelftestError("there is no game in the window")
        return self.window.session

    async def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if self.errors or time.monotonic() > deadline:
                raise SelftestError(f"gave up waiting for {what}")
            await asyncio.sleep(0.005)

    async def begin(self, game_id: str) -> None:
        plan = default_plan(game_id)
        rules = ChosenRules(game_id, rule_sets.STANDARD)
        plan.count = rules.nearest_count(2)
        setup = rules.begin(plan).setup
        self.window.start(Match.begin(GAMES.definition(game_id), rule_sets.standard(game_id), setup, seed=1))
        await self.play()

    async def play(self) -> None:
        session = self.session
        make_move = import_module(f"hotw_qt.{session.definition.id}.ui.rehearsal").make_move
        for _ in range(_MOVES):
            await self.until(lambda: session.can_act or session.match.is_over, "the person's move")
            if session.match.is_over:
                return
            step, move = len(session.match.journal), self._chance.draw(session.view.moves())
            make_move(self.window.table, move)
            if [entry.move for entry in session.match.journal[step : step + 1]] != [str(move)]:
                raise SelftestError(f"the widgets did not make the move “{move}”")
            await asyncio.sleep(0)
        await self.until(lambda: session.can_act or session.match.is_over, "the computer players")

    async def save_and_reload(self) -> None:
        before, path = self.session.match, saves_folder() / f"selftest{SUFFIX}"
        files.save_to(self.window, path)
        self.window.show_title()
        self.window.open_file(path)
        await self.until(lambda: self.window.session, "the save to open")
        after = self.session.match
        if after.game.position(after.state) != before.game.position(before.state):
            raise SelftestError("the reloaded game is not the one that was saved")
        await self.play()
        if difference := first_difference(after):
            raise SelftestError(f"the game does not verify: {difference}")

    async def open_docks(self) -> None:
        assert self.window.docking is not None
        for dock_id, dock in self.window.docking.docks.items():
            was_hidden = dock.isHidden()
            await _paint(self.window.show_dock(dock_id))
            dock.setHidden(was_hidden)

    async def open_windows(self) -> None:
        for command in [each for each in self.window.menus.commands.values() if each.opens_window]:
            action, before = self.window.action(command.id), _windows()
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
    trial = _Trial(MainWindow())
    sys.excepthook = lambda _kind, error, _trace: trial.errors.append(
        "".join(traceback.format_exception(error))
    )
    trial.window.show_to_fit()
    jukebox_of(trial.window).switch_on(audible=False)
    steps: dict[str, Callable[[], Awaitable[None]]] = {}
    for game_id in catalogue.game_ids():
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
    report(f"{len(steps) - failed} passed, {failed} failed")
    return not failed
