"""History of the World, as the rules editor knows it."""

from hotw_qt.editor.document import Document
from hotw_qt.editor.page import Page
from hotw_qt.editor.pages.constants_page import ConstantsPage
from hotw_qt.editor.plugin import EditorPlugin, PagePlan, PlaytestPlan
from hotw_qt.games.history.editor.balance import BALANCE
from hotw_qt.games.history.editor.bringing.question import bring
from hotw_qt.games.history.editor.cards_page import CardsPage
from hotw_qt.games.history.editor.empires_page import EmpiresPage, epoch_title
from hotw_qt.games.history.editor.epochs_page import EpochsPage
from hotw_qt.games.history.editor.house_rules_page import HouseRulesPage
from hotw_qt.games.history.editor.map_plan import MAP
from hotw_qt.games.history.editor.measures import MEASURES, turns_of
from hotw_qt.games.history.editor.operations import HistoryOperations
from hotw_qt.games.history.editor.printing.question import print_cards
from hotw_qt.games.history.editor.ways_page import WaysPage

_TOPICS = {
    "Building": "army_cost fleet_cost fort_cost fortress_cost start_army_cost fleets_owed "
    "armies_per_land fleets_per_sea fleets_per_ocean resources_per_monument",
    "Scoring": "presence_multiplier domination_multiplier control_multiplier domination_lands "
    "capital_points city_points monument_points own_monument_points sea_points",
    "Cards": "cards_per_group cards_per_turn disease_kills_on famine_survivors",
    "Combat": "die_sides attack_dice defence_dice difficult_defence_dice fort_bonus fortress_bonus",
    "Players": "min_players max_players",
}


def _constants_page(document: Document) -> Page:
    topics = {heading: names.split() for heading, names in _TOPICS.items()}
    return ConstantsPage(document, topics, elsewhere=("free_fleets",))


def _areas_page(document: Document) -> Page:
    from hotw_qt.games.history.editor.areas_page import AreasPage  # pyqtgraph is slow to import

    return AreasPage(document)


EDITOR = EditorPlugin(
    operations=HistoryOperations,
    pages=(
        PagePlan(
            "empires",
            "Empires",
            "crown",
            EmpiresPage,
            ("empires", "start_lands", "navigation", "empire_limits", "encyclopedia", "extents", "abilities"),
        ),
        PagePlan("epochs", "Epochs", "hourglass", EpochsPage, ("epochs",)),
        PagePlan("areas", "Area values", "chart-bar", _areas_page, ("areas", "area_values", "area_colours")),
        PagePlan(
            "cards",
            "Event cards",
            "cards",
            CardsPage,
            ("events", "event_parameters", "parts", "part_parameters", "card_looks", "event_groups"),
        ),
        PagePlan("ways", "Ways to play", "users-three", WaysPage, ("settings",)),
        PagePlan("constants", "Constants", "sliders-horizontal", _constants_page, ("constants",)),
        PagePlan(
            "house-rules", "House rules", "house-line", HouseRulesPage, ("constants", "deals", "pre_eminence")
        ),
    ),
    map=MAP,
    playtest=PlaytestPlan(players=6, measures=MEASURES, observer=turns_of, balance=BALANCE, lands="lands"),
    titles={"epochs": lambda row: epoch_title(row["epoch"])},
    bring=bring,
    print_cards=print_cards,
)
