"""A strip of players, for the foot of the window: who is winning. Each game says what goes on a tile."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QIcon, QPainter

from hotw_qt.core import teams
from hotw_qt.core.game import AnyView
from hotw_qt.core.wording import ordinal
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.theme.painting import blend, faded
from hotw_qt.ui.widgets.lettering import RIGHT, fits, fitted, write
from hotw_qt.ui.widgets.strip import Strip, Tile

_THREE_LINES = 60  # the height that has room for the footnote
_NARROW = 112
_SHORTEST_REMARK = 22


class TileFacts(NamedTuple):
    icon: QIcon
    name: str
    banked: int
    to_bank: int | None  # what the player would add if they scored now; None if they have scored
    line: str
    footnote: str
    in_full: str
    team: str = ""  # its name and total, which the strip fills in
    prospect: tuple[int, str] | None = None  # another total that is in sight, and what would bring it


class Placing(NamedTuple):
    seat: int
    facts: TileFacts
    colour: str
    place: int  # 0 while everybody is level
    most: int  # the leader's points
    is_acting: bool
    absence: str = ""  # over a network: "away"

    @property
    def in_full(self) -> str:
        text = f"{ordinal(self.place)}: {self.facts.in_full}" if self.place else self.facts.in_full
        return f"{text}\n{self.facts.name}: {self.absence}" if self.absence else text


class PlayerTile(Tile[Placing]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        placing, facts, colours = self.facts, self.facts.facts, theme.colours()
        fill = blend(colours.field, colours.selection, 0.6) if placing.is_acting else colours.field
        self.draw_frame(painter, box, fill, colours.brass if placing.is_acting else None)
        small, inner = sans(12, pixels=True), box.adjusted(5, 1, -5, -5)
        has_footnote = box.height() >= _THREE_LINES
        height = inner.height() / (2 + has_footnote)
        top = QRectF(inner.x(), inner.y(), inner.width(), height)
        facts.icon.paint(painter, round(top.x()), round(top.center().y() - 7), 14, 14)
        is_narrow = box.width() < _NARROW  # beside the place, the name would be cut down to nothing
        name = top.adjusted(17, 0, 0, 0)
        name = name if is_narrow else self._draw_place(painter, name)
        absence, bold = placing.absence, sans(12, bold=True, pixels=True)
        if absence and fits(f"{facts.name} {absence}", sans(14, bold=True, pixels=True), name.width()):
            name, absence = write(painter, name, absence, bold, colours.warning, RIGHT), ""
        write(
            painter,
            name,
            facts.name,
            fitted(facts.name, sans(14, bold=True, pixels=True), name.width()),
            colours.warning if placing.absence else colours.ink,
        )
        big = serif(14 if is_narrow else min(20, height + 1), bold=True, pixels=True)
        rest = top.translated(0, height)
        rest = self._draw_place(painter, rest, is_brief=True) if is_narrow else rest
        rest = write(painter, rest, str(_total(facts)), big, colours.ink)
        if facts.prospect:
            change = facts.prospect[0] - _total(facts)
            ink = colours.good if change > 0 else colours.error if change else colours.muted
            total = f"→ {facts.prospect[0]}".replace("-", "−")
            rest = write(painter, rest, total, sans(12 if is_narrow else 15, bold=True, pixels=True), ink)
        if facts.team:
            team = facts.team if fits(facts.team, bold, rest.width()) else facts.team.partition(" ")[2]
            rest = write(painter, rest, team, bold, colours.ink, RIGHT)
        if absence:  # it had no room beside the name
            rest = write(painter, rest, absence, bold, colours.warning)
        elif facts.prospect:
            when = facts.prospect[1]
            rest = write(painter, rest, when if fits(when, small, rest.width()) else "", small, colours.muted)
        elif facts.to_bank is not None:
            parts = next((each for each in sums(facts) if fits(each, small, rest.width())), "")
            rest = write(painter, rest, parts, small, colours.muted)
        if rest.width() > _SHORTEST_REMARK:
            write(painter, rest, facts.line, small, colours.ink, RIGHT)
        if has_footnote:
            write(painter, top.translated(0, 2 * height), facts.footnote, small, colours.muted)
        self._draw_bar(painter, QRectF(inner.x(), inner.bottom(), inner.width(), 3))

    def _draw_place(self, painter: QPainter, box: QRectF, is_brief: bool = False) -> QRectF:
        place, colours = self.facts.place, theme.colours()
        if place != 1:
            return write(
                painter, box, ordinal(place) if place else "", sans(12, pixels=True), colours.muted, RIGHT
            )
        box = write(
            painter,
            box,
            "" if is_brief else ordinal(place),
            sans(12, bold=True, pixels=True),
            colours.accent,
            RIGHT,
        )
        icon("crown-fill", "brass").paint(
            painter, round(box.right() - 12), round(box.center().y() - 7), 14, 14
        )
        return box.adjusted(0, 0, -14, 0)

    def _draw_bar(self, painter: QPainter, bar: QRectF) -> None:
        facts, most = self.facts.facts, self.facts.most
        colour = blend(self.facts.colour, theme.colours().ink, 0.18)  # or a pale one would vanish
        painter.fillRect(bar, faded(theme.colours().line, 0.5))
        for points, ink in ((_total(facts), faded(colour, 0.45)), (facts.banked, QColor(colour))):
            share = min(1.0, max(0, points) / max(1, most))
            painter.fillRect(QRectF(bar.x(), bar.y(), bar.width() * share, bar.height()), ink)


class PlayerTiles(Strip[Placing]):
    def __init__(self, facts_of: Callable[[AnyView, int], TileFacts]) -> None:
        super().__init__("Players", PlayerTile, (42, 50, 68))
        self._facts_of = facts_of
        self._placings: list[Placing] = []
        self._absences: Mapping[int, str] = {}

    def show_absences(self, absences: Mapping[int, str]) -> None:
        if absences != self._absences:
            self._absences = absences
            self._show()

    def show_view(self, view: AnyView) -> None:
        seats = view.setup.seats
        facts = [self._facts_of(view, seat) for seat in range(len(seats))]
        totals = [_total(each) for each in facts]
        winners = view.game.winners(view.state) if view.to_act is None else []
        places = teams.places(view.teams, totals, winners)
        if max(places) == 1:
            places = [0] * len(seats)
        if view.has_teams:
            facts = [_with_team(view, seat, each, totals) for seat, each in enumerate(facts)]
        most = max(totals)
        self._placings = [
            Placing(seat, each, seats[seat].colour, places[seat], most, view.to_act == seat)
            for seat, each in enumerate(facts)
        ]
        self._show()

    def _show(self) -> None:
        self.show_facts([each._replace(absence=self._absences.get(each.seat, "")) for each in self._placings])


def _with_team(view: AnyView, seat: int, facts: TileFacts, totals: list[int]) -> TileFacts:
    team, name = teams.team_of(view.teams, seat), teams.team_name(view.teams, seat)
    total = sum(totals[mate] for mate in team)
    members = " and ".join(view.setup.seats[mate].name for mate in team)
    return facts._replace(
        team=f"{name}: {total}", in_full=f"{facts.in_full}\n{name}, {members}: {total} together"
    )


def sums(facts: TileFacts) -> tuple[str, ...]:
    """How the total is made up, the fullest wording first. The total leads, since the places go by it."""
    banked, to_bank = str(facts.banked).replace("-", "−"), facts.to_bank or 0
    rest = f"{'−' if to_bank < 0 else '+'} {abs(to_bank)}"
    return f"= {banked} banked {rest}", f"= {banked} {rest}"


def _total(facts: TileFacts) -> int:
    return facts.banked + (facts.to_bank or 0)
