"""The summary of rules that may be unfinished, or may come straight from a file."""

from functools import cache

from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.rows import well_typed
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.summary.whole import summarise
from rules_db.rows import Row, RuleSet
from rules_db.schema import Schema
from rules_db.summary.topics import Topic
from rules_db.wording import printable


def summarise_drafts(schema: Schema, old: RuleSet, new: RuleSet) -> list[Topic]:
    operations = cache(lambda: Operations(schema))

    def card_text(rule_set: RuleSet, row: Row) -> str:
        draft = DraftCard(operations(), rule_set, row)
        text = printable(draft.card.text(draft.rules))
        if not draft.is_whole:
            return f"“{text}” It is not finished." if text else "It is not finished."
        return f"“{text}”" if text else "It does nothing yet."

    return summarise(schema, well_typed(old, schema), well_typed(new, schema), card_text)
