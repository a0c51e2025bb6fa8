"""The game's options. A challenge code holds each by its place, so a new one goes at the end."""

from hotw_qt.core.game import Option

REVISED_CODOMINIONS = Option(
    "revised-codominions",
    "Revised codominions",
    "The designer's revision: a shared area earns each partner less, and its rulers may admit a newcomer.",
)
EARLY_OFFERS = Option(
    "early-offers", "Early offers", "One more round of offers each turn, before anybody moves."
)

OPTIONS = (REVISED_CODOMINIONS, EARLY_OFFERS)
