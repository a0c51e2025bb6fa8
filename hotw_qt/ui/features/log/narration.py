"""One move as a line of news."""

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry
from hotw_qt.ui.features.log.dock import hidden_kinds
from hotw_qt.ui.window.game_screen import GameScreen

NARRATION = "narration"
_MOST_SENTENCES = 2


def narrate(screen: GameScreen, entry: Entry, view: AnyView, only_if_illustrated: bool) -> None:
    picture = screen.illustration(entry, view)
    if picture is None and only_if_illustrated:
        return
    hidden = () if picture else hidden_kinds(screen.session.definition.id).value
    lines = [each.text for each in screen.messages(entry, view) if each.is_news and each.kind not in hidden]
    if lines:
        screen.stage.toast(" ".join(lines[:_MOST_SENTENCES]), key=NARRATION, picture=picture, fleeting=True)
