"""What New Game asks, what is wrong with the answers, and the match that they make."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from typing import Any

from hotw_qt import games
from hotw_qt.core.company_options import EMAIL, PASSWORDS, starter_option
from hotw_qt.core.game import Option
from hotw_qt.core.match import Match
from hotw_qt.core.seats import AGGRESSIONS, RISKS, Computer, Seat, Setup
from hotw_qt.storage import rule_sets
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.theme.player_colours import PLAYER_COLOURS
from hotw_qt.ui.window import catalogue
from hotw_qt.ui.window.game_screen import FixedSeat

GODS = ("Athena", "Odin", "Isis", "Marduk", "Amaterasu", "Indra", "Inti")
LONGEST_NAME = 24
COLOURS = {colour.id: FixedSeat(colour.id, colour.name, colour.fill) for colour in PLAYER_COLOURS}
LAST_GAME = Setting("new_game.game", games.DEFAULT_GAME)

ADDRESS = re.compile(r"[^\s@<>,;:\"()\[\]\\]+@[^\s@<>,;:\"()\[\]\\.]+(\.[^\s@<>,;:\"()\[\]\\.]+)+")


@dataclass
class PlayerPlan:
    name: str
    colour: str  # unused where the rules fix the seats
    human: bool
    skill: str
    aggression: str = "normal"
    risk: str = "normal"
    email: str = ""


@dataclass(frozen=True)
class Problem:
    text: str
    player: int | None = None
    field: str = ""


@dataclass
class Plan:
    """It keeps every seat, so that lowering and raising the count loses nothing."""

    game_id: str
    count: int
    players: list[PlayerPlan]
    options: list[str] = field(default_factory=list)
    rules: str = rule_sets.STANDARD
    starter: int = 0

    @property
    def seated(self) -> list[PlayerPlan]:
        return self.players[: self.count]

    @property
    def humans(self) -> list[int]:
        return [index for index, player in enumerate(self.seated) if player.human]

    @property
    def by_email(self) -> bool:
        return EMAIL.id in self.options

    def options_in_force(self) -> frozenset[str]:
        forced = catalogue.table_class(self.game_id).email_options if self.by_email else frozenset()
        return frozenset(self.options) | forced

    def problem(self) -> Problem | None:
        names: set[str] = set()
        for index, player in enumerate(self.seated):
            name = _tidy(player.name)
            if not name:
                return Problem(f"Player {index + 1} needs a name.", index, "name")
            if name.casefold() in names:
                return Problem(f"Two players are called {name}.", index, "name")
            names.add(name.casefold())
        if self.by_email and len(self.humans) < 2:
            return Problem("A game by e-mail needs at least two people.")
        for index in self.humans if self.by_email else ():
            player = self.players[index]
            if not ADDRESS.fullmatch(player.email.strip()):
                return Problem(f"{player.name} needs an address such as name@example.org.", index, "email")
        return None


class ChosenRules:
    """A rule set that is known to be playable. Raises RuleSetError."""

    def __init__(self, game_id: str, spec: str) -> None:
        self.definition = games.definition(game_id)
        opened = rule_sets.open_rules(spec, game_id)
        self.rule_set = opened if spec == rule_sets.STANDARD else rule_sets.playable(opened)
        self.game = self.definition.load(self.rule_set)
        self.counts = [count for count in self.game.player_counts() if count <= len(GODS)]

    def nearest_count(self, wanted: int) -> int:
        return min(self.counts, key=lambda count: abs(count - wanted))

    def fixed_seats(self, count: int) -> Sequence[FixedSeat] | None:
        return catalogue.table_class(self.definition.id).fixed_seats(self.game, count)

    def begin(self, plan: Plan) -> Match[Any, Any]:
        parts = self.fixed_seats(plan.count) or [COLOURS[player.colour] for player in plan.seated]
        seats = tuple(_seat(player, part, plan) for player, part in zip(plan.seated, parts, strict=True))
        options = plan.options_in_force()
        if plan.by_email:
            starter = plan.starter if plan.starter in plan.humans else plan.humans[0]
            options |= {starter_option(seats[starter].id)}
        return Match.begin(self.definition, self.rule_set, Setup(seats, options))


def offered_options(game_id: str) -> tuple[Option, ...]:
    return (*games.definition(game_id).options, *catalogue.table_class(game_id).options, PASSWORDS, EMAIL)


def default_plan(game_id: str) -> Plan:
    table, skill = catalogue.table_class(game_id), games.definition(game_id).default_skill
    players = [
        PlayerPlan(god, colour, god == GODS[0], skill) for god, colour in zip(GODS, COLOURS, strict=True)
    ]
    return Plan(game_id, table.usual_players, players, sorted(table.default_options))


def remember(plan: Plan) -> None:
    LAST_GAME.set(plan.game_id)
    _remembered(plan.game_id).set(asdict(plan))


def last_game() -> str:
    playable = catalogue.game_ids()
    return LAST_GAME.value if LAST_GAME.value in playable else playable[0]


def last_plan(game_id: str) -> Plan:
    """The last set-up of this game, or the default if what is stored no longer makes sense."""
    default, stored = default_plan(game_id), _remembered(game_id).value
    try:
        stored["players"] = [PlayerPlan(**player) for player in stored["players"]]
        plan = Plan(**stored)
    except (KeyError, TypeError):
        return default
    skills = games.definition(game_id).skills
    sound = (
        _same_types(plan, default)
        and plan.game_id == game_id
        and all(_same_types(player, default.players[0]) for player in plan.players)
        and sorted(player.colour for player in plan.players) == sorted(COLOURS)
        and all(p.skill in skills and p.aggression in AGGRESSIONS and p.risk in RISKS for p in plan.players)
    )
    if not sound:
        return default
    plan.options = [option.id for option in offered_options(game_id) if option.id in plan.options]
    return plan


@cache
def _remembered(game_id: str) -> Setting[dict[str, Any]]:
    return Setting(f"new_game.{game_id}", {})


def _same_types(one: Any, other: Any) -> bool:
    return all(type(getattr(one, each.name)) is type(getattr(other, each.name)) for each in fields(one))


def _tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME]


def _seat(player: PlayerPlan, part: FixedSeat, plan: Plan) -> Seat:
    computer = None if player.human else Computer(player.skill, player.aggression, player.risk)
    email = player.email.strip() if player.human and plan.by_email else ""
    return Seat(part.id, _tidy(player.name), part.colour, computer, email)
