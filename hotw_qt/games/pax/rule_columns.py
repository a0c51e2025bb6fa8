"""Tells rules_db what only the game knows: what its constants are called."""

from rules_db.schema import Column, VariableColumn

CONSTANTS_BY_TOPIC = {
    "Diplomacy": {
        "negotiation_rounds": "Rounds of negotiation in a turn",
        "offers_per_round": "Offers that a player may make in a round",
        "clauses_per_offer": "Most clauses in an offer",
        "longest_treaty": "Most turns that a treaty lasts",
        "shortest_defensive_treaty": "Fewest turns that a defensive treaty lasts",
    },
    "War": {
        "war_rounds": "Most rounds in a war",
        "large_battle_strength": "Strength that each side needs for the large combat table",
        "great_war_tension": "Tension at which the Great War begins",
        "great_war_powers": "European powers in one war that make it the Great War",
        "great_war_blame_multiplier": "Times the penalty for whoever is blamed for it",
    },
    "China and the Ottomans": {
        "rebellion_resentment": "Resentment at which China rebels",
        "chinese_host": "Strength of the Chinese host",
        "ottoman_host": "Strength of the Ottoman host",
        "rising_rounds": "Rounds of fighting against a host",
    },
    "The turn": {
        "die_sides": "Sides of a die",
        "movement_rounds": "Rounds of movement in a turn",
        "canal_cost": "Pounds that a canal costs",
        "large_fleet_strength": "Least strength of a large fleet",
        "final_income_multiplier": "Times its income that a power scores at the end",
    },
    "Minor powers": {
        "minor_army_strength": "Strongest army that a minor power raises",
        "minor_force_multiplier": "Times an area’s strength that it sends there",
    },
}

# It has no choices, because a constant that no rule uses is only a warning.
_CONSTANT_NAME = Column(
    "name",
    "Constant",
    "Which number this is.",
    "id",
    words=tuple(pair for names in CONSTANTS_BY_TOPIC.values() for pair in names.items()),
)


def variable_columns() -> tuple[VariableColumn, ...]:
    return (VariableColumn("constants", "name", lambda _tables: lambda _row: _CONSTANT_NAME),)
