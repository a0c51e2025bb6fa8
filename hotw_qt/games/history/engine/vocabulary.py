"""The ids by which the journal names things. Each is checked against the rules as a game is read."""

from typing import Annotated

from hotw_qt.core.checking import among

LandId = Annotated[str, among("land")]
LandIdOrNone = Annotated[str, among("land", "")]
WaterId = Annotated[str, among("water")]
PlaceId = Annotated[str, among("place")]
AreaId = Annotated[str, among("area")]
EmpireId = Annotated[str, among("empire")]
EmpireIdOrNone = Annotated[str, among("empire", "")]
CardId = Annotated[str, among("card")]
CardIdOrNone = Annotated[str, among("card", "")]
SeatId = Annotated[str, among("seat")]
EpochNumber = Annotated[int, among("epoch")]
Die = Annotated[int, among("face of a die")]
