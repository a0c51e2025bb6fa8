"""Tables of the rules in use and of this game's set-up."""

from collections import Counter
from collections.abc import Mapping

from hotw_qt.core.company_options import EMAIL, PASSWORDS
from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.definition import AUTO_RETREAT, OPTIONS
from hotw_qt.games.history.engine import lasting, notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.words import epoch_span, listed, roman
from hotw_qt.games.history.ui.cards.of_empires import ability_text, placing_card
from hotw_qt.games.history.ui.phrases import extent_text, navigation_text
from hotw_qt.games.history.ui.preferences import EMPIRE_SCREENS_OPTION
from hotw_qt.games.history.ui.reports.cells import empire_cell, epoch_cell, player_cell
from hotw_qt.games.history.ui.reports.variant_words import ways_to_play
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet


def area_values(view: HistoryView) -> Sheet:
    rules, now = view.state.rules, view.state.epoch
    board, constants = rules.board, rules.constants
    by_epoch = {
        number: epoch.area_values if number < now else lasting.area_values(view.state, number)
        for number, epoch in rules.epochs.items()
    }
    highest = max(value for each in by_epoch.values() for value in each) or 1
    rows = []
    for area, name in enumerate(board.areas.names):
        lands = board.lands.ids_in(board.area_lands[area])
        values = [(number, each[area]) for number, each in by_epoch.items()]
        cells = [Cell(value or "", strong=number == now, shade=value / highest) for number, value in values]
        rows.append([Cell(name, place=lands[0] if lands else ""), Cell(len(lands)), *cells])
    remark = (
        f"Presence scores {constants.presence_multiplier} × the value, domination "
        f"{constants.domination_multiplier} × and control {constants.control_multiplier} ×. "
        f"This is Epoch {roman(now)}."
    )
    return Sheet(["Area", "Lands", *(f"Epoch {roman(number)}" for number in rules.epochs)], rows, remark)


def empires(view: HistoryView, emblems: Mapping[str, str]) -> Sheet:
    rules, rows = view.state.rules, []
    has_abilities = any(empire.ability != NONE for empire in rules.empires)
    for number, epoch in rules.epochs.items():
        minors = [
            index for index, each in enumerate(rules.empires) if each.epoch == number and not each.is_major
        ]
        for order, index in enumerate([*epoch.majors, *minors], start=1):
            empire, waters = rules.empires[index], navigation_text(rules, rules.empires[index])
            ability = ability_text(rules, empire)
            rows.append(
                [
                    epoch_cell(number),
                    Cell(order if empire.is_major else "minor"),
                    empire_cell(rules, index, emblems),
                    Cell("" if placing_card(rules, empire) else empire.strength),
                    Cell(listed([rules.board.lands.names[land] for land in empire.start_lands])),
                    Cell("Yes" if empire.has_capital else "No"),
                    Cell(waters.removeprefix("Sails ") if empire.navigates else "", tip=waters),
                    *[Cell(ability, tip=ability)] * has_abilities,
                ]
            )
    headings = (
        "Epoch",
        "Order",
        "Empire",
        "Strength",
        "Start land",
        "Capital",
        "Navigation",
        *["Ability"] * has_abilities,
    )
    return Sheet(headings, rows, "Click an empire to go to its start land.")


def events(view: HistoryView) -> Sheet:
    state, rules, rows = view.state, view.state.rules, []
    groups = {group.number: group.name for group in rules.groups}
    abilities = {empire.ability for empire in rules.empires}
    discarded = Counter(note.card for note in notes_in(view.journal, notes.Discarded))
    played = Counter(rules.cards[card].id for discards in state.discards for card in discards) - discarded
    if rules.settings.deals_each_epoch:  # the discards are only this epoch's
        played = Counter(note.card for note in notes_in(view.journal, notes.CardPlayed))
    for index, card in sorted(
        enumerate(rules.cards), key=lambda pair: (pair[1].group == NONE, pair[1].group)
    ):
        holders = [
            seat.name for seat, hand in zip(view.setup.seats, state.hands, strict=True) if index in hand
        ]
        text = card.text(rules)
        rows.append(
            [
                Cell(groups.get(card.group, "Ability" if index in abilities else "Not dealt"), card.group),
                Cell(card.name, tip=text, strong=True),
                Cell(epoch_span(card.first_epoch, card.last_epoch).partition(" ")[2], card.first_epoch),
                Cell("Before" if card.is_before else "During"),
                Cell(card.copies if card.is_dealt else ""),
                Cell(played[card.id] or ""),
                Cell(", ".join(holders)),
                Cell(text, tip=text),
            ]
        )
    headings = ("Group", "Event", "Epochs", "Timing", "Copies", "Played", "Held by", "Text")
    return Sheet(headings, rows, "Point at an event to read it. Only the hands that you may see are listed.")


def set_up(view: HistoryView) -> Sheet:
    rules, setup = view.state.rules, view.setup
    rows = [[Cell("Rule set"), Cell(rules.name), Cell(extent_text(rules))]]
    for index, seat in enumerate(setup.seats):
        computer = seat.computer
        kind = "Human" if computer is None else f"Computer, {computer.skill}"
        detail = "" if computer is None else f"Aggression {computer.aggression}, risk {computer.risk}"
        if computer and computer.bot:
            kind, detail = f"Bot, {computer.bot}", ""
        rows.append([player_cell(view, index), Cell(kind), Cell(detail)])
    for option in (*OPTIONS, EMPIRE_SCREENS_OPTION, PASSWORDS, EMAIL):
        if option.id == AUTO_RETREAT and rules.settings.no_retreats:
            continue
        is_on = option.id in setup.options
        rows.append(
            [
                Cell(option.label),
                Cell("On" if is_on else "Off", strong=is_on),
                Cell(option.help, tip=option.help),
            ]
        )
    rows += [
        [Cell("Way to play"), Cell("On", strong=True), Cell(way, tip=way)] for way in ways_to_play(rules)
    ]
    if rules.constants.free_fleets:
        rows.append([Cell("Free fleets"), Cell("On", strong=True), Cell("A house rule")])
    if rules.pre_eminence:
        pool = ", ".join(map(str, sorted(rules.pre_eminence)))
        rows.append(
            [Cell("Pre-eminence"), Cell("On", strong=True), Cell(f"A house rule, with bonuses of {pool}")]
        )
    return Sheet(("Item", "In this game", "Details"), rows)
