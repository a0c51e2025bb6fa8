"""What another variant's card or empire does, to be read before it is brought."""

from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.rows import where
from hotw_qt.games.history.editor.bringing.places import Thing
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.empires_page import epoch_title
from hotw_qt.games.history.engine.words import epoch_span
from rules_db.rows import Cell, Row, RuleSet
from rules_db.wording import Names, listed, printable, shortened


def reading_of(operations: Operations, source: RuleSet, thing: Thing) -> str:
    """The source may be unfinished."""
    table, id_ = thing
    row = where(source, table, id=id_)[0]
    lines = (_card_lines if table == "events" else _empire_lines)(operations, source, row)
    return "\n".join(map(printable, lines))


def _card_lines(operations: Operations, source: RuleSet, row: Row) -> list[str]:
    draft = DraftCard(operations, source, row)
    card = draft.card
    timing = "before the start" if card.is_before else "while building"
    terms = f"{_name(row)} · {epoch_span(card.first_epoch, card.last_epoch)} · {timing}"
    return [terms, card.text(draft.rules) if draft.is_whole else "It is not finished."]


def _empire_lines(operations: Operations, source: RuleSet, row: Row) -> list[str]:
    names = Names(operations.schema, source.tables)

    def linked(links: str, column: str, table: str) -> list[Row]:
        known: dict[Cell, Row] = names.rows_by_id(table)
        ids = (link[column] for link in where(source, links, empire=row["id"]))
        return [known[id_] for id_ in ids if id_ in known]

    lines = [f"{_name(row)} · {epoch_title(row['epoch'])} · strength {row['strength'] or 0}"]
    if lands := linked("start_lands", "land", "lands"):
        lines.append(
            f"Starts in {listed(map(_name, lands))}, with {'a' if row['capital'] else 'no'} capital."
        )
    if waters := linked("navigation", "water", "waters"):
        lines.append(f"Navigation: {listed(map(_name, waters))}.")
    if areas := linked("empire_limits", "area", "areas"):
        lines.append(f"Its armies are limited in {listed(map(_name, areas))}.")
    for card in linked("abilities", "event", "events"):
        lines.append(f"★ {_name(card)}: {_card_lines(operations, source, card)[-1]}")
    return lines


def _name(row: Row) -> str:
    return shortened(row["name"] or row["id"])
