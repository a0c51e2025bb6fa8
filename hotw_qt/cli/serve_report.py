"""What `hotw serve` prints: the invitations, and then a line for each change of note."""

import json
import os
import select
import sys
from contextlib import suppress

from hotw_qt.core.protocol.invitation import read_invitation
from hotw_qt.host.serving.addresses import Scope, scope_of
from hotw_qt.host.serving.served_game import ServedGame

_ADVICE: dict[Scope, str] = {
    "computer": "These links work only on this computer. For others, add --listen 0.0.0.0:{port}.",
    "home": (
        "These links work only on this network, which is behind a router. For players elsewhere, use a VPN, "
        "or forward port {port} to this computer and give the router's public name as --address."
    ),
    "vpn": "These links work for players on the same VPN.",
    "internet": "These links work from anywhere, if port {port} is let through to this computer.",
}


class Report:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._said: dict[str, object] | None = None  # until the invitations, which come first

    def invitations(self, game: ServedGame) -> None:
        invitations, seats = game.online.invitations, game.match.setup.seats
        self._said = {}
        if self._as_json:
            listed = [{"seat": seats[seat].id, "link": link} for seat, link in invitations.links.items()]
            _say(json.dumps({"invitations": listed, "onlookers": invitations.for_onlookers}))
            return
        _say(f"Hosting {game.match.definition.title}. Send each player their own link, and nobody else's.")
        for seat, link in invitations.links.items():
            _say(f"\n{seats[seat].name} ({seats[seat].id}):\n{link}")
        _say(f"\nOnlookers:\n{invitations.for_onlookers}\n")
        scope = scope_of(read_invitation(invitations.for_onlookers).host)
        _say(_ADVICE[scope].format(port=invitations.reach.port))
        _say("Ctrl+C stops the host. The same command carries the game on, with the same links.")

    def progress(self, game: ServedGame) -> None:
        if self._said is None:
            return
        match, seats = game.match, game.match.setup.seats
        connected = [seats[seat] for seat in game.online.party.company.connected]
        names = ", ".join(seat.name for seat in connected) or "nobody"
        self._note("connected", [seat.id for seat in connected], f"Connected: {names}.")
        if match.is_over:
            winners = [seats[seat] for seat in match.game.winners(match.state)]
            won = " and ".join(seat.name for seat in winners) or "Nobody"
            ending = (
                f"The game is over. {won} won. It is served until you stop it, for those who missed the end."
            )
            self._note("winners", [seat.id for seat in winners], ending)
        else:
            period = match.definition.period_of(match.state)
            self._note("period", period, f"Now in {period}.")

    def bot_failure(self, words: str) -> None:
        _say_if_heard(json.dumps({"bot": words}) if self._as_json else words)

    def _note(self, subject: str, value: object, words: str) -> None:
        assert self._said is not None
        if self._said.get(subject, []) != value:
            self._said[subject] = value
            _say_if_heard(json.dumps({subject: value}) if self._as_json else words)


def _say(text: str) -> None:
    print(text, flush=True)


def _say_if_heard(text: str) -> None:
    """A reader that took the invitations and left, or stopped reading, must not stop the game."""
    try:
        if _has_room():
            _say(text)
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _has_room() -> bool:
    try:
        return bool(select.select([], [sys.stdout], [], 0)[1])
    except (OSError, ValueError):  # Windows can ask this only of a socket
        return True
