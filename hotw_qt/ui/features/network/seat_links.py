"""A row for each person and one for onlookers: where they are, and what can be done with their link."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from hotw_qt.core.seats import Setup
from hotw_qt.ui.features.network import company
from hotw_qt.ui.theme.icons import icon, swatch
from hotw_qt.ui.widgets.text import button, label, short_name, tooltip
from hotw_qt.ui.window.session import Session


class SeatLinks(QWidget):
    """Each signal gives a seat, or None for the onlookers."""

    copy_wanted = Signal(object)
    link_wanted = Signal(object)
    recall_wanted = Signal(object)
    replace_wanted = Signal(object)

    def __init__(self, setup: Setup, remote: Collection[int]) -> None:
        super().__init__()
        self.states: dict[int | None, QLabel] = {}
        self.copy: dict[int | None, QPushButton] = {}
        self.renew: dict[int | None, QPushButton] = {}
        self.recall: dict[int | None, QPushButton] = {}
        self.replace: dict[int | None, QPushButton] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(2, 1)
        here = [seat for seat in setup.people if seat not in remote]
        for row, seat in enumerate([*sorted(remote), None, *here]):
            name = "Onlookers" if seat is None else short_name(setup.seats[seat].name)
            disc, picture = QLabel(), icon("eye") if seat is None else swatch(setup.seats[seat].colour)
            disc.setPixmap(picture.pixmap(16, 16))
            self.states[seat] = label(role="muted")
            self.copy[seat] = button("Copy link", partial(self.copy_wanted.emit, seat))
            self.renew[seat] = button("New link", partial(self.link_wanted.emit, seat))
            self.recall[seat] = button("Play here", partial(self.recall_wanted.emit, seat))
            self.recall[seat].setToolTip(tooltip("Withdraws the link, and brings the seat to this computer."))
            self.replace[seat] = button("Replace…", partial(self.replace_wanted.emit, seat))
            self.replace[seat].setToolTip("Gives the seat to a computer or to another person.")
            buttons = (self.copy[seat], self.renew[seat], self.recall[seat], self.replace[seat])
            for each in buttons:
                each.setAutoDefault(False)
                each.setAccessibleDescription(name)
            for place, part in enumerate((disc, label(name), self.states[seat], *buttons)):
                grid.addWidget(part, row, place)
            if seat in here:
                grid.addWidget(self.renew[seat], row, 4, 1, 3)

    def show_session(self, session: Session, can_copy: bool) -> None:
        invitations = session.network.invitations
        assert invitations is not None
        for seat, state in self.states.items():
            has_link = seat is None or seat in invitations.links
            nobody = company.onlookers(session) or "none"
            state.setText(nobody if seat is None else company.whereabouts(session, seat))
            self.copy[seat].setVisible(has_link)
            self.copy[seat].setEnabled(can_copy)
            self.copy[seat].setToolTip("" if can_copy else "First settle who can reach the game.")
            self.renew[seat].setText("New link" if has_link else "Play from another computer…")
            self.renew[seat].setAccessibleName(self.renew[seat].text())
            self.renew[seat].setToolTip(
                "Withdraws the link, and makes another."
                if has_link
                else "Takes the seat off this computer, and makes a link to it."
            )
            self.recall[seat].setVisible(has_link and seat is not None)
            self.replace[seat].setVisible(has_link and seat is not None and not session.is_over)
