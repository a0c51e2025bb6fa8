"""Pausing, pacing and skipping the computer players' turns."""

from hotw_qt.core.protocol.messages import Message, Undecided
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED


def _toggle_pause(game: GameContext) -> None:
    game.session.pacing.set_paused(not game.session.pacing.paused)


def _skip(game: GameContext) -> None:
    game.session.pacing.skip()


def _can_pause(game: GameContext) -> bool:
    """Over a network nobody can hold up the others, but a computer's fault does until it is resumed."""
    session = game.session
    return not session.is_over and (session.pacing.paused or not session.network.is_online)


def _can_skip(game: GameContext) -> bool:
    session = game.session
    is_hurried = session.computer_to_act or session.is_advisor_playing
    return is_hurried and not (session.in_past or session.network.is_online)


def _change_speed(step: int) -> None:
    if SPEED.value + step in SECONDS_PER_MOVE:
        SPEED.set(SPEED.value + step)


def _add_status(game: GameContext) -> None:
    from hotw_qt.ui.features.playback.status import TurnStatus

    def pause_at_a_fault(message: Message) -> None:
        if isinstance(message, Undecided):
            game.session.pacing.set_paused(True)
            name = game.session.present.setup.seats[message.seat].name
            text = (
                f"{name} could not decide, through a fault in the program. Resuming makes one move at random."
            )
            game.stage.show_banner("undecided", text, "error", closable=True)

    game.add_status(TurnStatus(game))
    game.session.heard.connect(pause_at_a_fault)


FEATURE = Feature(
    game_commands=(
        Command(
            "pause",
            "&Pause computer turns",
            "Game",
            _toggle_pause,
            shortcut="P",
            order=700,
            enabled=_can_pause,
        ),
        Command(
            "skip",
            "S&kip to the result",
            "Game",
            _skip,
            shortcut="Ctrl+Right",
            icon="skip-forward-fill",
            help="Play the computers' moves at once, until a person must act.",
            order=710,
            enabled=_can_skip,
        ),
        Command("slower", "Slo&wer", "Game", lambda _: _change_speed(-1), shortcut="[", order=720),
        Command("faster", "&Faster", "Game", lambda _: _change_speed(1), shortcut="]", order=730),
    ),
    settings=(SPEED,),
    on_session=_add_status,
    order=10,
)
