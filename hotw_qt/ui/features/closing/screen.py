"""The winner, the standings, and whatever the features offer once a game is over."""

from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.ui.features.closing.career import Career
from hotw_qt.ui.features.closing.standings import ONE_LINE, Result, ResultTile
from hotw_qt.ui.widgets.lettering import ShortButton, ShortLabel
from hotw_qt.ui.widgets.panel import Scroller
from hotw_qt.ui.widgets.strip import Strip
from hotw_qt.ui.widgets.text import label, literal
from hotw_qt.ui.window.context import IN_FRONT, GameContext


class ClosingScreen(QWidget):
    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._screen, self._view, parts = game.screen, game.session.present, game.closing_parts()
        self._titled = game.screen.charts().titled(self._view)
        self.verdict = label(_verdict(self._titled), "title", wrap=True)
        is_wordy = any(len(each.detail) > ONE_LINE for each in game.screen.standings(self._view))
        heights = (26, 56, 68) if is_wordy else (26, 38, 52)
        self.standings = Strip("Standings", ResultTile, heights, is_column=True)
        self.standings.clicked.connect(lambda result: self.choose(result.standing.seat))
        self.career, self._whose = Career(), ShortLabel(role="caption")
        self.reckoning = label(wrap=True)
        self.views = QTabWidget()
        beside = filter(None, (game.screen.time_lapse(), *parts.beside))
        for widget in sorted(beside, key=lambda widget: not widget.property(IN_FRONT)):
            self.views.addTab(widget, literal(widget.accessibleName()))
        self.views.setVisible(bool(self.views.count()))
        left = QVBoxLayout()
        left.addWidget(self.verdict)
        left.addWidget(self.standings)
        left.addStretch()
        body = QHBoxLayout()
        body.addLayout(left, 2)
        body.addWidget(self.views, 3 if is_wordy else 4)
        buttons = QHBoxLayout()
        for action in parts.actions:
            made = ShortButton(action.iconText(), primary=action.objectName() == "new-game")
            made.clicked.connect(action.trigger)
            buttons.addWidget(made, len(action.iconText()) + 6)
        sheet = QWidget()
        above, column = QVBoxLayout(sheet), QVBoxLayout(self)
        above.setContentsMargins(0, 0, 0, 0)
        above.setSpacing(4)
        above.addLayout(body, 1)
        for widget in (self._whose, self.career, self.reckoning, *parts.beneath):
            above.addWidget(widget)
        column.setContentsMargins(10, 0, 10, 4)
        column.addWidget(Scroller(sheet), 1)  # so that the buttons stay in sight
        column.addLayout(buttons)
        people, winners = game.session.people_here, self._view.game.winners(self._view.state)
        self.choose(self._view.seat if self._view.seat is not None else next(iter([*people, *winners]), 0))

    def choose(self, chosen: int) -> None:
        """Whose career is shown."""
        view, chapters = self._view, self._screen.career(self._view, chosen)
        seats, winners = self._titled.setup.seats, view.game.winners(view.state)
        self.standings.show_facts(
            [
                Result(
                    each,
                    1 + row // len(view.teams[0]),  # team mates are listed together, and share a place
                    seats[each.seat].name,
                    seats[each.seat].colour,
                    each.seat in winners,
                    each.seat == chosen and bool(chapters),
                )
                for row, each in enumerate(self._screen.standings(view))
            ]
        )
        self.career.show_facts(chapters)
        self._whose.setText(
            f"The game of {seats[chosen].name}, turn by turn. Click another player to see theirs."
        )
        for part in (self._whose, self.career):
            part.setHidden(not chapters)
        self.reckoning.setText(self._screen.reckoning(view, chosen))
        self.reckoning.setHidden(not self.reckoning.text())


def _verdict(view: AnyView) -> str:
    names = [view.setup.seats[seat].name for seat in view.game.winners(view.state)]
    if len(names) > 1:
        deed = "win as a team" if view.has_teams else "share the victory"
        return f"{', '.join(names[:-1])} and {names[-1]} {deed}"
    return f"{names[0]} wins" if names else "Nobody wins"
