"""The files that pass a game on: the save, a draft that carries it, and a report for the group."""

import re
from contextlib import suppress
from pathlib import Path

from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol.messages import ParcelWritten
from hotw_qt.core.protocol.requests import MakeParcel
from hotw_qt.core.text import isolated
from hotw_qt.host.email import drafts
from hotw_qt.host.email.drafts import Attachment, Reader
from hotw_qt.storage.folders import SAVE_SUFFIX, saves_folder
from hotw_qt.storage.saves.mail import LARGEST_ATTACHMENT
from hotw_qt.storage.saves.writing import SaveWriter, write_file

_SAVE_TYPE = "application/octet-stream"
_ADDRESSES = "send-to.txt"


def write_parcel(match: AnyMatch, reader: int | None, contents: MakeParcel) -> ParcelWritten:
    """`reader` is None once the game is over. Raises SaveError."""
    seats, folder = match.setup.seats, _folder(match)
    stem, title = f"{folder.name}-{len(match.journal):05}", f"{match.definition.title} {_code(match)}"
    whom = "final" if reader is None else f"for-{_file_word(seats[reader].name) or seats[reader].id[:24]}"
    save = Attachment(f"{stem}-{whom}{SAVE_SUFFIX}", _SAVE_TYPE, SaveWriter(match).to_bytes())
    write_file(folder / save.name, save.data)

    kind = contents.picture_kind
    picture = [Attachment(f"{stem}-board.{kind}", f"image/{kind}", contents.picture)]
    attached = [save] if len(save.data) <= LARGEST_ATTACHMENT else []
    apart = f"{save.name} is too large for a message, so it comes separately."
    people = {seat: Reader(seats[seat].name, match.accounts[seat].email) for seat in match.setup.people}
    report, draft = folder / f"{stem}-report{drafts.SUFFIX}", None
    if reader is None:
        winners = (
            " and ".join(isolated(seats[seat].name) for seat in match.game.winners(match.state)) or "nobody"
        )
        opening = (
            f"The game is over: victory to {winners}. {'It is attached, to replay.' if attached else apart}"
        )
        body = f"{opening}\n\n{contents.news_for_group}"
        write_file(
            report,
            drafts.draft([*people.values()], f"{title}: victory to {winners}", body, picture + attached),
        )
    else:
        name, subject = isolated(seats[reader].name), ", ".join(filter(None, (title, contents.caption)))
        body = f"The game is now with {name}.\n\n{contents.news_for_group}"
        write_file(report, drafts.draft([*people.values()], f"{subject}: with {name}", body, picture))
        how = (
            f"Open the attached {save.name} in the game, or drop this message on its window."
            if attached
            else apart
        )
        body = f"It is your turn, {name} ({people[reader].address}).\n{how}\n\n{contents.news_for_reader}"
        draft = folder / f"{stem}-{whom}{drafts.SUFFIX}"
        write_file(
            draft, drafts.draft([people[reader]], f"{subject}: your turn, {name}", body, attached + picture)
        )

    readers = people.values() if reader is None else [people[reader]]
    write_file(folder / _ADDRESSES, ", ".join(dict.fromkeys(each.address for each in readers)).encode())
    for old in folder.glob(
        f"{folder.name}-*{drafts.SUFFIX}"
    ):  # the saves stay; an old draft could only mislead
        if old not in (draft, report):
            with suppress(OSError):
                old.unlink()
    return ParcelWritten(
        str(folder / save.name), str(draft) if draft else None, str(report), str(folder / _ADDRESSES)
    )


def files_of_this_turn(match: AnyMatch) -> list[Path]:
    """Every parcel that was written since the last move."""
    folder, journal = _folder(match), match.journal
    first = max((index for index, entry in enumerate(journal) if entry.move is not None), default=0) + 1
    return [
        path for step in range(first, len(journal) + 1) for path in folder.glob(f"{folder.name}-{step:05}-*")
    ]


def _code(match: AnyMatch) -> str:
    return re.sub(r"[^0-9A-Za-z]", "", match.origin.game_id)[:6]


def _folder(match: AnyMatch) -> Path:
    return saves_folder() / f"{match.definition.id}-{_code(match)}"


def _file_word(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name).strip("-")[:24]
