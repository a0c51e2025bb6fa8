"""Puts this game's options in the Options dialog, and passes for a person who has nothing to negotiate."""

from hotw_qt.games.pax.engine.moves import DONE, Move
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.preferences import ALWAYS_NEGOTIATE, BATTLE_REPORTS, GAZETTE, INTRODUCTION
from hotw_qt.ui.window.feature import Feature


def _pass_without_a_quarrel(view: PaxView) -> Move | None:
    state, step = view.state, view.state.agenda[-1]
    if step.kind != "offer" or ALWAYS_NEGOTIATE.value:
        return None
    quarrellers = {
        state.commander(party) for claim in state.casus_belli for party in (claim.holder, claim.against)
    }
    return None if step.player in quarrellers else DONE


FEATURE = Feature(
    settings=(INTRODUCTION, GAZETTE, BATTLE_REPORTS, ALWAYS_NEGOTIATE),
    on_session=lambda _, session: session.automatic_moves.append(_pass_without_a_quarrel),
)
