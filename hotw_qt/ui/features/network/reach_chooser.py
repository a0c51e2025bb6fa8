"""Who can reach a hosted game. A choice takes effect only when its button is pressed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout, QWidget

from hotw_qt.core.protocol.invitation import InvitationError, address_text, read_address
from hotw_qt.core.protocol.reach import EVERY_ADDRESS, LOOPBACK, USUAL_PORT, Reach
from hotw_qt.host.serving.addresses import OwnAddress, own_addresses, scope_of
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.widgets.text import button, label, literal, set_role

LAST_LISTENED = Setting("network.listen", LOOPBACK)
PUBLIC_ADDRESS = Setting("network.public_address", "")

_TITLES = {"home": "This home network", "vpn": "My VPN", "internet": "The internet, directly"}
_ADVICE = {
    "computer": "Friends cannot join yet: these links work only in another window on this computer.",
    "home": "For people in this house. This computer is behind a router, so friends elsewhere cannot reach "
    "it at this address. For them, use a VPN or forward a port.",
    "vpn": "For friends anywhere who have joined the same VPN. The router needs no change.",
    "internet": "This computer has a public address, so anybody with a link can join, firewall allowing.",
}


class ReachChooser(QWidget):
    chosen = Signal(object)  # a Reach
    changed = Signal()

    def __init__(self, reach: Reach) -> None:
        super().__init__()
        self._in_force, self._is_listening = reach, True
        self._own = {each.address: each for each in own_addresses()}
        self.choices: dict[str, QRadioButton] = {}  # by the address to listen on
        self._group, column = QButtonGroup(self), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self._choice(LOOPBACK, "This computer only"))
        for scope, title in _TITLES.items():
            found = [each for each in self._own.values() if each.scope == scope]
            for each in found:
                adapter = f" ({each.adapter})" * (len(found) > 1)
                column.addWidget(self._choice(each.address, f"{title}: {each.address}{adapter}"))
            if not found and scope != "internet":
                absent = QRadioButton(f"{title}: none is connected")
                absent.setEnabled(False)
                column.addWidget(absent)
        self.public = QLineEdit(_public_text(reach) or PUBLIC_ADDRESS.value)
        self.public.setPlaceholderText("Your public address or name")
        self.public.setAccessibleName("Public address")
        self.advice, self.apply = label(wrap=True), button("Let them in", self._choose, primary=True)
        forwarded, foot = QHBoxLayout(), QHBoxLayout()
        forwarded.addWidget(self._choice(EVERY_ADDRESS, "The internet, through a forwarded port:"))
        forwarded.addWidget(self.public, 1)
        foot.addWidget(self.advice, 1)
        foot.addWidget(self.apply)
        column.addLayout(forwarded)
        column.addLayout(foot)
        wanted = LAST_LISTENED.value if reach.listen == LOOPBACK else reach.listen
        self.choices.get(wanted, self.choices[LOOPBACK]).setChecked(True)
        self._group.buttonToggled.connect(self._edited)
        self.public.textChanged.connect(self._edited)
        self.public.textEdited.connect(lambda: self.choices[EVERY_ADDRESS].setChecked(True))

    @property
    def is_in_force(self) -> bool:
        """Whether the links hold what is ticked."""
        try:
            wanted, reach = self._wanted(), self._in_force
        except InvitationError:
            return False
        return self._is_listening and (wanted.listen, _public_text(wanted)) == (
            reach.listen,
            _public_text(reach),
        )

    def show_reach(self, reach: Reach, is_listening: bool) -> None:
        self._in_force, self._is_listening = reach, is_listening
        try:
            wanted = self._wanted()
        except InvitationError as error:
            is_typed = bool(self.public.text().strip())
            self._advise(str(error) if is_typed else self._forwarding(None), is_typed)
            self.apply.setEnabled(False)
        else:
            own = self._own.get(wanted.listen)
            self._advise(_ADVICE[own.scope] if own else self._forwarding(wanted), wanted.listen == LOOPBACK)
            self.apply.setEnabled(True)
        self.apply.setText("Use this" if self.choices[LOOPBACK].isChecked() else "Let them in")
        self.apply.setHidden(self.is_in_force)

    def _choice(self, listen: str, text: str) -> QRadioButton:
        made = self.choices[listen] = QRadioButton(literal(text))
        self._group.addButton(made)
        return made

    def _edited(self) -> None:
        self.show_reach(self._in_force, self._is_listening)
        self.changed.emit()

    def _advise(self, text: str, is_warning: bool) -> None:
        self.advice.setText(text)
        set_role(self.advice, "error" if is_warning else "muted")

    def _wanted(self) -> Reach:
        """Raises InvitationError."""
        listen = next(address for address, choice in self.choices.items() if choice.isChecked())
        if listen != EVERY_ADDRESS:
            return Reach(listen)
        host, port = read_address(self.public.text())
        if scope_of(host) != "internet":
            raise InvitationError(
                f"{host} cannot be reached from the internet. If it is your router’s own address, your "
                "provider has another router in front of it: use a VPN."
            )
        return Reach(listen, address=host, outer_port=port or 0)

    def _forwarding(self, wanted: Reach | None) -> str:
        port = self._in_force.port or USUAL_PORT
        home: OwnAddress | None = next((each for each in self._own.values() if each.scope == "home"), None)
        outer = wanted.outer_port if wanted and wanted.outer_port else port
        return (
            f"A router turns away calls from outside. In its settings, forward TCP port {outer} to "
            f"{home.address if home else 'this computer'}, port {port}. Its status page shows your public "
            "address; the game asks nobody for it."
        )

    def _choose(self) -> None:
        wanted = self._wanted()
        LAST_LISTENED.set(wanted.listen)
        PUBLIC_ADDRESS.set(_public_text(wanted) or PUBLIC_ADDRESS.value)
        self.chosen.emit(wanted)


def _public_text(reach: Reach) -> str:
    return address_text(reach.address, reach.outer_port) if reach.outer_port else reach.address
