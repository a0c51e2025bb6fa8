"""Taking and bidding for face-up empires, by playing out the rest of the draft many times."""

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.drafting import Drafter, Ending, SecretDrafter
from hotw_qt.games.history.engine import open_draft
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import Move

_DOUBT = 3.0  # in units: how far another player's idea of an empire's worth may be from this one's
_MOST_SAMPLES = 32  # an auction has hundreds of moves

_Worths = list[dict[int, float]]  # by player and empire


def drafter_for(appraisal: Appraisal, chance: SeededChance) -> Drafter:
    return (OpenDrafter if appraisal.state.rules.settings.is_face_up else SecretDrafter)(appraisal, chance)


class OpenDrafter(Drafter):
    def contenders(self, ranked: list[Move]) -> list[Move]:
        """The best bid for each empire."""
        best: dict[int, Move] = {}
        for move in ranked:
            best.setdefault(open_draft.terms(self._state, move)[0], move)
        return list(best.values())

    def _play_out(self) -> dict[Move, list[Ending]]:
        state, me = self._state, self._outlook.me
        terms = {move: open_draft.terms(state, move) for move in open_draft.moves(state)}
        endings: dict[Move, list[Ending]] = {move: [] for move in terms}
        for _ in range(min(_MOST_SAMPLES, self._outlook.style.draft_samples)):
            stop_if_cancelled()
            worths = self._guess_at_tastes()
            going = self._going_prices(worths)
            ending = None
            for move, (empire, points) in terms.items():  # each empire's bids rise
                if ending and points and ending.empires[me] == empire and ending.prices[me]:
                    # A lower bid stood, so this one only costs more.
                    ending = Ending(ending.empires, ending.prices | {me: points})
                else:
                    ending = self._finish(empire, points, worths, going)
                endings[move].append(ending)
        return endings

    def _guess_at_tastes(self) -> _Worths:
        me, doubt = self._outlook.me, _DOUBT * self._outlook.unit
        return [
            row
            if player == me
            else {e: points + doubt * (2 * self._random() - 1) for e, points in row.items()}
            for player, row in enumerate(self.points)
        ]

    def _going_prices(self, worths: _Worths) -> dict[int, dict[int, int]]:
        """For each bidder still to come, and each empire: a bid that no later rival would beat.

        Nobody pays more than an empire's worth beyond the best that is sure to be left for nothing.
        """
        state, count = self._state, len(self._state.players)
        bidders, limits = state.draft_order[state.draft_step + 1 : count], {}
        for player in bidders:
            free, most = sorted(worths[player].values())[-count], open_draft.most_bid(state, player)
            limits[player] = {e: min(most, int(points - free)) for e, points in worths[player].items()}
        going = {}
        for at, player in enumerate(bidders if open_draft.is_bidding(state) else ()):
            later = [limits[other] for other in bidders[at + 1 :] if other not in state.team(player)]
            going[player] = {e: max([0, *(limit[e] for limit in later)]) for e in worths[player]}
        return going

    def _finish(self, empire: int, points: int, worths: _Worths, going: dict[int, dict[int, int]]) -> Ending:
        state = self._state
        is_bidding = open_draft.is_bidding(state)
        ending = Ending(state.empires[:], dict(enumerate(state.bids)) if is_bidding else {})
        queue = list(state.draft_order[state.draft_step :])
        for at, player in enumerate(queue):  # which grows, as players are outbid
            if at and state.draft_step + at < len(state.players) and is_bidding:
                empire, points = self._likely_bid(player, ending, worths[player], going[player])
            elif at:
                left = (each for each in worths[player] if each not in ending.empires)
                empire, points = max(left, key=worths[player].__getitem__), 0
            if empire in ending.empires:
                loser = ending.empires.index(empire)
                ending.empires[loser], ending.prices[loser] = NONE, 0
                queue.append(loser)
            ending.empires[player], ending.prices[player] = empire, points
        return ending

    def _likely_bid(
        self, player: int, so_far: Ending, worths: dict[int, float], going: dict[int, int]
    ) -> tuple[int, int]:
        """The best bargain at a price that should stand."""
        most, team = open_draft.most_bid(self._state, player), self._state.team(player)
        holders = {empire: holder for holder, empire in enumerate(so_far.empires)}
        offers = []
        for empire, worth in worths.items():
            holder = holders.get(empire, NONE)
            least = 0 if holder == NONE else so_far.prices[holder] + 1
            if least <= most and holder not in team:
                price = max(least, going[empire])
                offers.append((worth - price, empire, min(price, most)))
        return max(offers)[1:]
