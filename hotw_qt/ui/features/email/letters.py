"""The words and the picture that go with a parcel. They are made from an onlooker's view."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageWriter

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry
from hotw_qt.core.past import seen_by
from hotw_qt.core.protocol.messages import AwaitingMail
from hotw_qt.core.protocol.requests import MakeParcel
from hotw_qt.ui.window import remark_words
from hotw_qt.ui.window.game_screen import GameScreen

PICTURE_SIZE = QSize(1600, 880)
_MOST_LINES = 150


def parcel_request(screen: GameScreen, awaited: AwaitingMail) -> MakeParcel:
    view = seen_by(screen.session.present, None)
    for_reader = (
        "" if awaited.reader is None else _news(screen, view, _after_last_move(view.journal, awaited.reader))
    )
    return MakeParcel(
        screen.caption(view), for_reader, _news(screen, view, awaited.news_from), *_picture(screen, view)
    )


def _after_last_move(journal: Sequence[Entry], seat: int) -> int:
    moves = [index for index, entry in enumerate(journal) if entry.move is not None and entry.seat == seat]
    return moves[-1] + 1 if moves else 0


def _picture(screen: GameScreen, view: AnyView) -> tuple[bytes, str]:
    image, buffer = screen.board_image(view, screen.session.rule_set, PICTURE_SIZE), QBuffer()
    kind = "jpeg" if b"jpeg" in QImageWriter.supportedImageFormats() else "png"
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(85)
    writer.write(image)
    return bytes(buffer.data().data()), kind


def _news(screen: GameScreen, view: AnyView, since: int) -> str:
    seats, news = view.setup.seats, view.journal[since:]
    standings = [f"  {seats[each.seat].name}: {each.score}" for each in screen.standings(view)]
    notices = [f"  {line.text}" for entry in news for line in remark_words.messages(entry, view)]
    events = [
        f"\n{line.text}" if line.heading else f"  {line.text}"
        for entry in news
        for line in screen.messages(entry, view)
    ]
    if len(events) > _MOST_LINES:
        events = [f"  ({len(events) - _MOST_LINES} earlier lines are in the log.)", *events[-_MOST_LINES:]]
    when = screen.caption(view)
    sections = (
        (f"STANDINGS ({when})" if when else "STANDINGS", standings),
        ("AT THE TABLE", notices),
        ("WHAT HAS HAPPENED", events),
    )
    return "\n\n".join("\n".join([heading, *lines]) for heading, lines in sections if lines)
