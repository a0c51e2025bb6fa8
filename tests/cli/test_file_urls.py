import pytest

from hotw_qt.cli.main import main
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import write_save
from tests.ui.people import new_match


@pytest.mark.parametrize("host", ["", "localhost"])
def test_a_file_url_names_a_save_or_a_variant(tmp_path, host):
    save, variant = tmp_path / "Zoë's 100% #1.hotw", tmp_path / "my rules.hotwrules"
    write_save(new_match("hc"), save)
    rule_sets.save_rules(rule_sets.standard("history"), variant)
    assert main(["verify", save.as_uri().replace("//", f"//{host}", 1)]) == 0
    assert main(["rules", "check", variant.as_uri().replace("//", f"//{host}", 1)]) == 0


def test_a_file_url_on_another_computer_is_not_followed(tmp_path, capsys):
    write_save(new_match("hc"), save := tmp_path / "game.hotw")
    assert main(["verify", save.as_uri().replace("//", "//elsewhere.invalid", 1)]) == 2
    assert "elsewhere.invalid" in "".join(capsys.readouterr())
