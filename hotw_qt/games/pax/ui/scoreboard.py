"""What the strip of powers says: points, treasury, income, and who is at odds with whom."""

from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.board.icons import power_icon
from hotw_qt.games.pax.ui.phrases import PaxView, dotted, pounds
from hotw_qt.ui.widgets.player_tiles import TileFacts


def tile_facts(view: PaxView, index: int) -> TileFacts:
    state, seat = view.state, view.setup.seats[index]
    player = state.players[index]
    name, score, treasury = state.rules.name(player), state.score(player), pounds(state.treasury[player])
    kind = seat.computer.in_words if seat.computer else "human"
    relations = _relations(state, player)
    in_full = (
        f"{name}: {seat.name} ({kind})\n"
        f"{score} victory points, treasury {treasury}, gross income {pounds(player_income(state, player))}\n"
        f"{relations}\nClick for its points and affairs."
    )
    return TileFacts(
        power_icon(view.state.rules, player),
        name.removeprefix("Great "),
        score,
        None,
        "At war" if war_of(state, player) else treasury,
        dotted((seat.name, relations)),
        in_full,
    )


def _relations(state: State, player: str) -> str:
    if war_of(state, player):
        return "At war"
    claims = sum(claim.holder == player for claim in state.casus_belli)
    treaties = sum(bool(treaty.partner(player)) for treaty in state.treaties)
    parts = (
        claims and f"{claims} casus belli",
        treaties and f"{treaties} treat{'y' if treaties == 1 else 'ies'}",
    )
    return ", ".join(part for part in parts if part) or "At peace"
