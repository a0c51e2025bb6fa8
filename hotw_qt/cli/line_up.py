"""The rules, the options and the players of a new game, as `simulate` and `serve` both take them."""

import argparse
from collections.abc import Mapping
from contextlib import suppress

from hotw_qt.cli.status import UsageError
from hotw_qt.core.bots import MOST_SECONDS, USUAL_SECONDS, BotProgram
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.seats import AGGRESSIONS, RISKS, Computer
from hotw_qt.core.teams import players_in_words
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.rows import RuleSet

HUMAN = "human"

Bots = Mapping[str, BotProgram]  # by name


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default=rule_sets.STANDARD, help="'standard' or a .hotwrules file")
    add("--game", choices=GAMES.ids, help=f"which game (default {GAMES.default})")
    add("--options", metavar="A,B", default="", help="the game's options, such as fortresses")
    add(
        "--bot",
        metavar="NAME=COMMAND",
        action="append",
        default=[],
        help="a program that NAME then stands for in --players; may be repeated",
    )
    add(
        "--bot-time",
        metavar="SECONDS",
        type=_seconds,
        default=USUAL_SECONDS,
        help=f"how long a bot may take over a move (default {USUAL_SECONDS})",
    )


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be a number above 0 and up to {MOST_SECONDS}, not {text!r}")


def bots(arguments: argparse.Namespace) -> Bots:
    found: dict[str, BotProgram] = {}
    for text in arguments.bot:
        name, equals, command = text.partition("=")
        if not equals:
            raise UsageError(f"--bot takes NAME=COMMAND, as in mine=./my-bot, not {text!r}.")
        bot = BotProgram(name.strip(), command, arguments.bot_time)
        bot.check(GAMES.skills)
        if bot.name.lower() in map(str.lower, found):
            raise UsageError(f"Two bots are called {bot.name}.")
        found[bot.name] = bot
    return found


def chosen_rules(arguments: argparse.Namespace) -> tuple[GameDefinition, RuleSet]:
    rule_set = GAMES.checker.playable(rule_sets.open_rules(arguments.rules, arguments.game))
    return GAMES.definition(rule_set.game), rule_set


def computers(text: str, definition: GameDefinition, counts: range, bots: Bots) -> tuple[Computer, ...]:
    words = _seated(text, definition.default_skill, counts)
    return tuple(_computer(word, definition, bots) for word in words)


def players(text: str, definition: GameDefinition, counts: range, bots: Bots) -> tuple[Computer | None, ...]:
    """None is a person. A count alone is of people."""
    return tuple(player(word, definition, bots) for word in _seated(text, HUMAN, counts))


def player(word: str, definition: GameDefinition, bots: Bots) -> Computer | None:
    return None if word == HUMAN else _computer(word, definition, bots, HUMAN)


def options(text: str, definition: GameDefinition) -> frozenset[str]:
    known = [option.id for option in definition.options]
    for word in _words(text):
        if word not in known:
            offer = f"The options are {', '.join(known)}." if known else "This game has none."
            raise UsageError(f"There is no option {word!r}. {offer}")
    return frozenset(_words(text))


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _seated(text: str, usual: str, counts: range) -> list[str]:
    """A word for each seat."""
    words = _words(text)
    is_count = len(words) == 1 and words[0].lstrip("-").isdecimal() and len(words[0]) < 10
    count = int(words[0]) if is_count else len(words)
    if count not in counts:
        is_span = counts.step == 1 and len(counts) > 1
        raise UsageError(f"These rules seat {'from ' * is_span}{players_in_words(counts)}, not {count}.")
    return [usual] * count if is_count else words


def _computer(word: str, definition: GameDefinition, bots: Bots, *others: str) -> Computer:
    skill, *traits = word.split(":")
    if name := next((name for name in bots if name.lower() == skill), None):
        if traits:
            raise UsageError(f"{name} is a bot, so it takes no aggression or risk.")
        return Computer.for_bot(name)
    if skill not in definition.skills:
        known = ", ".join((*others, *definition.skills, *bots))
        raise UsageError(f"There is no player {skill!r}. The players are {known}.")
    aggressions = [trait for trait in traits if trait in AGGRESSIONS and trait != "normal"]
    risks = [trait for trait in traits if trait in RISKS and trait != "normal"]
    if len(traits) > 2 or len(aggressions) > 1 or len(risks) > 1 or set(traits) - {*AGGRESSIONS, *RISKS}:
        raise UsageError(
            f"{word!r} has an unknown personality. After the skill come an aggression "
            f"({', '.join(AGGRESSIONS)}) and a risk ({', '.join(RISKS)})."
        )
    return Computer(skill, next(iter(aggressions), "normal"), next(iter(risks), "normal"))
