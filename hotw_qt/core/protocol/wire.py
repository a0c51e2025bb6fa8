"""Messages and requests as JSON. Whatever is read is checked like a stranger's file."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from hotw_qt.core import encoding
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.seats import Setup
from rules_db.rows import RuleSet

T = TypeVar("T", bound=msgspec.Struct)


def encoded(sent: messages.Message | requests.Request) -> bytes:
    """One line. Rules and entries are written as in a save."""
    fields = {"type": sent.__struct_config__.tag, **msgspec.structs.asdict(sent)}
    match sent:
        case messages.Welcome():
            fields["rules"] = encoding.stored_rules(sent.rules)
        case messages.Update():
            fields["entries"] = [encoding.stored_entry(entry) for entry in sent.entries]
        case requests.Jot():
            fields["notes"] = [encoding.stored_note(note) for note in sent.notes]
    return encoding.json_bytes(fields)


class MessageReader:
    """Reads what one host sends. Raises ValueError, or RuleSetError for rules that cannot be played."""

    def __init__(
        self, find_game: Callable[[str], GameDefinition], trusted: Callable[[RuleSet], RuleSet]
    ) -> None:
        self._find_game, self._trusted = find_game, trusted
        self._game: tuple[GameDefinition, encoding.EntryReader] | None = None

    def read(self, data: bytes | str) -> messages.Message | None:
        """None for a type that this version does not know."""
        kind, fields = _parsed(data, messages.Message)
        if kind is messages.Welcome:
            return self._welcome(fields)
        if self._game is None:
            raise ValueError("the host did not begin with a welcome")
        definition, entries = self._game
        if kind is messages.Update:
            update = msgspec.convert(fields | {"entries": ()}, messages.Update)
            stored = msgspec.convert(fields.get("entries"), list[encoding.StoredEntry])
            return messages.Update(update.first, tuple(entries.entries(stored)))
        if kind is messages.Reseated:
            return messages.Reseated(_setup(fields, definition))
        return None if kind is None else msgspec.convert(fields, kind)

    def _welcome(self, fields: dict[str, Any]) -> messages.Welcome:
        try:
            definition = self._find_game(str(fields.get("game")))
        except KeyError:
            raise ValueError("it is a game that this version does not have") from None
        stored = msgspec.convert(fields.get("rules"), encoding.StoredRules)
        rules, setup = self._trusted(encoding.read_rules(definition.id, stored)), _setup(fields, definition)
        game, count = definition.load(rules), len(setup.seats)
        if count not in game.player_counts() or fields.get("seat") not in (None, *range(count)):
            raise ValueError("its players do not fit its rules and its seat")
        self._game = definition, encoding.EntryReader(game, setup)
        return msgspec.convert(fields | {"rules": rules, "setup": setup}, messages.Welcome)


def read_request(data: bytes | str, entries: encoding.EntryReader) -> requests.Request | None:
    """None for a type that this version does not know. Raises ValueError."""
    kind, fields = _parsed(data, requests.Request)
    if kind is requests.Jot:
        return requests.Jot(
            tuple(entries.notes(msgspec.convert(fields.get("notes"), list[encoding.StoredNote])))
        )
    return None if kind is None else msgspec.convert(fields, kind)


def _parsed(data: bytes | str, family: type[T]) -> tuple[type[T] | None, dict[str, Any]]:
    try:
        fields = msgspec.json.decode(data, type=dict[str, Any])
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    named = (kind for kind in family.__subclasses__() if kind.__struct_config__.tag == fields.get("type"))
    return next(named, None), fields


def _setup(fields: dict[str, Any], definition: GameDefinition) -> Setup:
    setup = msgspec.convert(fields.get("setup"), Setup)
    return encoding.read_setup(setup.seats, setup.options, definition)
