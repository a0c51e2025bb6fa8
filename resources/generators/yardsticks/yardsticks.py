"""Yardsticks for `hotw bench`: other programs' speed on this computer, so that figures compare as ratios.

usage: python resources/generators/yardsticks/yardsticks.py [chess] [catanatron] [start] [frame]
needs: the project's environment, with `chess` and `catanatron` from PyPI added
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def per_cpu_second(play_one_game: Callable[[], int], seconds: float = 2.0) -> float:
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        decisions += play_one_game()
    return round(decisions / spent)


def chess() -> float:
    """Random decisions per CPU second in python-chess: list the legal moves, make one."""
    library, rng = import_module("chess"), random.Random(1)

    def game() -> int:
        board = library.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
        return int(board.ply())

    return per_cpu_second(game)


def catanatron() -> float:
    """The same in Catanatron, a Python engine for Catan that is built for speed."""
    library = import_module("catanatron")

    def game() -> int:
        match, decisions = library.Game([library.RandomPlayer(colour) for colour in library.Color]), 0
        while match.winning_color() is None and decisions < 3000:
            match.play_tick()
            decisions += 1
        return decisions

    return per_cpu_second(game)


def start() -> float:
    """Seconds for a new process to import the stack and show an empty window."""
    code = (
        "import sqlmodel, qasync; from PySide6.QtWidgets import QApplication, QMainWindow;"
        "a = QApplication(); w = QMainWindow(); w.show(); a.processEvents()"
    )

    def once() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
        return time.perf_counter() - began

    return round(min(once() for _ in range(5)), 3)


def frame() -> float:
    """Median milliseconds to repaint the bare board at 1920 x 1080 while zooming, with no caching."""
    import shapely
    from PySide6.QtCore import QPointF, Qt
    from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
    from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

    from hotw_qt.storage import rule_sets

    application, scene = QApplication(), QGraphicsScene()
    for row in rule_sets.standard("history").tables["shapes"]:
        path = QPainterPath()
        for ring in shapely.get_rings(shapely.get_parts(shapely.from_wkt(row["outline"]))):
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring.coords]))
        scene.addPath(path, QPen(Qt.GlobalColor.black, 2), QColor("tan"))
    view = QGraphicsView(scene)
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    view.resize(1920, 1080)
    view.show()
    view.fitInView(scene.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
    application.processEvents()
    frames = []
    for _ in range(40):
        view.scale(1.04, 1.04)
        began = time.perf_counter()
        view.viewport().repaint()
        frames.append(time.perf_counter() - began)
    return round(statistics.median(frames) * 1000, 1)


if __name__ == "__main__":
    yardsticks = {measure.__name__: measure for measure in (chess, catanatron, start, frame)}
    print(json.dumps({name: yardsticks[name]() for name in sys.argv[1:] or yardsticks}))
