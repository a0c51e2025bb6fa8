"""History of the World, as the rest of the program knows it."""

from hotw_qt.core.game import GameDefinition, Option
from hotw_qt.games.history.ai.players import SKILLS, make_player
from hotw_qt.games.history.engine.game import History
from hotw_qt.games.history.engine.rule_checks import check_rules

OPTIONS = (
    Option(
        "fortresses", "Fortresses", "Empires may build fortresses, which cost more than forts and win ties."
    ),
    Option("preserved-culture", "Preserved culture", "A monument is worth more to the player who built it."),
    Option("auto-select", "Auto-select", "Empires are dealt at random, with no draft."),
    Option("auto-retreat", "Auto-retreat", "The computer picks where armies retreat from a start land."),
)

DEFINITION = GameDefinition(
    id="history",
    title="History of the World",
    revision=1,
    options=OPTIONS,
    skills=SKILLS,
    default_skill="normal",
    load=History,
    make_player=make_player,
    check_rules=check_rules,
)
