"""The schema of a Pax Britannica rule set."""

from rules_db.declaring import schema_of
from rules_db.geometry.shapes import shape_places
from rules_db.pax import board, events, pieces, powers, special_cases, tracks

SCHEMA = schema_of(
    "pax",
    [
        powers.Power,
        powers.CounterLimit,
        powers.ColonialOffice,
        powers.MinorPowerTarget,
        powers.SetupMarker,
        powers.SetupUnit,
        powers.SetupMerchantFleet,
        powers.MerchantFleetArrival,
        events.Event,
        events.EventRoll,
        special_cases.ExclusiveEvents,
        events.UnrestRoll,
        pieces.MarkerType,
        pieces.MarkerConflict,
        pieces.UnitType,
        pieces.CombatResult,
        tracks.Turn,
        tracks.TensionChange,
        tracks.ResentmentChange,
        tracks.TreatyPoints,
        tracks.VictoryPoints,
        special_cases.AwardTest,
        special_cases.AwardPlace,
        tracks.Constant,
        special_cases.MarkerGrant,
        special_cases.Garrison,
        special_cases.PassageKeeper,
        special_cases.Role,
        board.Area,
        board.SeaZone,
        board.AreaBorder,
        board.AreaCoast,
        board.SeaBorder,
        board.AreaGroup,
        board.Sphere,
        board.Shape,
    ],
    variable=(shape_places({"land": "areas", "water": "sea_zones"}),),
    flag_words=("false", "true"),
)
