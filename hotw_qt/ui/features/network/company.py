"""Who is at the table, in words."""

from hotw_qt.ui.widgets.text import short_name
from hotw_qt.ui.window.session import Session


def whereabouts(session: Session, person: int) -> str:
    network = session.network
    if person in session.people_here:
        return "at this computer"
    if network.company is None or network.is_cut_off:
        return "out of reach"
    if person in network.company.at_host:
        return "hosting"
    return "away" if network.is_away(person) else "connected"


def onlookers(session: Session) -> str:
    count = session.network.company.onlookers if session.network.company else 0
    return f"{count} watching" if count and not session.network.is_cut_off else ""


def at_a_glance(session: Session) -> str:
    if session.network.is_cut_off:
        return "Not connected"
    setup = session.present.setup
    away = [short_name(setup.seats[each].name) for each in setup.people if session.network.is_away(each)]
    people = f"{away[0] if len(away) == 1 else len(away)} away" if away else "All here"
    return " · ".join(filter(None, (people, onlookers(session))))


def in_full(session: Session) -> list[str]:
    setup = session.present.setup
    people = (f"{setup.seats[each].name}: {whereabouts(session, each)}" for each in setup.people)
    return list(filter(None, (*people, onlookers(session))))
