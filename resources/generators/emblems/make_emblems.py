"""Draws the emblems into resources/art/emblems.

usage: python resources/generators/emblems/make_emblems.py [FOLDER]
"""

import sys
from pathlib import Path

from medallion import medallion
from motifs_ancient import ANCIENT
from motifs_medieval import MEDIEVAL
from motifs_modern import MODERN

SHIPPED = Path(__file__).resolve().parents[2] / "art" / "emblems"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else SHIPPED
    folder.mkdir(parents=True, exist_ok=True)
    for name, emblem in (ANCIENT | MEDIEVAL | MODERN).items():
        (folder / f"{name}.svg").write_text(medallion(emblem), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
