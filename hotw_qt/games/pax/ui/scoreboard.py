"""What the strip of powers says: the score as if the game ended now, the treasury, and any quarrels."""

from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.playout import end_wars
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.ui.board.icons import power_icon
from hotw_qt.games.pax.ui.pages.score import breakdown, great_war_in_words
from hotw_qt.games.pax.ui.phrases import PaxView, number, pounds, seat_title
from hotw_qt.ui.widgets.player_tiles import TileFacts


def tile_facts(view: PaxView, index: int) -> TileFacts:
    state, seat, title = view.state, view.setup.seats[index], seat_title(view, index)
    player = state.players[index]
    banked, score, treasury = state.score(player), standing(state, player), pounds(state.treasury[player])
    relations = _relations(state, player)
    at_peace = standing(end_wars(state).state, player) if state.decision and war_of(state, player) else None
    in_full = (
        title + (f", {seat.computer.in_words}" if seat.computer else ""),
        f"{number(score)} VP{' if the game ended now' if state.decision else ''}",
        *(f"{source}: {number(points)}" for source, points in breakdown(state, player).items()),
        "" if at_peace is None else f"If the war ended now it would have {number(at_peace)} VP.",
        great_war_in_words(state) if state.decision else "",
        f"Gross income {pounds(player_income(state, player))}. {relations}.",
        "Click for its awards and affairs.",
    )
    return TileFacts(
        power_icon(state.rules, player),
        _short(state, player, title),
        banked,
        score - banked if state.decision else None,
        "War" if war_of(state, player) else treasury,
        relations,
        "\n".join(filter(None, in_full)),
        prospect=None if at_peace is None else (at_peace, "if the war ends"),
    )


def _short(state: State, player: str, title: str) -> str:
    """A long name gives way to its initials, to leave room for the person's."""
    name = state.rules.name(player)
    short = name.removeprefix("Great ")
    if title != name and " " in short:
        short = state.rules.liveries.initials(player)
    return short + title.removeprefix(name)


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
