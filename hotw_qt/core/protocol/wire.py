"""Messages and requests as JSON. Whatever is read is checked like a stranger's file."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import msgspec

from hotw_qt.core import encoding
from hotw_qt.core.checking import checked
from hotw_qt.core.game import AnyGame, GameDefinition
from hotw_qt.core.journal import Entry
from hotw_qt.core.protocol import limits, messages, requests
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.seats import Setup
from hotw_qt.core.text import one_line
from rules_db.rows import RuleSet

T = TypeVar("T", bound=msgspec.Struct)

# Only these are read. The others name files and passwords, which are no business of another computer's.
FROM_HOST: tuple[type[messages.Message], ...] = (
    messages.Welcome,
    messages.Update,
    messages.Ask,
    messages.Refused,
    messages.Over,
    messages.Error,
    messages.Reseated,
    messages.Undoable,
    messages.Company,
    messages.Chat,
)
FROM_SEAT: tuple[type[requests.Request], ...] = (
    requests.Join,
    requests.Move,
    requests.Undo,
    requests.Redo,
    requests.SendMessage,
    requests.Jot,
    requests.Say,
    requests.GiveUp,
    requests.Pace,
    requests.Preferences,
)


def encoded(sent: messages.Message | requests.Request, **further: object) -> bytes:
    """One line. Rules and entries are written as in a save."""
    fields = {"type": sent.__struct_config__.tag, **msgspec.structs.asdict(sent)}
    match sent:
        case messages.Welcome():
            fields["rules"] = encoding.stored_rules(sent.rules)
            fields["setup"] = {"seats": sent.setup.seats, "options": sorted(sent.setup.options)}
        case messages.Update():
            fields["entries"] = [encoding.stored_entry(entry) for entry in sent.entries]
        case requests.Jot():
            fields["notes"] = [encoding.stored_note(note) for note in sent.notes]
    return _json(fields | further)


def encoded_batch(batch: Sequence[messages.Message], with_rules: bool = True) -> Iterator[bytes]:
    """Messages that belong together. All but the last say `more`, so that a seat can take them in at once."""
    parts = [part for message in batch for part in _in_parts(message)]
    for number, part in enumerate(parts, 1):
        further: dict[str, object] = {"more": True} if number < len(parts) else {}
        if isinstance(part, messages.Welcome) and not with_rules:
            further["rules"] = None
        yield encoded(part, **further)


def digest_of(entries: Sequence[Entry]) -> str:
    """Within one game, the moves and their dice settle all the rest of their entries."""
    outline = [
        (
            entry.seat,
            entry.move,
            entry.dice,
            [] if entry.move else list(map(encoding.stored_note, entry.notes)),
        )
        for entry in entries
    ]
    return hashlib.sha256(_json(outline)).hexdigest()


def _json(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # the slower way copes with half a character
        return encoding.json_bytes(value)


def _in_parts(message: messages.Message) -> list[messages.Message]:
    if not isinstance(message, messages.Update) or not message.entries:
        return [message]
    size, entries = limits.ENTRIES_PER_UPDATE, message.entries
    return [
        messages.Update(message.first + at, entries[at : at + size]) for at in range(0, len(entries), size)
    ]


class MessageReader:
    """Reads what one host sends.

    Raises ValueError, RuleSetError for rules that cannot be played, or NetworkError for another version.
    """

    game: AnyGame  # from the welcome on

    def __init__(
        self,
        find_game: Callable[[str], GameDefinition],
        trusted: Callable[[RuleSet], RuleSet],
        version: str = "",
    ) -> None:
        self.expects_more = False  # the last message belongs with the next
        self._find_game, self._trusted, self._version = find_game, trusted, version
        self._welcomed: tuple[GameDefinition, Setup, encoding.EntryReader] | None = None
        self._rules: tuple[RuleSet, RuleSet] | None = None  # as sent and as checked, for the next welcome

    def read(self, data: bytes | str) -> messages.Message | None:
        """None for a type that this version does not know."""
        kind, fields = _parsed(data, FROM_HOST)
        self.expects_more = fields.get("more") is True
        if kind is None:
            return None
        if kind is messages.Welcome:
            return self._welcome(fields)
        if kind is messages.Error:
            return _tidied(msgspec.convert(fields, kind))
        if self._welcomed is None:
            raise ValueError("it did not begin with a welcome")
        definition, setup, entries = self._welcomed
        if kind is messages.Update:
            update = msgspec.convert(fields | {"entries": ()}, messages.Update)
            stored = msgspec.convert(fields.get("entries"), list[encoding.StoredEntry])
            return messages.Update(update.first, tuple(entries.entries(stored)))
        if kind is messages.Over and len(msgspec.convert(fields, kind).scores) != len(setup.seats):
            raise ValueError("its scores do not fit its players")
        if kind is messages.Reseated:
            reseated = _setup(fields, definition)
            if [seat.id for seat in reseated.seats] != [seat.id for seat in setup.seats]:
                raise ValueError("it changes the seats in the middle of a game")
            return messages.Reseated(reseated)
        return _tidied(checked([fields], kind, {"player": range(len(setup.seats))})[0])

    def _welcome(self, fields: dict[str, Any]) -> messages.Welcome:
        self._require_same(fields, "protocol", messages.PROTOCOL, "protocol")
        try:
            definition = self._find_game(str(fields.get("game")))
        except KeyError:
            raise ValueError("it is a game that this version does not have") from None
        self._require_same(fields, "revision", definition.revision, "rules revision")
        rules = self._loaded(definition, fields.get("rules"))
        setup = _setup(fields, definition)
        count = len(setup.seats)
        if count not in self.game.player_counts() or fields.get("seat") not in (None, *range(count)):
            raise ValueError("its players do not fit its rules and its seat")
        self._welcomed = definition, setup, encoding.EntryReader(self.game, setup)
        optional = {"game_id": "game", "branched": False}
        return msgspec.convert(optional | fields | {"rules": rules, "setup": setup}, messages.Welcome)

    def _loaded(self, definition: GameDefinition, stored: object) -> RuleSet:
        """A welcome with no rules is to the same game as the last."""
        if stored is None:
            if self._rules is None or self._rules[1].game != definition.id:
                raise ValueError("its rules are missing")
            return self._rules[1]
        sent = encoding.read_rules(definition.id, msgspec.convert(stored, encoding.StoredRules))
        if self._rules is None or self._rules[0] != sent:
            rules = self._trusted(sent)
            self.game, self._rules = definition.load(rules), (sent, rules)
        return self._rules[1]

    def _require_same(self, fields: dict[str, Any], name: str, ours: int, what: str) -> None:
        if (theirs := msgspec.convert(fields.get(name), int | None)) not in (ours, None):
            version = (
                one_line(msgspec.convert(fields.get("version", ""), str), encoding.LONGEST_NAME_READ)
                or "unknown"
            )
            raise NetworkError(
                f"The host runs version {version}, with {what} {theirs}. This is version {self._version}, "
                f"with {what} {ours}. {'You need' if theirs > ours else 'The host needs'} the newer one."
            )


def read_request(data: bytes | str, entries: encoding.EntryReader) -> requests.Request | None:
    """None for a type that this version does not know. Raises ValueError."""
    kind, fields = _parsed(data, FROM_SEAT)
    if kind is requests.Jot:
        notes = msgspec.convert(fields.get("notes"), list[encoding.StoredNote])
        if not notes or len(_json(notes)) > limits.LARGEST_JOT:
            raise ValueError(f"a jot must have notes, of at most {limits.LARGEST_JOT:,} bytes")
        return requests.Jot(tuple(entries.notes(notes)))
    if kind is requests.Join:
        theirs = msgspec.convert(fields.get("protocol"), int)
        if theirs != messages.PROTOCOL:  # whatever else it holds, since that may have changed
            return requests.Join(theirs, "", "")
    request = None if kind is None else msgspec.convert(fields, kind)
    if isinstance(request, requests.Move) and len(request.then) > limits.MOST_SEQUELS:
        raise ValueError(f"at most {limits.MOST_SEQUELS} moves may follow from one")
    return request


def _parsed(data: bytes | str, kinds: Sequence[type[T]]) -> tuple[type[T] | None, dict[str, Any]]:
    try:
        fields = msgspec.json.decode(data, type=dict[str, Any])
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError:
        raise ValueError("it is not a JSON object") from None
    if not isinstance(fields.get("type"), str):
        raise ValueError("it has no type")
    return next((kind for kind in kinds if kind.__struct_config__.tag == fields["type"]), None), fields


def _setup(fields: dict[str, Any], definition: GameDefinition) -> Setup:
    setup = msgspec.convert(fields.get("setup"), Setup)
    return encoding.read_setup(setup.seats, setup.options, definition)


def _tidied(message: messages.Message) -> messages.Message:
    """With a stranger's words made safe to show."""
    match message:
        case messages.Error() | messages.Refused():
            return msgspec.structs.replace(message, reason=one_line(message.reason, limits.LONGEST_REASON))
        case messages.Chat(lines):
            return messages.Chat(tuple(map(_tidied_line, lines[-limits.CHAT_LINES_KEPT :])))
    return message


def _tidied_line(line: messages.ChatLine) -> messages.ChatLine:
    name, text = (
        one_line(line.name, encoding.LONGEST_NAME_READ),
        one_line(line.text, limits.LONGEST_CHAT_LINE),
    )
    return msgspec.structs.replace(line, name=name, text=text)
