"""What the steps of cards and abilities have done, in words."""

from collections.abc import Sequence

from hotw_qt.core.journal import Note
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import counted, listed, plural
from hotw_qt.games.history.ui.phrases import place_phrase


def card_line(note: Note, view: HistoryView) -> str:
    """Empty for a note of another kind."""
    if not isinstance(note, notes.PlayerNote):
        return ""
    rules, seats = view.state.rules, view.setup.seats
    card, player = rules.card_names.name_of, seats[note.player].name
    place = place_phrase(rules, note.place) if isinstance(note, notes.PlaceNote) else ""
    match note:
        case notes.AbilityUsed():
            name = card(note.card)  # the editor's own name for one is "Ability of …"
            return f"{player} uses the {'' if name.startswith('Ability') else 'ability '}{name}."
        case notes.OptionChosen():
            script = rules.cards[rules.card_names.index[note.card]].script
            is_known = 0 < note.option <= len(script.starts)
            text = f"“{script.option_text(rules, note.option - 1)}”" if is_known else f"{note.option}."
            return f"For {card(note.card)}, {player} chooses {text}"
        case notes.PlayerPicked():
            return f"{player} picks {seats[note.picked].name} for {card(note.card)}."
        case notes.PlacePicked():
            return f"{player} picks {place} for {card(note.card)}."
        case notes.DieRolled():
            result = "succeeds" if note.succeeded else "fails"
            return f"{player} rolls {note.die} for {card(note.card)}, and {result}."
        case notes.CardsDrawn():
            return f"{player} draws {counted(note.count, 'card')}."
        case notes.CardsSeen():
            return f"{player} draws {listed([card(each) for each in note.cards])}, in secret."
        case notes.Discarded():
            return f"{player} discards {card(note.card)}."
        case notes.WorkPlaced():
            return f"{player} places a {note.work} in {place}."
        case notes.WorkStruck():
            fate = "is reduced to a city" if note.work == "capital" else "is destroyed"
            return f"The {note.work} in {place} {fate if note.removed else 'stands'}{_rolled(note.rolls)}."
        case notes.UnitsStruck():
            deed = f"removes {counted(note.count, note.unit)} of {player} from" if note.count else "spares"
            return f"{card(note.card)} {deed} {place}{_rolled([die for each in note.rolls for die in each])}."
    return ""


def gains_line(gains: Sequence[notes.Gained], view: HistoryView) -> str:
    """Of one card, in one sentence, so that the news has room for both who pays and who is paid."""
    parts = [
        f"{view.setup.seats[each.player].name} {'gains' if each.count > 0 else 'loses'} {abs(each.count)} "
        + (plural("point", abs(each.count)) if each.what == "point" else each.what)
        for each in gains
    ]
    return f"{view.state.rules.card_names.name_of(gains[0].card)}: {listed(parts)}."


def _rolled(dice: Sequence[int]) -> str:
    return f" (rolled {', '.join(map(str, dice))})" if dice else ""
