"""The files that a hand-over writes: the save, a draft that carries it, and a report for the group."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageWriter

from hotw_qt.core import remarks
from hotw_qt.core.journal import Entry
from hotw_qt.core.match import Match
from hotw_qt.host.email import drafts
from hotw_qt.host.email.drafts import Attachment
from hotw_qt.storage.folders import saves_folder
from hotw_qt.storage.saves.layout import SUFFIX
from hotw_qt.storage.saves.writing import SaveWriter, write_file
from hotw_qt.ui.window.game_screen import Table
from hotw_qt.ui.window.session import AnyView

PICTURE_SIZE = QSize(1600, 880)
_MOST_LINES = 150
_SAVE_TYPE = "application/octet-stream"


@dataclass(frozen=True)
class Parcel:
    save: Path
    draft: Path | None  # the last parcel has only the report
    report: Path


def write_parcel(match: Match[Any, Any], table: Table, reader: int | None, since: int) -> Parcel:
    """`reader` is None once the game is over. The report begins at entry `since`. Raises SaveError."""
    view, seats = match.view(None), match.setup.seats  # an onlooker's, so it can hold no secret
    code = re.sub(r"[^0-9A-Za-z]", "", match.origin.game_id)[:6]
    game = f"{match.definition.id}-{code}"
    folder, stem = saves_folder() / game, f"{game}-{len(match.journal):05}"
    title = f"{match.definition.title} {code}"
    whom = "final" if reader is None else f"for-{_file_word(seats[reader].name) or seats[reader].id[:24]}"
    save = Attachment(f"{stem}-{whom}{SUFFIX}", _SAVE_TYPE, SaveWriter(match).to_bytes())
    write_file(folder / save.name, save.data)

    picture = _picture(table, view, match, stem)
    people = [seat for seat in seats if seat.is_human]
    report, draft = folder / f"{stem}-report{drafts.SUFFIX}", None
    if reader is None:
        winners = " and ".join(seats[seat].name for seat in view.game.winners(view.state)) or "nobody"
        body = _body(
            table, view, since, f"The game is over: victory to {winners}. It is attached, to replay."
        )
        write_file(report, drafts.draft(people, f"{title}: victory to {winners}", body, [*picture, save]))
    else:
        seat, when = seats[reader], table.caption(view)
        subject = f"{title}, {when}" if when else title
        body = _body(table, view, since, f"The game is now with {seat.name}.")
        write_file(report, drafts.draft(people, f"{subject}: with {seat.name}", body, picture))
        opening = (
            f"It is your turn, {seat.name} ({seat.email}).\n"
            f"Open the attached {save.name} in the game, or drop this message on its window."
        )
        body = _body(table, view, _after_last_move(view.journal, reader), opening)
        draft = folder / f"{stem}-{whom}{drafts.SUFFIX}"
        write_file(draft, drafts.draft([seat], f"{subject}: your turn, {seat.name}", body, [save, *picture]))
    for old in folder.glob(f"{game}-*{drafts.SUFFIX}"):  # the saves stay; an old draft could only mislead
        if old not in (draft, report):
            with suppress(OSError):
                old.unlink()
    return Parcel(folder / save.name, draft, report)


def _file_word(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name).strip("-")[:24]


def _after_last_move(journal: Sequence[Entry], seat: int) -> int:
    moves = [index for index, entry in enumerate(journal) if entry.move is not None and entry.seat == seat]
    return moves[-1] + 1 if moves else 0


def _picture(table: Table, view: AnyView, match: Match[Any, Any], stem: str) -> list[Attachment]:
    image, buffer = table.board_image(view, match.origin.rule_set, PICTURE_SIZE), QBuffer()
    kind = "jpeg" if b"jpeg" in QImageWriter.supportedImageFormats() else "png"
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(85)
    writer.write(image)
    return [Attachment(f"{stem}-board.{kind}", f"image/{kind}", bytes(buffer.data().data()))]


def _body(table: Table, view: AnyView, since: int, opening: str) -> str:
    seats = view.setup.seats
    standings = [f"  {seats[each.seat].name}: {each.score}" for each in table.standings(view)]
    news = [entry.seen_by(None) for entry in view.journal[since:]]
    notices = [f"  {line.text}" for entry in news for line in remarks.messages(entry, view)]
    events = [
        f"\n{line.text}" if line.heading else f"  {line.text}"
        for entry in news
        for line in table.messages(entry, view)
    ]
    if len(events) > _MOST_LINES:
        events = [f"  ({len(events) - _MOST_LINES} earlier lines are in the log.)", *events[-_MOST_LINES:]]
    when = table.caption(view)
    sections = (
        (f"STANDINGS ({when})" if when else "STANDINGS", standings),
        ("AT THE TABLE", notices),
        ("WHAT HAS HAPPENED", events),
    )
    return "\n\n".join([opening, *("\n".join([heading, *lines]) for heading, lines in sections if lines)])
