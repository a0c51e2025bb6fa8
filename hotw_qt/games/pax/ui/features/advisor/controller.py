"""The advisor of Pax Britannica: it numbers its suggestions on the map, and plays a phase out."""

from functools import partial

from hotw_qt.core.wording import ordinal
from hotw_qt.games.pax.ai.advisor import Advice, advise
from hotw_qt.games.pax.ui.orders.advised import best_move
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.ui.features.advisor.controller import AdvisorController
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.window.context import GameContext


class PaxAdvisor(AdvisorController[Advice]):
    stretch = "this phase"

    def __init__(self, game: GameContext) -> None:
        super().__init__(game, advise, best_move)
        self.screen = game.screen_as(PaxScreen)

    def carries_on(self, start: PaxView, now: PaxView) -> bool:
        return now.to_act is not None and (now.state.turn, now.state.phase) == (
            start.state.turn,
            start.state.phase,
        )

    def follow(self, advice: Advice) -> None:
        self.screen.decisions.guard((advice.move,), partial(super().follow, advice))

    def point_at(self, advice: Advice) -> bool:
        self.screen.go_to(advice.space)
        return bool(advice.space)

    def redraw(self) -> None:
        ranked = (self.is_in_sight and self.advice.answer) or ()
        self.screen.overlays.show(
            "advice", [Badge(each.space, ordinal(rank)) for rank, each in enumerate(ranked, 1) if each.space]
        )
        super().redraw()
