"""History of the World, as the rest of the program knows it."""

from hotw_qt.core.game import BY_EMAIL, GameDefinition, Option
from hotw_qt.games.history.ai.players import SKILLS, make_player
from hotw_qt.games.history.draft_orders import move_without_asking
from hotw_qt.games.history.engine.game import History, HistoryView
from hotw_qt.games.history.engine.moves import PICK, Move
from hotw_qt.games.history.engine.retreat import best_refuge
from hotw_qt.games.history.engine.rule_checks import check_rules
from hotw_qt.games.history.engine.state import RETREAT, State
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.rule_columns import variable_columns

OPTIONS = (
    Option(
        "fortresses", "Fortresses", "Empires may build fortresses, which cost more than forts and win ties."
    ),
    Option("preserved-culture", "Preserved culture", "A monument is worth more to the player who built it."),
    Option("auto-select", "Auto-select", "Empires are dealt at random, with no draft."),
    Option("auto-retreat", "Auto-retreat", "The computer picks where armies retreat from a start land."),
)

AUTO_RETREAT = "auto-retreat"


def _period(state: State) -> str:
    return f"Epoch {roman(state.epoch)}"


def _retreat_without_asking(view: HistoryView) -> Move | None:
    state = view.state
    if state.phase != RETREAT:
        return None
    return Move(PICK, state.rules.board.lands.ids[best_refuge(state, state.turn.place)])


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
    period_of=_period,
    variable_columns=variable_columns,
    habits={BY_EMAIL: move_without_asking, AUTO_RETREAT: _retreat_without_asking},
)
