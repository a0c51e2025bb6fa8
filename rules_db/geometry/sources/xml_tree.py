"""Parses XML within the limits. Nothing that it refers to is fetched, and no entity is expanded."""

from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from rules_db.geometry.sources import limits
from rules_db.geometry.sources.limits import MapFileError, require_at_most, require_shallow


def parsed_xml(data: bytes) -> Element:
    """Tags and attributes lose their prefixes, so `inkscape:label` is `label`."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    depth = elements = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements
        depth, elements = depth + 1, elements + 1
        require_shallow(depth)
        require_at_most(elements, limits.ELEMENTS, "elements")
        builder.start(_local(tag), {_local(name): value for name, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_local(tag))

    parser.specified_attributes = parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, _refuse_entity
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise MapFileError(f"is damaged or cut off at line {error.lineno}: {cause}.") from error
    except (LookupError, ValueError) as error:
        raise MapFileError("has an encoding that cannot be read. Save it as UTF-8.") from error
    return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_entity(*_: object) -> NoReturn:
    raise MapFileError("declares XML entities, which a map may not have. Save it again as plain SVG.")
