"""Each reader of outside files and messages, as a function of bytes that raises only at a fault.

Whatever a reader accepts is then used, since a fault that it lets through shows only later.
"""

import gzip
import json
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hotw_qt.core import encoding, remarks
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import IllegalMoveError, MalformedMoveError
from hotw_qt.core.match import Match
from hotw_qt.core.protocol import messages, requests, wire
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.seats import Computer
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.draft_orders import Order, Orders
from hotw_qt.games.history.scenarios.reading import UnreadableScenarioError, parse_scenario
from hotw_qt.games.history.scenarios.running import failures
from hotw_qt.host.email import drafts
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.mail import attached_save
from hotw_qt.storage.saves.reading import match_from_bytes
from hotw_qt.storage.saves.unpacking import parsed, unpacked
from hotw_qt.storage.saves.writing import SaveWriter
from rules_db.geometry.sources.limits import MapFileError
from rules_db.geometry.sources.reading import chart_of
from rules_db.history.starter.rule_set import rules_for_map
from rules_db.reading import decoded, require_layout
from rules_db.rows import RuleSetError
from rules_db.writing import encoded
from tests.core.invariants import new_match
from tests.fuzzing import network_readers
from tests.fuzzing.damage import Choices, damaged, patched
from tests.fuzzing.samples import CHECKER, GAME_IDS, TESTS, definition_of, matches, play, read_out, rules_of
from tests.rules_db.geometry import maps

MOVES_PLAYED_ON = 6


@cache
def _documents():
    documents = [json.loads(gzip.decompress(SaveWriter(match).to_bytes())) for match in matches()]
    for document in documents:
        document["rules"]["tables"], document["chance"]["seed"], document["game_id"] = {}, "1", "sample"
    return documents


def _packed(document):
    return gzip.compress(json.dumps(document).encode(), 1)


def save_bytes(data):
    for packed in (data, gzip.compress(data, 1)):
        with suppress(SaveError):
            document = parsed(unpacked(packed, "a.hotw"), "a.hotw")
            json.dumps(document, ensure_ascii=False, allow_nan=False).encode()


def save_contents(data):
    choices = Choices(data)
    document = choices.pick(_documents())
    part = choices.pick(("position", "position", "journal", None))
    document = {**document, part: damaged(document[part], choices)} if part else damaged(document, choices)
    if part == "position":  # the journal must lead to it, or it is never read
        opening = {**document["journal"][0], "changes": document["position"]}
        document = {**document, "journal": [opening], "branched": True}
    try:
        match = match_from_bytes(_packed(document), "a.hotw", CHECKER)
    except SaveError:
        return
    read_out(match.view(match.to_act), match.definition.id)
    if choices.below(4) == 3:
        first_difference(match)
    play(match, MOVES_PLAYED_ON, choices.below(256))


def e_mail(data):
    with suppress(SaveError):
        assert attached_save(data, "a.eml").startswith(b"\x1f\x8b")


def _letters():
    save = drafts.Attachment("é.hotw", "application/octet-stream", gzip.compress(b"{}", mtime=0))
    letter = drafts.draft([drafts.Reader("José", "jose@example.org")], "Your turn", "é", [save])
    return [letter, b"Content-Type: message/rfc822\n\n" + letter]


@cache
def _small_variant():
    """Three rows of each table, so that most bytes of the file are its structure."""
    rules = rules_of("history")
    return encoded(replace(rules, tables={name: rows[:3] for name, rows in rules.tables.items()}))


def variant_bytes(data):
    with suppress(RuleSetError):
        rule_set = decoded(patched(_small_variant(), Choices(data)), "a.hotwrules")
        if rule_set.game in GAME_IDS:
            require_layout(rule_set.tables, GAMES.checker.schema(rule_set.game))
            GAMES.checker.faults(rule_set)


def variant_rows(data):
    """The rows of a variant, which are also those of the rules inside a save."""
    choices = Choices(data)
    rules = rules_of(choices.pick(GAME_IDS))
    name = choices.pick([name for name, rows in rules.tables.items() if rows])
    rows = damaged(rules.tables[name], choices)
    if not all(
        isinstance(row, dict)
        and row.keys() == rows[0].keys()
        and not {list, dict} & set(map(type, row.values()))
        for row in rows
    ):
        return  # no table can hold it
    try:
        rules = GAMES.checker.trusted(replace(rules, tables={**rules.tables, name: rows}))
    except RuleSetError:
        return
    definition = GAMES.definition(rules.game)
    play(new_match(definition, rules, definition.load(rules).player_counts()[0], 1), MOVES_PLAYED_ON)


@cache
def _scenario_files():
    return [path.read_bytes() for path in sorted((TESTS / "games" / "history" / "scenarios").rglob("*.toml"))]


def scenario_text(data):
    with suppress(UnreadableScenarioError):
        failures(parse_scenario(data), definition_of("history").load(None).rules)


def scenario_contents(data):
    choices = Choices(data)
    scenario = damaged(tomllib.loads(choices.pick(_scenario_files()).decode()), choices)
    scenario_text("\n".join(_toml_pairs(scenario)).encode())


def _toml_pairs(table):
    return [f"{json.dumps(key)} = {_toml(value)}" for key, value in table.items() if value is not None]


def _toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(_toml_pairs(value))}}}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else json.dumps(value)


@cache
def _decisions():
    """A match at each kind of decision that a random game of either game comes to."""
    found = {}
    for id_ in GAME_IDS:
        match = new_match(definition_of(id_), rules_of(id_), 5, 2)
        for seed in range(700):
            if match.is_over:
                break
            verbs = frozenset(str(move).split()[0] for move in match.game.candidates(match.state))
            found.setdefault((id_, verbs), (match, match.game.copy(match.state)))
            play(match, 1, seed)
    return list(found.values())


def move(data):
    choices = Choices(data[:1])
    match, state = choices.pick(_decisions())
    try:
        read = match.game.parse(data[1:].decode(errors="replace"))
    except MalformedMoveError:
        return
    assert match.game.parse(str(read)) == read
    again = Match(
        match.definition, match.game, match.origin, match.setup, state, SeededChance(1), match.journal[:1]
    )
    with suppress(IllegalMoveError):
        again.play(again.to_act, read)


def _moves():
    return [
        bytes([number]) + str(each).encode()
        for number, (match, state) in enumerate(_decisions()[:256])
        for each in {str(move).split()[0]: move for move in match.game.candidates(state)}.values()
    ]


def _welcome(match):
    rules = replace(match.origin.rule_set, tables={})
    return messages.Welcome(match.definition.id, 0, rules, match.setup, "sample", False)


@cache
def sample_messages():
    """Each with the welcome that must come before it."""
    return [
        (wire.encoded(_welcome(match)), wire.encoded(message))
        for match in matches()[: len(GAME_IDS)]
        for message in (
            _welcome(match),
            messages.Update(0, tuple(match.share(0)[:2])),
            messages.Update(len(match.journal) - 3, tuple(match.share(0)[-3:])),
            messages.Ask(3, ("end",)),
            messages.Refused(3, "It is not your move."),
            messages.Over((4, 3, 2, 1), (0,)),
            messages.Reseated(match.setup),
            messages.Undoable(True, False),
        )
    ]


def message_reader(welcome):
    reader = wire.MessageReader(CHECKER.find_game, CHECKER.trusted)
    reader.read(welcome)
    return reader


def _hear(welcome, data):
    reader = message_reader(welcome)
    try:
        message = reader.read(data)
    except (ValueError, RuleSetError, NetworkError):
        return
    if message is not None and not isinstance(message, messages.Welcome):  # whose rules take long to write
        assert reader.read(wire.encoded(message)) == message


def message_text(data):
    _hear(Choices(data[:1]).pick(sample_messages())[0], data[1:])


def _message_texts():
    return [bytes([number]) + text for number, (_, text) in enumerate(sample_messages()) if len(text) < 3000]


def message_contents(data):
    choices = Choices(data)
    welcome, text = choices.pick(sample_messages())
    _hear(welcome, json.dumps(damaged(json.loads(text), choices)))


@cache
def _requests():
    sent = (
        requests.Move(3, "army levant", ("end",)),
        requests.Undo(),
        requests.SendMessage((1, 2), "Spare Crete"),
        requests.Jot((Orders(2, {"romans": Order(True, "blue")}).note(0), remarks.Memo(0, "é", audience=0))),
        requests.Pace(0.5),
        requests.Replace(1, "José", Computer("fair")),
        requests.MakeParcel("Epoch I", "", "", b"picture", "png"),
    )
    return [wire.encoded(request) for request in sent]


def request_text(data):
    match = matches()[0]
    entries = encoding.EntryReader(match.game, match.setup)
    try:
        request = wire.read_request(data, entries)
    except ValueError:
        return
    assert request is None or wire.read_request(wire.encoded(request), entries) == request


def request_contents(data):
    choices = Choices(data)
    request_text(json.dumps(damaged(json.loads(choices.pick(_requests())), choices)))


def map_text(data):
    try:
        chart = chart_of(data)
    except MapFileError:
        return
    GAMES.checker.playable(rules_for_map(chart, rules_of("history"), "Fuzzed").rule_set)


def _map_files():
    return [json.dumps(maps.ODD_FEATURES).encode(), maps.SMALL_SVG.encode()]


def geojson_contents(data):
    map_text(json.dumps(damaged(maps.ODD_FEATURES, Choices(data))).encode())


def _choices():
    chance = SeededChance(1)
    return [bytes(chance.below(256) for _ in range(40)) for _ in range(40)]


class Reader(NamedTuple):
    read: Callable[[bytes], None]
    samples: Callable[[], list[bytes]]
    longest: int  # bytes of input worth trying


READERS = {
    "save-bytes": Reader(
        save_bytes, lambda: [b'{"a":[1,2.5,{"b":"\\ud800\\"\\\\"}],"c":null}', _packed({})], 400
    ),
    "save-contents": Reader(save_contents, _choices, 60),
    "e-mail": Reader(e_mail, _letters, 3000),
    "variant-bytes": Reader(variant_bytes, lambda: [each[:9] for each in _choices()], 24),
    "variant-rows": Reader(variant_rows, _choices, 30),
    "scenario-text": Reader(scenario_text, _scenario_files, 1500),
    "scenario-contents": Reader(scenario_contents, _choices, 40),
    "map-text": Reader(map_text, _map_files, 2000),
    "geojson-contents": Reader(geojson_contents, _choices, 40),
    "move": Reader(move, _moves, 200),
    "message-text": Reader(message_text, _message_texts, 3000),
    "message-contents": Reader(message_contents, _choices, 40),
    "request-text": Reader(request_text, _requests, 400),
    "request-contents": Reader(request_contents, _choices, 30),
    "host-conversation": Reader(network_readers.host_conversation, _choices, 40),
    "seat-conversation": Reader(network_readers.seat_conversation, _choices, 80),
    "invitation": Reader(network_readers.invitation, network_readers.invitations, 300),
}
