"""hotw render: draws a saved game's board, a chart, a report or a time-lapse, with no display or secrets."""

import argparse
import os
from pathlib import Path

from hotw_qt.cli.status import OK, UsageError
from hotw_qt.core.match import AnyMatch
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.autosaves import game_name
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.ui.charts.chances import CHANCES, chances_chart
from hotw_qt.ui.charts.chart import Chart, ChartMaker
from hotw_qt.ui.display import why_no_window
from rules_db.atomic import write_atomically

_SUFFIXES = (".png", ".svg", ".pdf", ".gif")
_BOARD_WIDTH, _BOARD_HEIGHT = 2400, 1332


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="a .hotw file")
    parser.add_argument(
        "image", metavar="FILE", type=Path, help="a .png or .svg picture, a .pdf report or a .gif time-lapse"
    )
    parser.add_argument(
        "--chart", metavar="NAME", help="a chart, such as score or armies, instead of the board"
    )


def run(arguments: argparse.Namespace) -> int:
    image: Path = arguments.image
    suffix = image.suffix.lower()
    if suffix not in _SUFFIXES:
        raise UsageError(f"{image} must end in .png, .svg, .pdf or .gif.")
    if suffix in (".pdf", ".gif") and arguments.chart is not None:
        raise UsageError("A chart is drawn as .png or .svg. A .pdf is a report, and a .gif a time-lapse.")
    if not os.path.isdir(image.parent):  # noqa: PTH112  (Path.is_dir raises for a folder that is out of bounds)
        raise UsageError(f"{image} cannot be written: there is no folder {image.parent}.")
    match = open_match(arguments.save, GAMES.checker)
    chart = None if arguments.chart is None else _chart(match, arguments.chart)
    _start_qt()
    if suffix == ".gif":
        contents = _time_lapse_bytes(match, game_name(arguments.save))
    elif suffix == ".pdf":
        contents = _report_bytes(match, game_name(arguments.save))
    else:
        contents = _board_bytes(match, suffix) if chart is None else _chart_bytes(match, chart, suffix)
    try:
        write_atomically(image, contents)
    except OSError as error:
        raise UsageError(f"{image} cannot be written: {error.strerror or error}.") from error
    return OK


def _chart(match: AnyMatch, name: str) -> Chart:
    maker, view = ChartMaker(GAMES[match.definition.id].window().screen.charts()), match.view(None)
    chart_id, seats = name.strip().lower(), range(len(match.setup.seats))
    storyteller = GAMES[match.definition.id].storyteller
    if chart_id == CHANCES and storyteller:
        return chances_chart(storyteller()(view, None), maker.charts.titled(view))
    if chart_id in maker.histories:
        return maker.history(view, chart_id, seats)
    if chart_id in maker.summaries:
        return maker.summary(view, chart_id, seats)
    known = ", ".join([*[CHANCES] * bool(storyteller), *(maker.histories | maker.summaries)])
    raise UsageError(f"{match.definition.title} has no chart “{name}”. Choose from: {known}.")


def _start_qt() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if reason := why_no_window():
        raise UsageError(reason)
    from hotw_qt.application import Application

    if Application.instance() is None:
        Application(["hotw"])  # with no theme installed, pictures are always in the light one


def _board_bytes(match: AnyMatch, suffix: str) -> bytes:
    from PySide6.QtCore import QRectF, QSize
    from PySide6.QtGui import QPainter

    from hotw_qt.ui.charts.pictures import picture_bytes

    def paint(painter: QPainter) -> None:
        target = QRectF(0, 0, _BOARD_WIDTH, _BOARD_HEIGHT)
        GAMES[match.definition.id].window().screen.paint_board(
            painter, target, match.view(None), match.origin.rule_set
        )

    return picture_bytes(suffix, QSize(_BOARD_WIDTH, _BOARD_HEIGHT), match.definition.title, paint)


def _time_lapse_bytes(match: AnyMatch, name: str) -> bytes:
    from hotw_qt.ui.features.time_lapse.film import Film
    from hotw_qt.ui.map.map_screen import MapScreen

    screen = GAMES[match.definition.id].window().screen
    assert issubclass(screen, MapScreen)
    film = Film(screen, match.view(None), match.origin.rule_set, name or match.definition.title)
    for _ in film.shoot():
        pass
    return film.to_bytes()


def _report_bytes(match: AnyMatch, name: str) -> bytes:
    from hotw_qt.ui.features.pdf_report.document import Document
    from hotw_qt.ui.map.map_screen import MapScreen

    plugin, view = GAMES[match.definition.id], match.view(None)
    screen = plugin.window().screen
    assert issubclass(screen, MapScreen)
    story = plugin.storyteller()(view, None) if plugin.storyteller else None
    document = Document(match.definition, screen, view, match.origin.rule_set, story, name)
    for _ in document.write():
        pass
    return document.to_bytes()


def _chart_bytes(match: AnyMatch, chart: Chart, suffix: str) -> bytes:
    from hotw_qt.ui.charts.files import chart_bytes

    return chart_bytes(chart, GAMES[match.definition.id].window().screen.charts(), suffix)
