"""The difference between two positions of one turn, as clauses with their points."""

from collections.abc import Iterator

from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.phrases import Names, figure, signed
from hotw_qt.games.history.engine import monuments, scoring
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.words import counted, listed

NOTICEABLE = 0.25  # points
_MOST_RIVALS = 2


def clauses(before: Appraisal, after: Appraisal, names: Names) -> list[str]:
    """First what the player scores this turn, then what rivals lose, then the player's later epochs."""
    later = [new - old for old, new in zip(before.later_points(), after.later_points(), strict=True)]
    found = [
        *_areas(before, after),
        *_works(before, after),
        *_seas(before, after),
        *_resources(before, after),
    ]
    found += _rivals(before, after, later, names)
    if abs(mine := later[before.outlook.me]) >= NOTICEABLE:
        found.append(f"about {signed(mine)} in later epochs")
    return found


def _areas(before: Appraisal, after: Appraisal) -> Iterator[str]:
    rules, me = before.state.rules, before.outlook.me
    for area, lands, value in rules.scoring_areas[before.state.epoch]:
        held = before.state.held, after.state.held
        was, now = (scoring.standing(each, me, lands, rules.constants) for each in held)
        if was == now:
            continue
        old, new = (value * scoring.multiplier(each, me, lands, rules.constants) for each in held)
        name, points = rules.board.areas.names[area], signed(new - old)
        if was == scoring.ABSENT:
            yield f"gives you {now} {'in' if now == scoring.PRESENCE else 'of'} {name}: {points}"
        elif now == scoring.ABSENT:
            yield f"loses your place in {name}: {points}"
        else:
            yield f"takes {name} from {was} to {now}: {points}"


def _works(before: Appraisal, after: Appraisal) -> Iterator[str]:
    me, old, new = before.outlook.me, before.state, after.state
    for land in members(old.held[me] | new.held[me]):
        was = before.works(land, me) * (old.held[me] >> land & 1)
        change = after.works(land, me) * (new.held[me] >> land & 1) - was
        if change < 0:
            yield f"spoils your own works in {old.rules.board.lands.names[land]}: {signed(change)}"
        elif change:
            kinds = ("a capital", new.capitals), ("a city", new.cities), ("a monument", new.monuments)
            gained = listed([kind for kind, lands in kinds if lands >> land & 1])
            is_sacked = (old.capitals & new.cities) >> land & 1
            yield f"{'sacks a capital and ' if is_sacked else ''}brings you {gained}: {signed(change)}"


def _seas(before: Appraisal, after: Appraisal) -> Iterator[str]:
    rules, me = before.state.rules, before.outlook.me
    for sea in members((before.state.afloat[me] ^ after.state.afloat[me]) & rules.board.seas):
        name, points = rules.board.waters.names[sea], rules.constants.sea_points
        is_won = after.state.afloat[me] >> sea & 1
        yield f"holds the {name}: {signed(points)}" if is_won else f"loses the {name}: {signed(-points)}"


def _resources(before: Appraisal, after: Appraisal) -> Iterator[str]:
    old, new, constants = before.state, after.state, before.state.rules.constants
    count = monuments.resources(new).bit_count()
    if new.turn.player != before.outlook.me or count <= monuments.resources(old).bit_count():
        return
    if monuments.earned(new) > monuments.earned(old):
        points = constants.own_monument_points if new.options.preserved_culture else constants.monument_points
        yield f"its resource pays for a monument: {signed(points)}"
    else:
        short = -count % constants.resources_per_monument
        yield f"its resource leaves you {counted(short, 'resource')} short of a monument"


def _rivals(before: Appraisal, after: Appraisal, later: list[float], names: Names) -> list[str]:
    losses = []
    for player, name in enumerate(names):
        if player == before.outlook.me:
            continue
        now = scoring.holdings(before.state, player) - scoring.holdings(after.state, player)
        now *= not before.state.finished >> player & 1
        parts = [f"{now} this epoch"] if now > 0 else []
        parts += [f"about {figure(later[player])} later"] if -later[player] >= NOTICEABLE else []
        if parts:
            losses.append((later[player] - now, f"costs {name} {listed(parts)}"))
    return [clause for _, clause in sorted(losses)[:_MOST_RIVALS]]
