"""A battle's terms, and the exact chance of each way in which it can end."""

from hotw_qt.core.wording import percent
from hotw_qt.games.history.ai.commentary import toll_text
from hotw_qt.games.history.engine.battle import Battle, hit_chances
from hotw_qt.games.history.engine.combat import LANDING, STRAIT
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import counted

_OBSTACLES = {
    "mountain": "mountains",
    "great-wall": "the Great Wall",
    STRAIT: "a strait",
    LANDING: "a landing",
}


def terms_lines(rules: Rules, battle: Battle) -> list[str]:
    lines = [f"Attack: {_attack_terms(battle)}", f"Defence: {_defence_terms(rules, battle)}"]
    if battle.shielded:
        falls = "falls with a defender, to one win" if battle.storms else "takes the first loss"
        lines.append(f"The {battle.fort} {falls}")
    if battle.ties_kill and battle.wins_ties == battle.holds_ties:
        lines.append("A tie costs both sides")
    return lines


def defeat_lines(battle: Battle, unit: str) -> list[str]:
    """Each way of losing the attacking unit. Empty if there is only one."""
    *defeats, _ = hit_chances(battle)
    found = [(chance, _defeat(battle, unit, hits)) for hits, chance in enumerate(defeats) if chance]
    return [f"{percent(chance)} {words}" for chance, words in reversed(found)] if len(found) > 1 else []


def _defeat(battle: Battle, unit: str, hits: int) -> str:
    razed = battle.shielded and hits > 0
    if hits - razed == battle.defenders:
        return f"both sides die, leaving it {'vacant' if unit == 'army' else 'empty'}"
    toll = toll_text(unit, hits - razed, razed, battle.fort)
    return f"to lose, but destroy {toll}" if toll else "to lose, and do no harm"


def _rerolls(highest: int) -> list[str]:
    return [f"rerolls {'a 1' if highest == 1 else f'{highest} or less'} once"] * bool(highest)


def _attack_terms(battle: Battle) -> str:
    parts = [counted(battle.dice, "die")]
    parts += [f"+{battle.bonus}"] if battle.bonus else []
    parts += ["wins ties"] if battle.wins_ties else []
    return ", ".join(parts + _rerolls(battle.reroll))


def _defence_terms(rules: Rules, battle: Battle) -> str:
    dice, constants = counted(battle.defence_dice, "die"), rules.constants
    of_fort = {"fort": constants.fort_bonus, "fortress": constants.fortress_bonus}.get(battle.fort, 0)
    parts = [f"{dice} for {_OBSTACLES.get(battle.obstacle, battle.obstacle)}" if battle.obstacle else dice]
    parts += [f"+{of_fort} for the {battle.fort}"] if of_fort else []
    parts += [f"+{battle.defence_bonus - of_fort} from cards"] if battle.defence_bonus > of_fort else []
    parts += ["wins ties"] if battle.holds_ties else []
    return ", ".join(parts + _rerolls(battle.defence_reroll))
