"""hotw serve: hosts a game with no window."""

import argparse
import asyncio
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from hotw_qt.cli import line_up
from hotw_qt.cli.interruptions import until_interrupted
from hotw_qt.cli.serve_report import Report
from hotw_qt.cli.status import OK, UsageError
from hotw_qt.core.match import AnyMatch, Match
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol.invitation import InvitationError, read_address
from hotw_qt.core.protocol.reach import EVERY_ADDRESS, LOOPBACK, Reach
from hotw_qt.core.seats import LONGEST_NAME
from hotw_qt.core.text import one_line
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.serving.served_game import ServedGame
from hotw_qt.host.simulation import default_setup
from hotw_qt.storage.saves.opening import open_match, read_start
from hotw_qt.storage.saves.unpacking import GZIP_MAGIC


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--save", metavar="FILE", type=Path, required=True, help="the game; if the file exists, it carries on"
    )
    add(
        "--players", metavar="P", help="for a new game: a count of people, or a list such as human,human,good"
    )
    add("--names", metavar="A,B", default="", help="for a new game: the people's names, in order")
    line_up.configure(parser)
    add(
        "--listen",
        metavar="HOST:PORT",
        default=LOOPBACK,
        help=f"{EVERY_ADDRESS} is every address, and port 0 any that is free (default: this computer only)",
    )
    add("--address", metavar="HOST[:PORT]", default="", help="where the links point, if not where it listens")
    add(
        "--replace",
        metavar="SEAT=PLAYER",
        help="give a seat to a computer, a bot, or 'human' or 'human:NAME' with a new link, and exit",
    )
    add("--json", action="store_true", help="print the invitations and the progress as lines of JSON")


def run(arguments: argparse.Namespace) -> int:
    reach = _reach(arguments.listen, arguments.address)
    bots = line_up.bots(arguments)
    match = _carried_on(arguments.save) if arguments.save.exists() else _begun(arguments, bots)
    if not (arguments.replace or match.is_over):
        _require_bots(match, bots)
    with closing(Worker()) as worker:
        asyncio.run(until_interrupted(_serve(match, reach, worker, bots, arguments)))
    return OK


async def _serve(
    match: AnyMatch, reach: Reach, worker: Worker, bots: line_up.Bots, arguments: argparse.Namespace
) -> None:
    report = Report(arguments.json)
    game = ServedGame(match, arguments.save, worker, lambda: report.progress(game), bots, report.bot_failure)
    try:
        if arguments.replace:
            _replace(game, arguments.replace, bots)
        else:
            game.open(reach)
            report.invitations(game)
            await game.play()
    finally:
        await game.close()


def _reach(listen: str, address: str) -> Reach:
    try:
        host, port = read_address(
            LOOPBACK + listen if listen[:1] == ":" and listen[1:].isdecimal() else listen
        )
        outer_host, outer_port = read_address(address) if address else ("", None)
    except InvitationError as error:
        raise UsageError(str(error)) from None
    return Reach(host, port, outer_host, outer_port or 0)


def _carried_on(path: Path) -> AnyMatch:
    match = open_match(path, GAMES.checker)
    if not read_start(path, len(GZIP_MAGIC)).startswith((GZIP_MAGIC, b"{")):
        raise UsageError(
            f"Serving would write over {path.name}. Save the game that is in it, and serve that."
        )
    return match


def _require_bots(match: AnyMatch, bots: line_up.Bots) -> None:
    for index, name in match.setup.bots.items():
        if name not in bots:
            seat = match.setup.seats[index]
            raise UsageError(
                f"{seat.name} is played by the bot {name}. Give its program with --bot {name}=COMMAND, "
                f"or give its seat away with --replace {seat.id}={match.definition.default_skill}."
            )


def _begun(arguments: argparse.Namespace, bots: line_up.Bots) -> AnyMatch:
    if arguments.replace:
        raise UsageError(f"There is no game in {arguments.save} to replace a player in.")
    definition, rule_set = line_up.chosen_rules(arguments)
    game = definition.load(rule_set)
    if arguments.players is None:
        raise UsageError(
            f"There is no game in {arguments.save} yet. Begin one with --players, as in --players 4."
        )
    players = line_up.players(arguments.players, definition, game.player_counts(), bots)
    setup = default_setup(definition, game, players, line_up.options(arguments.options, definition))
    names = [one_line(name, LONGEST_NAME) for name in arguments.names.split(",") if name.strip()]
    if len(names) > len(setup.people):
        raise UsageError(f"There are {len(names)} names, but seats for only {len(setup.people)} people.")
    named = dict(zip(setup.people, names, strict=False))
    seats = tuple(replace(seat, name=named.get(index) or seat.name) for index, seat in enumerate(setup.seats))
    if len({seat.name.casefold() for seat in seats}) < len(seats):
        raise UsageError("Two players would have the same name.")
    return Match.begin(definition, rule_set, replace(setup, seats=seats))


def _replace(game: ServedGame, text: str, bots: line_up.Bots) -> None:
    match, (wanted, _, successor) = game.match, text.partition("=")
    seats, wanted = match.setup.seats, wanted.strip().casefold()
    index = next((at for at, seat in enumerate(seats) if wanted in (seat.id, seat.name.casefold())), None)
    if index is None or not successor.strip():
        ids = ", ".join(seat.id for seat in seats)
        raise UsageError(f"--replace takes SEAT=PLAYER, as in {seats[0].id}=human. The seats are {ids}.")
    if match.is_over:
        raise UsageError("The game is over.")
    kind, _, name = successor.strip().partition(":")
    is_person = kind.lower() == line_up.HUMAN
    computer = None if is_person else line_up.player(successor.strip().lower(), match.definition, bots)
    name = (one_line(name, LONGEST_NAME) if is_person else "") or seats[index].name
    game.replace(index, name, computer)
    outcome = (
        f"is played by {computer}" if computer else "has a new link, which is printed when the game is served"
    )
    print(f"{name} ({seats[index].id}) {outcome}. No earlier link to that seat works.")
