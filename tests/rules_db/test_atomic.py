import contextlib
import os
import stat
import sys
from pathlib import Path

import pytest

from rules_db.atomic import write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="links and modes differ on Windows")


@posix_only
def test_a_symbolic_link_stays_one_and_its_file_is_written(tmp_path):
    (tmp_path / "shared").mkdir()
    (target := tmp_path / "shared" / "game.hotw").write_bytes(b"old")
    (link := tmp_path / "game.hotw").symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_keeps_its_mode(tmp_path, mode):
    (path := tmp_path / "game.hotw").write_bytes(b"old")
    path.chmod(mode)
    write_atomically(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == mode


@posix_only
def test_a_pipe_or_a_device_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(pipe, b"new")
    assert pipe.is_fifo()


@pytest.mark.parametrize(("refusals", "left"), [(2, b"new"), (99, b"old")])
def test_a_refused_rename_is_tried_again_for_a_while(tmp_path, monkeypatch, refusals, left):
    (path := tmp_path / "game.hotw").write_bytes(b"old")
    rename, tries = Path.replace, []

    def held_by_a_scanner(source, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(13, "Access is denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", held_by_a_scanner)
    with contextlib.suppress(PermissionError):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [left]
