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
    return network.absence(person) or "connected"


def absences(session: Session) -> dict[int, str]:
    seats = enumerate(session.present.setup.seats)
    return {index: word for index, seat in seats if (word := session.network.absence(index, seat.is_human))}


def onlookers(session: Session) -> str:
    count = session.network.company.onlookers if session.network.company else 0
    return f"{count} watching" if count and not session.network.is_cut_off else ""


def at_a_glance(session: Session) -> str:
    if session.network.is_cut_off:
        return "Not connected"
    seats, absent = session.present.setup.seats, absences(session)
    people = (
        f"{len(absent)} {'not joined' if set(absent.values()) == {'not joined'} else 'away'}"
        if absent
        else "All here"
    )
    if len(absent) == 1:
        [(seat, absence)] = absent.items()
        people = f"{short_name(seats[seat].name)} {absence}"
    return " · ".join(filter(None, (people, onlookers(session))))


def in_full(session: Session) -> list[str]:
    setup = session.present.setup
    people = (f"{setup.seats[each].name}: {whereabouts(session, each)}" for each in setup.people)
    return list(filter(None, (*people, onlookers(session))))
