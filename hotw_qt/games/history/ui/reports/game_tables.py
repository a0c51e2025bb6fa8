"""Tables of what has happened so far, as one view knows it."""

from collections import Counter
from collections.abc import Mapping

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.position import GAME
from hotw_qt.games.history.engine.state import DRAFT
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.cards.of_empires import placing_card
from hotw_qt.games.history.ui.facts.card_points import card_totals
from hotw_qt.games.history.ui.reports.cells import empire_cell, epoch_cell, player_cell
from hotw_qt.games.history.ui.reports.variant_words import setting_words
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet
from rules_db.wording import uncapitalised


def events_played(view: HistoryView) -> Sheet:
    rules, rows, empire = view.state.rules, [], ""
    for note in (note for entry in view.journal for note in entry.notes):
        if isinstance(note, notes.TurnBegan):
            empire = rules.empire_names.name_of(note.empire)
        elif isinstance(note, notes.CardPlayed):
            card = rules.cards[rules.card_names.index[note.card]]
            text = card.text(rules)
            when = [epoch_cell(note.epoch), player_cell(view, note.player), Cell(empire)]
            rows.append([*when, Cell(card.name, tip=text, strong=True), Cell(text, tip=text)])
    remark = "" if rows else "No event has been played yet."
    return Sheet(("Epoch", "Player", "Empire", "Event", "Text"), rows, remark)


def event_totals(view: HistoryView) -> Sheet:
    state, rows = view.state, []
    played = Counter((note.player, note.epoch) for note in notes_in(view.journal, notes.CardPlayed))
    discarded = Counter(note.player for note in notes_in(view.journal, notes.Discarded))
    for seat, discards in enumerate(state.discards):
        counts = [played[seat, epoch] for epoch in state.rules.epochs]
        cells = [Cell(count or "", shade=count / max([1, *played.values()]) / 2) for count in counts]
        total = max(len(discards) - discarded[seat], sum(counts))  # the discards may have been shuffled back
        rows.append([player_cell(view, seat), *cells, Cell(total, strong=True), Cell(len(state.hands[seat]))])
    headings = ["Player", *(roman(number) for number in state.rules.epochs), "Total", "In hand"]
    return Sheet(headings, rows, "How many events each player has played in each epoch.")


def _givers(view: HistoryView) -> dict[tuple[int, int], int]:
    """Who drew each player's empire, by epoch and player. Keeps and passes are made in the open."""
    givers, epoch = {}, dict(view.journal[0].changes)[GAME]["epoch"]
    for note in (note for entry in view.journal for note in entry.notes):
        if isinstance(note, notes.EpochOpened):
            epoch = note.epoch
        elif isinstance(note, notes.Drafted):
            givers[epoch, note.to] = note.player
    return givers | {(view.state.epoch, seat): giver for seat, giver in enumerate(view.state.givers)}


def empire_history(view: HistoryView, emblems: Mapping[str, str]) -> Sheet:
    state, rules, givers, rows = view.state, view.state.rules, _givers(view), []
    scored = {note.empire: note.points for note in notes_in(view.journal, notes.Scored)}
    prices = {note.empire: note.points for note in notes_in(view.journal, notes.Bought)}
    from_cards = card_totals(view.journal)
    played = [index for index, owner in enumerate(state.owner) if owner != NONE]

    def order_of_play(index: int) -> tuple[int, int, bool]:
        """A minor empire comes just before the major one in whose turn it was played."""
        major = state.major_of(state.owner[index], state.played_in[index])
        return state.played_in[index], rules.empires[major].order, rules.empires[index].is_major

    for index in sorted(played, key=order_of_play):
        empire, owner, epoch = rules.empires[index], state.owner[index], state.played_in[index]
        giver = givers.get((epoch, owner), NONE) if empire.is_major else NONE
        if not empire.is_major:
            how = "Event card"
        elif rules.settings.is_face_up and not state.options.auto_select:
            how = f"Bought for {prices[empire.id]}" if empire.id in prices else "Taken"
        elif giver < 0:
            how = "Dealt" if state.options.auto_select else ""
        else:
            how = "Kept" if giver == owner else "Passed"

        rows.append(
            [
                epoch_cell(epoch),
                empire_cell(rules, index, emblems),
                player_cell(view, owner),
                Cell(how),
                player_cell(view, NONE if giver == owner else giver),
                Cell("" if placing_card(rules, empire) else empire.strength),
                Cell(scored.get(empire.id, ""), strong=True),
                *[Cell(from_cards.get((owner, epoch), "") if empire.is_major else "")] * bool(from_cards),
                Cell(state.lands_of[index].bit_count() or ""),
            ]
        )
    points = ("Scored", *["By cards"] * bool(from_cards))
    headings = ("Epoch", "Empire", "Player", "How", "Passed by", "Strength", *points, "Lands left")
    return Sheet(headings, rows, "An empire is listed once its turn has begun.")


def draft(view: HistoryView, emblems: Mapping[str, str]) -> Sheet:
    state, rows = view.state, []
    is_dealt = state.options.auto_select
    if state.rules.settings.is_face_up and not is_dealt:
        return _face_up_draft(view, emblems)
    for turn, seat in enumerate(range(len(state.players)) if is_dealt else state.draft_order):
        receiver = state.givers.index(seat) if seat in state.givers else NONE
        if receiver == NONE:
            is_drawing = state.phase == DRAFT and turn == state.draft_step
            choice = "" if is_dealt else "Drawing" if is_drawing else "To draw"
        else:
            choice = "Kept" if receiver == seat else "Passed"
        rows.append(
            [
                Cell("" if is_dealt else turn + 1),
                player_cell(view, seat),
                Cell(state.banked[seat]),
                Cell(state.accumulated[seat]),
                Cell(choice),
                player_cell(view, NONE if receiver == seat else receiver),
                player_cell(view, NONE if state.givers[seat] == seat else state.givers[seat]),
                empire_cell(state.rules, state.empires[seat], emblems),
            ]
        )
    headings = ("Draws", "Player", "Banked", "Strength", "Choice", "Passed to", "Received from", "Empire")
    order = setting_words(state.rules, "draft")
    how = "Empires are dealt at random" if is_dealt else f"After Epoch I, {uncapitalised(order)}"
    return Sheet(headings, rows, f"Epoch {roman(state.epoch)}. {how}.")


def _face_up_draft(view: HistoryView, emblems: Mapping[str, str]) -> Sheet:
    state, is_auction = view.state, view.state.rules.settings.draft == "auction"
    rows = [
        [
            Cell(turn),
            player_cell(view, seat),
            Cell(state.banked[seat]),
            Cell(state.accumulated[seat]),
            empire_cell(state.rules, state.empires[seat], emblems),
            *([Cell("" if state.empires[seat] == NONE else state.bids[seat])] if is_auction else []),
        ]
        for turn, seat in enumerate(state.draft_order[: len(state.players)], start=1)
    ]
    headings = ("Order", "Player", "Banked", "Strength", "Empire", *(["Bid"] if is_auction else []))
    how = "the highest score bids first" if is_auction else "the weakest player picks first"
    return Sheet(headings, rows, f"Epoch {roman(state.epoch)}. After Epoch I, {how}.")
