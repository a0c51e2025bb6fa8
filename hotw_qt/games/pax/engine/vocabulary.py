"""The ids and numbers in the journal. Each id is checked against the rules as a game is read."""

from typing import Annotated, Literal

from msgspec import Meta

from hotw_qt.core.checking import among

PowerId = Annotated[str, among("power")]
PowerIdOrNone = Annotated[str, among("power", "")]
PlayerId = Annotated[str, among("seat")]  # the power that names a seat
PlayerIdOrNone = Annotated[str, among("seat", "")]
AreaId = Annotated[str, among("area")]
AreaIdOrNone = Annotated[str, among("area", "")]
OceanId = Annotated[str, among("ocean")]
OceanIdOrNone = Annotated[str, among("ocean", "")]
PlaceId = Annotated[str, among("place")]
PlaceIdOrNone = Annotated[str, among("place", "")]
PassageId = Annotated[str, among("passage")]
MarkerId = Annotated[str, among("marker")]
MarkerIdOrNone = Annotated[str, among("marker", "")]
UnitId = Annotated[str, among("unit")]
EventId = Annotated[str, among("event")]
EmpireId = Annotated[str, among("empire")]
TreatyKind = Annotated[str, among("kind of treaty")]
ClaimCause = Annotated[str, among("cause of war")]
TensionCause = Annotated[str, among("cause of tension")]
ResentmentCause = Annotated[str, among("cause of resentment")]
PointSource = Annotated[str, among("source of points")]
Purpose = Annotated[str, among("kind of proposal")]
ClauseText = Annotated[str, among("clause")]
TurnNumber = Annotated[int, among("turn")]
Year = Annotated[int, among("year")]
Die = Annotated[int, among("face of a die")]

LossReason = Literal["unrest", "no-garrison", "displaced", "withdrawn", "ceded", "rising", "conquered"]
TreatyEnding = Literal["expired", "lapsed", "broken", "cancelled"]

# A variant's events can multiply an income by 99 six times over, in each of 100 turns, at £0.1 a point.
_LARGEST_SUM = 10**18
Pounds = Annotated[int, Meta(ge=0, le=_LARGEST_SUM)]
Balance = Annotated[int, Meta(ge=-_LARGEST_SUM, le=_LARGEST_SUM)]  # of pounds or of points
