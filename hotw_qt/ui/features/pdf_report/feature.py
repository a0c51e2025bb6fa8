"""The command that saves a report, for any game with a map."""

from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature


async def _save(game: GameContext) -> None:
    from hotw_qt.ui.features.pdf_report.saving import save_report

    await save_report(game)


def _has_map(game: GameContext) -> bool:
    from hotw_qt.ui.map.map_screen import MapScreen

    return isinstance(game.screen, MapScreen)


FEATURE = Feature(
    game_commands=(
        Command(
            "pdf-report",
            "Save a report as a P&DF…",
            "Reports",
            _save,
            help="A few pages on the game so far, to print or to send round the table.",
            order=800,
            enabled=_has_map,
            is_occasional=True,
        ),
    )
)
