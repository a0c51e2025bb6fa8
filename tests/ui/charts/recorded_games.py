"""Games of History of the World, played at random, for the charts, replay, tables and high scores."""

from dataclasses import replace
from functools import cache

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.match import Match
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.seats import SEAT_COLOURS, Computer, Seat, Setup
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.game import SEAT_IDS
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import SaveWriter
from tests.reading import match_in


def play_until(match, stop=lambda match: False, seed=1):
    chance = SeededChance(seed)
    while not match.is_over and not stop(match):
        moves = match.game.candidates(match.state)
        match.play(match.to_act, chance.draw([move for move in moves if move.verb != "end"] or moves))
    return match


def begun(players="hcc", options=("fortresses",), seed=1, rule_set=None):
    """One letter a seat: h for a human, c for a computer."""
    seats = tuple(
        Seat(id_, id_.title(), SEAT_COLOURS[id_], Computer("random") if kind == "c" else None)
        for kind, id_ in zip(players, SEAT_IDS, strict=False)
    )
    return Match.begin(
        DEFINITION, rule_set or rule_sets.standard("history"), Setup(seats, frozenset(options)), seed
    )


@cache
def _finished(players, options):
    return SaveWriter(play_until(begun(players, options))).to_bytes()


def finished(players="hcc", options=("fortresses",)):
    return match_in(_finished(players, options), "finished")


def under_way(players="hcc", seed=1):
    """At the start of the first seat's turn in Epoch III."""
    return play_until(
        begun(players, seed=seed), lambda match: match.state.epoch == 3 and match.state.turn.player == 0
    )


def renamed(match, *names):
    for index, name in enumerate(names):
        match.reseat(index, replace(match.setup.seats[index], name=name))
    return match


def on_screen(window, match):
    """With computer turns paused, and whoever is to move let in."""
    window.start(match).pacing.set_paused(True)
    if isinstance(window.session.waiting, messages.HandOver):
        window.session.send(requests.Enter())
    assert window.session.can_act or match.is_over
    return window.session


def hand_over(window):
    """Gives the viewer's seat to a newcomer, who has yet to come in."""
    window.session.send(requests.Replace(window.session.viewer, "Newcomer", None))
    assert isinstance(window.session.waiting, messages.HandOver)
