"""Saves that have been wrapped on the way, or altered within."""

import base64
import bz2
import gzip
import io
import json
import lzma
import random
import shutil
import tarfile
from pathlib import Path

import pytest

from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.games.history.ui import narration
from hotw_qt.games.history.ui.reports.charts import CHARTS
from hotw_qt.storage.saves.errors import SaveError
from tests.editor.fixtures import editor_windows
from tests.reading import match_in, open_match

FORMATS = Path(__file__).parents[1] / "formats"
SAVE = (FORMATS / "history-save-1.hotw").read_bytes()


def tarred(data):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        (member := tarfile.TarInfo("a.hotw")).size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


@pytest.mark.parametrize(
    "wrap",
    [
        gzip.decompress,
        gzip.compress,
        lambda data: gzip.compress(gzip.compress(data)),
        lambda data: json.dumps(json.loads(gzip.decompress(data)), indent=1).encode("utf-8-sig"),
        lambda data: gzip.decompress(data).decode().encode("utf-16"),
        lambda data: data + b"\r\n",
    ],
)
def test_a_save_that_was_unpacked_or_packed_again_opens(wrap, tmp_path):
    (path := tmp_path / "a.hotw").write_bytes(wrap(SAVE))
    assert open_match(path).journal == match_in(SAVE, "a.hotw").journal


@pytest.mark.parametrize(
    ("wrap", "how"),
    [
        (bz2.compress, "bzip2"),
        (lzma.compress, "xz"),
        (tarred, "tar"),
        (base64.encodebytes, "base64"),
        (lambda _: (FORMATS / "variant-1.hotwrules").read_bytes(), "variant"),
    ],
)
def test_any_other_wrapping_is_named(wrap, how, tmp_path):
    (path := tmp_path / "a.hotw").write_bytes(wrap(SAVE))
    with pytest.raises(SaveError, match=how):
        open_match(path)


def test_the_window_opens_a_renamed_file_as_what_it_is(window, tmp_path):
    window.open_file(Path(shutil.copy(FORMATS / "history-save-1.hotw", tmp_path / "game.hotwrules")))
    assert window.session.definition.id == "history"
    window.open_file(Path(shutil.copy(FORMATS / "variant-1.hotwrules", tmp_path / "variant.hotw")))
    [editor] = editor_windows(window).editors
    assert editor.close() and "file" not in window.stage.banners


@pytest.mark.parametrize(
    ("fact", "value"), [("player", 9), ("player", -1), ("place", "atlantis"), ("odds", 7), ("rolls", [])]
)
def test_a_note_that_makes_no_sense_is_found_as_the_save_opens(fact, value):
    document = json.loads(gzip.decompress(SAVE))
    next(facts for entry in document["journal"] for kind, facts, *_ in entry["notes"] if kind == "battle")[
        fact
    ] = value
    with pytest.raises(SaveError, match="is damaged"):
        match_in(json.dumps(document).encode(), "a.hotw")


def leaves(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from leaves(value)


def test_a_journal_with_any_value_altered_is_refused_or_can_be_told_and_replayed():
    document, chance, refused = json.loads(gzip.decompress(SAVE)), random.Random(1), 0
    places = list(leaves(document["journal"]))
    for holder, key in chance.sample(places, 60):
        was, holder[key] = holder[key], chance.choice([None, -1, 2, 99, "", "egypt", [], {}, True])
        try:
            view = match_in(json.dumps(document).encode(), "a.hotw").view(0)
            assert CHARTS.marks(view)
            for index, entry in enumerate(view.journal):
                assert isinstance(narration.messages(entry, view_at(view, index)), list)
        except (SaveError, DamagedJournalError):
            refused += 1
        holder[key] = was
    assert refused > 30
