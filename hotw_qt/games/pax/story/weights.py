"""Written by resources/generators/tuning/fit_pax_forecast.py."""

from hotw_qt.games.pax.story.forecast import Weights

WEIGHTS = Weights(
    turns=(0.495, 0.332),
    points=(1.112, 0.301, 4.272, 0.865, 2.076),
    spread=(3, 6),
)
