"""The features that every game has."""

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.features.bots import feature as bots
from hotw_qt.ui.features.challenges import feature as challenges
from hotw_qt.ui.features.charts import feature as charts
from hotw_qt.ui.features.closing import feature as closing
from hotw_qt.ui.features.editor import feature as editor
from hotw_qt.ui.features.email import feature as email
from hotw_qt.ui.features.encyclopedia import feature as encyclopedia
from hotw_qt.ui.features.game_menu import feature as game_menu
from hotw_qt.ui.features.help import feature as help_
from hotw_qt.ui.features.hot_seat import feature as hot_seat
from hotw_qt.ui.features.log import feature as log
from hotw_qt.ui.features.network import feature as network
from hotw_qt.ui.features.new_game import feature as new_game
from hotw_qt.ui.features.options import feature as options
from hotw_qt.ui.features.pdf_report import feature as pdf_report
from hotw_qt.ui.features.playback import feature as playback
from hotw_qt.ui.features.player_record import feature as player_record
from hotw_qt.ui.features.private_messages import feature as private_messages
from hotw_qt.ui.features.recovery import feature as recovery
from hotw_qt.ui.features.replace_player import feature as replace_player
from hotw_qt.ui.features.replay import feature as replay
from hotw_qt.ui.features.sound import feature as sound
from hotw_qt.ui.features.story import feature as story
from hotw_qt.ui.features.time_lapse import feature as time_lapse
from hotw_qt.ui.features.tutor import feature as tutor
from hotw_qt.ui.window.feature import Feature


def common_features(games: Catalogue) -> list[Feature]:
    return [
        game_menu.FEATURE,
        new_game.feature(games),
        options.FEATURE,
        playback.FEATURE,
        log.FEATURE,
        hot_seat.FEATURE,
        email.FEATURE,
        network.FEATURE,
        private_messages.FEATURE,
        replace_player.FEATURE,
        bots.feature(games),
        charts.FEATURE,
        story.FEATURE,
        replay.FEATURE,
        pdf_report.FEATURE,
        time_lapse.FEATURE,
        player_record.feature(games),
        challenges.feature(games),
        closing.FEATURE,
        editor.feature(games),
        help_.FEATURE,
        tutor.feature(games),
        encyclopedia.feature(games),
        recovery.FEATURE,
        sound.FEATURE,
    ]
