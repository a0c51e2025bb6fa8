"""A position fuller than any real game's: seven players, and something in every place."""

import random

from hotw_qt.games.history.ui.board.contents import Force, LandContents, WaterContents
from hotw_qt.ui.map.description import Kind
from hotw_qt.ui.theme.player_colours import PLAYER_COLOURS


def crowded_board(description, seed=1):
    chance = random.Random(seed)
    colours = [colour.id for colour in PLAYER_COLOURS]

    def force(colour):
        epoch = chance.randint(1, 7)
        count = chance.choice([1, 1, 1, 1, 2, 3])
        return Force(colour, epoch, count, chance.random() < 0.08, active=colour == "red" and epoch > 4)

    lands, waters = {}, {}
    for place in description.places:
        colour = chance.choice(colours)
        if place.kind is Kind.LAND:
            lands[place.id] = LandContents(
                force(colour),
                chance.choice([None] * 8 + ["fort", "fortress"]),
                chance.choice([None] * 4 + ["city", "capital"]),
                chance.random() < 0.25,
                colour,
            )
        elif place.kind is Kind.SEA:
            waters[place.id] = WaterContents((force(colour),))
        elif place.kind is Kind.OCEAN:
            waters[place.id] = WaterContents(tuple(map(force, chance.sample(colours, 5))))
    return lands, waters
