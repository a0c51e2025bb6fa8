"""Reads a save's JSON as a match, trusting nothing in it."""

import msgspec

from hotw_qt.core import encoding
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.encoding import cause_of
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.journal import position_after, require_sound
from hotw_qt.core.match import AnyMatch, Match, Origin
from hotw_qt.core.seats import Account
from hotw_qt.core.text import one_line
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves import layout
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.unpacking import parsed, unpacked
from rules_db.rows import RuleSet, RuleSetError

_LONGEST_ADDRESS = 254


def match_from_bytes(data: bytes, name: str, checker: RuleChecker) -> AnyMatch:
    """`name` is what messages call the file. Raises SaveError."""
    document = parsed(unpacked(data, name), name)
    _require_known_format(document, name)
    try:
        definition = checker.find_game(str(document.get("game")))
    except KeyError:
        raise SaveError(f"{name} is a save of a game that this version does not have.") from None
    try:
        head = msgspec.convert(document, layout.Head)
        rules = encoding.read_rules(definition.id, head.rules)
        return _match(document, head, definition, checker.trusted(rules))
    except RuleSetError as error:
        raise SaveError(f"{name} cannot be opened. {error}") from error
    except DAMAGE as error:
        raise SaveError(f"{name} is damaged: {cause_of(error)}.") from error


def _require_known_format(document: dict[str, object], name: str) -> None:
    if document.get("format") != layout.FORMAT_NAME:
        raise SaveError(f"{name} is not a saved game.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(f"{name} is damaged: it has no format version.")
    if version > layout.FORMAT_VERSION:
        raise SaveError(
            f"{name} is in save format {version}, and this program reads formats up to "
            f"{layout.FORMAT_VERSION}. Install a newer version of the game to open it."
        )


def _match(
    document: dict[str, object], head: layout.Head, definition: GameDefinition, rule_set: RuleSet
) -> AnyMatch:
    tail, game = msgspec.convert(document, layout.Tail), definition.load(rule_set)
    setup = encoding.read_setup(tail.setup.seats, frozenset(tail.setup.options), definition)
    if len(setup.seats) not in game.player_counts():
        raise ValueError(f"its rules are not for {len(setup.seats)} players")

    journal = encoding.EntryReader(game, setup).entries(msgspec.convert(document, layout.Journal).journal)
    require_sound(journal)
    position = position_after(journal)
    if position != dict(encoding.read_changes(tail.position)):
        raise ValueError("its journal does not lead to its position")
    state = game.restore(position, setup)
    if game.position(game.imagine(state, SeededChance(0))).keys() - game.position(state).keys():
        raise ValueError("a player's secrets are missing from it")

    chance, dropped = (
        SeededChance(int(tail.chance.seed), tail.chance.counter),
        tail.dropped or layout.Dropped(0, 0),
    )
    origin = Origin(
        head.game_id,
        rule_set,
        chance.seed,
        head.revision,
        head.branched,
        dropped.moves,
        dropped.counter,
        head.challenge,
        head.seedless,
    )
    match = Match(definition, game, origin, setup, state, chance, journal)
    match.accounts = [
        Account(one_line(each.email, _LONGEST_ADDRESS), each.password_hash) for each in tail.setup.seats
    ]
    return match
