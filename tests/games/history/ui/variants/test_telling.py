"""What the window says of a variant's rules and cards."""

from dataclasses import replace

import pytest

from hotw_qt.core.game import Context
from hotw_qt.core.journal import Entry
from hotw_qt.core.past import seen_by
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.scenarios.scripted_chance import ScriptedChance
from hotw_qt.games.history.ui.board.geography import describe_map
from hotw_qt.games.history.ui.facts.card_effects import effects_in_force
from hotw_qt.games.history.ui.features.encyclopedia.facts import game_facts
from hotw_qt.games.history.ui.narration import messages
from hotw_qt.games.history.ui.place_text import forbidden_line, stakes_lines
from hotw_qt.games.history.ui.race import standings
from hotw_qt.games.history.ui.recap.digest import absence, digest
from hotw_qt.games.history.ui.recap.digest_page import digest_page
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.help.browser import HelpBrowser
from hotw_qt.ui.map.terrain.linework import linework
from hotw_qt.ui.map.terrain.passages import passages
from tests.games.history.ui.screens import held, seat_at, staged_match, variant
from tests.games.history.ui.variants.positions import EDITION, INVENTION, position


def hover(match, move):
    return stakes_lines(match.view(match.to_act), match.game.parse(move))


def test_the_odds_against_a_shielding_fort_give_every_result():
    lines = hover(position(EDITION, [], "start", lands='levant = "babylonia 1 fort"'), "army levant")
    assert lines[1:5] == [
        "24% to win the battle",
        "7% both sides die, leaving it vacant",
        "27% to lose, but destroy the fort",
        "42% to lose, and do no harm",
    ]
    assert {"The fort takes the first loss", "A tie costs both sides"} <= set(lines)


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ((4, 1, 3), "ties with Blue in Levant, and is lost along with the fort."),
        ((6, 1, 3, 3, 1, 3), "ties with Blue in Levant: both sides die, and nobody holds it."),
        ((6, 1, 3, 2, 1, 3), "is beaten by Blue in Levant, destroying the fort."),
    ],
)
def test_ties_and_razed_forts_are_told(dice, told):
    match = position(EDITION, [], "start", lands='levant = "babylonia 1 fort"')
    told_of = []
    match.game.apply(
        match.state, match.game.parse("army levant"), Context(ScriptedChance(list(dice), []), told_of)
    )
    entry = Entry(0, "army levant", dice, tuple(told_of), ())
    assert messages(entry, match.view(0))[0].text.endswith(told)


def test_a_rivals_lasting_cards_explain_the_odds_and_the_forbidden_lands():
    match = position(
        INVENTION, ["citadels", "diplomacy"], "start", "army zagros", "play citadels", "play diplomacy"
    )
    for move in ("pick green", "end"):
        match.play(0, match.game.parse(move))
    view = match.view(2)
    assert forbidden_line(view, "zagros") == "Diplomacy forbids you to attack it"
    assert [effect.text for effect in effects_in_force(view, False)] == [
        "Green may not attack lands of Ada.",
        "Ada’s armies in lands with a city or capital add 1 in defence.",
    ]

    match = position(
        INVENTION, ["citadels"], "start", "play citadels", "end", "start", "end", "start", "army zagros"
    )
    lines = hover(match, "army upper-tigris")
    assert "In force here: Citadels" in lines and any(line.endswith("+1 from cards") for line in lines)


def test_points_taken_by_a_card_are_in_the_news_and_the_digest():
    match = position(INVENTION, [], "start", more="scores = { red = 9 }")
    match.state.hands[2] = (match.game.rules.card_names.index["tribute"],)
    for move in ("end", "play tribute"):
        entry = match.play(match.to_act, match.game.parse(move))
    view = seen_by(match.view(None), 0)
    assert messages(entry, view)[1].text == "Tribute: Ada loses 2 points and Green gains 2 points."
    assert "Tribute: banked points, −2" in digest_page(view, digest(view, *absence(view))).text()


def test_three_lands_with_no_rival_need_no_more_for_control():
    lands = 'levant = "sumeria 1", palestine = "sumeria 1", zagros = "sumeria 1"'
    state = position(EDITION, [], lands=lands).state
    assert standings.need(state, state.rules.board.areas.index["middle-east"], 0) is None


def test_a_card_that_fights_as_it_is_played_shows_its_odds(window, qtbot):
    screen = seat_at(window, qtbot, position(EDITION, ["jewish-revolt"], lands='palestine = "babylonia 1"'))
    assert held(screen, "jewish-revolt").facts.status.startswith("66% to win the battle\n17% both sides die")


def test_an_ability_goes_with_its_empire_and_help_says_how_the_variant_differs(window, qtbot):
    rule_set = replace(variant(INVENTION), name="*Mine* <b>[x](y)")
    text = 'players = ["red", "blue"]\nepoch = 1\nempires = { red = "egypt", blue = "aryans" }'
    screen = seat_at(window, qtbot, staged_match(text, rule_set))
    ability = "Pyramids: This turn, one resource pays for a monument."
    rules = screen.session.view.state.rules
    assert ability in screen.decision.card.facts.text()
    assert any(ability in tile.toolTip() for tile in screen.track.tiles)
    assert ("Ability", ability) in game_facts(rules, rules.empires[rules.empire_names.index["egypt"]])

    window.action("help-rules").trigger()
    page = window.findChild(HelpBrowser).reader.toPlainText()
    assert page.startswith("The full rules\nThis game: *Mine* <b>[x](y)\n")
    assert ability in page and "Pay three points." in page and "H1.1" in page


def test_a_one_card_minor_empire_is_described_by_its_card():
    rules = Rules(variant(EDITION))
    facts = dict(game_facts(rules, rules.empires[rules.empire_names.index["palestine-kingdom"]]))
    assert list(facts) == ["Appears in", "Its card"]


def test_neighbours_whose_shapes_do_not_touch_are_joined_by_a_passage():
    maps = [describe_map(each) for each in (rule_sets.standard("history"), variant(EDITION))]
    assert [len(passages(each, linework(each))) for each in maps] == [0, 8]
