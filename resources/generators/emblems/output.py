"""Writes framed designs into resources/art, or into the folder named on the command line."""

import sys
from collections.abc import Callable
from pathlib import Path

from strokes import Design

_ART = Path(__file__).resolve().parents[2] / "art"


def write_art(shipped_folder: str, frame: Callable[[Design], str], designs: dict[str, Design]) -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else _ART / shipped_folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, design in designs.items():
        (folder / f"{name}.svg").write_text(frame(design), encoding="utf-8", newline="\n")
