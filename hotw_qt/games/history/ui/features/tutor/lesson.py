"""The lesson: Egypt's turn step by step, and then a second epoch of the learner's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import (
    ARMY,
    BUILDS,
    END_MOVE,
    FLEET,
    FORT,
    KEEP_MOVE,
    PLAY,
    START_MOVE,
    Move,
)
from hotw_qt.games.history.engine.words import listed
from hotw_qt.games.history.ui.features.advisor.dock import AdvisorDock
from hotw_qt.games.history.ui.features.tutor.progress import (
    LEARNER,
    has_built_again,
    has_made,
    has_noted,
    own_notes,
)
from hotw_qt.games.history.ui.phrases import score_lines
from hotw_qt.games.history.ui.recap.sheets import DIGEST
from hotw_qt.games.history.ui.screen import HistoryScreen
from hotw_qt.ui.features.tutor import step

Step = step.Step[HistoryScreen]
Target = Callable[[HistoryScreen], QWidget | str | None]  # gives a widget or a place

_ATTACK = Move(ARMY, "upper-tigris")
_WEAPONRY = Move(PLAY, "weaponry")
_CLOSE_UP = 2.1


def _doing(
    title: str, text: str, task: str, move: Move, target: Target | None = None, dock: str = ""
) -> Step:
    """One move, which is on the map unless a widget is named."""
    return Step(title, text, task, has_made(move), move, target or move.target, dock)


def _keep_button(screen: HistoryScreen) -> QWidget | None:
    choices = screen.decision.choices.widget
    return choices.buttons.get(KEEP_MOVE) if choices else None


def _card(card: str, screen: HistoryScreen) -> QWidget | None:
    return next((tile for tile in screen.hand.tiles if tile.facts.card.id == card), None)


def _area(name: str, screen: HistoryScreen) -> QWidget | None:
    index = screen.session.view.state.rules.board.areas.index[name]
    return next((tile for tile in screen.race.rows.tiles if tile.facts.area == index), None)


def _digest(screen: HistoryScreen) -> QWidget | None:
    return screen.stage.panels[DIGEST].heading if DIGEST in screen.stage.panels else None


def _big_button(screen: HistoryScreen) -> QWidget:
    return screen.decision.proceed


def _best_advice(screen: HistoryScreen) -> QWidget | None:
    dock = screen.stage.window().findChild(AdvisorDock)
    return dock.suggestions.cards[0].do if dock is not None and dock.suggestions.cards else None


def _fort(screen: HistoryScreen) -> QWidget | str | None:
    """The button, and once that is down, a land."""
    return (
        next(iter(screen.play.open_moves()), None)
        if screen.play.unit == FORT
        else screen.decision.units[FORT]
    )


def _end_when_spent(screen: HistoryScreen) -> QWidget | None:
    legal = screen.session.view.moves()
    return (
        _big_button(screen) if END_MOVE in legal and not any(move.verb in BUILDS for move in legal) else None
    )


def _look_at_egypt(screen: HistoryScreen) -> None:
    screen.map.set_zoom(_CLOSE_UP)
    anchors = screen.atlas.anchors
    screen.map.centre_on((anchors["nubia"] + anchors[_ATTACK.target]) / 2, smooth=False)


def _has_won(view: HistoryView) -> bool:
    return any(battle.won for battle in own_notes(view, notes.Fought)[:2])


def _last_roll(view: HistoryView) -> str:
    battle = own_notes(view, notes.Fought)[-1]
    attack, defence = battle.rolls[-1]
    bonus = f", plus {battle.terms.bonus}," if battle.terms.bonus else ""
    return f"Your best die was {max(attack)}{bonus} against Sumeria’s {max(defence)}"


def _after_defeat(view: HistoryView) -> str:
    return (
        f"Bad luck! {_last_roll(view)}, so your army is lost. It happens to every conqueror. "
        "You may attack as often as you have strength, and some cards can be played while you build."
    )


def _after_battles(view: HistoryView) -> str:
    outcome = (
        f"Victory! {_last_roll(view)}, and Upper Tigris is yours."
        if _has_won(view)
        else f"{_last_roll(view)}, and Sumeria holds on. Never mind: you have plenty to score."
    )
    return f"{outcome} When you take a land, a city there is destroyed, and a capital becomes a city."


def _first_score(view: HistoryView) -> str:
    scored = own_notes(view, notes.Scored)[0]
    lines = score_lines(view.state.rules, scored.sources)
    sources = [
        f"{points} for {standing} in {name}" if standing else f"{points} for {name.lower()}"
        for name, standing, points in lines
    ]
    return (
        f"You bank {scored.points} points: {listed(sources)}. "
        "Egypt’s pieces never move again, but they score in every epoch for as long as they survive."
    )


def _second_draw(view: HistoryView) -> str:
    empire = view.state.rules.empires[view.state.drawn]
    if len(view.moves()) == 1 or KEEP_MOVE not in view.moves():
        choice = "Nobody may have two empires, or none, and that limits your choice."
    else:
        choice = "Keep it, or pass it and hope to be passed a better one."
    return (
        "Now whoever has had the least strength so far draws first, and the areas have new values. "
        f"You have drawn {empire.name}, with strength {empire.strength}. {choice}"
    )


def _second_empire(view: HistoryView) -> str:
    state = view.state
    empire = state.rules.empires[state.turn.major]
    crowded = any(state.armies[land] for land in empire.start_lands)
    return (
        f"You now lead {empire.name}, with strength {empire.strength}. "
        "A new empire grows only from its own lands, never from Egypt’s."
        + (" Any army in its start land, even yours, retreats to make way." if crowded else "")
    )


def _is_second_draw(view: HistoryView) -> bool:
    return has_noted(notes.Drafted, 2)(view) or (view.state.epoch > 1 and view.is_my_move)


LESSON = (
    Step(
        "Welcome",
        "You are Athena, in red. In each of seven epochs you will lead a new empire, spread it across the "
        "map, and score for all that you hold. The highest score wins. Let us play the first two together.",
        dock="areas",
    ),
    _doing(
        "The draft",
        "Each epoch opens with a draft: you draw an empire, and keep it or pass it to a rival. You have "
        "drawn Egypt. Its strength, 5, is how many pieces it can build. No empire of this epoch has more.",
        "Press Keep.",
        KEEP_MOVE,
        _keep_button,
    ),
    Step(
        "The order of play",
        "Egypt is yours! Odin and Isis draw next, in secret. Then the empires take their turns in the order "
        "of history, from left to right along this track. Only Sumeria comes before Egypt.",
        "Press Next, and watch.",
        target=lambda screen: screen.track.tiles[0],
    ),
    Step(
        "Sumeria rises",
        "Your rivals’ moves are shown one at a time.",
        "Watch for a moment.",
        has_noted(notes.TurnBegan),
        prepare=_look_at_egypt,
    ),
    _doing(
        "Event cards",
        "Your turn! You hold nine event cards to last the whole game, and may play two in a turn. "
        "Point at one to read it. The playable ones are lit. This one gives Egypt two free armies.",
        "Click Civil Service.",
        Move(PLAY, "civil-service"),
        partial(_card, "civil-service"),
    ),
    _doing(
        "Starting an empire",
        "Egypt begins in the Nile Delta, with one army and a capital. That army costs 1 strength. "
        "The capital will score 2 points in every epoch that you hold it.",
        "Press Start empire.",
        START_MOVE,
        _big_button,
    ),
    _doing(
        "Building",
        "Pieces never move. An empire grows by building next to its own lands, in the places marked in "
        "green. Nubia has a gold gem, a resource, and two resources earn a monument.",
        "Click Nubia to build an army there.",
        Move(ARMY, "nubia"),
    ),
    _doing(
        "Areas",
        "Lands are grouped in areas, and yours are in North Africa. One land in an area is presence, and "
        "scores its value. Three, and more than any rival, is domination, for double. You need one more.",
        "Click Libya.",
        Move(ARMY, "libya"),
    ),
    Step(
        "Domination",
        "You dominate North Africa. Every land of it would be control, for triple. This is the race for the "
        "areas: what each is worth, how many lands each player has there, and how many you need for more.",
        target=partial(_area, "north-africa"),
        dock="areas",
    ),
    Step(
        "Who is winning",
        "Each player’s large figure is their score: the points that they have banked, plus "
        "what they would add if they scored now. You bank yours at the end of your turn.",
        target=lambda screen: screen.scoreboard.tiles[LEARNER],
    ),
    _doing(
        "Fleets",
        "Egypt can sail, and an empire that can sail must build at least one fleet. A fleet costs 1 "
        "strength, like an army, and each sea that you hold scores 1 point.",
        "Click the Eastern Mediterranean.",
        Move(FLEET, "eastern-mediterranean"),
    ),
    _doing(
        "Crossing the sea",
        "See how many lands are open! A fleet is a bridge to every coast of its sea. The Levant has your "
        "second resource, and gives you presence in the Middle East, the richest area of this epoch.",
        "Click the Levant.",
        Move(ARMY, "levant"),
    ),
    _doing(
        "Combat",
        "To attack, build in a rival’s land, hatched in red. You roll two dice and the defender one. The "
        "highest die wins, and ties are rolled again. Rest the pointer on a land to see your exact odds.",
        "Click Upper Tigris to attack it.",
        _ATTACK,
    ),
    Step(
        "A setback",
        _after_defeat,
        "Click the Weaponry card, which adds 1 to your rolls.",
        lambda view: _has_won(view) or has_made(_WEAPONRY)(view),
        _WEAPONRY,
        partial(_card, _WEAPONRY.target),
    ),
    Step(
        "Once more",
        "Weaponry lasts for the rest of the turn. Point at Upper Tigris, and see how your odds have risen.",
        "Click Upper Tigris again.",
        lambda view: _has_won(view) or has_made(_ATTACK, 2)(view),
        _ATTACK,
        _ATTACK.target,
    ),
    Step("After the battle", _after_battles),
    Step(
        "Ending the turn",
        "Strength cannot be saved for later, so a turn ends when it is spent. Then your two resources will "
        "raise a monument in your capital, and you will score.",
        "Press End turn.",
        has_noted(notes.Scored),
        END_MOVE,
        _big_button,
    ),
    Step("Scoring", _first_score, "Press Next, and watch."),
    Step(
        "The epoch closes",
        "Isis has her turn, and then a new draft begins.",
        "Watch for a moment.",
        _is_second_draw,
    ),
    Step(
        "Your own choice", _second_draw, "Press Keep or Pass, as you think best.", has_noted(notes.Drafted, 2)
    ),
    Step(
        "Epoch II",
        "An empire that is passed to you stays a secret, even from you, until its turn comes.",
        "Watch for a moment. If an army of yours must retreat, click a marked land.",
        has_noted(notes.TurnBegan, 2),
    ),
    Step(
        "While you were away",
        "As each of your turns begins, this says what you have lost since your last, to whom, and what it "
        "costs you. The lands are tagged on the map. So you can skip your rivals’ turns and miss nothing.",
        target=_digest,
    ),
    Step(
        "A new empire",
        _second_empire,
        "Press Start empire.",
        has_made(START_MOVE, 2),
        target=_big_button,
    ),
    Step(
        "The advisor",
        "The advisor lists its three best moves, with its reasons, and marks the best in gold. It sees only "
        "what you see. Press A at any time, and it makes one move for you.",
        "Take its advice, or click any marked land.",
        has_built_again(1),
        target=_best_advice,
        dock="advisor",
    ),
    Step(
        "Forts",
        "Later empires will attack you. Up to three armies can hold a land, and a fort there adds 1 to their "
        "rolls. It costs 1 strength, and is worth it where there is a capital to guard.",
        "Press Fort and click a marked land, or build something else.",
        has_built_again(2),
        target=_fort,
    ),
    Step(
        "Hard ground",
        "Across mountains or forests, or against a landing from the sea, the defender rolls two dice, so "
        "look at the odds before you attack. The rest is up to you!",
        "Spend your strength as you like, then press End turn.",
        has_noted(notes.Scored, 2),
        target=_end_when_spent,
    ),
    Step(
        "Well played!",
        "That is the whole game: draft, build, fight and score, with five epochs still to come. Areas change "
        "in value, so look ahead. F1 opens the manual, and Ctrl+Z takes back a move until dice are rolled.",
        "Play on, or go to the title page for a game of your own.",
    ),
)
