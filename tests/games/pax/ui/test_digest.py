"""What a player is told of the moves that they missed."""

from dataclasses import replace

from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.news import NEWS
from hotw_qt.games.pax.ui.pages.calls_and_battles import own_battles
from hotw_qt.games.pax.ui.pages.digest import LOST, QUARREL, RIVAL, digest
from hotw_qt.games.pax.ui.pages.headlines import against_an_award, award_changes, war_news
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, Situation
from tests.games.pax.ui.screens import new_match, seat_at, sit_down

EVERYBODY = (BRITAIN, FRANCE, "germany", "united-states")


def go_of(match, player, *moves):
    while match.state.decision.player != player:
        match.play(match.to_act, DONE)
    for move in (*moves, "done"):
        match.play(match.to_act, match.game.parse(move))


def contested():
    """France has influence in Tanganyika, and Germany has since placed control there."""
    match = new_match(*EVERYBODY)
    go_of(match, FRANCE, "place france influence tanganyika")
    go_of(match, "germany", "place germany protectorate tanganyika with a10 from germany")
    return match


def seen_by_france(match):
    return digest(match.view(match.state.players.index(FRANCE)))


def test_passes_are_not_worth_a_digest():
    match = new_match(*EVERYBODY)
    go_of(match, FRANCE, "place france interest brasil")
    go_of(match, "germany", "place germany interest brasil")
    found = seen_by_france(match)
    assert not found.is_weighty and not found.own


def test_a_rival_s_control_is_a_threat_and_then_a_quarrel():
    match = contested()
    found = seen_by_france(match)
    assert found.is_weighty and found.tags == {"tanganyika": RIVAL}
    assert "Germany claims Tanganyika." in [line.text for line in found.abroad]
    while not match.state.casus_belli:
        match.play(
            match.to_act, match.game.candidates(match.state)[0] if match.view(0).refusal(DONE) else DONE
        )
    found = seen_by_france(match)
    assert found.tags == {"tanganyika": QUARREL}
    assert found.own[0].text.startswith("France gains a casus belli against Germany")


def test_it_opens_for_whoever_is_asked_and_goes_once_they_have_moved(window, qtbot):
    match = contested()
    while match.state.decision.player != FRANCE:
        match.play(match.to_act, DONE)
    screen = sit_down(window, qtbot, match)
    assert "beside your marker in Tanganyika" in screen.stage.panels[NEWS].widget.page.text()
    screen.session.submit(match.game.parse("place france interest brasil"))
    assert NEWS not in screen.stage.panels
    screen.show_digest()
    assert screen.stage.panels[NEWS].widget.page.text() == "Nothing of note has happened."


def test_a_claim_in_an_award_s_area_is_news_and_so_is_the_award_s_loss():
    before = new_match(*EVERYBODY).state
    claim = notes.MarkerPlaced(BRITAIN, "protectorate", "porto-rico", 20)
    assert "Porto Rico, an area of your Monroe" in against_an_award(before, "united-states", claim).text
    assert against_an_award(before, FRANCE, claim) is None
    after = before.copy()
    after.markers["manchuria"] = after.markers["hong-kong"]
    lost = [line.text for line in award_changes(before, after, "united-states")]
    assert lost == ["You have lost the Open Door award (−10 VP)."]


def test_an_earlier_turn_s_wars_are_dated_and_one_that_is_over_does_not_begin():
    state = new_match(*EVERYBODY).state.copy()
    state.turn = 2
    told = [
        notes.WarDeclared(FRANCE, BRITAIN),
        notes.RisingBegan("chinese-empire", 30, ()),
        notes.RisingEnded("chinese-empire"),
        notes.TurnOpened(2, 1884, ()),
    ]
    assert [line.text for line in war_news(1880, state, told, ())] == [
        "1880: France declares war on Great Britain.",
        "The war of 1880 with China is over.",
    ]


def test_as_a_turn_opens_it_recalls_a_loss_from_before_the_last_move():
    match = contested()
    while match.state.turn < 2:
        match.play(
            match.to_act,
            match.game.candidates(match.state)[0] if match.view(match.to_act).refusal(DONE) else DONE,
        )
    go_of(match, FRANCE)
    view = match.view(match.state.players.index(FRANCE))
    assert "tanganyika" not in digest(view).tags
    assert digest(view, recalls_last_turn=True).tags["tanganyika"] == LOST


def match_from(situation):
    situation.state.agenda.insert(0, Step("turn", number=situation.state.turn + 1))
    match = new_match(*EVERYBODY)
    return match.branch(situation.state, match.setup)


def play(match, *moves):
    for move in moves:
        match.play(match.to_act, match.game.parse(move))


def own_lines(match, player, **how):
    return [line.text for line in digest(match.view(match.state.players.index(player)), **how).own]


def test_calls_to_arms_in_the_viewer_s_war_are_told_whether_answered_or_refused():
    it = Situation(players=4).bind(FRANCE, BRITAIN).bind(FRANCE, AMERICA).quarrel(GERMANY, FRANCE)
    match = match_from(it.run(Phase.WAR).until("declare", GERMANY))
    play(match, "declare france", "declare germany", "done")
    assert own_lines(match, GERMANY)[:2] == [
        "United States answers a call to arms, and declares war on you.",
        "Great Britain refuses the call to arms of France, breaking a treaty.",
    ]
    told = own_lines(match, FRANCE)
    assert "Great Britain refuses your call to arms, breaking a treaty." in told
    assert not any("is broken" in line for line in told)


def test_the_viewer_s_battles_are_told_from_their_side():
    def battle(place, attacker, defender):
        return notes.Fought(9, 3, 1, (3, 1), 4, "de", 0, 3, True, place, (attacker,), (defender,))

    told = [
        battle("egypt", FRANCE, GERMANY),
        battle("kongo", FRANCE, GERMANY),
        battle("tunis", GERMANY, FRANCE),
    ]
    lines = own_battles(Situation().state, told, GERMANY)
    assert [line.text for line in lines] == [
        "You lose 2 battles: Egypt and Kongo.",
        "You win 1 battle: Tunis.",
    ]


def test_a_lost_award_has_its_cause_and_is_told_once():
    match = match_from(Situation(players=4).run(Phase.NEGOTIATION).until("offer", FRANCE))
    play(match, "propose treaty france great-britain defensive 3", "yes")
    lost = "You have lost the France Isolated award (−2 VP a turn): barred by the treaty of France with Great"
    assert own_lines(match, GERMANY)[0].startswith(lost)
    while match.state.turn < 2:
        play(match, "done")
    assert not any("Isolated" in line for line in own_lines(match, GERMANY, recalls_last_turn=True))


def test_a_claim_beside_the_viewer_s_marker_names_the_award_at_stake():
    it = Situation(players=4).mark(AMERICA, "interest", "manchuria").fund(BRITAIN, 99).go(BRITAIN)
    it.state.unrest = ("manchuria",)
    match = match_from(it.sail(BRITAIN, *it.state.rules.oceans))
    play(match, "place great-britain protectorate manchuria with a3 from great-britain")
    assert own_lines(match, AMERICA)[0].endswith("That would cost you the Open Door award (10 VP).")


def test_from_the_middle_of_the_game_the_news_says_what_the_award_for_alliances_needs(window, qtbot):
    screen = seat_at(window, qtbot, Situation(players=4, turn=5).bind(BRITAIN, FRANCE).go(BRITAIN))
    page = screen.stage.panels[NEWS].widget.page
    assert "Alliance Web (+20 VP at the end) needs 1 more partner." in page.text()


def test_losing_a_colony_is_announced_as_bad_news(window, qtbot):
    screen = seat_at(window, qtbot, Situation(players=4).go(BRITAIN))
    taken = notes.MarkerGained(FRANCE, "possession", "burma", BRITAIN)
    screen.announcements.show_entries([replace(screen.session.view.journal[-1], notes=(taken,))])
    assert [toast.tone for toast in screen.stage.toasts] == ["error"]
