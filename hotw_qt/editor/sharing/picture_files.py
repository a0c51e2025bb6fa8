"""Turns a photo or a drawing into the small square picture that a rule set keeps."""

import base64
import io
import struct
import warnings
from pathlib import Path

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from hotw_qt.editor.sharing.svg_pictures import drawn
from rules_db import limits
from rules_db.rows import RuleSetError

KINDS = "Pictures (*.png *.jpg *.jpeg *.svg)"

_SIDE = 400  # which is over 300 dots to the inch on a printed card
_MOST_BYTES = 50 * limits.MEGABYTE
_MOST_PIXELS = 40_000_000  # that are unpacked. A JPEG is unpacked at as little as an eighth of its width
_MOST_SCANS = 500  # of a JPEG, each of which is a pass over the whole picture
_QUALITIES = (85, 60, 30)


def picture_from(path: Path) -> str:
    """A photo is cut to its middle, and a drawing on a clear ground is kept whole. Raises RuleSetError."""
    try:
        if not path.is_file():
            raise RuleSetError(f"{path.name} is not a file.")
        if path.stat().st_size > _MOST_BYTES:
            raise RuleSetError(f"{path.name} is too large: the limit is {_MOST_BYTES // limits.MEGABYTE} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise RuleSetError(f"{path.name} cannot be read: {error.strerror}.") from error
    is_markup = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<")
    image = drawn(data, path.name, _SIDE) if is_markup else _opened(data, path.name)
    if (seen := image.getchannel("A").getbbox()) is None:
        raise RuleSetError(f"{path.name} has nothing in it that can be shown.")
    image = image.crop(seen)
    is_clear = image.getchannel("A").histogram()[255] < 0.98 * image.width * image.height
    square = (min(_SIDE, max(image.size)),) * 2
    if is_clear:
        return _as_png(ImageOps.pad(image, square, Image.Resampling.LANCZOS, color=(0, 0, 0, 0)))
    return _as_jpeg(ImageOps.fit(image.convert("RGB"), square, Image.Resampling.LANCZOS))


def _opened(data: bytes, name: str) -> Image.Image:
    too_large = RuleSetError(f"{name} has too many pixels: the limit is {_MOST_PIXELS // 10**6} million.")
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of a size that is checked here
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            image.draft("RGB", (_SIDE, _SIDE))
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            if image.info.get("progressive") and data.count(b"\xff\xda") > _MOST_SCANS:
                raise RuleSetError(f"{name} would take too long to unpack. Save it again as a plain JPEG.")
            upright = _upright(image)
            if upright.mode.startswith("I"):  # 16 bits of grey, which would be clipped to white
                upright = upright.point(lambda grey: grey / 257)
            result = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise RuleSetError(f"{name} is not a PNG, JPEG or SVG picture. Save it as one of those.") from None
    except (OSError, ValueError, SyntaxError, struct.error) as error:
        raise RuleSetError(f"{name} is damaged or cut short.") from error
    result.info.clear()  # a phone's photo says where it was taken
    return result


def _upright(image: Image.Image) -> Image.Image:
    tags = image.getexif()
    for tag in set(tags) - {
        ExifTags.Base.Orientation
    }:  # Pillow would write them back, and fail on an odd one
        del tags[tag]
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _as_png(image: Image.Image) -> str:
    text = _encoded(image, "PNG")
    if len(text) > limits.PICTURE_CHARACTERS // 2:
        text = _encoded(image.quantize(), "PNG")
    return text if len(text) <= limits.PICTURE_CHARACTERS else _as_png(image.reduce(2))


def _as_jpeg(image: Image.Image) -> str:
    texts = (_encoded(image, "JPEG", quality=quality) for quality in _QUALITIES)
    return next(text for text in texts if len(text) <= limits.PICTURE_CHARACTERS)


def _encoded(image: Image.Image, kind: str, **options: int) -> str:
    packed = io.BytesIO()
    image.save(packed, kind, **options)
    return base64.b64encode(packed.getvalue()).decode()
