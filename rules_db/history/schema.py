"""The schema of a History of the World rule set."""

from rules_db.declaring import schema_of
from rules_db.geometry.shapes import shape_places
from rules_db.history import board, cards, empires, pictures, settings
from rules_db.history.spellings import epochs_headed
from rules_db.schema import Folded

SCHEMA = schema_of(
    "history",
    [
        empires.Epoch,
        empires.Empire,
        empires.StartLand,
        empires.Navigation,
        empires.EmpireLimit,
        cards.EventGroup,
        cards.Event,
        cards.EventParameter,
        cards.Part,
        cards.PartParameter,
        cards.CardLook,
        cards.Ability,
        settings.Constant,
        settings.Setting,
        settings.Deal,
        settings.PreEminence,
        board.Area,
        board.AreaValue,
        board.Land,
        board.Water,
        board.Border,
        board.Coast,
        board.WaterBorder,
        board.Strait,
        board.Terrain,
        empires.EncyclopediaEntry,
        empires.Extent,
        board.AreaColour,
        pictures.Picture,
        board.Shape,
    ],
    folded=(
        Folded("area_values", "spread", heading="epoch", after="name", numbers_headed=epochs_headed),
        Folded("start_lands", "list", heading="start_lands", after="strength"),
        Folded("event_parameters", "settings", heading="parameters", after="effect"),
        Folded("part_parameters", "settings", heading="parameters", after="kind"),
    ),
    variable=(
        shape_places({"land": "lands", "water": "waters"}),
        pictures.naming_a_picture("card_looks", "picture"),
        pictures.naming_a_picture("encyclopedia", "emblem"),
    ),
)
