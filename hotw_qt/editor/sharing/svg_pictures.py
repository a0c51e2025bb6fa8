"""Draws a stranger's SVG file. Qt would open any file that it names, so those are taken out first."""

import base64
import io
import re
from xml.etree import ElementTree

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rules_db import limits
from rules_db.rows import RuleSetError

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_LINKS = ("href", f"{{{_XLINK}}}href")
_PAINT = re.compile(r"""url\(\s*["']?(#[^)"'\s]+)""")
_DRAWN_AGAIN = ("pattern", "mask", "marker")  # for each shape that names one
_MOST_BYTES = 5 * limits.MEGABYTE
_MOST_SHAPES = 50_000  # counting each that is used again
_MOST_EMBEDDED_PIXELS = 25_000_000

ElementTree.register_namespace("xlink", _XLINK)  # the only prefix by which Qt knows it


def drawn(data: bytes, name: str, side: int) -> Image.Image:
    """Its shorter side is `side` pixels, unless it is very long. Raises RuleSetError."""
    renderer = QSvgRenderer(_self_contained(data, name))
    size = renderer.viewBoxF().size()
    if not renderer.isValid() or size.isEmpty():
        raise RuleSetError(f"{name} is not an SVG picture that can be drawn. Save it as a PNG.")
    pixels = size.scaled(2 * side, 2 * side, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    image = QImage(max(pixels.width(), 1), max(pixels.height(), 1), QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))


def _self_contained(data: bytes, name: str) -> bytes:
    too_intricate = RuleSetError(f"{name} is too intricate a drawing. Save it as a PNG.")
    if len(data) > _MOST_BYTES:
        raise too_intricate
    try:
        root = ElementTree.fromstring(data)  # which drops style sheets' addresses, and limits entities
        if root.tag not in ("svg", f"{{{_SVG}}}svg"):
            raise RuleSetError(f"{name} is not a PNG, JPEG or SVG picture. Save it as one of those.")
        _strip(root)
        by_id = {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}
        if _weight(root, by_id, {}) > _MOST_SHAPES:
            raise too_intricate
        root.set("xmlns", _SVG)
        text: bytes = ElementTree.tostring(root)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise RuleSetError(f"{name} is damaged or cut short.") from error
    except RecursionError:
        raise too_intricate from None
    return text


def _strip(element: ElementTree.Element) -> None:
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    element[:] = [child for child in element if _is_harmless(child)]
    for child in element:
        _strip(child)


def _is_harmless(element: ElementTree.Element) -> bool:
    tag, links = element.tag.removeprefix(f"{{{_SVG}}}"), list(filter(None, map(element.get, _LINKS)))
    if tag == "image":
        return len(links) == 1 and _embedded_pixels(element) > 0
    return not tag.startswith("{") and (tag == "a" or all(link.startswith("#") for link in links))


def _embedded_pixels(element: ElementTree.Element) -> int:
    """0 unless it holds a PNG or a JPEG in itself."""
    kind, _, text = _link(element).partition(";base64,")
    if kind not in ("data:image/png", "data:image/jpeg") or "," in text:
        return 0
    try:
        image = Image.open(io.BytesIO(base64.b64decode(text)), formats=("PNG", "JPEG"))
    except (OSError, ValueError, Image.DecompressionBombError):
        return 0
    return image.width * image.height


def _link(element: ElementTree.Element) -> str:
    return next(filter(None, map(element.get, _LINKS)), "")


def _weight(
    element: ElementTree.Element, by_id: dict[str, ElementTree.Element], known: dict[int, int]
) -> int:
    """How many shapes it would take to draw."""
    if id(element) not in known:
        used = [by_id[link] for link in map(element.get, _LINKS) if link in by_id and element.tag == "use"]
        painted = (by_id.get(link) for link in _PAINT.findall(" ".join(element.attrib.values())))
        used += (each for each in painted if each is not None and each.tag in _DRAWN_AGAIN)
        pixels = _embedded_pixels(element) if element.tag == "image" else 0
        inner = sum(_weight(each, by_id, known) for each in (*element, *used))
        known[id(element)] = 1 + inner + pixels * _MOST_SHAPES // _MOST_EMBEDDED_PIXELS
    return known[id(element)]
