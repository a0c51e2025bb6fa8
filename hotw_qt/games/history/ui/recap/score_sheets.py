"""Points by their source, and the score sheet of an epoch."""

from hotw_qt.core.journal import notes_in
from hotw_qt.core.past import view_at
from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine import lasting, notes, scoring
from hotw_qt.games.history.engine.forecast import points_to_bank
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import OVER
from hotw_qt.games.history.engine.words import listed, roman
from hotw_qt.games.history.ui.facts.card_points import card_points, card_totals
from hotw_qt.games.history.ui.facts.career import secret_bonus
from hotw_qt.games.history.ui.phrases import score_lines
from hotw_qt.games.history.ui.race.standings import leader
from hotw_qt.ui.widgets.page import Page


def _sources(rules: Rules, sources: notes.Breakdown) -> Page:
    page = Page()
    for name, standing, points in score_lines(rules, sources):
        page.line(f"{name}: {standing}" if standing else name, str(points))
    return page


def _add_cards(page: Page, view: HistoryView, player: int, epoch: int) -> None:
    for card, points in card_points(view.journal).get((player, epoch), {}).items():
        name = view.state.rules.card_names.name_of(card)
        page.line(f"{name}, banked at once", signed(points), tone="error" if points < 0 else "good")


def turn_page(view: HistoryView, note: notes.Scored) -> Page:
    page = _sources(view.state.rules, note.sources)
    page.total(f"Scored in Epoch {roman(note.epoch)}", str(note.points))
    _add_cards(page, view, note.player, note.epoch)
    return page


def player_page(view: HistoryView, player: int) -> Page:
    """What was scored in this epoch, or else what the holdings are worth as they stand."""
    state = view.state
    scored = (note for note in reversed(notes_in(view.journal, notes.Scored)) if note.player == player)
    if state.finished >> player & 1 and (note := next(scored, None)):
        page = turn_page(view, note)
    else:
        page = _sources(state.rules, scoring.breakdown(state, player))
        to_bank = points_to_bank(state, player)
        if to_come := to_bank - scoring.holdings(state, player):
            page.line("Monuments to be raised", str(to_come))
        page.total("To bank, as things stand", str(to_bank))
        _add_cards(page, view, player, state.epoch)
    if state.phase == OVER:
        if bonus := secret_bonus(view, player):
            page.line("Secret bonuses", signed(bonus), tone="good")
        page.total("Final score", str(state.banked[player]))
        return page
    page.total("Banked so far", str(state.banked[player]))
    if state.pre_eminence[player] and HIDDEN not in state.pre_eminence[player]:
        page.line("Pre-eminence, counted at the end", str(sum(state.pre_eminence[player])), tone="muted")
    return page


def last_epoch_end(view: HistoryView) -> int | None:
    """The entry that ended the epoch before this one."""
    ends = (
        index for index in range(len(view.journal) - 1, 0, -1) if view.journal[index].last(notes.EpochOpened)
    )
    return next(ends, None)


def epoch_page(view: HistoryView, end: int) -> Page:
    state, page = view_at(view, end).state, Page()
    rules, seats, ended = state.rules, view.setup.seats, state.epoch - 1
    scored = {
        note.player: note for note in notes_in(view.journal[: end + 1], notes.Scored) if note.epoch == ended
    }
    names = rules.board.areas.names
    earlier = lasting.area_values(view_at(view, end - 1).state, ended)
    values = list(zip(earlier, lasting.area_values(state), strict=True))
    from_cards = {
        player: points for (player, epoch), points in card_totals(view.journal).items() if epoch == ended
    }
    leaders = {area: leader(state, area) for area, (was, now) in enumerate(values) if was or now}
    page.heading("By points banked", "scored", *["cards"] * bool(from_cards), "banked")
    totals = state.banked  # what is still to bank belongs to the next epoch
    ranking = sorted(range(len(seats)), key=lambda player: -totals[player])
    for player in ranking:
        extra = [signed(from_cards[player]) if player in from_cards else ""] * bool(from_cards)
        figures = str(scored[player].points) if player in scored else "", *extra, str(totals[player])
        page.line(seats[player].name, *figures, colour=seats[player].colour)
    teams = {state.team(player) for player in range(len(seats)) if len(state.team(player)) > 1}
    for total, team in sorted(((sum(totals[each] for each in team), team) for team in teams), reverse=True):
        page.line(f"Team: {listed([seats[each].name for each in team])}", str(total))
    if bonus := view.journal[end].last(notes.PreEminent):
        page.line(f"{seats[bonus.player].name} has banked most, and draws a secret bonus.", tone="muted")
    changes = [
        f"{names[area]} {was}\u00a0→\u00a0{now}" for area, (was, now) in enumerate(values) if was != now
    ]
    page.total(f"New values: {', '.join(changes)}" if changes else "The areas keep their values.")
    led = {player: [names[area] for area, ahead in leaders.items() if ahead == player] for player in ranking}
    if leads := [f"{seats[player].name} in {listed(areas)}" for player, areas in led.items() if areas]:
        page.line(f"Most lands: {'; '.join(leads)}.", tone="muted")
    return page
