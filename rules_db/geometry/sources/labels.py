"""Finds names, areas and kinds among whatever a file says of its shapes."""

from collections.abc import Mapping, Sequence

from rules_db.geometry.chart import Kind

Properties = Mapping[str, object]  # with keys in small letters

_LONGEST_NAME = 60
_JOINERS = "\u200c\u200d"  # invisible, but part of how Persian and Hindi are spelt
_NAME_KEYS = (
    *(
        "name",
        "name_en",
        "admin",
        "name_long",
        "title",
        "label",
        "nom",
        "nombre",
        "nome",
        "naam",
        "shapename",
    ),
    *("name_2", "name_1", "name_0", "nuts_name", "province", "state", "country", "id"),
)
_AREA_KEYS = (
    "continent",
    "subregion",
    "region",
    "region_un",
    "region_wb",
    "group",
    "layer",
    "state",
    "admin",
)
_KIND_KEYS = ("kind", "type", "featurecla")
_KINDS: dict[str, Kind] = {
    "barren": "barren",
    "water": "water",
    "sea": "sea",
    "gulf": "sea",
    "bay": "sea",
    "ocean": "ocean",
    "lake": "lake",
    "river": "river",
    "frame": "frame",
}


def text_of(value: object) -> str:
    """One short line. Anything but text or a whole number says nothing."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        return ""
    words = str(value)[: 10 * _LONGEST_NAME].split()
    return "".join(each for each in " ".join(words) if each.isprintable() or each in _JOINERS)[
        :_LONGEST_NAME
    ].strip()


def kind_named(word: str) -> Kind | None:
    return _KINDS.get(word.casefold().removesuffix("s"))


def kind_of(properties: Properties) -> Kind:
    return next(filter(None, (kind_named(text_of(properties.get(key))) for key in _KIND_KEYS)), "land")


def name_of(properties: Properties) -> str:
    others = (key for key in properties if key.endswith("name"))
    keys = (*_NAME_KEYS[:-1], *others, _NAME_KEYS[-1])
    return next(filter(None, (text_of(properties.get(key)) for key in keys)), "")


def area_key(lands: Sequence[Properties]) -> str | None:
    """`area`, unless that is each land's size. Otherwise, whichever gives areas of about eight lands."""
    values = {key: [land.get(key) for land in lands] for key in ("area", *_AREA_KEYS)}
    counts = {key: len({text_of(each) for each in found} - {""}) for key, found in values.items()}
    is_worded = any(character.isalpha() for each in values["area"] for character in text_of(each))
    if is_worded or 1 < counts["area"] <= len(lands) / 2:
        return "area"
    usable = [key for key in _AREA_KEYS if 1 < counts[key] <= len(lands) / 2]
    wanted = min(len(lands) / 8, 14)
    return min(usable, key=lambda key: max(counts[key] / wanted, wanted / counts[key]), default=None)
