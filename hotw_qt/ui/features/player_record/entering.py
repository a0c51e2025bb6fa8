"""Enters a finished game's people in the record."""

from datetime import date

from hotw_qt.core.collection import Collection
from hotw_qt.core.journal import notes_in
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.teams import places, team_of
from hotw_qt.core.text import bare
from hotw_qt.plugin import Catalogue
from hotw_qt.storage.player_record.file import RecordError, enter
from hotw_qt.storage.player_record.results import BOT, PERSON, Result
from hotw_qt.storage.rule_sets import is_standard, rules_digest
from hotw_qt.ui.features.player_record.news import News, news_of
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.session import Session

BANNER = "record"


def enter_game(games: Catalogue, game: GameContext) -> None:
    session, news = game.session, game.part(News)
    if session.is_branch or not session.people_here:
        return
    load = games[session.definition.id].collection
    collection = load() if load and is_standard(session.rule_set) else None
    try:
        record, counted = enter([_result(session, seat, collection) for seat in session.people_here])
    except RecordError as error:
        game.stage.show_banner(BANNER, f"This game was not entered. {error}", "warning", closable=True)
        return
    if record.warning:
        game.stage.show_banner(BANNER, record.warning, "warning", closable=True)
    if counted:
        news.tell(news_of(counted, record.results, collection))
    elif session.game_id not in record.entered:
        news.tell("You have finished this deal before, so it does not count again for your record.")


def _result(session: Session, seat: int, collection: Collection | None) -> Result:
    view = session.present
    points, winners = view.game.scores(view.state), view.game.winners(view.state)
    choosers = [entry.chosen_by for entry in view.journal if entry.seat == seat and entry.move is not None]
    return Result(
        game=session.definition.id,
        rules=rules_digest(session.rule_set),
        rules_name=session.rule_set.name,
        players=len(points),
        match=session.game_id,
        name=bare(view.setup.seats[seat].name),
        points=points[seat],
        place=places(view.teams, points, winners)[seat],
        date=date.today(),
        opponents=_opponents(session, seat),
        moves=len(choosers) - choosers.count("habit"),
        advised=choosers.count("advisor"),
        deal=session.deal,
        challenge=session.challenge is not None,
        turns=tuple(collection.turns_of(view, seat)) if collection else (),
    )


def _opponents(session: Session, seat: int) -> tuple[str, ...]:
    """A computer that took over from a person counts as that person, however late it came."""
    view = session.present
    replaced = {note.player for note in notes_in(view.journal, Replaced)}
    kinds = (
        PERSON
        if other.computer is None or index in replaced
        else BOT
        if other.computer.bot
        else other.computer.skill
        for index, other in enumerate(view.setup.seats)
        if index not in team_of(view.teams, seat)
    )
    return tuple(sorted(kinds, key=(PERSON, BOT, *session.definition.skills).index))
