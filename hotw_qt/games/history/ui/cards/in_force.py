"""The strip of effects that outlast a turn, and the sheet that gives everything in force in full."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.ui.facts.card_effects import Effect, effects_in_force
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.lettering import fitted, write
from hotw_qt.ui.widgets.page import Page
from hotw_qt.ui.widgets.strip import Strip, Tile

_MOST_TILES = 4


class EffectTile(Tile[Effect]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        effect, colours = self.facts, theme.colours()
        self.draw_frame(painter, box, colours.panel)
        top = QRectF(box.x() + 5, box.y(), box.width() - 9, box.height() / 2 + 1)
        bottom, plain = top.translated(0, box.height() / 2 - 2), sans(round(top.height()) - 5, pixels=True)
        if effect.colour:
            swatch(effect.colour).paint(painter, round(top.x()), round(top.center().y() - 6), 12, 12)
            top.setLeft(top.left() + 15)
        rest = write(painter, top, effect.title, sans(plain.pixelSize(), bold=True, pixels=True), colours.ink)
        write(painter, rest, effect.ending, fitted(effect.ending, plain, rest.width()), colours.muted)
        write(painter, bottom, effect.text, fitted(effect.text, plain, bottom.width()), colours.ink)


class InForce(Strip[Effect]):
    def __init__(self) -> None:
        super().__init__("Cards in force", EffectTile, (32, 36, 42))
        self.fit()

    def show_view(self, view: HistoryView) -> None:
        effects = effects_in_force(view, with_this_turns=False)
        if len(effects) > _MOST_TILES:
            rest = effects[_MOST_TILES - 1 :]
            names = ", ".join(effect.title for effect in rest)
            effects[_MOST_TILES - 1 :] = [Effect("", f"{len(rest)} more", "click to read them all", names)]
        self.show_facts(effects)

    def fit(self) -> None:
        """With nothing in force it takes no room. It cannot just hide, since the stage shows its strips."""
        if self.tiles:
            super().fit()
        else:
            self.setFixedHeight(0)


def in_force_page(view: HistoryView) -> Page:
    page = Page()
    for effect in effects_in_force(view, with_this_turns=True):
        page.line(f"{effect.title}, {effect.ending}. {effect.text}", colour=effect.colour)
    if not page.rows:
        page.line("No card is in force.", tone="muted")
    return page
