"""The values with which a new effect, part or parameter begins, so that it works at once."""

from hotw_qt.core.parameters import YES, Parameter, parameters_of
from hotw_qt.games.history.engine.parts.base import Part
from rules_db.rows import RuleSet

_USUAL_NUMBER = 2


def first_values(rule_set: RuleSet, kind: type[Part]) -> dict[str, str]:
    needed = {each.name: first_value(rule_set, each) for each in parameters_of(kind) if each.required}
    example = dict(setting.split("=") for setting in kind.example.split())
    return {name: text for name, text in needed.items() if text is not None} | example


def first_value(rule_set: RuleSet, parameter: Parameter) -> str | None:
    if parameter.kind == "number":
        return str(min(max(parameter.low, _USUAL_NUMBER), parameter.high))
    if parameter.kind != "reference":
        return YES if parameter.kind == "flag" else parameter.choices[0]
    key = "group" if parameter.table == "event_groups" else "id"
    unfit = "major" if names_minor_empire(parameter) else ""
    rows = rule_set.tables[parameter.table]
    return next((str(row[key]) for row in rows if row.get("kind") != unfit and not row.get("barren")), None)


def names_minor_empire(parameter: Parameter) -> bool:
    """Any empire can hold a land, but only a minor one can be brought into play."""
    return parameter.table == "empires" and not parameter.section
