"""The card as players will see it, with its faults, its look and the button that tries it."""

from PySide6.QtWidgets import QWidget

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import LineField
from hotw_qt.editor.widgets.layouts import Growing, across, down, replaced, scrolling, stacked
from hotw_qt.games.history.editor.composer.sample_game import sample_game
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.part_rows import set_look
from hotw_qt.games.history.editor.picture_pickers import CardPicturePicker
from hotw_qt.games.history.ui.cards.face import CardFace
from hotw_qt.games.history.ui.cards.pictures import picture_of
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, label, tooltip
from rules_db.rows import Cell, Fault, Row, RuleSetError
from rules_db.wording import counted, listed

_TRY = "Opens a game in mid-play in the main window. A game that is open there is put away, as by New game."


class Preview(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._index = document, 0
        self._drawn: DraftCard | None = None
        self.face: QWidget = QWidget()
        self.problems, self.dealt = label(role="error", wrap=True), label(role="muted", wrap=True)
        self.picture = CardPicturePicker(
            document, lambda rules, name: set_look(rules, self._card["id"], picture=name)
        )
        self.picture.edited.connect(lambda name: self._write("picture", name))
        self.flavour = LineField(document.schema.tables["card_looks"].columns["flavour"])
        self.flavour.widget.setAccessibleName("Flavour")
        self.flavour.widget.setProperty("placeholderText", "A line of flavour")
        self.flavour.edited.connect(lambda text: self._write("flavour", text))
        self.trial = button("Try it on a sample board", self._try)
        self.trial.setIcon(icon("play"))
        sheet = scrolling(stacked(self.face, self.problems, self.dealt))
        look = across(self.picture.widget, Growing(self.flavour.widget), spacing=4)
        self.setLayout(down(look, Growing(sheet), self.trial, spacing=6, margins=(6, 6, 6, 6)))

    @property
    def _card(self) -> Row:
        return self._document.rows("events")[self._index]

    def show_card(self, index: int, draft: DraftCard, faults: list[Fault]) -> None:
        document, self._index = self._document, index
        if draft is not self._drawn:
            self._drawn, emblems = draft, emblem_names(document.rule_set)
            remark = "" if draft.is_whole else "What is not finished is left out."
            self.face = replaced(self.face, CardFace(draft.rules, draft.card, emblems, remark, upright=True))
            self.face.show()
            self.picture.usual = picture_of(draft.rules, draft.card, emblems)
        looks = where(document.rule_set, "card_looks", event=self._card["id"])
        self.picture.show(looks[0]["picture"] if looks else None)
        self.flavour.show(draft.card.flavour or None)
        errors = [fault for fault in faults if fault.severity == "error"]  # warnings mostly follow from them
        self.problems.setText("\n".join(fault.message for fault in errors or faults))
        self.problems.setVisible(bool(faults))
        self.dealt.setText(self._how_it_is_had(draft))
        self.trial.setEnabled(not document.errors)
        self.trial.setToolTip(tooltip("Mend the errors listed below first." if document.errors else _TRY))

    def _how_it_is_had(self, draft: DraftCard) -> str:
        owners = [empire.name for empire in draft.rules.empires if empire.ability == 0]
        group, sentences = self._card["group"], [f"It is the ability of {listed(owners)}."] if owners else []
        if group is not None:
            pile = sum(each["copies"] or 0 for each in where(self._document.rule_set, "events", group=group))
            sentences.append(f"Its group has {counted(pile, 'card')}. The deal is on the House rules page.")
        return " ".join(sentences) or "To make it an empire’s ability, choose it on the Empires page."

    def _write(self, column: str, value: Cell) -> None:
        card = self._card
        self._document.edit(
            f"change the {column} of the card {card['name']}",
            lambda rule_set: set_look(rule_set, card["id"], **{column: value}),
            (card["id"], column) if column == "flavour" else None,
        )

    def _try(self) -> None:
        document = self._document
        document.check()
        if document.errors:
            return
        try:
            with busy():
                game, words = sample_game(document.definition, document.rule_set, self._index)
        except RuleSetError as error:
            document.say(str(error), "error")
        else:
            document.trial_requested.emit(game, words)
