"""One move as a line of news."""

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry
from hotw_qt.ui.features.log.dock import hidden_kinds
from hotw_qt.ui.window.game_screen import GameScreen

NARRATION = "narration"
_MOST_SENTENCES = 2


def narrate(screen: GameScreen, entry: Entry, view: AnyView, only_if_illustrated: bool) -> None:
    picture = screen.illustration(entry, view)
    hidden = () if picture else hidden_kinds(screen.session.definition.id).value
    lines = [each.text for each in screen.messages(entry, view) if each.is_news and each.kind not in hidden]
    if picture is None and only_if_illustrated:
        lines = []
    if text := " ".join(lines[:_MOST_SENTENCES]) or screen.situation(view):
        screen.stage.toast(text, key=NARRATION, picture=picture, fleeting=True)
    else:
        screen.stage.news.withdraw(NARRATION)
