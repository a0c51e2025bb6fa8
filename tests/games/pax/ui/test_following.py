"""What the screen says of the score, of costs and of what has just happened."""

from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.moves import DONE, Propose
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.passing import question
from hotw_qt.games.pax.ui.announcements import BATTLES, NEWS
from hotw_qt.games.pax.ui.board.position import contents_of
from hotw_qt.games.pax.ui.decision_panel import DecisionPanel
from hotw_qt.games.pax.ui.orders.colonies import ColonialOffice
from hotw_qt.games.pax.ui.pages.briefing import briefing_page
from hotw_qt.games.pax.ui.pages.pressures import tension_page
from hotw_qt.games.pax.ui.pages.score import breakdown, power_pages
from hotw_qt.games.pax.ui.phrases import phase_name
from hotw_qt.games.pax.ui.place_text import contents_lines, order_lines
from hotw_qt.games.pax.ui.reports.charts import CHARTS
from hotw_qt.games.pax.ui.reports.score_card import ScoreCard
from hotw_qt.games.pax.ui.scoreboard import tile_facts
from hotw_qt.games.pax.ui.turn_track import TurnTrack
from hotw_qt.ui.charts.chart import ChartMaker
from hotw_qt.ui.features.charts.switches import PlayerSwitches
from hotw_qt.ui.widgets.player_tiles import PlayerTiles
from tests.games.pax.engine.situations import (
    AMERICA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    RUSSIA,
    Situation,
)
from tests.games.pax.ui.screens import new_match, sit_down


def test_the_leader_is_whoever_would_win_if_the_game_ended_now(qtbot):
    table = Situation().fund(AMERICA, 40).go(AMERICA)
    table.state.points[ITALY, "treasury"] = 3
    tiles = PlayerTiles(tile_facts)
    qtbot.addWidget(tiles)
    tiles.show_view(table.view())
    assert [tile.facts.seat for tile in tiles.tiles if tile.facts.place == 1] == [0]
    for player in table.state.players:
        assert sum(breakdown(table.state, player).values()) == standing(table.state, player)
    page = "\n".join(each.text() for each in power_pages(table.state, AMERICA))
    assert "Open Door, 10" in page and "Barred by" in page and "−300 for the one to blame" in page


def test_the_first_chart_is_of_that_score_and_names_the_powers():
    view, maker = new_match(AMERICA).view(None), ChartMaker(CHARTS)
    lines = maker.history(view, maker.score, range(4)).figure.parts
    assert [line.name for line in lines] == ["Great Britain", "France", "Germany", "United States (Player 4)"]
    assert [line.values[-1] for line in lines] == [standing(view.state, each) for each in view.state.players]
    assert {"score", "lead"} <= maker.histories.keys()


def test_the_tension_page_gives_the_room_and_the_blame():
    state = Situation(turn=6).go(FRANCE).state
    state.tension, state.provoked, state.provoked_before = 69, {JAPAN: 2}, {RUSSIA: 5}
    page = tension_page(state).text()
    assert "30 more is safe (6 a turn)" in page
    assert "Russia would be blamed; as the next turn opens, Japan" in page


def test_the_default_attack_is_a_sufficient_force_or_none():
    def protectorates(pounds):
        table = Situation().fund(BRITAIN, pounds).go(BRITAIN)
        table.state.unrest = ("anatolia",)
        return table.state, list(ColonialOffice(table.state, BRITAIN).placements("protectorate", "anatolia"))

    _, (first, *others) = protectorates(20)
    assert "No force" in first.refusal and all(way.is_by_hand and way.points < 0 for way in others)
    state, (first, *others) = protectorates(300)
    cost = Costs(state).of(*first.moves)
    assert first.variation.startswith("Buys") and not first.warning and cost.pounds == first.cost
    long_shot = next(way for way in reversed(others) if not way.is_by_hand)
    assert "VP expected" in long_shot.terms[0] and "The odds are poor" in order_lines(Costs(state), long_shot)


def test_armies_sent_to_a_dominion_are_quoted_no_upkeep():
    state = Situation().fund(BRITAIN, 50).go(BRITAIN).state
    orders = list(ColonialOffice(state, BRITAIN).reinforcements("canada"))
    assert {order.terms[1] for order in orders} == {"No more upkeep"}


def test_revised_values_and_shared_incomes_are_shown():
    state = Situation(options=["revised-codominions"]).state
    assert contents_of(state)["guiana"].values == (4, 2)
    text = "\n".join(contents_lines(state, "guiana", FRANCE))
    assert "value £4" in text and "France: possession earning £10" in text
    assert not contents_of(Situation().state)["guiana"].values


def test_each_answer_in_the_congress_has_its_cost(qtbot):
    table = Situation().quarrel(BRITAIN, JAPAN).quarrel(FRANCE, AMERICA)
    table.state.tension = 92
    panel = DecisionPanel(table.run(Phase.CONGRESS).play("yes").view())
    qtbot.addWidget(panel)
    assert panel.costs[panel.buttons[Propose()]].lines == [
        "If passed and obeyed: no tension of yours · others add up to 3 later if the cases stay open"
    ]
    assert panel.costs[panel.buttons[DONE]].lines[:2] == [
        "Tension up to +6 later if the cases stay open · blame up to +3",
        "Leads to the Great War this turn. "
        "Tension reaches 100: the game ends, with France to blame, and you score −100 VP",
    ]


def test_early_offers_and_wars_that_take_turns_are_named():
    early = Situation(options=["early-offers"]).run(Phase.MOVEMENT)
    assert phase_name(early.state) == "Early offers"
    assert question(early.view()) != question(early.run(Phase.NEGOTIATION).view())
    table = Situation().quarrel(BRITAIN, AMERICA).quarrel(JAPAN, RUSSIA).run(Phase.WAR)
    table.dice.rolls = [6, 1, 6, 1]
    table.play("declare united-states").until("declare", JAPAN).play("declare russia").until("peace", JAPAN)
    page = briefing_page(table.state).text()
    assert "Your side, Armies, Fleets\nJapan" in page and "once for all the wars" in page
    assert "Meanwhile: Great Britain against United States, waiting for round 2" in page


def test_an_open_place_gives_way_to_battles_and_the_news(window, qtbot):
    table = Situation(players=4).mark(AMERICA, "", "hawaii", "a10", pending="protectorate").go(AMERICA)
    table.state.agenda = [
        Step("turn", number=2),
        Step("test-phase", number=Phase.COLONIAL_COMBAT),
        table.state.decision,
    ]
    match = new_match(AMERICA)
    screen = sit_down(window, qtbot, match.branch(table.state, match.setup))
    session, panels = screen.session, screen.stage.panels
    screen.open_place("cuba")
    assert NEWS not in panels
    session.submit(DONE)
    qtbot.waitUntil(lambda: NEWS in panels and BATTLES in panels, timeout=30_000)
    assert screen.play.state.turn == 2 and panels[NEWS].is_open and not panels["place"].is_open
    screen.stage.close_panel(NEWS)
    assert panels["place"].is_open


def test_the_score_card_turns_to_any_power_and_words_its_awards(qtbot):
    view = Situation().station(GERMANY, "north-atlantic", "f10").go(BRITAIN).view()
    card = ScoreCard(view, None)
    qtbot.addWidget(card)
    card.show_power(view, 0)
    awards = card.columns[1].page.text()
    assert "no fleet of strength 10 in play.\nBarred while Germany has" in awards
    assert "all three Ottoman areas (Anatolia, " in awards
    card.tabs.setCurrentIndex(1)
    assert f"Score, {standing(view.state, FRANCE)}" in card.columns[0].page.text()


def test_the_turn_and_the_names_stay_whole_beside_a_chart(qtbot):
    view = new_match(BRITAIN).view(0)
    track, switches = TurnTrack(), PlayerSwitches(CHARTS.titled(view).setup)
    track.show_view(view)
    for widget, width in ((track, 560), (switches, 400)):
        qtbot.addWidget(widget)
        widget.show()
        widget.setFixedWidth(width)
    qtbot.waitUntil(lambda: min(track.date.width(), track.phases.width()) > 200)
    qtbot.waitUntil(lambda: all(each.width() >= each.sizeHint().width() for each in switches.buttons))
