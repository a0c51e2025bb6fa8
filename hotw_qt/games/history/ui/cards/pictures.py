"""Which picture an event card shows, whether it is a standard card or a variant's own."""

from collections.abc import Mapping

from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.peoples import MinorEmpire
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.ui.theme.emblems import DEFAULT, emblem_path

# For each effect, its pictures and the parameters that call for each: a value, or True for any that is set.
# The first that fits is taken. None fits no parameters, so only a card with that id gets the picture.
_BY_EFFECT: dict[str, dict[str, dict[str, object] | None]] = {
    "attack-bonus": {
        "naval-supremacy": {"units": "fleets"},
        "siegecraft": {"ignore_forts": True},
        "leader": {"dice_until": True},
        "elite-troops": {"dice": True},
        "fanaticism": {"ties": True},
        "weaponry": {},
        "jihad": None,
    },
    "surprise": {"surprise-attack": {}},
    "treachery": {"treachery": {}},
    "uprising": {"rebellion": {"lands": 1}, "civil-war": {}, "jewish-revolt": None},
    "invasion": {"naval-supremacy": {}, "crusade": None},
    "migrants": {"migrants": {}},
    "kingdom": {"kingdom": {}},
    "disaster": {"volcano": {"where": "mountain"}, "tidal-wave": {"where": "coast"}, "earthquake": {}},
    "storm": {"storm": {}, "disaster-at-sea": None},
    "reinforce": {"fortify": {"unit": "fort"}, "revive": {}},
    "barbarians": {"horse-archer": {}, "barbarians": None},
    "disease": {"black-death": {"target": "areas"}, "pestilence": {"neighbour_dice": True}, "plague": {}},
    "famine": {"famine": {}},
    "grant": {
        "shipbuilding": {"unit": "fleet"},
        "engineering": {"unit": "fort"},
        "civil-service": {"needs": "capital"},
        "population-explosion": {},
    },
    "allies": {"allies": {}},
    "pirates": {"pirates": {}},
}
# A card with one of these ids gets that picture whatever its effect.
GENERAL = frozenset(
    {"cannon", "city", "coins", "golden-age", "horse-archer", "monument"}
    | {"scroll", "shield", "storm", "trade", "treaty"}
)


def picture_of(rules: Rules, card: Card, emblems: Mapping[str, str]) -> str:
    """Such as "cards/volcano" or "emblems/japan", and always one of ours. `emblems` is by empire id."""
    effect = card.effect
    if isinstance(effect, MinorEmpire):
        return f"emblems/{emblem_path(emblems.get(rules.empires[effect.empire].id)).stem}"
    pictures = _BY_EFFECT.get(effect.name, {})
    if card.id in pictures or card.id in GENERAL:
        return f"cards/{card.id}"
    fitting = (name for name, wanted in pictures.items() if wanted is not None and _has(effect, wanted))
    return f"cards/{next(fitting, DEFAULT)}"


def _has(effect: Part, parameters: dict[str, object]) -> bool:
    return all(
        getattr(effect, name) if wanted is True else getattr(effect, name) == wanted
        for name, wanted in parameters.items()
    )
