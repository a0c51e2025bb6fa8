"""Edits of a variant's own pictures."""

from hotw_qt.editor.changes.rows import appended, where, with_rows
from rules_db import pictures
from rules_db.ids import id_from, unused
from rules_db.rows import RuleSet, RuleSetError

_OWN = "own-"  # keeps its id apart from the names of the game's pictures


def with_picture(rule_set: RuleSet, name: str, image: str) -> tuple[RuleSet, str]:
    """And its id. One that is there already is not added again."""
    for row in where(rule_set, pictures.TABLE, image=image):
        return rule_set, row["id"]
    taken = {row["id"] for row in rule_set.tables[pictures.TABLE]}
    id_ = unused(_OWN + id_from(name.removeprefix(_OWN), "picture"), taken)
    rule_set = appended(rule_set, pictures.TABLE, {"id": id_, "image": image})
    if problem := pictures.excess(rule_set.tables):
        raise RuleSetError(f"{problem} Remove some in the gallery of pictures.")
    return rule_set, id_


def unused_pictures(rule_set: RuleSet) -> list[str]:
    used = {row["picture"] for row in rule_set.tables["card_looks"]}
    used |= {row["emblem"] for row in rule_set.tables["encyclopedia"]}
    return [row["id"] for row in rule_set.tables[pictures.TABLE] if row["id"] not in used]


def without_unused_pictures(rule_set: RuleSet) -> RuleSet:
    spare, rows = set(unused_pictures(rule_set)), rule_set.tables[pictures.TABLE]
    return with_rows(rule_set, pictures.TABLE, (row for row in rows if row["id"] not in spare))
