"""Written by resources/generators/tuning/fit_pax_forecast.py."""

from hotw_qt.games.pax.story.forecast import Weights

WEIGHTS = Weights(
    turns=(0.865, 0.094),
    points=(0.276, 0.106, 2.592, -1.622, 23.265),
    spread=(3, 5),
    upset=0.03,
)
