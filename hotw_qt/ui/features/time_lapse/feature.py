"""The command that saves a time-lapse, for any game with a map."""

from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature


async def _save(game: GameContext) -> None:
    from hotw_qt.ui.features.time_lapse.saving import save_time_lapse

    await save_time_lapse(game)


def _has_map(game: GameContext) -> bool:
    from hotw_qt.ui.map.map_screen import MapScreen

    return isinstance(game.screen, MapScreen)


FEATURE = Feature(
    game_commands=(
        Command(
            "time-lapse",
            "Save a time-&lapse of the map…",
            "Reports",
            _save,
            help="An animated GIF of the game so far, to send to friends.",
            order=810,
            enabled=_has_map,
            is_occasional=True,
        ),
    )
)
