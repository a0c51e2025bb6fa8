from hotw_qt.core.parameters import parameters_of
from hotw_qt.games.history.engine.settings import Settings
from tests.editor.ui_driver import pick, retype, rows, tick, turn_to


def test_every_setting_is_offered_with_help_and_only_changes_are_stored(editor):
    fields = turn_to(editor, "Ways to play").fields
    assert [name for name, field in fields.items() if field.widget.accessibleDescription()] == [
        setting.name for setting in parameters_of(Settings)
    ]
    assert not fields["purse"].widget.isEnabled()
    pick(fields["draft"].widget, "An auction, paid in points")
    retype(fields["purse"].widget, "15")
    retype(fields["team_size"].widget, "2")
    tick(fields["hard_straits"].widget)
    editor.document.check()
    settings = editor.document.definition.load(editor.document.rule_set).rules.settings
    assert settings == Settings(draft="auction", purse=15, team_size=2, hard_straits=True)
    assert list(editor.document.seats) == [4, 6]
    tick(fields["hard_straits"].widget)
    fields["team_size"].widget.stepDown()
    assert {row["name"] for row in rows(editor, "settings")} == {"draft", "purse"}
