"""The best few moves for a human, as the `normal` player sees them, each with its reason."""

from dataclasses import dataclass
from itertools import islice

from hotw_qt.core.game import View
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import URGENT, Idea, Outlook, Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import move_in_words, sentence_case


@dataclass(frozen=True)
class Advice:
    move: Move
    title: str
    reason: str
    points: float  # expected by the end of the game, compared with passing or saying no
    space: str  # where to look, or ""
    drawback: str  # why it is below advice of fewer points, or ""


def advise(view: View[State, Move], count: int = 3) -> list[Advice]:
    """In the order in which they should be played: when money is short, by return and not by points."""
    if not view.is_my_move:
        return []
    state = view.state
    ideas = list(islice(ranked_ideas(state, Temperament()), count))
    return [
        Advice(
            idea.move,
            move_in_words(state, idea.move),
            f"{sentence_case(idea.reason)}.",
            round(idea.points, 1),
            idea.space.partition("/")[0],
            _drawback(idea, ideas[:place]),
        )
        for place, idea in enumerate(ideas)
    ]


def likely_aggressors(state: State, player: str) -> list[str]:
    return Judge(Outlook(state, player, Temperament())).aggressors(player)


def _drawback(idea: Idea, above: list[Idea]) -> str:
    poorer = [other for other in above if round(other.points, 1) < round(idea.points, 1)]
    if not poorer:
        return ""
    return "less urgent" if idea.can_wait or poorer[-1].rank >= URGENT else "less for each pound spent"
