"""An animated GIF, encoded a frame at a time so that only the last one is kept in memory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

_UNCHANGED = 255  # the transparent index, through which the frame before shows
_LEAVE_IN_PLACE, _FOREVER = 1, 0
_TRAILER = b";"


class GifWriter:
    def __init__(self, samples: Sequence[QImage]) -> None:
        """All frames share the colours of the samples, so nothing flickers."""
        together = Image.fromarray(np.vstack([np.asarray(_converted(each)) for each in samples]))
        self._palette = together.quantize(_UNCHANGED, Image.Quantize.FASTOCTREE).crop((0, 0, 1, 1))
        self._shown: NDArray[np.uint8] | None = None
        self._blocks: list[bytes] = []

    def add(self, picture: QImage, milliseconds: int) -> None:
        frame = _converted(picture).quantize(palette=self._palette, dither=Image.Dither.NONE)
        pixels = np.asarray(frame)
        if self._shown is None:
            colours = frame.getpalette() or []
            frame.putpalette(colours + [0] * (3 * (_UNCHANGED + 1) - len(colours)))
            self._blocks += GifImagePlugin.getheader(frame, info={"loop": _FOREVER})[0]
        else:
            frame.frombytes(np.where(pixels == self._shown, np.uint8(_UNCHANGED), pixels).tobytes())
        self._shown = pixels
        self._blocks += GifImagePlugin.getdata(
            frame, duration=milliseconds, disposal=_LEAVE_IN_PLACE, transparency=_UNCHANGED
        )

    def to_bytes(self) -> bytes:
        return b"".join(self._blocks) + _TRAILER


def _converted(picture: QImage) -> Image.Image:
    plain = picture.convertToFormat(QImage.Format.Format_RGB888)
    size = plain.width(), plain.height()
    return Image.frombytes("RGB", size, bytes(plain.constBits()), "raw", "RGB", plain.bytesPerLine())
