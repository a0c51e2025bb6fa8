"""A power's score as if the game ended now: what it is made of, and the awards that it has yet to meet."""

from collections import Counter

from hotw_qt.games.pax.engine.award_gaps import award_gap
from hotw_qt.games.pax.engine.awards import TESTS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import great_war_points, points_to_come, standing
from hotw_qt.games.pax.engine.wording import source_in_words
from hotw_qt.games.pax.ui.pages.affairs import add_relations
from hotw_qt.games.pax.ui.phrases import condition_in_words, number, pounds, rate_of_exchange
from hotw_qt.ui.widgets.page import Page


def _banked(state: State, player: str) -> dict[str, int]:
    return {
        source: points for (scorer, source), points in state.points.items() if scorer == player and points
    }


def all_points(state: State, player: str) -> dict[str, int]:
    """By source, the largest first. They add up to the player's standing."""
    points = Counter(_banked(state, player))
    points.update(points_to_come(state, player))
    return {source: amount for source, amount in points.most_common() if amount}


def breakdown(state: State, player: str) -> dict[str, int]:
    """In words: what is banked, then each thing that is still to come."""
    if state.decision is None:
        return {source_in_words(source): points for source, points in all_points(state, player).items()}
    treasury = f"Treasury of {pounds(state.treasury[player])} ({rate_of_exchange(state, player)})"
    to_come = {"treasury": 0, "final-income": 0} | points_to_come(state, player)
    return {"Banked": state.score(player)} | {
        treasury if source == "treasury" else source_in_words(source): points
        for source, points in to_come.items()
    }


def great_war_in_words(state: State) -> str:
    everybody, culprit = (number(great_war_points(state, blamed=blamed)) for blamed in (False, True))
    return f"The Great War now would score {everybody} VP for each power, but {culprit} for the one to blame."


def power_pages(state: State, player: str) -> tuple[Page, Page, Page]:
    """Its score, the awards that it has not met, and its affairs."""
    page, awards, affairs = Page(), Page(), Page()
    page.heading("If the game ended now" if state.decision else "Victory points", "VP")
    for source, points in breakdown(state, player).items():
        page.line(source, number(points), tone="error" if points < 0 else "ink")
    page.total("Score", number(standing(state, player)))
    if state.decision:
        page.line(great_war_in_words(state), tone="muted")
        if banked := _banked(state, player):
            page.heading("Banked", "VP")
        for source, points in banked.items():
            page.line(source_in_words(source), number(points))
    _add_awards_not_met(awards, state, player)
    add_relations(affairs, state, player)
    return page, awards, affairs


def _add_awards_not_met(page: Page, state: State, player: str) -> None:
    awards = [
        award
        for award in state.rules.awards.values()
        if award.test in TESTS
        and (not award.power or state.party(award.power) == player)
        and not TESTS[award.test](state, player, award)
    ]
    if awards:
        page.heading("Awards not met", "VP")
    for award in sorted(awards, key=lambda award: not award.power):
        when = ", each turn" if award.timing == "each-turn" else ""
        page.line(source_in_words(award.id) + when, number(award.vp))
        page.line(f"Condition — {condition_in_words(state, award)}.", tone="muted")
        page.line(f"{award_gap(state, player, award)}.", tone="warning" if award.vp > 0 else "good")
