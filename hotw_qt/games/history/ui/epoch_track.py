"""The epoch's empires in order of play: who has played each, which is playing, and which may still come."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from hotw_qt.games.history.engine import notes, open_draft, secrets
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.state import OVER
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui import open_draft_text
from hotw_qt.games.history.ui.cards.of_empires import ability_lines
from hotw_qt.games.history.ui.phrases import epoch_text
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.emblems import paint_picture
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, round_pen
from hotw_qt.ui.theme.player_colours import swatch
from hotw_qt.ui.widgets.lettering import CENTRE, RIGHT, fits, fitted, write
from hotw_qt.ui.widgets.strip import Strip, Tile
from hotw_qt.ui.widgets.text import label

Progress = Literal["played", "playing", "coming", "absent"]
_ROOM_FOR_EMBLEM = 106


class Stop(NamedTuple):
    empire: int
    name: str
    emblem: str
    strength: int
    progress: Progress
    player: str  # a seat's id, if the viewer knows whose it is
    remark: str
    in_full: str


class StopTile(Tile[Stop]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        stop, colours = self.facts, theme.colours()
        fills: dict[str, str | QColor] = {
            "playing": blend(colours.field, colours.selection, 0.8),
            "coming": colours.field,
            "played": colours.panel,
        }
        self.draw_frame(
            painter,
            box,
            fills.get(stop.progress, colours.window),
            colours.brass if stop.progress == "playing" else None,
        )
        painter.setOpacity(0.55 if stop.progress == "absent" else 1)
        inner, size = box.adjusted(4, 1, -3, -1), 15 if box.height() > 48 else 13
        # A word that says little gives way before the emblem does.
        names = stop.name, stop.name.removesuffix(" Empire").removesuffix(" Dynasty")
        least, room = sans(10, bold=True, pixels=True), box.width() - box.height() - 1
        name = next((each for each in names if fits(each, least, room)), "")
        has_emblem = box.width() >= _ROOM_FOR_EMBLEM and bool(name)
        name = name if has_emblem else stop.name
        if has_emblem:
            inner.setLeft(self._draw_emblem(painter, box))
        top = QRectF(inner.x(), inner.y() + 1, inner.width(), inner.height() / 2)
        bottom = top.translated(0, top.height() - 2)
        if not has_emblem:
            top = write(painter, top, str(stop.strength), sans(12, pixels=True), colours.muted, RIGHT)
        bold = sans(size if has_emblem else 12, bold=True, pixels=True)
        write(painter, top, name, fitted(name, bold, top.width()), colours.ink)
        if stop.player:
            swatch(stop.player).paint(painter, round(bottom.x()), round(bottom.center().y() - 6), 12, 12)
            bottom.setLeft(bottom.left() + 14)
        ink = colours.ink if stop.player else colours.muted
        write(
            painter,
            bottom,
            stop.remark,
            fitted(stop.remark, sans(size - 1, pixels=True), bottom.width()),
            ink,
        )

    def _draw_emblem(self, painter: QPainter, box: QRectF) -> float:
        """With the strength on its corner. Gives where the words may begin."""
        colours, side = theme.colours(), box.height() - 11
        square = QRectF(box.x() + 3, box.y() + 3, side, side)
        paint_picture(painter, f"emblems/{self.facts.emblem}", square)
        figure = QRectF(square.right() - 13, box.bottom() - 15, 17, 13)
        painter.setPen(round_pen(colours.field, 1))
        painter.setBrush(QColor(colours.ink))
        painter.drawRoundedRect(figure, 3, 3)
        write(
            painter,
            figure.adjusted(-4, 0, 4, 0),
            str(self.facts.strength),
            sans(12, bold=True, pixels=True),
            colours.field,
            CENTRE,
        )
        return figure.right() + 2


class EpochTrack(Strip[Stop]):
    def __init__(self, emblems: Mapping[str, str]) -> None:
        super().__init__("The empires of this epoch, in order of play", StopTile, (34, 42, 56))
        self._emblems = emblems
        self.epoch = label(role="caption")
        self.epoch.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.epoch.setFixedWidth(52)
        self.line.addWidget(self.epoch)

    def show_view(self, view: HistoryView) -> None:
        state, rules = view.state, view.state.rules
        self.epoch.setText(f"Epoch\n{roman(state.epoch)} of {roman(rules.last_epoch)}")
        self.epoch.setToolTip(epoch_text(rules, state.epoch))
        points = _points_of_this_epoch(view)
        self.show_facts([self._stop(view, empire, points) for empire in rules.epochs[state.epoch].majors])

    def _stop(self, view: HistoryView, index: int, points: Mapping[str, int]) -> Stop:
        state, empire = view.state, view.state.rules.empires[index]
        player = state.empires.index(index) if index in state.empires else NONE
        name = view.setup.seats[player].name if player != NONE else ""
        progress: Progress = "coming"
        if player != NONE and state.finished >> player & 1:
            remark = f"scored {points[empire.id]}" if empire.id in points else "played"
            progress, words = "played", f"{name} {remark}."
        elif index == state.turn.major:
            progress, remark, words = "playing", "playing", f"{name} is playing it."
        elif player != NONE and state.rules.settings.is_face_up:
            remark, words = open_draft_text.claim(view, player)
        elif open_draft.is_under_way(state):
            remark, words = (
                ("no bid", "Nobody has bid for it.")
                if open_draft.is_bidding(state)
                else ("free", "Nobody has taken it.")
            )
        elif player != NONE:
            remark, words = (
                ("yours", "You will play it.")
                if player == view.seat
                else ("to come", f"You passed it to {name}.")
            )
        elif index == state.drawn:
            progress, remark, words = "playing", "drawn", "You have drawn it."
        else:
            progress, remark, words = _prospect(view, index)
        ability = ability_lines(state.rules, empire)
        in_full = "\n".join((f"{empire.name}, strength {empire.strength}", *ability, words))
        seat = state.players[player] if player != NONE else ""
        return Stop(
            index,
            f"★{empire.name}" if ability else empire.name,
            self._emblems.get(empire.id, ""),
            empire.strength,
            progress,
            seat,
            remark,
            in_full,
        )


def _prospect(view: HistoryView, empire: int) -> tuple[Progress, str, str]:
    """Of an empire that nobody is known to hold."""
    state, possible = view.state, secrets.possible_empires(view.state)
    unknown = state.empires.count(HIDDEN) + state.empires.count(NONE) - (state.drawn >= 0)
    if empire not in possible or state.phase == OVER:
        return "absent", "never came", "It did not appear: it went to nobody."
    if not unknown:
        return "absent", "won’t come", "Everybody else has played, or is known to hold another."
    if unknown >= len(possible):
        return "coming", "to come", "Somebody will play it."
    return "coming", "may come", f"{unknown} of the {len(possible)} empires that you have not seen will come."


def _points_of_this_epoch(view: HistoryView) -> dict[str, int]:
    points = {}
    for entry in reversed(view.journal):
        if scored := entry.last(notes.Scored):
            if scored.epoch != view.state.epoch:
                break
            points[scored.empire] = scored.points
    return points
