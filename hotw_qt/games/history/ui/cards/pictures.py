"""Which picture an event card shows, whether it is a standard card or a variant's own."""

from collections.abc import Mapping

from hotw_qt.games.history.engine.effects.catalogue import FromParts
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.peoples import MinorEmpire
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.ui.theme.emblems import DEFAULT, emblem_named, picture_named

# For each effect, its pictures and the parameters that call for each: a value, or True for any that is set.
# The first that fits is taken. None fits no parameters, so only a card with that id gets the picture.
_Pictures = dict[str, dict[str, object] | None]
_BY_EFFECT: dict[str, _Pictures] = {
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
# The same for the steps of a card that is put together. One that only steers the card has none.
_BY_STEP: dict[str, _Pictures] = _BY_EFFECT | {
    "place-army": {"kingdom": {"founds": True}, "allies": {"side": "empire"}, "migrants": {}},
    "attack": {"rebellion": {"picks": 1}, "civil-war": {}},
    "place-work": {"monument": {"work": "monument"}, "fortify": {"work": "fort"}, "city": {}},
    "place-fleet": {"pirates": {"side": "pirates"}, "shipbuilding": {}},
    "remove-armies": {"famine": {"leave": True}, "black-death": {"whole": True}, "plague": {}},
    "remove-work": {"volcano": {"terrain": "mountain"}, "tidal-wave": {"coast": True}, "earthquake": {}},
    "remove-fleets": {"storm": {}},
    "points": {"trade": {"per": "sea"}, "coins": {}},
    "strength": {"famine": {"change": "lose"}, "population-explosion": {}},
    "free-units": {
        "shipbuilding": {"unit": "fleet"},
        "engineering": {"unit": "fort"},
        "coins": {"unit": "coin"},
        "population-explosion": {},
    },
    "draw": {"scroll": {}},
    "discard": {"scroll": {}},
    "defence-bonus": {"shield": {}},
    "forbid": {"treaty": {}},
    "area-value": {"golden-age": {}},
    "monument-price": {"monument": {}},
}
# A card with one of these ids gets that picture whatever its effect.
GENERAL = frozenset(
    {"cannon", "city", "coins", "golden-age", "horse-archer", "monument"}
    | {"scroll", "shield", "storm", "trade", "treaty"}
)


def picture_of(rules: Rules, card: Card, emblems: Mapping[str, str]) -> str:
    """Such as "cards/volcano" or "emblems/japan", and never missing. `emblems` is by empire id."""
    if chosen := picture_named(card.picture):
        return chosen
    effect, is_composed = card.effect, isinstance(card.effect, FromParts)
    for step in card.script.steps if is_composed or isinstance(effect, MinorEmpire) else ():
        if (empire := step.minor_empire()) != NONE:
            return emblem_named(emblems.get(rules.empires[empire].id))
    if card.id in _BY_EFFECT.get(effect.name, {}) or card.id in GENERAL:
        return f"cards/{card.id}"
    fitting = (
        name
        for part in (card.script.parts if is_composed else (effect,))
        for name, wanted in _BY_STEP.get(part.name, {}).items()
        if wanted is not None and _has(part, wanted)
    )
    return f"cards/{next(fitting, DEFAULT)}"


def _has(effect: Part, parameters: dict[str, object]) -> bool:
    return all(
        getattr(effect, name) if wanted is True else getattr(effect, name) == wanted
        for name, wanted in parameters.items()
    )
