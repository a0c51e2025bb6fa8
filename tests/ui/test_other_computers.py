"""Small screens, and names that are written from right to left."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QScreen, QTextLayout
from PySide6.QtWidgets import QLabel, QPushButton

from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.pax.ui.bargaining.dialog import PURPOSES
from hotw_qt.storage import folders, rule_sets
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from hotw_qt.ui.widgets.dialog import FRAME
from tests.ui.features.conftest import opened, people  # noqa: F401
from tests.ui.people import new_match

SMALL = QSize(910, 485)  # 1366×768 at 150%, less a task bar
EDITOR = ("rules-editor", "edit-these-rules")


@pytest.mark.parametrize("game", GAMES.ids)
def test_every_dialog_fits_a_small_screen_with_its_buttons_in_sight(people, qtbot, monkeypatch, game):  # noqa: F811
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, SMALL.width(), SMALL.height()))
    addresses = ["home@example.org"] * 7
    match = new_match("hhhhhhh", "email", game=game, addresses=addresses)
    while game == "pax" and match.state.agenda[-1].kind not in PURPOSES:
        match.play(match.to_act, match.view(match.to_act).moves()[0])
    people.window.start(match)
    people.come_in()
    commands = [each for each in people.window.menus.commands.values() if each.command.opens_window]
    openers = [
        each.action.trigger for each in commands if each.is_enabled() and each.command.id not in EDITOR
    ]
    if game == "pax":
        openers.append(people.window.game_screen.decisions.draft)
    for open_dialog in openers:
        open_dialog()
        dialog = people.dialog()
        qtbot.wait(10)
        assert (dialog.size() + FRAME).boundedTo(SMALL) == dialog.size() + FRAME, dialog.windowTitle()
        for button in dialog.findChildren(QPushButton):
            if button.isVisible() and button.isDefault():
                assert button.visibleRegion().boundingRect() == button.rect(), dialog.windowTitle()
        dialog.close()
        qtbot.wait(1)
    assert len(openers) > 10


def test_the_title_page_clips_nothing_on_a_small_screen(window, qtbot):
    window.start(new_match("hh"))  # so that there is a game to continue
    window.show_title()
    window.resize(SMALL - FRAME)
    qtbot.wait(10)
    page = window.stage.content
    assert window.size() == SMALL - FRAME and "continue" in page.entries
    for part in (*page.findChildren(QLabel), *page.entries.values()):
        assert part.height() >= part.sizeHint().height(), part.text()


def reads_from_the_left(text):
    """Whether the sentence's first letter is drawn to the left of its last."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return line.cursorToX(2)[0] < line.cursorToX(len(text) - 2)[0]


def test_a_right_to_left_name_does_not_turn_a_sentence_round(people):  # noqa: F811
    rules = rule_sets.standard("history")
    rules = replace(
        rules, tables=rules.tables | {"empires": [row | {"name": "مصر"} for row in rules.tables["empires"]]}
    )
    match = new_match("hc", "auto-select", rules=rules, seed=1)
    match.reseat(0, replace(match.setup.seats[0], name="שרה"))
    people.window.start(match)
    people.wait()
    people.session.submit(match.game.parse("start"))
    lines = [line for line in people.log() if "שרה" in line]
    assert lines[0] == "\u2068مصر\u2069, led by \u2068שרה\u2069" and all(map(reads_from_the_left, lines))
    assert not reads_from_the_left("שרה starts in Egypt.")
    assert people.match.setup.seats[0].name == "שרה" and people.session.rule_set is rules


@pytest.mark.parametrize(
    ("game", "facts"), [("history", "Epochs I–VII, 56 empires"), ("pax", "1880–1916 in 10 turns")]
)
def test_a_variant_with_no_description_gets_its_own_facts(window, game, facts):
    path = folders.variants_folder() / "mine.hotwrules"
    rule_sets.save_rules(replace(rule_sets.standard(game), name="Mine", description=""), path)
    assert NewGameDialog(window, GAMES, game, path).description.text().startswith(facts)
