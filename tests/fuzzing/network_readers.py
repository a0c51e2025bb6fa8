"""What faces a stranger over a network: a seat's hearing, a host's party, and a pasted invitation."""

import json
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

from hotw_qt.core import encoding, remarks
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.game import Context
from hotw_qt.core.match import Match
from hotw_qt.core.protocol import messages, requests, wire
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import Invitation, InvitationError, read_invitation
from hotw_qt.games.history.draft_orders import Order, Orders
from hotw_qt.games.history.engine.notes import WishList
from hotw_qt.host.feed import Feed
from hotw_qt.host.host import Host
from hotw_qt.host.joining.hearing import Hearing
from hotw_qt.host.joining.keepsake import keepsake
from hotw_qt.host.serving.guest import Guest
from hotw_qt.host.serving.party import Party
from hotw_qt.host.share import Share
from hotw_qt.storage.hosted_games import Record
from hotw_qt.storage.saves.reading import match_from_bytes
from hotw_qt.storage.saves.writing import SaveWriter
from tests.fuzzing.damage import Choices, damaged
from tests.fuzzing.samples import CHECKER, GAME_IDS, matches, play, read_out


def _without_rules(match):
    """A copy that is quick to save and to send. `CHECKER` puts the rules back."""
    origin = replace(match.origin, rule_set=replace(match.origin.rule_set, tables={}))
    chance = SeededChance(match.chance.seed, match.chance.counter)
    return Match(match.definition, match.game, origin, match.setup, match.state, chance, list(match.journal))


def _ending(match):
    """A game that begins a move or so before the end of this one."""
    game, chance = match.game, SeededChance(1)
    before = state = match.state
    while game.to_act(state) is not None:
        before, state = state, game.copy(state)
        game.apply(state, chance.draw(game.candidates(state)), Context(chance))
    ending = match.branch(before, match.setup)
    ending.chance = SeededChance(1)
    return play(ending, 1000)


@cache
def conversations():
    """All that a host says to one seat: in the middle of each game, and at its end."""
    said = []
    for sample in matches()[: len(GAME_IDS)]:
        match = _without_rules(sample)
        news = Share(match, match.to_act).news()
        talk = messages.Chat((messages.ChatLine(1, 0, "Red", "é", 0),)), messages.Company((0,), (1,), 2)
        undo = messages.Update(len(match.journal) - 2, news[-1].entries[-2:])
        said.append(
            [*news, undo, *talk, messages.Reseated(match.setup), messages.Ask(len(match.journal), ())]
        )
        said.append(Share(_ending(match), 0).news())
    return [[json.loads(line) for line in wire.encoded_batch(news)] for news in said]


def host_conversation(data):
    """Gives how many batches were accepted."""
    choices = Choices(data)
    said = list(choices.pick(conversations()))
    if choices.below(2):
        said = [each | {"more": False} for each in said]
    at = choices.below(len(said))
    if choices.below(4):
        said[at] = damaged(said[at], choices)
    else:
        said.insert(at, choices.pick(said))
    hearing, heard, batches = Hearing(CHECKER), [], 0
    for each in said:
        try:
            batch = hearing.hear(json.dumps(each).encode())
        except NetworkError:
            break
        if batch:
            heard, batches = [*heard, *batch], batches + 1
            _use(hearing.state.view, heard)
    return batches


def _use(view, heard):
    """As the window does."""
    definition = CHECKER.find_game(heard[0].game)
    view.game.scores(view.state)
    definition.period_of(view.state)
    for move in view.moves():
        assert view.game.parse(str(move)) == move
    read_out(view, definition.id)
    if view.to_act is None and (kept := keepsake(definition, heard[0], view)):
        assert match_from_bytes(SaveWriter(_without_rules(kept)).to_bytes(), "a.hotw", CHECKER).is_over


def _requests(match):
    seat, step = match.to_act, len(match.journal)
    moves = tuple(map(str, match.game.candidates(match.state)))
    orders = Orders(2, {"romans": Order(True, "blue")}, ":last").note(seat)
    return (
        requests.Move(step, moves[0], moves[1:3], is_standing=True),
        requests.Move(step, moves[-1], is_advised=True),
        requests.Undo(),
        requests.Redo(),
        requests.SendMessage((0, 1, 2), "Spare Crete"),
        requests.Jot((orders, WishList(2, ("romans",), audience=seat))),
        requests.Jot((remarks.Memo(seat, "é", audience=seat), remarks.MessagesRead(seat, audience=seat))),
        requests.Jot(tuple(remarks.private_message(seat, [], "Forged"))),
        requests.Say("Hello"),
        requests.Pace(0.5),
        requests.Preferences(habits=frozenset(match.definition.habits)),
        requests.Join(1, "game", "key", step, "digest"),
    )


def seat_conversation(data):
    """Whatever a host accepts must leave a save that opens, and news that every seat can read."""
    choices = Choices(data)
    match = _without_rules(choices.pick(matches()))
    people = tuple(replace(seat, computer=None) for seat in match.setup.seats)
    match.setup = replace(match.setup, seats=people)
    host = Host(match, None, lambda: None, lambda: None, lambda seat: None)
    party = Party(host, SimpleNamespace(record=Record(), write=lambda: None), lambda: True, lambda: None)
    party.guests += [Guest(None, Feed(host, seat)) for seat in (*range(len(people)), None)]
    host.advance()
    entries, listener, hearing = (
        encoding.EntryReader(match.game, match.setup),
        party.guests[0],
        Hearing(CHECKER),
    )
    while choices.left > 0 and not match.is_over:
        guest = party.guests[match.to_act] if choices.below(4) else choices.pick(party.guests)
        sent = json.loads(wire.encoded(choices.pick(_requests(match))))
        try:
            request = wire.read_request(
                json.dumps(damaged(sent, choices) if choices.below(2) else sent), entries
            )
        except DAMAGE:
            continue
        party.obey(guest, request)
        for line in wire.encoded_batch(party.news_for(listener)):
            hearing.hear(line)
    reopened = match_from_bytes(SaveWriter(match).to_bytes(), "a.hotw", CHECKER)
    assert reopened.journal == match.journal
    read_out(match.view(match.to_act), match.definition.id)


def invitation(data):
    try:
        read = read_invitation(data.decode(errors="replace"))
    except InvitationError:
        return
    assert read_invitation(read.link) == read and read.link.isascii()


def invitations():
    links = (
        Invitation(host, 4689, "game", "key", "0f" * 32).link for host in ("example.org", "::1", "é.org")
    )
    return [f"Join <{link}>.".encode() for link in links]
