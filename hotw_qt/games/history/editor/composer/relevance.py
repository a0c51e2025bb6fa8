"""Which of a part's parameters its form always shows, and which are worth offering besides."""

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.places import WHERE

_FEW = 4
_TELLING = ("picks", "per")  # to leave one of these out is itself a choice
# A parameter that means nothing until another is set.
_NEEDS = {
    "up_to": "picks",
    "one_empire": "picks",
    "again": "picks",
    "removed_on": "dice",
    "dice_until": "dice",
    "dice_losses": "dice",
    "ties_losses": "ties",
    "later_from": "later",
}
COMES_WITH = {"later": "later_from"}
REPLACES = {"whole": ("picks", "up_to")}


def sections_of(kind: type[Part]) -> list[str]:
    """As declared, except that what is counted comes before the places that it refers to."""
    parameters = parameters_of(kind)
    sections = list(dict.fromkeys(each.section for each in parameters))
    counting = next((each.section for each in parameters if each.name == "per"), WHERE)
    if WHERE in sections and sections.index(counting) > sections.index(WHERE):
        sections.remove(counting)
        sections.insert(sections.index(WHERE), counting)
    return sections


def is_always_shown(parameter: Parameter, kind: type[Part]) -> bool:
    if len(parameters_of(kind)) <= _FEW:
        return True
    has_default = parameter.default is not None and parameter.kind != "flag"
    return parameter.required or has_default or parameter.name in _TELLING


def is_offered(parameter: Parameter, kind: type[Part], values: dict[str, str]) -> bool:
    if parameter.name in _NEEDS and _NEEDS[parameter.name] not in values:
        return False
    names = {each.name for each in parameters_of(kind)}
    counted = values.get("per", "") if "per" in names else values.get("of", "land")
    if parameter.section != WHERE or counted in ("land", "army", "area"):
        return True
    return counted == "sea" and parameter.name == "owner"
