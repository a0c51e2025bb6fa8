"""The numbers of the rules. Each is declared here with its limits, and gets its value from the rule set."""

from dataclasses import dataclass

from hotw_qt.core.parameters import number

MOST_DICE = 5
MOST_PLAYERS = 7
MOST_STRENGTH = 999


@dataclass(frozen=True, slots=True, kw_only=True)
class Constants:
    min_players: int = number("Fewest players", 2, MOST_PLAYERS)
    max_players: int = number("Most players", 2, MOST_PLAYERS)
    armies_per_land: int = number("Armies that a land takes", 1, 9)
    fleets_per_sea: int = number("Fleets that a sea takes", 1, 9)
    fleets_per_ocean: int = number("Fleets of each player that an ocean takes", 1, 9)
    army_cost: int = number("Strength that an army costs", 1, 9)
    fleet_cost: int = number("Strength that a fleet costs", 1, 9)
    fort_cost: int = number("Strength that a fort costs", 1, 9)
    fortress_cost: int = number("Strength that a fortress costs", 1, 9)
    start_army_cost: int = number("Strength that the army in a start land costs", 0, 9)
    fleets_owed: int = number("Fleets that a navigating empire must build", 0, 3)
    free_fleets: int = number("House rule: a free fleet in each navigated water (1 is on)", 0, 1)
    die_sides: int = number("Sides of a die", 2, 12)
    attack_dice: int = number("Dice of an attacker", 1, MOST_DICE)
    defence_dice: int = number("Dice of a defender", 1, MOST_DICE)
    difficult_defence_dice: int = number("Dice of a defender against a difficult attack", 1, MOST_DICE)
    fort_bonus: int = number("Added to the defender's roll by a fort", 0, 9)
    fortress_bonus: int = number("Added to the defender's roll by a fortress", 0, 9)
    disease_kills_on: int = number("Highest roll on which a disease kills", 1, 12)
    famine_survivors: int = number("Armies that a famine leaves in a land", 1, 9)
    resources_per_monument: int = number("Resources that pay for a monument", 1, 20)
    capital_points: int = number("Points for a capital", 0, 99)
    city_points: int = number("Points for a city", 0, 99)
    monument_points: int = number("Points for a monument", 0, 99)
    own_monument_points: int = number("Points for one's own monument, with preserved culture", 0, 99)
    sea_points: int = number("Points for a sea", 0, 99)
    presence_multiplier: int = number("Times an area's value for presence", 0, 20)
    domination_multiplier: int = number("Times an area's value for domination", 0, 20)
    control_multiplier: int = number("Times an area's value for control", 0, 20)
    domination_lands: int = number("Fewest lands for domination", 1, 99)
    cards_per_group: int = number("Cards dealt to each player from each group", 0, 20)
    cards_per_turn: int = number("Cards that may be played in a turn", 0, 20)
