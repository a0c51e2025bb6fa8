from dataclasses import replace

from PySide6.QtWidgets import QLabel

from hotw_qt.core.challenge import Goal
from hotw_qt.core.journal import notes_in
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.engine import notes
from hotw_qt.storage import rule_sets
from hotw_qt.storage.player_record.file import read_record
from hotw_qt.ui.features.player_record.news import news_of
from hotw_qt.ui.features.player_record.wins_page import WinsCard
from tests.games.history.ui.screens import staged_match
from tests.storage.test_player_record import FORMAT_1, stored, won
from tests.ui.charts.recorded_games import begun, finished, on_screen, play_until, under_way


def finish_in(window, players="hh", rule_set=None, before=lambda match: None, **origin):
    """Only the last move is made in the window, by the advisor. Its seat is a person's."""
    whole = play_until(begun(players, rule_set=rule_set))
    match = begun(players, rule_set=rule_set)
    play_until(match, lambda match: len(match.journal) == len(whole.journal) - 1)
    match.origin = replace(match.origin, **origin)
    before(match)
    on_screen(window, match).submit(match.game.parse(whole.journal[-1].move), is_advised=True)
    assert match.is_over
    return match


def alone_against_good(match):
    for index, seat in enumerate(match.setup.seats):
        match.reseat(index, replace(seat, computer=None if index == match.to_act else Computer("good")))


def words_in(window):
    return " ".join(each.text() for each in window.findChildren(QLabel) if each.isVisibleTo(window))


def pages_of(people):
    people.window.action("record").trigger()
    tabs = people.dialog().tabs
    return {tabs.tabText(index): tabs.widget(index) for index in range(tabs.count())}


def column(page, heading):
    model = page.list.sheet_model
    return [row[model.sheet.headings.index(heading)].value for row in model.rows]


def test_a_finished_game_shows_on_every_page_and_the_closing_screen_says_what_is_new(window, people):
    match = finish_in(window, before=alone_against_good, challenge=Goal(1))
    [seat] = match.setup.people
    score, has_won = match.game.scores(match.state)[seat], seat in match.game.winners(match.state)
    banked = {
        note.empire: note.points for note in notes_in(match.journal, notes.Scored) if note.player == seat
    }
    minors = sum(note.player == seat for note in notes_in(match.journal, notes.MinorEnded))
    played = len(banked) + minors
    assert "7 empires" in words_in(window) and ("best score by a person" in words_in(window)) == has_won
    assert ("minor empire" in words_in(window)) == bool(minors)
    assert f"you beat it by {score - 1}" in words_in(window)

    pages = pages_of(people)
    facts = [column(pages["High scores"], each) for each in ("Score", "Opponents", "Advisor", "Deal")]
    assert facts == [[score], ["1 good"], ["1%"], ["Challenge"]]
    cards = [card.accessibleName() for card in pages["Wins"].findChildren(WinsCard)]
    assert cards[2].startswith(f"Against good: {has_won:d} win") and "No games" in cards[1]
    tiles = pages["Empires"].tiles
    assert pages["Empires"].count.text() == f"{played} of 56 played"
    assert {empire: tiles[empire].best.turn.points for empire in banked} == banked
    assert [tiles[empire].best.turn.advised for empire in banked] == [False] * 6 + [True]
    assert not pages["Empires"].grab().isNull()
    people.dialog().reject()


def test_every_person_is_entered_and_the_same_deal_does_not_count_again(window):
    finish_in(window)
    assert "the best score by a person on this computer" in words_in(window)
    finish_in(window)
    assert "does not count again" in words_in(window)
    results = read_record().results
    assert sorted((each.place, each.opponents) for each in results) == [(1, ("person",)), (2, ("person",))]


def test_a_computer_that_took_a_persons_seat_is_no_win_against_its_skill(window):
    def replace_the_other(match):
        alone_against_good(match)
        match.remark(None, Replaced(1 - match.to_act, "Was", "Now", "good", ""))

    finish_in(window, before=replace_the_other)
    assert [each.opponents for each in read_record().results] == [("person",)]


def test_a_variant_has_its_own_wins_and_adds_no_best_turn(window, people):
    finish_in(window, rule_set=rule_sets.open_rules(rule_sets.variant_files("history")[1]))
    assert [each.turns for each in read_record().results] == [(), ()]
    assert list(pages_of(people)) == ["Wins", "High scores"]
    dialog = people.dialog()
    dialog.rules.setCurrentIndex(0)
    assert dialog.tabs.widget(1).count.text() == "0 of 56 played"
    dialog.reject()


def test_a_game_that_is_branched_unfinished_or_only_looked_at_is_not_entered(window):
    finish_in(window, branched=True)
    on_screen(window, under_way())
    on_screen(window, finished())
    assert read_record().results == []


def test_the_scores_of_release_1_0_seed_the_record_with_a_dash_for_what_they_lack(people):
    stored(FORMAT_1.read_bytes())
    pages = pages_of(people)
    facts = [column(pages["High scores"], each) for each in ("Score", "Opponents", "Advisor")]
    assert facts == [[179, 174], ["–", "–"], ["–", "–"]]
    cards = [card.accessibleName() for card in pages["Wins"].findChildren(WinsCard)]
    assert "Against unknown: 0 wins in 2 games. Best score 174" in cards
    people.dialog().reject()


def test_a_minor_empire_is_worth_the_points_that_it_added():
    match = staged_match("""
        players = ["red", "blue"]
        epoch = 3
        empires = { red = "celts", blue = "romans" }
        past = { red = ["sumeria"] }
        hands = { red = ["mayans"] }
        lands = { lower-tigris = "sumeria 1 capital" }
    """)
    before = match.game.scores(match.state)[0]
    for move in ("play mayans", "end"):
        match.play(0, match.game.parse(move))
    [turn] = GAMES["history"].collection().turns_of(match.view(0), 0)
    assert before > 0 and (turn.item, turn.points) == ("mayans", match.game.scores(match.state)[0] - before)


def test_a_first_win_is_news_once_with_the_advisor_and_once_without():
    results, told = [], []
    for advised in (3, 3, 0, 0):
        results.append(won(opponents=("fair", "good"), moves=9, advised=advised))
        told.append(news_of(results[-1:], results, None))
    assert told == [
        "Red: first win against good opponents (with the advisor), "
        "the best score by a person on this computer.",
        "Red: the 2nd best score by a person on this computer.",
        "Red: first win against good opponents without the advisor, "
        "the 3rd best score by a person on this computer.",
        "Red: the 4th best score by a person on this computer.",
    ]
