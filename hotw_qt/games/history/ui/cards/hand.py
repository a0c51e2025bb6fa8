"""The viewer's hand, every card in sight. The pointer or the focus shows one whole."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.engine import cards, picks
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import PICK, PLAY, Move
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.games.history.engine.state import MONUMENT, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.cards.face import CardFace, card_terms
from hotw_qt.games.history.ui.cards.odds import play_lines
from hotw_qt.games.history.ui.cards.pictures import picture_of
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.emblems import paint_picture
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend
from hotw_qt.ui.widgets.lettering import CENTRE, write, write_within
from hotw_qt.ui.widgets.strip import Room, Strip, Tile

LAST_CHANCE, EXPIRED = "Last chance", "Expired"
_ENLARGED_WIDTH = 226
_WIDEST = 136
_TREMOR = 8  # pixels that the pointer may slip in a click
_LARGE = 104  # the height from which the name is larger


class Held(NamedTuple):
    card: Card
    picture: str
    text: str
    is_playable: bool
    is_dormant: bool  # it cannot be played in this epoch
    ribbon: str
    status: str
    verb: str = PLAY  # of the move that a click makes

    @property
    def move(self) -> Move:
        return Move(self.verb, self.card.id)

    @property
    def in_full(self) -> str:
        return f"{self.card.name}. {card_terms(self.card)}. {self.text} {self.status}"


def is_discarding(state: State) -> bool:
    return picks.target_table(state) == "cards"


class HeldTile(Tile[Held]):
    has_tooltip = False

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)  # for the hand, to which the moves pass

    def draw(self, painter: QPainter, box: QRectF) -> None:
        held, colours = self.facts, theme.colours()
        if held.is_playable:
            ink = colours.good if held.verb == PLAY else colours.error
            self.draw_frame(painter, box, blend(colours.field, ink, 0.14), ink)
        else:
            box.setTop(box.top() + 3)
            self.draw_frame(painter, box, colours.window if held.is_dormant else colours.panel)
        is_one_line = (
            QFontMetricsF(sans(11, bold=True, pixels=True)).horizontalAdvance(held.card.name)
            < box.width() - 4
        )
        words = 28 if box.height() >= 60 else 14 if is_one_line else 22
        side = min(box.height() - words - 4, box.width() - 6, 76)
        painter.setOpacity(1 if held.is_playable else 0.35 if held.is_dormant else 0.75)
        paint_picture(painter, held.picture, QRectF(box.center().x() - side / 2, box.top() + 3, side, side))
        painter.setOpacity(1)
        name = QRectF(box.x() + 2, box.top() + side + 3, box.width() - 4, box.height() - side - 4)
        font = sans(14 if box.height() >= _LARGE else 12, bold=held.is_playable, pixels=True)
        write_within(painter, name, held.card.name, font, colours.muted if held.is_dormant else colours.ink)
        if held.ribbon:
            self._draw_ribbon(painter, box, box.top() + side + 3)

    def _draw_ribbon(self, painter: QPainter, box: QRectF, bottom: float) -> None:
        colours, text, font = theme.colours(), self.facts.ribbon, sans(10, bold=True, pixels=True)
        width = min(box.width(), QFontMetricsF(font).horizontalAdvance(text) + 8)
        ribbon = QRectF(box.center().x() - width / 2, bottom - 12, width, 12)
        painter.fillRect(ribbon, QColor(colours.error if text == LAST_CHANCE else colours.muted))
        write(painter, ribbon, text, font, colours.field, CENTRE)


class Hand(Strip[Held]):
    asked = Signal(QWidget)  # a card that the keyboard should go to, for a discard

    def __init__(self, rules: Rules, emblems: Mapping[str, str]) -> None:
        super().__init__("Your hand", HeldTile, (52, 72, 112))
        self._rules, self._emblems = rules, emblems
        self._excuse = ""
        self._asked_at: Entry | None = None
        self.enlarged: CardFace | None = None
        self._is_map_wanted = False
        self._resting_at: QPoint | None = None  # the pointer, if it has not moved since the cards did
        self.setMouseTracking(True)
        self.pointed.connect(self._enlarge)
        self.fit()

    def show_view(self, view: HistoryView, can_act: bool) -> None:
        state = view.state
        indexes = () if view.seat is None else state.hands[view.seat]
        hand = sorted((state.rules.cards[index] for index in indexes), key=lambda card: card.first_epoch)
        hand.sort(key=lambda card: card.last_epoch < state.epoch)
        is_picking = can_act and state.phase in (TARGET, RETREAT, MONUMENT)
        self._is_map_wanted = is_picking and picks.target_table(state) in picks.ON_THE_MAP
        if self._is_map_wanted or [card.id for card in hand] != [tile.facts.card.id for tile in self.tiles]:
            self._resting_at = QCursor.pos()  # a card that slides under it has not been pointed at
            self._enlarge(None)
        self.show_facts([self._held(view, card, can_act) for card in hand])
        self._gather()
        asked_at = view.journal[-1] if can_act and is_discarding(state) else None
        if asked_at is not None and asked_at is not self._asked_at:
            self.asked.emit(self.tiles[hand.index(state.rules.cards[indexes[-1]])])  # the newest
        self._asked_at = asked_at
        excuse = "" if hand else "Hands are hidden." if view.seat is None else "You have no cards left."
        if excuse != self._excuse:
            self._excuse = excuse
            self.setAccessibleDescription(excuse)
            self.update()

    def take_focus(self) -> None:
        """On the first card that can be played."""
        if self.tiles:
            max(self.tiles, key=lambda tile: tile.facts.is_playable).setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        rest = self._resting_at
        if rest is not None and (event.globalPosition().toPoint() - rest).manhattanLength() > _TREMOR:
            self._resting_at = None
            self._enlarge(self.pointed_tile.facts if self.pointed_tile else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._gather()

    def _gather(self) -> None:
        """A few cards lie together in the middle."""
        margin = max(3, round(self.width() - len(self.tiles) * _WIDEST * Room.of(self).zoom) // 2)
        self.line.setContentsMargins(margin, 1, margin, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            write(
                painter,
                QRectF(self.rect()),
                self._excuse,
                sans(14, pixels=True),
                theme.colours().muted,
                CENTRE,
            )

    def _held(self, view: HistoryView, card: Card, can_act: bool) -> Held:
        state, rules = view.state, view.state.rules
        is_playable = can_act and Move(PLAY, card.id) in view.moves()
        is_last = min(card.last_epoch, rules.last_epoch) == state.epoch
        has_had_turn = view.seat is not None and bool(state.finished >> view.seat & 1)
        if card.last_epoch < state.epoch or (is_last and has_had_turn):
            ribbon, status = EXPIRED, "Its time has passed."
        elif card.first_epoch > state.epoch:
            ribbon, status = (
                f"Epoch {roman(card.first_epoch)}",
                f"Keep it for Epoch {roman(card.first_epoch)}.",
            )
        else:
            ribbon = LAST_CHANCE if is_last else ""
            if is_playable:
                status = "Click to play it."
            elif state.phase == TARGET and state.turn.player == view.seat:
                status = f"{rules.cards[state.turn.card].name} must be finished first."
            elif state.turn.player == view.seat:
                status = cards.play_refusal(state, card.id) or ""
            else:
                status = "Cards are played in your own turn."
            status += " This epoch is its last." * is_last
        is_dormant = ribbon not in ("", LAST_CHANCE)
        picture = picture_of(rules, card, self._emblems)
        if can_act and is_discarding(state):
            return Held(card, picture, card.text(rules), True, False, ribbon, "Click to discard it.", PICK)
        odds = play_lines(view, rules.card_names.index[card.id]) if is_playable else []
        status = "\n".join((*odds, status.strip()))
        return Held(card, picture, card.text(rules), is_playable, is_dormant, ribbon, status)

    def _enlarge(self, held: Held | None) -> None:
        if self.enlarged is not None:
            self.enlarged.hide()
            self.enlarged.deleteLater()
            self.enlarged = None
        stage, tile = self.parentWidget(), self.pointed_tile
        if held is None or stage is None or tile is None:
            return
        if self._is_map_wanted or (self._resting_at is not None and not tile.hasFocus()):
            return
        face = self.enlarged = CardFace(self._rules, held.card, self._emblems, held.status, upright=True)
        face.setParent(stage)
        face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        face.ensurePolished()
        foot, width = tile.mapTo(stage, QPoint(tile.width() // 2, 0)), _ENLARGED_WIDTH
        while face.heightForWidth(width) > foot.y() and width < stage.width():  # a long text needs it wider
            width = min(stage.width(), width + _ENLARGED_WIDTH // 2)
        face.resize(width, face.heightForWidth(width))
        left = max(0, min(foot.x() - face.width() // 2, stage.width() - face.width()))
        face.move(left, max(0, foot.y() - face.height() - 2))
        face.show()
