"""Finds the visible figures of an SVG drawing, with their names, groups and transforms."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from svgelements import Length, Matrix, Viewbox

from rules_db.geometry.notes import Notes
from rules_db.geometry.sources import limits
from rules_db.geometry.sources.labels import text_of
from rules_db.geometry.sources.limits import require_at_most, require_shallow

PIXELS_TO_AN_INCH = 96
_FIGURES = ("path", "polygon", "polyline", "rect", "circle", "ellipse")
_GROUPS = ("svg", "g", "a", "switch")
_INHERITED = ("fill", "fill-rule", "visibility", "data-area", "area", "data-kind", "kind")
_LONGEST_SETTING = 2000  # characters of a style or a transform that are read
_AUTOMATIC = re.compile(
    r"(path|polygon|polyline|rect|circle|ellipse|use|g|group|layer|svg|svgid|xmlid|shape|vector)[-_ \d]*",
    re.I,
)


@dataclass(frozen=True, eq=False)
class Group:
    name: str
    is_layer: bool


@dataclass(frozen=True)
class Setting:
    """What a figure takes from the elements around it."""

    matrix: Matrix = field(default_factory=Matrix)
    style: Mapping[str, str] = field(default_factory=dict)
    groups: tuple[Group, ...] = ()  # those that have names, the outermost first
    viewport: tuple[float, float] = (100.0, 100.0)  # what percentages are of
    depth: int = 0


@dataclass(frozen=True)
class Figure:
    element: Element
    name: str
    setting: Setting


class Drawing:
    def __init__(self, root: Element, notes: Notes) -> None:
        self._root, self._notes = root, notes
        self._by_id = {each.get("id"): each for each in root.iter()}
        self._classes = _class_styles(root)
        self._styles: dict[Element, dict[str, str]] = {}
        self._visited = 0

    def figures(self) -> Iterator[Figure]:
        return self._walk(self._root, Setting())

    def _walk(self, element: Element, around: Setting, clone_name: str | None = None) -> Iterator[Figure]:
        self._visited += 1
        require_at_most(self._visited, limits.ELEMENTS, "elements, counting each clone in full")
        require_shallow(around.depth)
        is_group = element.tag in _GROUPS or (element.tag == "symbol" and clone_name is not None)
        if not is_group and element.tag not in (*_FIGURES, "use"):
            return
        if "aria-label" in element.attrib and element.get("id", "").startswith("text"):
            return  # lettering that Inkscape has turned into paths
        name, style = clone_name or _name(element), self._style(element)
        if style.get("display") == "none":
            self._notes.about("Left out, being hidden", name or f"a {element.tag} with no name")
            return
        setting = replace(
            around,
            matrix=Matrix(element.get("transform", "")[:_LONGEST_SETTING]) * around.matrix,
            style={**around.style, **{key: style[key] for key in _INHERITED if key in style}},
            depth=around.depth + 1,
        )
        if element.tag == "use":
            yield from self._clone(element, name, setting)
        elif is_group:
            if element.tag == "svg":
                setting = _inside_viewport(element, setting)
            if name and element is not self._root:
                group = Group(name, element.get("groupmode") == "layer")
                setting = replace(setting, groups=(*setting.groups, group))
            for child in element:
                yield from self._walk(child, setting)
        elif setting.style.get("visibility") not in ("hidden", "collapse"):
            yield Figure(element, name, setting)

    def _clone(self, use: Element, name: str, setting: Setting) -> Iterator[Figure]:
        address = use.get("href", "")
        original = self._by_id.get(address[1:]) if address.startswith("#") else None
        if original is None:
            self._notes.about(
                "Left out, being a clone of something that is not in the file", name or "a clone"
            )
            return
        x, y = (pixels(use.get(axis), size) for axis, size in zip("xy", setting.viewport, strict=True))
        yield from self._walk(
            original, replace(setting, matrix=Matrix.translate(x, y) * setting.matrix), name
        )

    def _style(self, element: Element) -> dict[str, str]:
        if element not in self._styles:
            style = dict(element.attrib)
            for name in element.get("class", "")[:_LONGEST_SETTING].split():
                style |= self._classes.get(name, {})
            self._styles[element] = style | _declarations(element.get("style", ""))
        return self._styles[element]


def pixels(length: str | None, whole: float, default: float = 0.0) -> float:
    if not length:
        return default
    value = Length(length[:40]).value(
        ppi=PIXELS_TO_AN_INCH, relative_length=whole, font_size=16, font_height=8
    )
    return float(value) if isinstance(value, int | float) else default


def _inside_viewport(svg: Element, setting: Setting) -> Setting:
    box = Viewbox(svg.get("viewBox", "")[:200], svg.get("preserveAspectRatio"))
    has_box = bool(box.width and box.height)
    is_outermost = setting.depth == 1
    across, down = (box.width, box.height) if has_box and is_outermost else setting.viewport
    x, y = pixels(svg.get("x"), across), pixels(svg.get("y"), down)
    width, height = pixels(svg.get("width"), across) or across, pixels(svg.get("height"), down) or down
    if not has_box:
        return replace(setting, matrix=Matrix.translate(x, y) * setting.matrix, viewport=(width, height))
    fit = Viewbox.viewbox_transform(
        x, y, width, height, box.x, box.y, box.width, box.height, box.preserve_aspect_ratio
    )
    return replace(setting, matrix=Matrix(fit) * setting.matrix, viewport=(box.width, box.height))


def _name(element: Element) -> str:
    """A name that a drawing program made up, such as path1234, is none."""
    given = (
        *map(element.get, ("data-name", "name", "label")),
        next((child.text for child in element[:8] if child.tag == "title"), None),
        element.get("title"),
    )
    if name := next((each for each in map(text_of, given) if each and not _AUTOMATIC.fullmatch(each)), ""):
        return name
    id_ = text_of(element.get("id"))
    if _AUTOMATIC.fullmatch(id_):
        return ""
    words = text_of(id_.replace("_x20_", " ").replace("_", " "))
    return text_of(words.replace("-", " ").title()) if words.islower() else words


def _declarations(text: str) -> dict[str, str]:
    pairs = (each.partition(":") for each in text[:_LONGEST_SETTING].split(";"))
    return {key.strip(): value.strip() for key, _, value in pairs if key.strip() in (*_INHERITED, "display")}


def _class_styles(root: Element) -> dict[str, dict[str, str]]:
    """Illustrator hides layers, and unfills lines, by rules such as `.st0{fill:none}`."""
    styles: dict[str, dict[str, str]] = {}
    sheet = "".join(each.text or "" for each in root.iter("style"))[: 50 * _LONGEST_SETTING]
    for selectors, _, body in (rule.partition("{") for rule in sheet.split("}")):
        declared = _declarations(body)
        for selector in map(str.strip, selectors.split(",")):
            if selector.startswith("."):
                styles.setdefault(selector[1:], {}).update(declared)
    return styles
