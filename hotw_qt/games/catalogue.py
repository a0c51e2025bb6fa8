"""The games in this application. Only the entry points import this; everything else is handed it."""

from hotw_qt.games.history.plugin import HISTORY
from hotw_qt.games.pax.plugin import PAX
from hotw_qt.plugin import Catalogue

GAMES = Catalogue([HISTORY, PAX])
