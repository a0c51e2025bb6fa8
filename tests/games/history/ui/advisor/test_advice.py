import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.protocol.messages import HandOver
from hotw_qt.games.history.ai.advisor import advise, plan_turn
from hotw_qt.games.history.ai.ledger import total
from hotw_qt.games.history.engine import secrets
from hotw_qt.games.history.ui.cards.face import CardFace
from hotw_qt.games.history.ui.features.advisor.controller import EVENT_PANEL, HistoryAdvisor
from hotw_qt.games.history.ui.features.advisor.options import COMMENTS
from hotw_qt.ui.features.advisor.controller import BANNER, DOCK
from hotw_qt.ui.features.replay import opening
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.pointing import buttons_in
from hotw_qt.ui.widgets.text import tooltip
from hotw_qt.ui.window.pacing import SPEED
from tests.games.history.ui.screens import click_place, last_move, press, seat_at, staged_match
from tests.ui.charts.recorded_games import begun, on_screen, play_until, renamed
from tests.ui.windows import match_of

PATIENCE = 60_000
ASSYRIA = """
players = ["red", "blue"]
epoch = 2
empires = { red = "assyria", blue = "persia" }
past = { red = ["sumeria"], blue = ["babylonia"] }
hands = { red = ["hittites"] }
lands = { middle-tigris = "babylonia 1 capital", zagros = "babylonia 2 fort" }
"""
LAST_TURN = """
players = ["red", "blue"]
epoch = 7
turn = "red"
empires = { red = "germany", blue = "russia" }
"""
PHOENICIA = ASSYRIA.replace("hittites", "phoenicia")


@pytest.fixture
def screen(window, qtbot):
    screen = seat_at(window, qtbot, staged_match(ASSYRIA))
    click_place(qtbot, screen, "upper-tigris")
    assert last_move(screen) == "start"
    return screen


def cards_of(window, qtbot):
    dock = window.show_dock(DOCK.id)
    qtbot.waitUntil(lambda: bool(dock.suggestions.cards), timeout=PATIENCE)
    return dock.suggestions.cards


def plan_of(window, qtbot):
    dock = window.show_dock(DOCK.id)
    press(qtbot, dock.plan_button)
    qtbot.waitUntil(dock.plan.isVisible, timeout=PATIENCE)
    return dock.plan.text().splitlines()


def words_in(widget):
    return [label.text() for label in widget.findChildren(QLabel) if not label.isHidden()]


def gold(screen):
    return screen.atlas.highlights.get(Highlight.RECOMMENDED, set())


def key(window, qtbot, letter, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(window.game_screen.map, letter, modifier)


def test_it_lists_the_best_three_with_reasons_and_marks_them_on_the_map(window, screen, qtbot):
    cards, advice = cards_of(window, qtbot), advise(screen.session.view)
    assert len(cards) == 3
    for mark, card, each in zip(("1st", "2nd", "3rd"), cards, advice, strict=True):
        assert {f"{mark}: {each.title}", each.reason} <= set(words_in(card))
        assert (each.comparison in words_in(card)) == (mark != "1st")
        *parts, whole = (float(figure.text.replace("−", "-")) for figure in card.suggestion.figures)
        assert sum(parts) == pytest.approx(whole) and whole == total(each.ledger) / 10
        assert {figure.text for figure in card.suggestion.figures} <= set(words_in(card))
    assert gold(screen) == {advice[0].place}
    assert [(badge.place, badge.text) for badge in screen.atlas.badges] == [
        (each.place, rank) for rank, each in zip(("1st", "2nd", "3rd"), advice, strict=True)
    ]

    press(qtbot, cards[1].pin)
    assert screen.map.cursor_place == advice[1].place
    press(qtbot, cards[1].do)
    assert last_move(screen) == str(advice[1].move)
    assert not window.show_dock(DOCK.id).suggestions.cards and not gold(screen)


def test_a_small_dock_shows_all_of_the_best_move_and_the_title_of_the_second(window, screen, qtbot):
    dock = window.show_dock(DOCK.id)
    dock.setFixedSize(260, 220)
    best, second, _ = cards_of(window, qtbot)
    qtbot.waitUntil(lambda: second.title.visibleRegion().boundingRect() == second.title.rect())
    assert best.visibleRegion().boundingRect() == best.rect()


def test_it_neither_thinks_nor_marks_while_out_of_sight(window, screen, qtbot):
    cards_of(window, qtbot)
    window.show_dock("areas")
    qtbot.waitUntil(lambda: not gold(screen) and not screen.atlas.badges)
    click_place(qtbot, screen, "levant")
    qtbot.wait(200)
    assert window.game.part(HistoryAdvisor).advice.answer is None


def test_it_advises_in_the_draft(window, qtbot):
    session = on_screen(window, play_until(begun(), lambda match: match.to_act == 0))
    cards = cards_of(window, qtbot)
    assert {card.suggestion.move for card in cards} == set(session.view.moves())
    best = cards[0].suggestion
    assert best.verb in ("Keep", "Pass") and any(letter.isdigit() for letter in best.reason)
    press(qtbot, cards[0].do)
    assert match_of(session).journal[-1].move == str(best.move)
    assert match_of(session).journal[-1].chosen_by == "advisor"


def test_its_keys_go_to_the_place_and_make_the_move_with_the_dock_closed(window, screen, qtbot):
    best = advise(screen.session.view)[0]
    key(window, qtbot, "g")
    qtbot.waitUntil(lambda: gold(screen) == {best.place}, timeout=PATIENCE)
    assert screen.map.cursor_place == best.place and best.reason in window.stage.toasts[-1].text
    key(window, qtbot, "a")
    assert last_move(screen) == str(best.move) and not gold(screen)


def test_it_describes_the_event_and_plays_it(window, qtbot):
    screen = seat_at(window, qtbot, staged_match(PHOENICIA))
    rules = screen.session.view.state.rules
    text = rules.cards[rules.card_names.index["phoenicia"]].effect.text(rules)
    key(window, qtbot, "d")
    qtbot.waitUntil(lambda: EVENT_PANEL in window.stage.panels, timeout=PATIENCE)
    assert text == window.stage.panels[EVENT_PANEL].findChild(CardFace).accessibleDescription()
    card = cards_of(window, qtbot)[0]
    assert card.title.toolTip() == tooltip(text)
    press(qtbot, card.do)
    assert last_move(screen) == "play phoenicia" and EVENT_PANEL not in window.stage.panels


def test_it_says_when_it_would_play_no_event(window, screen, qtbot):
    key(window, qtbot, "d")
    qtbot.waitUntil(lambda: any("no card" in toast.text for toast in window.stage.toasts), timeout=PATIENCE)


def test_flags_mark_every_legal_place_for_the_chosen_unit(window, screen, qtbot):
    key(window, qtbot, "f")
    flags = {badge.place: badge.text for badge in screen.atlas.badges}
    assert set(flags) == {move.target for move in screen.session.view.moves() if move.verb == "army"}
    assert (flags["middle-tigris"], flags["levant"]) == ("+1 69%", "+0")
    press(qtbot, screen.decision.units["fort"])
    assert [badge.place for badge in screen.atlas.badges] == ["upper-tigris"]
    key(window, qtbot, "f")
    assert not screen.atlas.badges and not window.action("advisor-flags").isChecked()


def test_it_draws_its_plan_for_the_turn_and_rubs_it_out(window, screen, qtbot):
    lines, plan = plan_of(window, qtbot), plan_turn(screen.session.view)
    assert len(lines) == len(plan) > 3 and plan[-1].move.verb == "end"
    assert all(step.title in line for step, line in zip(plan, lines, strict=True))
    assert {badge.place for badge in screen.atlas.badges} == {step.place for step in plan if step.place}
    assert [(arrow.start, arrow.end) for arrow in screen.atlas.arrows] == [
        (step.origin, step.place) for step in plan if step.origin
    ]
    key(window, qtbot, "t")
    assert not screen.atlas.arrows and not window.show_dock(DOCK.id).plan_button.isChecked()


@pytest.mark.parametrize("position", [PHOENICIA, LAST_TURN], ids=["with a minor empire", "the last"])
def test_it_plays_out_one_turn_and_no_more(window, qtbot, position):
    session = seat_at(window, qtbot, staged_match(position)).session
    press(qtbot, window.show_dock(DOCK.id).play_button)
    assert BANNER in window.stage.banners
    qtbot.waitUntil(lambda: BANNER not in window.stage.banners, timeout=PATIENCE)
    assert "scored" in [note.kind for note in match_of(session).journal[-1].notes]
    assert not window.action("advisor-play-out").isChecked()
    assert match_of(session).journal[-1].chosen_by == "advisor"


def test_playing_out_can_be_stopped(window, screen, qtbot):
    SPEED.set(1)
    journal, before = match_of(screen.session).journal, len(match_of(screen.session).journal)
    with qtbot.waitSignal(screen.session.moved, timeout=PATIENCE):
        key(window, qtbot, "a", Qt.KeyboardModifier.ShiftModifier)
    press(qtbot, buttons_in(window.stage.banners[BANNER])[0])
    SPEED.set(7)
    cards_of(window, qtbot)
    assert len(journal) == before + 1 and screen.session.can_act and BANNER not in window.stage.banners


def test_it_comments_on_a_battle_until_the_next_turn(window, screen, qtbot):
    COMMENTS.set(True)
    dock = window.show_dock(DOCK.id)
    click_place(qtbot, screen, "middle-tigris")
    assert "Middle Tigris" in dock.remark.text() and "69%" in dock.remark.text()
    assert window.stage.toasts[-1].text == dock.remark.text()
    assert screen.session.submit(screen.session.view.game.parse("end")) is None
    assert dock.remark.isHidden()


def test_a_replay_has_no_advice(window, screen, qtbot):
    cards_of(window, qtbot)
    opening.seek(window.game, 0)
    dock = window.show_dock(DOCK.id)
    assert not dock.suggestions.cards and not gold(screen) and "replay" in dock.status.text()
    assert not window.action("advisor-move").isEnabled()


def test_a_name_stays_text(window, qtbot):
    on_screen(window, renamed(play_until(begun("hc"), lambda match: match.to_act == 0), "Ada", "<b>x"))
    labels = [label for card in cards_of(window, qtbot) for label in card.findChildren(QLabel)]
    assert any("<b>x" in label.text() for label in labels)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize("phase", ["draft", "before", "build"])
def test_nothing_that_it_shows_depends_on_what_the_player_cannot_see(window, qtbot, phase):
    def is_wanted(match):
        unseen = match.view(0).state.empires.count(secrets.HIDDEN)
        return match.state.epoch > 1 and match.to_act == 0 and match.state.phase == phase and unseen

    real = play_until(begun("hccc"), is_wanted)
    seen = secrets.redacted(real.state, 0)
    states = [real.state, *(secrets.imagine(seen, SeededChance(seed)) for seed in range(9))]
    other = next(state for state in states if state.empires != real.state.empires)
    assert other.hands[1:] != real.state.hands[1:]
    shown = []
    for state in (real.state, other):
        on_screen(window, real.branch(state, real.setup))  # with other dice to come, too
        advice = [words_in(card) for card in cards_of(window, qtbot)], list(window.game_screen.atlas.badges)
        plan = plan_of(window, qtbot)
        window.action("advisor-flags").trigger()
        shown.append(
            (advice, plan, list(window.game_screen.atlas.badges), list(window.game_screen.atlas.arrows))
        )
    assert shown[0] == shown[1]


def test_advice_is_gone_when_the_move_passes_to_another_person(window, qtbot):
    on_screen(window, begun("hh"))
    cards = cards_of(window, qtbot)
    window.action("advisor-flags").trigger()
    press(qtbot, cards[0].do)
    qtbot.waitUntil(lambda: isinstance(window.session.waiting, HandOver))
    assert not window.show_dock(DOCK.id).suggestions.cards and not gold(window.game_screen)
    assert not window.action("advisor-flags").isChecked()
