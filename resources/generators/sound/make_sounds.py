"""Synthesises the themes and effects into resources/sound.

usage: python resources/generators/sound/make_sounds.py
needs: oggenc, from vorbis-tools
"""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from effects import EFFECTS
from instruments import RATE, Samples
from performance import loudness, perform
from themes import THEMES

SHIPPED = Path(__file__).resolve().parents[2] / "sound"
THEME_LOUDNESS = -21.0


def encode(samples: Samples, path: Path) -> None:
    peak = np.abs(samples).max()
    if peak > 0.9:
        raise ValueError(f"{path.name} would clip")
    path.parent.mkdir(parents=True, exist_ok=True)
    # A fixed serial number keeps the file the same from one run to the next.
    command = [
        "oggenc",
        "--quiet",
        "--raw",
        f"--raw-rate={RATE}",
        "--quality=4",
        "--serial=1",
        "-o",
        str(path),
        "-",
    ]
    subprocess.run(command, input=(samples * 32767).round().astype("<i2").tobytes(), check=True)
    print(f"{path.stem}: {len(samples) / RATE:.1f} s, peak {20 * np.log10(peak):.1f} dB")


def main() -> None:
    if not shutil.which("oggenc"):
        sys.exit("oggenc was not found. Install vorbis-tools.")
    for name, (piece, peak) in EFFECTS.items():
        samples = perform(piece, expressive=False)
        encode(samples * 10 ** (peak / 20) / np.abs(samples).max(), SHIPPED / "effects" / f"{name}.ogg")
    for number, compose in enumerate(THEMES, start=1):
        samples = perform(compose(), expressive=True)
        gain = 10 ** ((THEME_LOUDNESS - loudness(samples)) / 20)
        encode(samples * gain, SHIPPED / "themes" / f"theme-{number}.ogg")


if __name__ == "__main__":
    main()
