"""What New Game asks, what is wrong with the answers, and the game that they make."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

import msgspec

from hotw_qt.core.company_options import EMAIL, PASSWORDS, starter_option
from hotw_qt.core.game import Option
from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.protocol.requests import GoOnline
from hotw_qt.core.seats import AGGRESSIONS, LONGEST_NAME, RISKS, Computer, Seat, Setup
from hotw_qt.core.teams import players_in_words
from hotw_qt.core.text import one_line
from hotw_qt.plugin import Catalogue
from hotw_qt.storage import rule_sets
from hotw_qt.storage.bot_settings import known_bots
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.theme.player_colours import PLAYER_COLOURS
from hotw_qt.ui.window.feature import GameWindow
from hotw_qt.ui.window.game_screen import FixedSeat

GODS = ("Athena", "Odin", "Isis", "Marduk", "Amaterasu", "Indra", "Inti")
COLOURS = {colour.id: FixedSeat(colour.id, colour.name, colour.fill) for colour in PLAYER_COLOURS}
LAST_GAME = Setting("new_game.game", rule_sets.DEFAULT_GAME)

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
    remote: bool = False  # a person who plays over a network
    bot: str = ""  # the name of one that plays in place of the computer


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
    offered: list[str] = field(default_factory=list)  # the options that there were to choose from

    @property
    def seated(self) -> list[PlayerPlan]:
        return self.players[: self.count]

    @property
    def humans(self) -> list[int]:
        return [index for index, player in enumerate(self.seated) if player.human]

    @property
    def remote(self) -> list[int]:
        return [index for index in self.humans if self.players[index].remote]

    @property
    def people_here(self) -> list[int]:
        return [index for index in self.humans if not self.players[index].remote]

    @property
    def by_email(self) -> bool:
        return EMAIL.id in self.options

    def swap(self, first: int, second: int) -> None:
        """The two players change seats."""
        self.players[first], self.players[second] = self.players[second], self.players[first]
        self.starter = {first: second, second: first}.get(self.starter, self.starter)

    def options_in_force(self, game: GameWindow) -> frozenset[str]:
        forced = game.screen.email_options if self.by_email else frozenset()
        return frozenset(self.options) | forced

    def problem(self) -> Problem | None:
        names: set[str] = set()
        for index, player in enumerate(self.seated):
            name = tidy_name(player.name)
            if not name:
                return Problem(f"Player {index + 1} needs a name.", index, "name")
            if name.casefold() in names:
                return Problem(f"Two players are called {name}.", index, "name")
            names.add(name.casefold())
        if self.by_email and self.remote:
            return Problem(
                "A game by e-mail travels from computer to computer, so it has no host for a remote "
                "person to join. Choose one or the other."
            )
        if self.by_email and any(player.bot for player in self.seated):
            return Problem("A game by e-mail cannot have a bot, which runs only on this computer.")
        if self.by_email and len(self.humans) < 2:
            return Problem("A game by e-mail needs at least two people.")
        for index in self.humans if self.by_email else ():
            player = self.players[index]
            if not ADDRESS.fullmatch(player.email.strip()):
                return Problem(f"{player.name} needs an address such as name@example.org.", index, "email")
        return None

    def outlook(self) -> str:
        """What happens after Start, if that is not simply play."""
        if not self.remote:
            return "" if self.humans else "You will watch the computers play."
        role = "" if self.people_here else "You will host the game and watch. "
        return f"{role}After Start, you get an invitation to send to each remote person."


class ChosenRules:
    """A rule set that is known to be playable. Raises RuleSetError."""

    def __init__(self, games: Catalogue, game_id: str, spec: str) -> None:
        self._window = games[game_id].window()
        self.definition = self._window.definition
        opened = rule_sets.open_rules(spec, game_id)
        self.rule_set = opened if spec == rule_sets.STANDARD else games.checker.playable(opened)
        self.game = self.definition.load(self.rule_set)
        self.counts = [count for count in self.game.player_counts() if count <= len(GODS)]

    def nearest_count(self, wanted: int) -> int:
        return min(self.counts, key=lambda count: abs(count - wanted))

    def teams_text(self, plan: Plan) -> str:
        """Why only some numbers of players are offered, and who plays with whom. Empty without teams."""
        teams = self.game.teams(plan.count)
        if len(teams) == plan.count:
            return ""
        sides = " against ".join(" and ".join(plan.players[seat].name for seat in team) for team in teams)
        return f"These rules seat {players_in_words(self.game.player_counts())}: {sides}."

    def fixed_seats(self, count: int) -> Sequence[FixedSeat] | None:
        return self._window.screen.fixed_seats(self.game, count)

    def new_game(self, plan: Plan) -> NewGame:
        parts = self.fixed_seats(plan.count) or [COLOURS[player.colour] for player in plan.seated]
        seats = tuple(_seat(player, part) for player, part in zip(plan.seated, parts, strict=True))
        options = plan.options_in_force(self._window)
        if plan.by_email:
            starter = plan.starter if plan.starter in plan.humans else plan.humans[0]
            options |= {starter_option(seats[starter].id)}
        emails = [player.email.strip() if player.human and plan.by_email else "" for player in plan.seated]
        online = GoOnline(Reach(), tuple(plan.remote)) if plan.remote else None
        return NewGame(self.definition, self.rule_set, Setup(seats, options), emails, online=online)


def offered_options(game: GameWindow) -> tuple[Option, ...]:
    return (*game.definition.options, *game.screen.options, PASSWORDS, EMAIL)


def default_plan(game: GameWindow) -> Plan:
    skill = game.definition.default_skill
    players = [
        PlayerPlan(god, colour, god == GODS[0], skill) for god, colour in zip(GODS, COLOURS, strict=True)
    ]
    options, offered = sorted(game.screen.default_options), [option.id for option in offered_options(game)]
    return Plan(game.definition.id, game.screen.usual_players, players, options, offered=offered)


def solo_plan(game: GameWindow, name: str) -> Plan:
    """The default plan, with this name for its person. A god of the same name makes way."""
    plan = default_plan(game)
    for player in plan.players:
        if player.name.casefold() == tidy_name(name).casefold():
            player.name = GODS[0]
    plan.players[0].name = name
    return plan


def own_name(game: GameWindow) -> str:
    """That of the last set-up's person at this computer, if it had only one."""
    plan = last_plan(game)
    return plan.players[plan.people_here[0]].name if len(plan.people_here) == 1 else GODS[0]


def remember(plan: Plan) -> None:
    LAST_GAME.set(plan.game_id)
    _remembered(plan.game_id).set(asdict(plan))


def last_game(games: Catalogue) -> str:
    return LAST_GAME.value if LAST_GAME.value in games.ids else games.default


def last_plan(game: GameWindow) -> Plan:
    """The last set-up of this game, or the default if what is stored no longer makes sense."""
    definition = game.definition
    try:
        plan = msgspec.convert(_remembered(definition.id).value, Plan)
    except msgspec.ValidationError:
        return default_plan(game)
    is_sound = (
        plan.game_id == definition.id
        and sorted(player.colour for player in plan.players) == sorted(COLOURS)
        and all(
            p.skill in definition.skills and p.aggression in AGGRESSIONS and p.risk in RISKS
            for p in plan.players
        )
    )
    unseen = {option.id for option in definition.options}.difference(plan.offered)  # by an earlier release
    wanted = {*plan.options, *(unseen & game.screen.default_options)}
    plan.offered = [option.id for option in offered_options(game)]
    plan.options = [option for option in plan.offered if option in wanted]
    for player in plan.players:
        player.bot = player.bot if player.bot in known_bots() and not player.human else ""
    return plan if is_sound else default_plan(game)


def _remembered(game_id: str) -> Setting[dict[str, object]]:
    return Setting(f"new_game.{game_id}", {})


def tidy_name(name: str) -> str:
    return one_line(" ".join(name.split()), LONGEST_NAME)


def _seat(player: PlayerPlan, part: FixedSeat) -> Seat:
    computer = None if player.human else Computer(player.skill, player.aggression, player.risk)
    if player.bot:
        computer = Computer.for_bot(player.bot)
    return Seat(part.id, tidy_name(player.name), part.colour, computer)
