"""Whose quarrels a bargain ends, and whose it leaves."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from hotw_qt.games.pax.engine.records import CasusBelli
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import listing
from hotw_qt.games.pax.engine.wording import names

_Pair = frozenset[str]


def quarrels_ended(state: State, then: State) -> str:
    """With any that remain in the same areas, or between the same parties."""
    ended = [claim for claim in state.casus_belli if claim not in then.casus_belli]
    if not ended:
        return ""
    pairs, areas = set(map(_pair, ended)), {claim.area for claim in ended if claim.area}
    left = [claim for claim in then.casus_belli if _pair(claim) in pairs or claim.area in areas]
    goes_on = {(_pair(claim), claim.area) for claim in left}
    is_partial = any((_pair(claim), claim.area) in goes_on for claim in ended)
    text = f"It ends {'a casus belli' if is_partial else 'the quarrel'} {_whose(state, ended)}"
    remainder = "one" if len({claim.area for claim in left}) == 1 else "others"
    return f"{text}, but leaves {remainder} {_whose(state, left)}." if left else f"{text}."


def _pair(claim: CasusBelli) -> _Pair:
    return frozenset((claim.holder, claim.against))


def _whose(state: State, claims: list[CasusBelli]) -> str:
    """Areas with the same quarrels share a phrase."""
    alike: dict[tuple[frozenset[_Pair], bool], list[str]] = {}
    for area in dict.fromkeys(claim.area for claim in claims):
        pairs = frozenset(_pair(claim) for claim in claims if claim.area == area)
        alike.setdefault((pairs, bool(area)), []).append(area)
    return listing(
        listing(_parties(state, pairs)) + (f" over {names(state.rules, areas)}" if has_area else "")
        for (pairs, has_area), areas in alike.items()
    )


def _parties(state: State, pairs: frozenset[_Pair]) -> Iterator[str]:
    """The word "between" is only for parties that each quarrel with all the rest."""
    quarrels = Counter(sorted(party for pair in pairs for party in pair))
    if len(pairs) == comb(len(quarrels), 2):
        yield f"between {names(state.rules, quarrels)}"
        return
    chief = max(quarrels, key=quarrels.__getitem__)
    rivals = (party for party in quarrels if {chief, party} in pairs)
    yield f"of {state.rules.name(chief)} with {names(state.rules, rivals)}"
    if rest := frozenset(pair for pair in pairs if chief not in pair):
        yield from _parties(state, rest)
