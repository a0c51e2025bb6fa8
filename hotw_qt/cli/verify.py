"""hotw verify: plays saved games again from their moves and dice."""

import argparse
import sys
from pathlib import Path

from hotw_qt.cli.status import BAD_INPUT, FAILED, OK
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import open_match


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "saves", metavar="SAVE", nargs="+", type=Path, help="a .hotw file, or an e-mail with one"
    )


def run(arguments: argparse.Namespace) -> int:
    return max([_verify(path) for path in arguments.saves])


def _verify(path: Path) -> int:
    try:
        match = open_match(path, GAMES.checker)
    except SaveError as error:
        print(f"hotw: {error}", file=sys.stderr)
        return BAD_INPUT
    if match.origin.is_seedless:
        print(
            f"hotw: {path.name} is a remote player's copy, with no seed. Verify the host's save.",
            file=sys.stderr,
        )
        return BAD_INPUT
    difference = first_difference(match)
    if difference is None:
        print(f"{path}: verified, {sum(entry.move is not None for entry in match.journal)} moves")
        return OK
    print(f"{path}: differs {difference}")
    began, current = match.origin.revision, match.definition.revision
    if began != current:
        age = "an older" if began < current else "a newer"
        print(
            f"  This game began under {age} revision of the rules engine "
            f"({began}; this is {current}), which may be the cause. It can still be played and replayed."
        )
    return FAILED
