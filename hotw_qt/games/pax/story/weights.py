"""Written by resources/generators/tuning/fit_pax_forecast.py."""

from hotw_qt.games.pax.story.forecast import Weights

WEIGHTS = Weights(
    turns=(0.495, 0.332),
    points=(0.491, 0.123, 2.524, -0.999, 1.515, 18.974),
    spread=(3, 4),
    upset=0.03,
)
