"""A remote player's own save of a finished game, made from what they were sent.

It has every hand, since the end shows them, but no seed, no password and nobody else's messages.
"""

from hotw_qt.core.chance import SeededChance, fresh_seed
from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.game import AnyView, GameDefinition
from hotw_qt.core.match import AnyMatch, Match, Origin
from hotw_qt.core.protocol.messages import Welcome


def keepsake(definition: GameDefinition, welcome: Welcome, view: AnyView) -> AnyMatch | None:
    """None unless the host has shown the hands, since a save without them would not open."""
    game, state = view.game, view.state
    try:
        if game.position(game.imagine(state, SeededChance(0))).keys() - game.position(state).keys():
            return None
    except DAMAGE:
        return None
    origin = Origin(
        welcome.game_id, welcome.rules, fresh_seed(), definition.revision, welcome.branched, is_seedless=True
    )
    chance = SeededChance(origin.seed)
    return Match(definition, view.game, origin, view.setup, view.state, chance, list(view.journal))
