"""Cards are put together on the real page."""

import runpy

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from hotw_qt.core.match import Match
from hotw_qt.core.parameters import parameters_of
from hotw_qt.editor.changes.rows import find, put, with_cells
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.composer.relevance import is_offered
from hotw_qt.games.history.editor.composer.sample_game import sample_game
from hotw_qt.games.history.editor.first_values import first_values
from hotw_qt.games.history.editor.operations import HistoryOperations
from hotw_qt.games.history.editor.part_rows import Spelled, parts_of, with_parts
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.script import MOST_PARTS
from hotw_qt.games.history.ui.cards.pictures import picture_of
from hotw_qt.host.branching import sample_of
from hotw_qt.storage import folders, rule_sets
from tests.editor import ui_driver
from tests.editor.test_small_screen import ROOM, out_of_reach, shrunk
from tests.editor.ui_driver import CONTROL, click, click_line, faults, pick, retype, row, rows, turn_to

Key = Qt.Key


@pytest.fixture(scope="module")
def invention():
    return rule_sets.open_rules(folders.RESOURCES / "history" / "variants" / "age-of-invention.hotwrules")


def card_page(editor, name):
    page = turn_to(editor, "Event cards")
    click_line(page.list, name)
    return page


def new_card(editor, name):
    page = turn_to(editor, "Event cards")
    click(page.commands.buttons["Add"])
    QTest.keyClicks(editor.focusWidget(), name)
    return page


def add_part(page, words):
    click(page.parts.add)
    click_line(page.parts.menu.list, words)
    return page.parts.form


def add_setting(form, section, words):
    QApplication.processEvents()
    click(form.adders[section])
    menu = form.adders[section].findChild(QMenu)
    action = next(each for each in menu.actions() if each.text() == words)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def sentences(page):
    return [line.sentence.text() for line in page.parts.lines]


def text_of(page):
    return page.preview.face.accessibleDescription()


def test_a_card_grows_part_by_part_and_every_step_can_be_undone(editor):
    page = new_card(editor, "Tribute")
    assert page.parts.empty.isVisible() and row(editor, "events", id="tribute")["effect"] == "parts"
    before = editor.document.rule_set
    form = add_part(page, "Gain or lose points")
    assert text_of(page) == "You gain two points." and faults(editor) == []
    click(page.parts.buttons["Duplicate"])
    pick(form.fields["who"].box, "The leader")
    pick(form.fields["change"].box, "Lose")
    retype(form.fields["count"].widget, "12")
    click(page.parts.buttons["Move up"])
    click(page.parts.add)
    QTest.keyClicks(page.parts.menu.filter, "leading")
    assert "level" in page.parts.menu.help.text()
    QTest.keyClick(page.parts.menu.filter, Key.Key_Return)
    pick(form.fields["placing"].box, "Not leading")
    click(page.parts.buttons["Move up"])
    assert sentences(page) == [
        "Only if you are not leading.",
        "The leader loses 12 points.",
        "You gain two points.",
    ]
    assert text_of(page) == " ".join(sentences(page)) and not page.parts.buttons["Move up"].isEnabled()
    click(page.parts.lines[2])
    click(page.parts.buttons["Remove"])
    assert [part["id"] for part in rows(editor, "parts")] == ["tribute-1", "tribute-2"]
    for _ in range(10):
        editor.commands["undo"].trigger()
    assert editor.document.rule_set == before and page.parts.lines == []


def test_the_keyboard_walks_moves_and_removes_parts(edit, invention):
    editor = edit(invention)
    page = card_page(editor, "Tribute")
    first, second, third = sentences(page)
    click(page.parts.lines[0])
    QTest.keyClick(editor.focusWidget(), Key.Key_Down)
    QTest.keyClick(editor.focusWidget(), Key.Key_Down, CONTROL)
    assert sentences(page) == [first, third, second]
    QTest.keyClick(editor.focusWidget(), Key.Key_Delete)
    assert sentences(page) == [first, third]


def test_a_form_shows_what_is_set_and_offers_what_would_matter(editor):
    page = new_card(editor, "Granaries")
    form = add_part(page, "Gain or lose points")
    assert list(form.fields) == ["count", "who", "change", "per"] and "Where" not in form.adders
    pick(form.fields["per"].box, "Land that fits the places below")
    add_setting(form, "Where", "In the area")
    pick(form.fields["area"].box, "China")
    add_setting(form, "Where", "On a coast")
    assert text_of(page) == "You gain two points for each coastal land in China."
    ui_driver.tick(form.fields["coast"].box)
    assert "coastal" not in text_of(page) and "coast" in form.fields
    QApplication.processEvents()
    click(form.removers["coast"])
    assert "coast" not in form.fields and faults(editor) == []


def test_every_kind_of_part_can_stand_in_a_card(edit):
    standard = rule_sets.standard("history")
    parts = [Spelled(name, first_values(standard, kind)) for name, kind in PARTS.items()]
    page = card_page(edit(with_parts(standard, "hittites", parts)), "Hittites")
    assert len(page.parts.lines) == len(PARTS) and all(sentences(page))
    assert f"the limit is {MOST_PARTS}" in page.preview.problems.text()


def test_every_parameter_is_offered_once_those_that_it_needs_are_set():
    for kind in PARTS.values():
        values = {each.name: "land" for each in parameters_of(kind)}
        assert all(is_offered(each, kind, values) for each in parameters_of(kind)), kind.name


def test_a_card_takes_the_timing_and_epoch_that_its_steps_need_and_only_so_many_parts(editor):
    page = new_card(editor, "Envoys")
    pick(page.when.fields["timing"].box, "While it builds")
    pick(add_part(page, "Minor empire").fields["empire"].box, "Japan")
    card = row(editor, "events", id="envoys")
    assert (card["timing"], card["first_epoch"], card["last_epoch"]) == ("before", 7, 7)
    editor.document.edit(
        "fill", lambda rules: with_parts(rules, "envoys", [Spelled("points", {})] * MOST_PARTS)
    )
    click(page.parts.buttons["Duplicate"])
    assert len(page.parts.lines) == MOST_PARTS and str(MOST_PARTS) in editor.faults.remark.text()


def test_the_card_and_its_faults_are_shown_while_other_rules_are_broken(edit, invention):
    broken = with_cells(
        with_cells(invention, "lands", 0, area="nowhere"), "empires", 0, name=None, epoch=None
    )
    broken = put(
        with_cells(broken, "borders", 0, land="atlantis"), "constants", {"name": "die_sides"}, value=None
    )
    editor = edit(put(broken, "events", {"id": "diplomacy"}, copies=10**12, last_epoch=10**12))
    page = card_page(editor, "Diplomacy")
    click(page.parts.lines[0])
    click(page.parts.buttons["Remove"])
    assert "may not attack" in text_of(page) and not page.preview.trial.isEnabled()
    assert "no earlier step picks one" in page.preview.problems.text()
    assert "no earlier step picks one" in page.parts.lines[0].problem.text()


def test_faults_and_search_name_the_card_and_lead_to_the_part(edit, invention):
    editor = edit(
        put(invention, "part_parameters", {"part": "golden-age-2", "name": "land"}, value="atlantis")
    )
    (message,) = faults(editor)
    assert "Only this land" in message and "Golden Age" in message and "golden-age" not in message
    click_line(editor.faults.list, message)
    page = editor.pages.built["cards"]
    assert page.parts.chosen == 1 and editor.focusWidget() is page.parts.form.fields["land"].widget
    assert "You gain two points." in text_of(page) and message in page.preview.problems.text()
    QApplication.processEvents()
    click(page.parts.form.removers["land"])
    assert faults(editor) == []
    editor.search.setText("tribute leader")
    QTest.keyClick(editor.search, Key.Key_Return)
    assert (page.record_id, page.parts.chosen) == ("tribute", 1)
    assert shrunk(editor) == ROOM and out_of_reach(editor) == []


def test_a_ready_made_card_or_a_copy_is_taken_apart(editor):
    page = card_page(editor, "Civil Service")
    click(page.ready_made.make_copy)
    assert page.record_id == "civil-service-2" and len(page.parts.lines) == 2
    assert row(editor, "events", id="civil-service")["effect"] == "grant"
    click_line(page.list, "Jihad")
    assert len(page.ready_made.form.fields) < 8
    click(page.ready_made.make_own)
    assert page.record["effect"] == "parts" and rows(editor, "event_parameters", event="jihad") == []
    assert page.parts.add.isVisible() and faults(editor) == []


def test_every_standard_card_plays_and_looks_the_same_once_it_is_taken_apart():
    operations = HistoryOperations(GAMES.checker.schema("history"))
    rule_set = operations.standard
    for index in range(len(rule_set.tables["events"])):
        rule_set = operations.write_out(rule_set, index)

    def cards(rules):
        return [(card.script.parts, picture_of(rules, card, {})) for card in rules.cards]

    assert GAMES.checker.faults(rule_set) == []
    assert cards(Rules(rule_set)) == cards(Rules(operations.standard))


def test_a_card_is_given_a_picture_and_a_line_of_flavour(editor):
    preview = card_page(editor, "Leader").preview
    retype(preview.flavour.widget, "Follow <me>")
    click(preview.picture.button)
    gallery = preview.picture.gallery
    ui_driver.click_index(gallery, gallery.model().index(preview.picture.names.index("cannon"), 0))
    assert row(editor, "card_looks") == {"event": "leader", "picture": "cannon", "flavour": "Follow <me>"}
    assert preview.face.flavour.text() == "Follow <me>"


def test_parts_and_look_go_wherever_their_card_goes(edit, invention, qtbot):
    source, target = edit(invention), edit()
    parts, page = parts_of(invention, "tribute"), card_page(source, "Tribute")
    click(page.commands.buttons["Copy"])
    click(page.commands.buttons["Duplicate"])
    retype(page.form.fields["name"].widget, "Danegeld")
    click(page.commands.buttons["Paste"])
    click(turn_to(target, "Event cards").commands.buttons["Paste"])
    ui_driver.answer(qtbot, target, "Bring")
    for editor, card in (
        (source, "tribute"),
        (source, "danegeld"),
        (source, "tribute-2"),
        (target, "tribute"),
    ):
        assert parts_of(editor.document.rule_set, card) == parts
        assert row(editor, "card_looks", event=card)["picture"] == "coins"
    assert faults(source) == []
    for name in ("Danegeld", "Tribute 2"):
        click_line(page.list, name)
        click(page.commands.buttons["Delete"])
        ui_driver.answer(qtbot, source, "Delete")
    assert source.document.rule_set.tables == invention.tables


def test_deleting_what_a_part_names_lists_the_card_and_takes_it_whole(edit, invention, qtbot):
    editor = edit(invention)
    page = turn_to(editor, "Event cards")
    page.tabs.setCurrentIndex(1)
    page.groups.reveal(find(invention, "event_groups", name="Discoveries"))
    click(page.groups.commands.buttons["Delete"])
    assert "The card Scholars goes too." in ui_driver.answer(qtbot, editor, "Delete")
    assert rows(editor, "parts", event="scholars") == rows(editor, "events", id="scholars") == []


def test_an_empire_is_given_an_ability_and_it_is_tried(editor, window):
    empires = turn_to(editor, "Empires")
    click_line(empires.list, "Assyria")
    pick(empires.ability.box, "Leader")
    assert row(editor, "abilities") == {"empire": "assyria", "event": "leader"}
    click(empires.new_ability)
    QTest.keyClicks(editor.focusWidget(), "Iron")
    page = editor.pages.built["cards"]
    add_part(page, "Gain or lose strength")
    assert row(editor, "abilities")["event"] == "iron" and faults(editor) == []
    assert page.preview.dealt.text() == "It is the ability of Assyria."
    click(page.preview.trial)
    view = window.session.present
    assyria = view.state.rules.empires[view.state.turn.major]
    assert (assyria.id, view.state.turn.strength) == ("assyria", assyria.strength + 2)
    assert view.state.turn.player == view.seat and "Iron" in window.stage.banners["trial"].text


def test_a_card_is_tried_in_a_game_that_leaves_no_trace(edit, invention, window):
    click(card_page(edit(invention), "Tribute").preview.trial)
    session = window.session
    assert "play tribute" in map(str, session.present.moves()) and session.present.state.occupied
    assert session.is_branch and session.files.autosave is None
    session.submit(session.present.game.parse("play tribute"))
    assert "in your hand" not in window.stage.banners["trial"].text
    window.show_title()
    assert list(folders.data_folder().rglob(f"*{folders.SAVE_SUFFIX}")) == []


@pytest.mark.parametrize(
    ("part", "is_playable"),
    [
        (Spelled("pay", {"count": "20"}), True),
        (Spelled("if-leading", {"placing": "last"}), True),
        (Spelled("if-count", {"at_least": "60", "owner": "mine"}), False),
    ],
)
def test_a_sample_meets_the_cards_conditions_or_says_that_it_cannot(invention, part, is_playable):
    definition, index = GAMES.definition("history"), find(invention, "events", id="tribute")
    rules = with_parts(invention, "tribute", [part, Spelled("points", {})])
    rules = with_cells(rules, "events", index, first_epoch=1, last_epoch=1)
    game, words = sample_game(definition, rules, index, seed=1)
    match = sample_of(Match.begin(definition, rules, game.setup), game.sample)
    assert game.setup.people == [match.to_act] and index in match.state.hands[match.to_act]
    assert ("play tribute" in map(str, match.game.candidates(match.state))) == is_playable
    assert ("No position was found" in words) != is_playable


def test_the_reference_of_parts_is_current():
    script = runpy.run_path(str(folders.RESOURCES / "generators" / "manual" / "make_card_parts.py"))
    assert script["PAGE"].read_text("utf-8") == script["page"](), "Run make_card_parts.py."
