"""What a player's treaties are worth to it: points, a way to the award for alliances, and obligations."""

from hotw_qt.games.pax.ai.bargaining import spheres
from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor, Reckoning
from hotw_qt.games.pax.ai.bargaining.rivalry import Rivalry
from hotw_qt.games.pax.ai.bargaining.trust import GOOD_NAME, price_of_a_breach, trust
from hotw_qt.games.pax.ai.outlook import Outlook, dominance
from hotw_qt.games.pax.engine.awards import alliance_award, partners_needed
from hotw_qt.games.pax.engine.records import Treaty
from hotw_qt.games.pax.engine.terms import DEFENSIVE, KEEP_OUT, OFFENSIVE
from hotw_qt.games.pax.engine.victory import treaty_points

_CHANCE_OF_A_PARTNER = 0.7  # of finding each one that the award still needs
_CHANCE_OF_A_CALL = 0.008  # a turn, that a partner is attacked or attacks
_CHANCE_FROM_A_QUARREL = 0.005  # more, for each player that now holds a casus belli against it
_CHANCE_OF_A_RUSE = 0.25
_PROTECTION = 0.3  # points a turn, from an ally with much the stronger navy
_SUSPICION = 6.0  # points, for being tied to a power whose word is worth nothing


def worth_of_treaties(outlook: Outlook, rivalry: Rivalry, treaties: tuple[Treaty, ...]) -> Reckoning:
    """Of these, which are all the player's own."""
    state, player, worth = outlook.state, outlook.player, Reckoning()
    for treaty in treaties:
        partner, turns = treaty.partner(player), rivalry.turns_until(treaty.last_turn)
        faith = trust(state, player, partner)
        worth.add(Factor(Concern.DISTRUST, player, partner), -_SUSPICION * (GOOD_NAME - faith))
        if treaty.kind == DEFENSIVE:
            points = treaty_points(state, player, partner)
            worth.add(Factor(Concern.TURNLY_POINTS, player), points * turns)
            worth.add(Factor(Concern.DISTRUST, player, partner), -points * (turns - 1) * (GOOD_NAME - faith))
            navies = (outlook.strength([each], fleets=True) for each in (partner, player))
            worth.add(Factor(Concern.SAFETY, player), _PROTECTION * dominance(*navies) * faith * turns)
        if treaty.kind in (DEFENSIVE, OFFENSIVE):
            worth.add(Factor(Concern.ENTANGLEMENT, player, partner), -_entanglement(outlook, treaty, turns))
    _add_promises(worth, outlook, rivalry, [treaty for treaty in treaties if treaty.kind == KEEP_OUT])
    worth.add(Factor(Concern.ALLIANCES, player), _alliances(outlook, rivalry, treaties))
    return worth


def _entanglement(outlook: Outlook, treaty: Treaty, turns: float) -> float:
    """A call to arms costs a war that one did not choose, or at the least a breach."""
    state, partner = outlook.state, treaty.partner(outlook.player)
    enemies = {state.commander(claim.holder) for claim in state.casus_belli if claim.against == partner}
    quarrels = len(enemies - {"", outlook.player}) if treaty.kind == DEFENSIVE else 0
    calls = _CHANCE_OF_A_CALL * turns + _CHANCE_FROM_A_QUARREL * quarrels
    return calls * price_of_a_breach(outlook)


def _add_promises(worth: Reckoning, outlook: Outlook, rivalry: Rivalry, promises: list[Treaty]) -> None:
    state, player = outlook.state, outlook.player
    given: dict[str, int] = {}  # an area promised twice is given up only once
    for giver, holder, _, area, _, last_turn in promises:
        goes = spheres.goes_until(state, last_turn)
        if giver == player:
            given[area] = max(goes, given.get(area, 0))
            continue
        faith, spared = trust(state, player, giver), spheres.spared(outlook, giver, holder, area, goes)
        worth.add(Factor(Concern.SPHERE, player, area), GOOD_NAME * spared)
        worth.add(Factor(Concern.DISTRUST, player, giver), (faith - GOOD_NAME) * spared)
        # It also lets the giver raise tension at will, which suits whoever would win if the game ended now.
        is_leading = rivalry.standings[giver] == max(rivalry.standings.values())
        chance = max(GOOD_NAME - faith, _CHANCE_OF_A_RUSE * is_leading)
        worth.add(
            Factor(Concern.RUSE, player, giver),
            -chance * state.rules.tension["breach"] * outlook.tension_price,
        )
    for area, goes in given.items():
        worth.add(Factor(Concern.FREE_HAND, player, area), -spheres.forgone(outlook, player, area, goes))


def _alliances(outlook: Outlook, rivalry: Rivalry, treaties: tuple[Treaty, ...]) -> float:
    """The award, by the chance that the game ends in each turn with enough partners of standing."""
    state, points = outlook.state, 0.0
    award = alliance_award(state, outlook.player)
    for turn, chance in rivalry.endings.items():
        partners = sum(each.kind == DEFENSIVE and each.since < turn <= each.last_turn for each in treaties)
        for _ in range(partners_needed(state) - partners):
            chance *= _CHANCE_OF_A_PARTNER if turn > state.turn else 0.0
        points += chance * award
    return points
