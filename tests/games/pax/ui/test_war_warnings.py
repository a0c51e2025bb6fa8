"""What a player is told before, during and after a war."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.bookkeeping import forecast
from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.ui.decision_panel import DecisionPanel
from hotw_qt.games.pax.ui.news import NEWS, WAR
from hotw_qt.games.pax.ui.orders.destinations import fill_menu
from hotw_qt.games.pax.ui.orders.marches import Column
from hotw_qt.games.pax.ui.orders.reminders import reminders
from hotw_qt.games.pax.ui.pages.affairs import affairs_page
from hotw_qt.games.pax.ui.pages.digest import add_digest, digest
from hotw_qt.games.pax.ui.pages.ledger import ledger_page
from hotw_qt.games.pax.ui.scoreboard import tile_facts
from hotw_qt.games.pax.ui.war.account import if_ended_now
from hotw_qt.games.pax.ui.war.battle_report import BattleReport, recent_battles
from hotw_qt.games.pax.ui.war.march import March
from hotw_qt.games.pax.ui.war.odds_strip import OddsStrip
from hotw_qt.games.pax.ui.war.stakes import war_badges
from hotw_qt.ui.map.hover_card import HoverCard
from hotw_qt.ui.widgets.page import Page
from tests.games.pax.engine.situations import BRITAIN, FRANCE, GERMANY, Situation
from tests.games.pax.ui.screens import press, seat_at, sit_down, texts_in

BLOCKADE = "move great-britain f10,f10,f10 great-britain/main north-atlantic"
OUT_OF_INDIA = ("move great-britain a10 bengal kenya", "move great-britain a10 punjab kenya")


def at_war(*moves, home=()):
    """Britain, which moves first, shares Kenya with Germany. Germany alone holds Kamerun."""
    table = Situation(players=4).clear(BRITAIN, BRITAIN).station(BRITAIN, BRITAIN, *home)
    table.mark(BRITAIN, "protectorate", "kenya", "a3", "a1").mark(GERMANY, "protectorate", "kenya", "a3")
    table.mark(GERMANY, "protectorate", "kamerun", "a1").sail(
        GERMANY, "north-atlantic", "south-atlantic", "indian-ocean"
    )
    table.quarrel(BRITAIN, GERMANY).run(Phase.WAR, Phase.WAR).until("declare", BRITAIN)
    return table.play("declare germany", dice=[6, 1]).play(*moves)


def tip(table, move):
    return " ".join(March(table.state, table.game.parse(move)).lines())


def panel_of(table, qtbot):
    panel = DecisionPanel(table.view())
    qtbot.addWidget(panel)
    return panel


@pytest.mark.parametrize("home", [(), ("a1",), ("a1", "a1")])
def test_the_account_made_in_the_middle_of_a_go_is_what_the_peace_then_does(home):
    table = at_war(BLOCKADE, *OUT_OF_INDIA, home=home)
    foretold = if_ended_now(table.state)
    assert len(foretold.bare(BRITAIN)) == 2 - len(home)
    table.until("peace").play("propose", "yes")
    assert (table.state.markers, table.state.units) == (foretold.after.markers, foretold.after.units)


def test_a_move_s_tip_warns_of_the_garrison_and_of_the_award_at_stake():
    assert "leaves Bengal without a garrison" in tip(at_war(), OUT_OF_INDIA[0])
    assert "would face the India Lost penalty (−50 VP)" in tip(at_war(OUT_OF_INDIA[0]), OUT_OF_INDIA[1])
    covered = tip(at_war(home=["a1"]), OUT_OF_INDIA[0])
    assert "an army from home" in covered and "Warning" not in covered
    last_at_home = tip(at_war(OUT_OF_INDIA[0], home=["a1"]), "move great-britain a1 great-britain kenya")
    assert "leaves Bengal without a garrison" in last_at_home


def test_a_blockade_is_explained_and_marked_and_makes_an_attack_needless(qtbot):
    table = at_war()
    assert "cuts off the enemy in Kamerun and Kenya" in tip(table, BLOCKADE)
    assert March(table.state, table.game.parse(BLOCKADE)).upkeep == "Upkeep +£30 a turn"
    assert Costs(table.state).of(table.game.parse(BLOCKADE)).places == (("downgrade", "kenya"),)
    tags = {(badge.place, badge.text) for badge in war_badges(table.play(BLOCKADE).state, BRITAIN)}
    assert tags == {("kamerun", "cut off"), ("kenya", "cut off")}
    assert "surrenders later in this round" in panel_of(table.until("attack"), qtbot).warning
    assert panel_of(at_war().until("attack"), qtbot).warning == ""


def test_the_peace_panel_the_tiles_and_the_ledger_count_both_sides_losses(qtbot):
    table = at_war(BLOCKADE, *OUT_OF_INDIA).until("peace", BRITAIN)
    panel, view = panel_of(table, qtbot), table.view()
    assert "you lose Bengal and Punjab for want of a garrison" in panel.warning
    account = panel.briefing.page.text()
    assert "You win Kenya, where a rival's share goes." in account and "Austria-Hungary, " in account
    assert "Bengal: possession, will be lost" in ledger_page(view).text()
    table.play("propose", "yes")
    for seat, player in enumerate(table.state.players):
        prospect = tile_facts(view, seat).prospect
        table.state.agenda = view.state.agenda  # a game that is over has no points to come
        expected = standing(table.state, player) if player in (BRITAIN, GERMANY) else None
        assert (prospect and prospect[0]) == expected


def test_ending_a_go_asks_first_and_the_war_ends_with_a_card(window, qtbot):
    screen = seat_at(window, qtbot, at_war(BLOCKADE, *OUT_OF_INDIA))
    press(qtbot, screen.turn_dock.finish)
    warning = texts_in(screen.turn_dock.warning.widget)
    assert "Losing Bengal and Punjab" in warning and "India Lost" in warning
    assert "No garrison in Bengal" in screen.turn_dock.reminders.page.text() and "No garrison" not in warning

    match = window.match
    while match.state.decision.kind != "peace":
        match.play(match.to_act, match.game.parse("no" if match.state.decision.kind == "attack" else "done"))
    for move in ("propose", "yes"):
        match.play(match.to_act, match.game.parse(move))
    while match.state.decision.player != BRITAIN:
        match.play(match.to_act, match.game.parse("done"))
    page = Page()
    add_digest(page, match.state, digest(match.view(0))._replace(abroad=[]))
    assert "You lose Bengal and Punjab for want of a garrison." in page.text()
    assert "Peace is made" in page.text() and "The log has" not in page.text()

    screen = sit_down(window, qtbot, match)
    panels = screen.stage.panels
    card = panels[WAR].widget.page.text()
    for line in (
        "You lost Bengal and Punjab",
        "You won Kenya",
        "Gross income, ",
        "Strength lost, 0, 4",
    ):
        assert line in card
    assert panels[WAR].is_open and not panels[NEWS].is_open
    screen.stage.close_panel(WAR)
    assert panels[NEWS].is_open


def test_the_ways_to_bear_a_loss_name_what_is_lost_with_strengths(qtbot):
    table = at_war(OUT_OF_INDIA[0]).until("attack")
    table.clear(GERMANY, "kenya").station(GERMANY, "kenya", "a3", "a3", "a1").play("yes", dice=[2])
    panel = panel_of(table, qtbot)
    labels = [button.accessibleName() for button in panel.buttons.values()]
    assert "Lose Division (3) and Regiment (1)" in labels and "Lose part of Army (10)" in labels
    assert "Leaves 10: Army (10)" in texts_in(panel)


def test_battles_are_told_from_the_viewer_s_side_and_stay_for_the_round(qtbot):
    state = at_war().state

    def won_by(attacker, defender):
        return notes.Fought(3, 1, 1, (3, 1), 6, "de", 0, 1, True, "kenya", (attacker,), (defender,))

    old, ours, theirs = won_by(FRANCE, GERMANY), won_by(BRITAIN, GERMANY), won_by(GERMANY, BRITAIN)
    told = (old, notes.WarRoundOpened(2, (BRITAIN,), (GERMANY,)), ours, theirs)
    battles = recent_battles([Entry(None, None, notes=(note,)) for note in told], [theirs])
    assert battles == [ours, theirs]
    report, onlooker_s = BattleReport(state, battles, [BRITAIN]), BattleReport(state, [theirs], [FRANCE])
    assert report.accessibleName() == "Kenya, 3 against 1: you won. Kenya, 3 against 1: you were beaten"
    assert [strip.favours[5] for strip in report.findChildren(OddsStrip)] == [True, False]
    assert onlooker_s.accessibleName().endswith("Germany won")


def test_a_long_list_of_destinations_is_divided_and_priced(qtbot):
    menu, fleets = QMenu(), Column(BRITAIN, "great-britain/main", ("f10",))
    qtbot.addWidget(menu)
    entries = fill_menu(menu, Costs(at_war().state), fleets, print)
    assert len(entries) > 20 and all(len(each.actions()) <= 14 for each in (menu, *menu.findChildren(QMenu)))
    entries["north-atlantic"].parent().aboutToShow.emit()
    assert "Cuts off the enemy" in entries["north-atlantic"].text()
    assert "upkeep +£10 a turn" in entries["north-atlantic"].text()


@pytest.mark.parametrize("origin", [QPoint(650, 400), QPoint(300, 400), QPoint(650, 200)])
def test_the_hover_card_hides_neither_end_of_a_move(qtbot, origin):
    room, target = QWidget(), QPoint(480, 300)
    qtbot.addWidget(room)
    room.resize(960, 540)
    card = HoverCard(room)
    card.set_text("Kenya" + "\nA line that is long enough to fill the card's width" * 4)
    card.show_beside(target, room, [origin])
    assert room.rect().contains(card.geometry())
    assert not any(map(card.geometry().contains, (origin, target)))


def test_a_rival_s_pending_claim_stays_in_sight_while_it_can_be_answered():
    table = Situation().mark(BRITAIN, "", "kenya", "a3", pending="protectorate")
    assert not any("quarrel" in each.text for each in reminders(table.go(BRITAIN).state))
    table.mark(GERMANY, "", "kenya", "a10", pending="protectorate")
    assert "A quarrel with Germany is coming in Kenya" in [each.text for each in reminders(table.state)]
    assert "Coming, if pending markers stand\nGermany and Great" in affairs_page(table.view()).text()


def test_a_forecast_is_the_same_before_and_after_a_go_ends():
    table = Situation().fund(BRITAIN, 50).station(BRITAIN, BRITAIN, "a3", "a3").go(BRITAIN)
    table.play(
        "place great-britain protectorate kenya with a3 from great-britain",
        "move great-britain a3 great-britain kenya",
    )
    during = forecast(table.state, BRITAIN)
    assert during == forecast(table.play("done").state, BRITAIN)
    assert [each.unit_upkeep for each in during.areas if each.area == "kenya"] == [6]
