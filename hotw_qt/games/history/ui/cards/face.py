"""An event card, whole: its picture, name, terms, text and flavour."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QVBoxLayout

from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.games.history.engine.words import epoch_span
from hotw_qt.games.history.ui.cards.pictures import picture_of
from hotw_qt.ui.theme.emblems import picture
from hotw_qt.ui.widgets.text import label


def card_terms(card: Card) -> str:
    timing = "before the start" if card.is_before else "while building"
    is_ability = not card.copies and card.group == NONE
    return f"{'Ability' if is_ability else epoch_span(card.first_epoch, card.last_epoch)} · {timing}"


class CardFace(QFrame):
    def __init__(
        self, rules: Rules, card: Card, emblems: Mapping[str, str], remark: str = "", upright: bool = False
    ) -> None:
        super().__init__()
        self.card, text = card, card.text(rules)
        self.setProperty("role", "enlarged" if upright else "card")
        self.setAccessibleName(card.name)
        self.setAccessibleDescription(text)
        art = QLabel()
        art.setPixmap(picture(picture_of(rules, card, emblems), 88 if upright else 52))
        art.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self.remark = label(remark, "prompt", wrap=True)
        self.flavour = label(card.flavour, "story", wrap=True)
        words = QVBoxLayout()
        words.setSpacing(2 if upright else 0)
        for line in (
            label(card.name, "heading" if upright else "subheading", wrap=True),
            label(card_terms(card), "caption", wrap=True),
            label(text, "" if upright else "small", wrap=True),
            self.flavour,
            self.remark,
        ):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter if upright else Qt.AlignmentFlag.AlignLeft)
            words.addWidget(line)
        direction = QBoxLayout.Direction
        whole = QBoxLayout(direction.TopToBottom if upright else direction.LeftToRight, self)
        whole.setContentsMargins(*((10, 10, 10, 10) if upright else (5, 4, 5, 4)))
        whole.addWidget(art)
        whole.addLayout(words, 1)
        self.flavour.setVisible(bool(card.flavour))
        self.remark.setVisible(bool(remark))
