"""Makes a game's challenge code, which only the host can, since only it has the seed."""

from hotw_qt.core.challenge import Challenge, can_be_shared
from hotw_qt.core.challenge_code import SCORES, VARIANT_DIGITS, CodeError, code_of
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol.messages import ChallengeCode
from hotw_qt.core.protocol.requests import MakeChallenge
from hotw_qt.core.seats import Computer
from hotw_qt.storage.rule_sets import is_standard, rules_digest
from rules_db.games import GAME_IDS


def challenge_code(match: AnyMatch, request: MakeChallenge) -> ChallengeCode:
    """Computers of the usual skill stand in for any other people, and for bots."""
    setup, origin, definition, seat = match.setup, match.origin, match.definition, request.seat
    if origin.is_seedless:
        return ChallengeCode("", refusal="Only the host of a game over a network can share its deal.")
    if seat not in setup.people or not can_be_shared(setup, match.journal, match.is_over, origin.branched):
        return ChallengeCode("", refusal="This game’s deal cannot be shared now.")
    others = (other.computer for index, other in enumerate(setup.seats) if index != seat)
    score = match.game.scores(match.state)[seat]
    challenge = Challenge(
        definition.id,
        "" if is_standard(origin.rule_set) else rules_digest(origin.rule_set)[:VARIANT_DIGITS],
        setup.options,
        seat,
        tuple(other if other and not other.bot else Computer(definition.default_skill) for other in others),
        origin.seed,
        score if request.with_score and match.is_over and score in SCORES else None,
    )
    try:
        return ChallengeCode(code_of(challenge, GAME_IDS, definition), challenge.score_to_beat)
    except CodeError as error:
        return ChallengeCode("", refusal=str(error))
