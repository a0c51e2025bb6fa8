"""hotw analyse: tells the story of saved games, with no display and no secrets."""

import argparse
import json
import sys
from pathlib import Path

from hotw_qt.cli.status import BAD_INPUT, OK, UsageError
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.story.text import story_lines
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import open_match


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "saves", metavar="SAVE", nargs="+", type=Path, help="a .hotw file, or an e-mail with one"
    )
    parser.add_argument(
        "--json", action="store_true", help="print a line for each save, with the chances after every turn"
    )


def run(arguments: argparse.Namespace) -> int:
    status, has_told = OK, False
    for path in arguments.saves:
        try:
            match = open_match(path, GAMES.checker)
            story = _story(match, path)
        except (SaveError, UsageError) as error:
            print(f"hotw: {error}", file=sys.stderr)
            status = BAD_INPUT
            continue
        if arguments.json:
            print(_json(story))
        else:
            lines = story_lines(story, story.names or [seat.name for seat in match.setup.seats])
            print("\n" * has_told + f"{path}:", *lines, sep="\n")
        has_told = True
    return status


def _story(match: AnyMatch, path: Path) -> AnyStory:
    storyteller = GAMES[match.definition.id].storyteller
    if storyteller is None:
        raise UsageError(f"{path} is a game of {match.definition.title}, whose story cannot be told yet.")
    try:
        return storyteller()(match.view(None), None)
    except DamagedJournalError as error:
        raise UsageError(f"{path} cannot be analysed. {error}") from error


def _json(story: AnyStory) -> str:
    turns = [{"epoch": turn.period.number, "chances": turn.standing.chances} for turn in story.turns]
    return json.dumps({"turns": turns, "winners": story.winners})
