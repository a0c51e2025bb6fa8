"""What the manual says of menus, keys, options and rules is held against the product."""

import re

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractButton

from hotw_qt.cli.main import main
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.pax.definition import DEFINITION as PAX
from hotw_qt.storage import folders, rule_sets
from hotw_qt.ui.features.help.manual import RULE_NUMBER
from tests.ui.charts.recorded_games import begun

_MAP_KEYS = {
    "The arrow keys",
    "Page Down",
    "Page Up",
    "Enter",
    "Tab",
    "Esc",
}  # read by widgets, not by shortcuts


def page(name):
    return (folders.MANUAL / f"{name}.md").read_text(encoding="utf-8")


def rows_under(heading, text):
    table = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)[1]
    return [[cell.strip(" *") for cell in row.split("|")[1:-1]] for row in table.splitlines()]


@pytest.fixture
def playing(window):
    window.start(begun()).pacing.set_paused(True)
    return window


def test_its_keys_menus_and_options_exist(playing):
    shortcuts = [key for action in playing.findChildren(QAction) for key in action.shortcuts()]
    shortcuts += [key for menu in playing.menus.bar.actions() for key in _keys_in(menu.menu())]
    shortcuts += [button.shortcut() for button in playing.findChildren(QAbstractButton)]
    for name in ("how-to-play", "advisor", "starting-and-saving"):
        keys = {key for row in rows_under("Key", page(name)) for key in re.split(", | and ", row[0])}
        assert [k for k in keys - _MAP_KEYS if QKeySequence(k.replace("Comma", ",")) not in shortcuts] == []

    menus = {
        menu.iconText(): [action.iconText() for action in menu.menu().actions()]
        for menu in playing.menus.bar.actions()
    }
    for path in sorted(folders.MANUAL.glob("*.md")):
        text = " ".join(path.read_text(encoding="utf-8").replace("'", "’").split())
        for menu, item in re.findall(r"\*\*(\w+) [→>] ([^*→>]+?)…?\*\*", text):
            if menu in menus and not path.name.startswith(("pax", "making")):  # they have other menus
                assert item in [each.rstrip("…") for each in menus[menu]], path.name

    labels = {setting.label for setting in playing.context.settings}
    assert {row[0] for row in rows_under("Option", page("window-and-options"))} <= labels


def _keys_in(menu):
    for action in menu.actions():
        yield from _keys_in(action.menu()) if action.menu() else action.shortcuts()


def test_the_rules_give_the_standard_area_values_and_name_every_card():
    rules, text = DEFINITION.load(rule_sets.standard("history")).rules, page("history-rules")
    assert {name: [*map(int, values)] for name, *values in rows_under("Area", text)} == {
        name: [rules.epochs[epoch].area_values[area] for epoch in range(1, rules.last_epoch + 1)]
        for area, name in enumerate(rules.board.areas.names)
    }
    names = [re.sub(" (Kingdom|Migrants)$", "", card.name) for card in rules.cards]
    assert [name for name in names if name not in text] == []


def test_the_rules_of_pax_give_the_standard_markers_and_awards():
    rules, text = PAX.load(rule_sets.standard("pax")).rules, page("pax-rules")
    assert {name.lower(): [*map(int, values)] for name, *values in rows_under("Marker", text)} == {
        each.id: [each.cost, each.maintenance, each.multiplier] for each in rules.marker_types.values()
    }
    assert [int(row[-1].replace("−", "-")) for row in rows_under("Award", text)] == [
        award.vp for award in rules.awards.values() if award.timing == "end"
    ]


@pytest.mark.parametrize("name", ["history-rules", "pax-rules"])
def test_every_rule_that_the_rules_cite_is_there(name):
    text = page(name)
    assert set(RULE_NUMBER.findall(text)) == set(re.findall(r"^[HP]\d+\.\d+", text, re.MULTILINE))


def test_the_scenario_on_the_support_page_passes(tmp_path):
    scenario = tmp_path / "ruling.toml"
    scenario.write_text(re.search("```toml\n(.*?)```", page("support"), re.DOTALL)[1], encoding="utf-8")
    assert main(["scenario", str(scenario)]) == 0
