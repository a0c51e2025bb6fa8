import pytest

from hotw_qt.storage import rule_sets
from tests.editor.careless_edits import edit_carelessly


@pytest.mark.slow
@pytest.mark.parametrize("game", ["history", "pax"])
def test_broken_rules_can_be_shown_saved_and_undone(edit, game):
    editor = edit(game)
    document, first = editor.document, editor.document.rule_set
    edit_carelessly(editor, seed=1, rounds=2)
    assert document.errors and document.save()
    assert rule_sets.open_rules(document.path) == document.rule_set
    while document.history.canUndo():
        document.undo()
    assert document.rule_set == first
