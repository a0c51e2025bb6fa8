"""People at a real window, as the tests of playing together drive them."""

import random
import shutil

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QPushButton, QWidget

from hotw_qt.core.company_options import starter_option
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Account, Computer, Seat, Setup
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.ui.theme.player_colours import PLAYER_COLOURS
from hotw_qt.ui.window.pacing import SPEED

NAMES = ("Athena", "Odin", "Isis", "Marduk", "Amaterasu", "Indra", "Inti")


def new_match(kinds, *options, game="history", seed=5, rules=None, addresses=None):
    """One letter a seat: h for a human, c for a computer. By e-mail, the first human starts."""
    definition, rules = GAMES.definition(game), rules or rule_sets.standard(game)
    ids = definition.load(rules).seat_ids(len(kinds))
    addresses = addresses or [f"{name.lower()}@example.org" for name in NAMES]
    seats = tuple(
        Seat(id_, name, colour.fill, Computer("random") if kind == "c" else None)
        for id_, name, colour, kind in zip(ids, NAMES, PLAYER_COLOURS, kinds, strict=False)
    )
    if "email" in options:
        options += (starter_option(ids[kinds.index("h")]), "auto-retreat")
    match = Match.begin(definition, rules, Setup(seats, frozenset(options)), seed)
    match.accounts = [Account(email * (kind == "h")) for kind, email in zip(kinds, addresses, strict=False)]
    return match


def press(holder, text):
    [found] = [each for each in holder.findChildren(QPushButton) if text in each.text() and each.isVisible()]
    assert found.isEnabled()
    found.click()


def all_words():
    """Every text that any widget, action or model holds, shown or not."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    words, names = [], ("text", "plainText", "html", "toolTip", "statusTip", "whatsThis", "windowTitle")
    names += ("title", "accessibleName", "accessibleDescription", "placeholderText")
    for top in QApplication.topLevelWidgets():
        for thing in (top, *top.findChildren(QWidget), *top.findChildren(QAction)):
            words += [
                (thing, text) for name in names if isinstance(text := thing.property(name), str) and text
            ]
            if isinstance(thing, QAbstractItemView) and thing.model() is not None:
                words += [(thing, text) for text in _model_words(thing.model())]
    return words


def _model_words(model):
    role = Qt.ItemDataRole
    for row in range(model.rowCount()):
        for column in range(20):
            if not (index := model.index(row, column)).isValid():
                break
            for each in (role.DisplayRole, role.ToolTipRole, role.AccessibleTextRole):
                if isinstance(text := index.data(each), str):
                    yield text


class People:
    def __init__(self, window, qtbot, monkeypatch, folder):
        self.window, self.qtbot, self._monkeypatch, self._folder = window, qtbot, monkeypatch, folder
        self.random = random.Random(1)

    @property
    def session(self):
        return self.window.session

    @property
    def match(self):
        return self.window.match

    def on_every_session(self, heard, signal):
        """Calls `heard(session)` at that signal of the present session and of every later one."""

        def follow():
            if (session := self.session) is not None:
                getattr(session, signal).connect(lambda *_: heard(session))
                heard(session)

        self.window.session_changed.connect(follow)
        follow()

    def panel(self, key):
        panel = self.window.stage.panels.get(key)
        return panel and panel.widget

    def banner(self, key):
        banner = self.window.stage.banners.get(key)
        return banner.text if banner else ""

    def log(self):
        return [row.text for row in self.window.show_dock("log").model.rows]

    def dialog(self):
        def shown():
            return next((each for each in self.window.findChildren(QDialog) if each.isVisible()), None)

        self.qtbot.waitUntil(lambda: shown() is not None)
        return shown()

    def go_to(self, computer):
        """Leaves this computer for another, which shares no file with it."""
        self.window.show_title()
        self._monkeypatch.setenv("HOTW_HOME", str(self._folder / computer))
        SPEED.set(7)

    def receive(self, computer, file):
        self.go_to(computer)
        (inbox := self._folder / computer / "inbox").mkdir(parents=True, exist_ok=True)
        self.window.open_file(inbox / shutil.copy(file, inbox))
        return inbox / file.name

    def wait(self):
        """Until somebody is wanted: at the "door", to send the "parcel", or to "move"; or it is "over"."""

        def wanted():
            if self.session.in_past:
                self.session.show_present()
            states = {"door": self.panel("hand-over"), "parcel": self.panel("parcel")}
            states |= {"move": self.session.can_act, "over": self.match.is_over}
            return next((state for state, is_so in states.items() if is_so), None)

        self.qtbot.waitUntil(lambda: wanted() is not None, timeout=60_000)
        return wanted()

    def come_in(self, password=None):
        assert self.wait() == "door"
        door = self.panel("hand-over")
        password = password or f"{self.match.setup.seats[self.match.to_act].id} é"
        door.password.setText(password)
        door.again.setText(password)
        door.proceed.click()
        self.qtbot.waitUntil(lambda: self.panel("hand-over") is not door)

    def move(self):
        assert self.session.submit(self.random.choice(self.session.view.moves())) is None

    def play_on(self):
        """Plays whoever is at this computer, until the game must be sent or is over."""
        while (state := self.wait()) in ("door", "move"):
            self.come_in() if state == "door" else self.move()
        return self.panel("parcel").parcel if state == "parcel" else None

    def pass_on(self, parcel, by_mail=False):
        reader = self.match.accounts[self.match.to_act]
        return self.receive(reader.email.partition("@")[0], parcel.draft if by_mail else parcel.save)

    def write(self, reader, text):
        self.window.action("message").trigger()
        dialog = self.dialog()
        dialog.readers[reader].setChecked(True)
        dialog.text.setPlainText(text)
        entries = len(self.match.journal)
        dialog.send.click()
        self.qtbot.waitUntil(lambda: len(self.match.journal) > entries)
