"""The lesson: Japan's first go step by step, and then the rest of two turns, whatever the rivals do."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hotw_qt.games.pax.engine.moves import Place, Propose, Sign
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.features.tutor import progress
from hotw_qt.games.pax.ui.features.tutor.progress import LEARNER, has_placed, is_past
from hotw_qt.games.pax.ui.news import NEWS
from hotw_qt.games.pax.ui.orders.order import MERCHANT
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.ui.features.tutor import step

Step = step.Step[PaxScreen]

_CLOSE_UP = 2.6
_ANY_QUESTION = "If you are asked anything else, answer as you like."


def _tool_then(tool: str, place: str, screen: PaxScreen) -> QWidget | str | None:
    """The button, and once that is down, the place."""
    if screen.play.step_kind != "go":
        return None
    return place if screen.play.tool == tool else screen.turn_dock.tools[tool]


def _way_on(screen: PaxScreen) -> QWidget | None:
    """The button that lets play go on, where there is just one."""
    if panel := screen.decisions.panel:
        return panel.standing
    return screen.turn_dock.finish if screen.play.step_kind else None


def _draft(screen: PaxScreen) -> QWidget | None:
    panel = screen.decisions.panel
    return panel.draft if panel and screen.play.step_kind == OFFER and not screen.decisions.dialog else None


def _seat(screen: PaxScreen) -> int:
    return screen.play.state.players.index(LEARNER)


def _own_tile(screen: PaxScreen) -> QWidget:
    return screen.scoreboard.tiles[_seat(screen)]


def _sheet(key: str, screen: PaxScreen) -> QWidget | None:
    return screen.stage.panels[key].heading if key in screen.stage.panels else None


def _look_at(place: str, screen: PaxScreen) -> None:
    """The map may have followed a rival to the other side of the world."""
    screen.map.set_zoom(_CLOSE_UP)
    screen.map.reveal(place, smooth=False)
    screen.map.cursor_place = place


def _put_down(screen: PaxScreen) -> None:
    screen.play.open_place("")


def _open_news(screen: PaxScreen) -> None:
    if NEWS not in screen.stage.panels:
        screen.news.show_gazette()


AN_OFFER = Step(
    "An offer",
    "Powers may now bargain over money, markers and treaties. A defensive treaty with Britain scores "
    "Japan 2 VP a turn, but binds each of you to fight if the other is attacked.",
    "Press Make an offer. The treaty is drafted for you, so send it, even if Britain is likely to refuse.",
    progress.has_had_an_answer,
    target=_draft,
    detour=progress.before_the_offer,
)
FIRST_OFFER = Propose((Sign(LEARNER, "great-britain", "defensive", 3),))

LESSON = (
    Step(
        "Welcome",
        "It is 1880, and you govern Japan. Four rivals are dividing the world with you, in up to ten turns "
        "of four years. Colonies earn money, money buys victory points (VP), and the most points win.",
        target=LEARNER,
        prepare=partial(_look_at, "korea"),
    ),
    Step(
        "Money and points",
        "You have £30. Whatever is left as the turn ends becomes points, and nothing is carried over. "
        "Japan pays £3 for a point, and rich Britain £10. So invest while there are turns left to earn it "
        "back.",
        target=lambda screen: screen.turn_dock.treasury,
    ),
    Step(
        "Links",
        "You can place a marker only where you have a link home, and it earns only while the link lasts. "
        "Links run through areas that you control and oceans with your merchant fleets. Yours is in the "
        "North China Sea.",
        target="north-china-sea",
    ),
    Step(
        "A protectorate",
        "A protectorate costs £20 and gives you control. Each turn it earns four times the area’s value, "
        "less £10 and the upkeep of its army. Korea is worth 8, the best in reach. An army goes with the "
        "marker.",
        "Press Protectorate, then click Korea.",
        has_placed("korea"),
        Place(LEARNER, "protectorate", "korea", "a10", LEARNER),
        partial(_tool_then, "protectorate", "korea"),
        prepare=partial(_look_at, "korea"),
    ),
    Step(
        "An interest",
        "China proper is not open to control, but an interest costs £5, earns the area’s value each turn, "
        "and starts no quarrel. Markers here raise Chinese resentment; at 100, China rebels.",
        "Press Interest, then click Manchuria.",
        has_placed("manchuria"),
        Place(LEARNER, "interest", "manchuria"),
        partial(_tool_then, "interest", "manchuria"),
        prepare=partial(_look_at, "manchuria"),
    ),
    Step(
        "Your rivals",
        "Your markers are pending until everybody has moved. You have £5 left, enough for an interest in "
        "Formosa, which would pay for itself in one turn. Every price is shown before you click.",
        "Spend it or keep it, then press Finish moving and watch.",
        is_past(1, Phase.MOVEMENT),
        target=_way_on,
        prepare=_put_down,
    ),
    Step(
        "Colonial combat",
        "Now each new protectorate is fought for. If you must lose strength, choose which units bear the "
        "loss.",
        "Watch, and answer if you are asked.",
        is_past(1, Phase.COLONIAL_COMBAT),
    ),
    Step("The battle", progress.the_battle, target="korea"),
    AN_OFFER,
    Step("The answer", progress.the_answer),
    Step(
        "The end of 1880",
        "After the bargaining come the Congress and any wars. Then each treasury is turned into points, "
        "and the next turn opens with new events and a new acting order.",
        "Answer any questions as you like. No offers this turn ends your bargaining.",
        progress.has_second_go,
        target=_way_on,
    ),
    Step(
        "The news",
        "This sheet gives the turn’s events, your income, and what has happened since your last move, with "
        "whatever touches you first. Losses and quarrels are tagged on the map. Press S to see what you "
        "missed.",
        target=partial(_sheet, NEWS),
        prepare=_open_news,
    ),
    Step(
        "Merchant fleets",
        "A second merchant fleet has arrived. Each may sail once a turn, for nothing, to an ocean that would "
        "then be linked. The South China Sea opens Indochina, Sarawak and the coast of southern China.",
        "Press Merchant fleet, then click the South China Sea.",
        progress.has_sailed,
        target=partial(_tool_then, MERCHANT, "south-china-sea"),
        prepare=partial(_look_at, "south-china-sea"),
    ),
    Step("Tension and blame", progress.the_tension, target=lambda screen: screen.tension),
    Step("Who is winning", progress.the_score, target=_own_tile),
    Step(
        "Awards",
        "Your score card lists the awards that you have yet to meet. Japan’s own are 10 VP for a "
        "possession in China proper where nobody else has control, and 5 VP if no rival controls any of "
        "Southeast Asia.",
        target=_own_tile,
    ),
    Step(
        "Over to you",
        "Pick a marker, and the map shows where it pays best; orange means trouble. A big army costs its "
        "strength in upkeep abroad, so send a small one to Korea and bring the big one home. Press A for "
        "the advisor’s move.",
        f"Play out 1884 as you like, then press Finish moving. {_ANY_QUESTION}",
        is_past(2, Phase.FINAL_RECORD),
    ),
    Step(
        "Well played!",
        "That is the game: invest early, bargain, and keep an eye on the tension. F2 explains whatever is "
        "under the pointer, and the compass on the toolbar opens a page of strategy for your power.",
        "Play on, or go to the title page for a game of your own.",
    ),
)
