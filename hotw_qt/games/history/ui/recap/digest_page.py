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
    if lands:
        return f"Since your turn: {lands} {plural('land', lands)} lost"
    if banked := digest.banked:
        fate = "lost" if banked < 0 else "gained"
        return f"Since your turn: {abs(banked)} {plural('point', abs(banked))} {fate}"
    if points:
        return f"Since your turn: {abs(points)} {'less' if points < 0 else 'more'} to bank"
    return "Since your turn: no land lost"


def digest_page(view: HistoryView, digest: Digest) -> Page:
    page, waters = Page(), view.state.rules.board.waters.index
    deeds = [
        (blow, "emptied" if blow.empire == NONE else "took", lands) for blow, lands in digest.lost.items()
    ]
    for blow, places in digest.damaged.items():
        deeds.append((blow, "ruined your buildings in", [place for place in places if place not in waters]))
        deeds.append((blow, "cost you your fleets in", [place for place in places if place in waters]))
    for blow, verb, places in deeds:
        if places:
            colour = view.setup.seats[blow.player].colour if blow.player != NONE else ""
            page.line(_told(view, blow, verb, places), place=places[0], colour=colour)
    name = view.state.rules.card_names.name_of
    for gain in digest.gains:
        what = "banked points" if gain.what == "point" else "your empire’s strength"
        page.line(
            f"{name(gain.card)}: {what}", signed(gain.count), tone="error" if gain.count < 0 else "good"
        )
    if digest.discards:
        page.line(f"You had to discard {listed([name(card) for card in digest.discards])}", tone="error")
    if digest.costs:
        page.total("Change in what you will bank next", signed(digest.points))
    for cost in digest.costs:
        tone: Tone = "error" if cost.points < 0 else "good"
        page.line(f"{cost.source}: {cost.before} → {cost.after}", signed(cost.points), tone=tone)
    if not page.rows:
        page.line("Your lands and standings are as you left them.", tone="muted")
    return page


def _told(view: HistoryView, blow: Blow, verb: str, places: list[str]) -> str:
    rules = view.state.rules
    names = [place_name(rules, place) for place in places]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    rival = view.setup.seats[blow.player].name if blow.player != NONE else "A rival"
    means = (
        rules.cards[blow.card].name
        if blow.card != NONE
        else rules.empires[blow.empire].name
        if blow.empire != NONE
        else ""
    )
    return f"{rival}{means and f' ({means})'} {verb} {listed(names)}"
