"""Tells one seat the game as it may know it, from the welcome to the end, and each time only what is new."""

from collections.abc import Sequence

from hotw_qt.core.challenge import deal_id
from hotw_qt.core.journal import Entry, entries_alike, entries_kept
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol.messages import Message, Over, Reseated, Update, Welcome


class Share:
    def __init__(self, match: AnyMatch, seat: int | None, held: int = 0) -> None:
        """The seat already has the first `held` entries."""
        self._match, self._seat, self._setup = match, seat, match.setup
        self._sent: Sequence[Entry] = match.share(seat)[:held]
        self._is_welcomed = self._has_ended = False

    def news(self) -> list[Message]:
        match, is_opening = self._match, not self._is_welcomed
        news: list[Message] = []
        if is_opening or match.setup != self._setup:
            news.append(self._welcome() if is_opening else Reseated(match.setup))
            self._is_welcomed, self._setup = True, match.setup
        if match.is_over and not self._has_ended:
            news += self._ending()
        share = match.share(self._seat)
        first = entries_kept(self._sent, share)
        if is_opening or not first == len(self._sent) == len(share):
            news.append(Update(first, tuple(share[first:])))
        self._sent = share
        return news

    def _welcome(self) -> Welcome:
        match, origin = self._match, self._match.origin
        return Welcome(
            match.definition.id,
            self._seat,
            origin.rule_set,
            match.setup,
            origin.game_id,
            origin.branched,
            deal=deal_id(origin.seed),
            challenge=origin.challenge,
            revision=match.definition.revision,
        )

    def _ending(self) -> list[Message]:
        """The last moves are told with their secrets kept, and after `Over` the whole game again without."""
        match = self._match
        kept = match.entries_for(self._seat)
        first = entries_alike(self._sent, kept)
        self._has_ended, self._sent = True, ()
        scores, winners = match.game.scores(match.state), match.game.winners(match.state)
        return [Update(first, tuple(kept[first:])), Over(tuple(scores), tuple(winners))]
