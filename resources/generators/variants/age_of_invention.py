"""Age of Invention: cards and abilities that are put together from parts."""

from dataclasses import replace

from hotw_qt.games.history.editor import part_rows
from hotw_qt.games.history.editor.operations import HistoryOperations
from recipes import of_parts, with_card, with_group, without_group
from rules_db.rows import RuleSet

EVER = (1, 7)

DISCOVERIES_GROUP = 10  # the first after the standard nine
DISCOVERIES = (  # none is dealt: Scholars draws them
    of_parts(
        *("Stirrups", 2, EVER, "during"),
        "attack-bonus units=armies bonus=1 losses=2",
        picture="horse-archer",
        flavour="Two loops of iron, and the rider stays on.",
    ),
    of_parts(
        *("Irrigation", 2, EVER, "before"),
        "strength count=2",
        picture="population-explosion",
        flavour="Two harvests where there was one.",
    ),
    of_parts(
        *("Aqueduct", 2, EVER, "during"),
        "place-work work=city owner=empire picks=1",
        picture="city",
        flavour="Where the water goes, the people follow.",
    ),
)
ARTS_OF_PEACE = (
    of_parts(
        *("Trade Routes", 3, (2, 7), "during"),
        "points per=sea owner=mine",
        picture="trade",
        flavour="Pepper, silk and silver ride the same wind.",
    ),
    of_parts(
        *("Golden Age", 3, EVER, "during"),
        "if-empire has=capital",
        "place-work work=monument owner=empire holds=capital picks=1",
        "points count=2",
        picture="golden-age",
        flavour="Later ages will measure themselves against this one.",
    ),
    of_parts(
        *("Scholars", 2, EVER, "before"),
        f"draw count=2 group={DISCOVERIES_GROUP}",
        "discard",
        picture="scroll",
        flavour="It is all in the library, for anyone who will read.",
    ),
)
STATECRAFT = (
    of_parts(
        *("Diplomacy", 3, EVER, "during"),
        "pick-player",
        "forbid who=picked owner=mine",
        picture="treaty",
        flavour="A wedding is cheaper than a war.",
    ),
    of_parts(
        *("Tribute", 3, (2, 7), "before"),
        "if-leading placing=not-leading",
        "points who=leader change=lose count=2",
        "points count=2",
        picture="coins",
        flavour="Even the mighty pay for a quiet frontier.",
    ),
    of_parts(
        *("Reformation", 2, (5, 7), "before"),
        "attack picks=2 area=northern-europe owner=rival",
        picture="rebellion",
        flavour="A pamphlet travels faster than a bishop.",
    ),
)
ARTS_OF_WAR = (
    of_parts(
        *("Gunpowder", 2, (5, 7), "during"),
        "attack-bonus reroll=1",
        picture="cannon",
        flavour="The alchemists were looking for a longer life.",
    ),
    of_parts(
        *("Mercenaries", 2, (2, 7), "before"),
        "pay count=3",
        "free-units unit=army count=3",
        picture="elite-troops",
        flavour="Loyal until pay day.",
    ),
    of_parts(
        *("Citadels", 2, EVER, "during"),
        "defence-bonus bonus=1 lasts=next-epoch holds=town",
        picture="shield",
        flavour="Behind the walls, more walls.",
    ),
    of_parts(
        *("Plunder", 2, (2, 7), "during"),
        "when event=conquers holds=town",
        "points",
        picture="barbarians",
        flavour="The baggage train goes home heavier than it came.",
    ),
    of_parts(
        *("Monsoon", 2, EVER, "before"),
        *("remove-fleets picks=1", "or", "pick-waters picks=1", "remove-armies next_to=before dice=1"),
        picture="storm",
        flavour="It comes every year, and every year somebody is surprised.",
    ),
)
ABILITIES = {
    "egypt": of_parts(
        *("Pyramids", 0, (1, 1), "before"),
        "monument-price resources=1",
        picture="monument",
        flavour="Built to outlast the gods that they were built for.",
    ),
    "romans": of_parts(
        *("Legion Camps", 0, (3, 3), "during"),
        "free-units unit=fort count=2",
        picture="fortify",
        flavour="A ditch and a rampart, every night.",
    ),
    "vikings": of_parts(
        *("Longships", 0, (5, 5), "before"),
        "attack-bonus ignore_landings=yes",
        picture="naval-supremacy",
        flavour="Any beach is a harbour.",
    ),
    "mongols": of_parts(
        *("Horse Archers", 0, (5, 5), "before"),
        "attack-bonus ignore_forests=yes ignore_wall=yes",
        picture="horse-archer",
        flavour="They arrive before the news of them.",
    ),
    "netherlands": of_parts(
        *("East India Company", 0, (7, 7), "before"),
        "when event=scores",
        "points per=land owner=empire holds=resource",
        picture="trade",
        flavour="An empire with shareholders.",
    ),
}


def age_of_invention(edit: HistoryOperations) -> RuleSet:
    rules = edit.set_deal(with_group(edit, edit.standard, "Discoveries", *DISCOVERIES), DISCOVERIES_GROUP, 0)
    for replaced, name, cards in (
        ("Disasters", "Arts of Peace", ARTS_OF_PEACE),
        ("Kingdoms & Migrants", "Statecraft", STATECRAFT),
        ("Civilization Enhancements", "Arts of War", ARTS_OF_WAR),
    ):
        rules = with_group(edit, without_group(edit, rules, replaced), name, *cards)
    for empire, card in ABILITIES.items():
        rules = with_card(edit, rules, card, None)
        rules = part_rows.set_ability(rules, empire, rules.tables["events"][-1]["id"])
    return replace(
        rules,
        name="Age of Invention",
        description="Trade, treaties and gunpowder. Three of the nine groups of cards are new, and five "
        "empires have abilities. All are put together from parts, and good to copy in the editor.",
    )
