"""The digest in words."""

from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.words import listed, plural
from hotw_qt.games.history.ui.phrases import place_name
from hotw_qt.games.history.ui.recap.digest import Blow, Digest
from hotw_qt.ui.widgets.page import Page, Tone

_MOST_NAMED = 3


def headline(digest: Digest) -> str:
    lands, points = len(digest.lands), digest.points
    parts = [f"{signed(-lands)} {plural('land', lands)}"] * bool(lands)
    parts += [f"{signed(points)} {plural('point', abs(points))}"] * bool(points)
    return f"Since your turn: {', '.join(parts) or 'nothing lost'}"


def digest_page(view: HistoryView, digest: Digest) -> Page:
    page = Page()
    for blow, lands in digest.lost.items():
        colour = view.setup.seats[blow.player].colour if blow.player != NONE else ""
        page.line(_told(view, blow, lands), place=lands[0], colour=colour)
    for cost in digest.costs:
        tone: Tone = "error" if cost.points < 0 else "good"
        page.line(f"{cost.source}: {cost.before} → {cost.after}", signed(cost.points), tone=tone)
    if not page.rows:
        page.line("Your lands and standings are as you left them.", tone="muted")
    return page


def _told(view: HistoryView, blow: Blow, lands: list[str]) -> str:
    rules = view.state.rules
    names = [place_name(rules, land) for land in lands]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    rival = view.setup.seats[blow.player].name if blow.player != NONE else "A rival"
    if blow.empire != NONE:
        means = rules.empires[blow.empire].name if blow.card == NONE else rules.cards[blow.card].name
        return f"{rival} ({means}) took {listed(names)}"
    return (
        f"{rival}{'' if blow.card == NONE else f' ({rules.cards[blow.card].name})'} emptied {listed(names)}"
    )
