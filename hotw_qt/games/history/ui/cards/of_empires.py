"""The cards that go with an empire: its ability, or the card that is all there is to a minor empire."""

from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Card, Empire, Rules


def ability_text(rules: Rules, empire: Empire) -> str:
    """Its name and what it does, or "" if the empire has none."""
    if empire.ability == NONE:
        return ""
    card = rules.cards[empire.ability]
    return f"{card.name}: {card.text(rules)}"


def ability_lines(rules: Rules, empire: Empire) -> list[str]:
    return [f"★ {text}"] if (text := ability_text(rules, empire)) else []


def placing_card(rules: Rules, empire: Empire) -> Card | None:
    """For a minor empire that never takes a turn, and so has no use for its strength or its start land."""
    index = rules.empire_names.index[empire.id]
    uses = [
        (card, step) for card in rules.cards for step in card.script.steps if step.minor_empire() == index
    ]
    return uses[0][0] if uses and all(step.purpose() != "empire" for _, step in uses) else None
