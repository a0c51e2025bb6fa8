"""A maker's own pictures, which a rule set keeps as small PNG or JPEG files in base 64."""

import base64
import io
import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from rules_db import limits
from rules_db.rows import Fault, Tables

if TYPE_CHECKING:
    from PIL.Image import Image

TABLE = "pictures"
INLINE = "inline:"  # no id has a colon

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8\xff"
_CAMERA_DATA = re.compile(rb"\xff[\xe1\xe2]..(?:Exif|MPF)", re.DOTALL)  # its tags may share their values
_PACKED_CHUNKS = {b"zTXt", b"iTXt", b"iCCP"}  # each could swell a thousandfold


def shown_as(tables: Tables) -> dict[str, str]:
    """By id, what to draw in a name's stead. It holds the picture itself, so two variants' never mix."""
    return {row["id"]: f"{INLINE}{row['image']}" for row in tables.get(TABLE, [])[: limits.PICTURES]}


def decoded(text: str) -> "Image | None":
    """None if it is damaged, or would cost more to unpack than its size suggests."""
    from PIL import Image  # most rule sets have no picture

    if len(text) > limits.PICTURE_CHARACTERS:
        return None
    try:
        data = base64.b64decode(text)
        if not _is_small_and_plain(data):
            return None
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if max(image.size) > limits.PICTURE_PIXELS or image.info.get("progressive"):
            return None
        image.load()
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError):
        return None
    return image


def excess(tables: Tables) -> str | None:
    """Says so if the pictures together are past their limit."""
    rows = tables.get(TABLE, ())
    if len(rows) > limits.PICTURES:
        return f"A variant can hold no more than {limits.PICTURES} pictures."
    if sum(len(str(row.get("image"))) for row in rows) * 3 // 4 > limits.PICTURES_BYTES:
        return f"A variant’s pictures can take no more than {limits.PICTURES_BYTES // limits.MEGABYTE} MB."
    return None


def picture_faults(tables: Tables) -> Iterator[Fault]:
    """A picture changes nothing in play, so one that is damaged is only passed over."""
    if problem := excess(tables):
        yield Fault(problem, TABLE)
        return
    for index, row in enumerate(tables.get(TABLE, ())):
        if not _is_sound(row["image"]):
            message = (
                f"The picture {row['id']} is not shown: it is damaged, or is not a plain PNG or JPEG of "
                f"at most {limits.PICTURE_PIXELS} pixels a side."
            )
            yield Fault(message, TABLE, index, "image", "warning")


@lru_cache(maxsize=limits.PICTURES)  # the editor checks after every change
def _is_sound(text: str) -> bool:
    return decoded(text) is not None


def _is_small_and_plain(data: bytes) -> bool:
    if not data.startswith(_PNG):
        return data.startswith(_JPEG) and not _CAMERA_DATA.search(data)
    at = len(_PNG)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind in _PACKED_CHUNKS:
            return False
        if kind == b"IHDR" and max(struct.unpack_from(">II", data, at + 8)) > limits.PICTURE_PIXELS:
            return False
        at += length + 12
    return True
