"""The faults of a rule set that only the game's rules can see. Whatever passes can be played."""

from collections import Counter
from collections.abc import Iterator

from hotw_qt.core.journal import MOVES_SAVED_WHOLE, POSITION_CHARACTERS
from hotw_qt.core.parameters import parameters_of
from hotw_qt.games.history.engine.constants import Constants
from hotw_qt.games.history.engine.dead_cards import dead_cards
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.parts.hands import Draw
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.script_checks import script_faults
from hotw_qt.games.history.engine.words import counted, roman
from rules_db.geometry.shapeless import shapeless
from rules_db.rows import Fault, RuleSet, Tables


def check_rules(rule_set: RuleSet) -> list[Fault]:
    tables = rule_set.tables
    faults = [*_constants(tables), *_epochs(tables), *_lands(tables), *_parameters(tables)]
    if faults:
        return faults  # the rules cannot be loaded for the remaining checks
    rules = Rules(rule_set)
    return [
        *_empires(rules, tables),
        *_cards(rules, tables),
        *dead_cards(rules, tables),
        *_seats(rules, tables),
        *_deal(rules, tables),
        *_map(rules, tables),
        *_size(rules),
    ]


def _constants(tables: Tables) -> Iterator[Fault]:
    given = {row["name"] for row in tables["constants"]}
    for parameter in parameters_of(Constants):
        if parameter.name not in given:
            yield Fault(f"The constant {parameter.name} ({parameter.label}) is missing.", "constants")


def _epochs(tables: Tables) -> Iterator[Fault]:
    numbers = {row["epoch"] for row in tables["epochs"]}
    if not numbers:
        yield Fault("There must be at least one epoch.", "epochs")
    for index, row in enumerate(tables["epochs"]):
        if row["epoch"] != 1 and row["epoch"] - 1 not in numbers:
            message = f"Epochs are numbered from 1 with no gap, but there is no epoch {row['epoch'] - 1}."
            yield Fault(message, "epochs", index, "epoch")


def _lands(tables: Tables) -> Iterator[Fault]:
    waters = {row["id"] for row in tables["waters"]}
    for index, row in enumerate(tables["lands"]):
        if row["id"] in waters:
            yield Fault(f"{row['name']} has the same id as a water.", "lands", index, "id")
        if not row["barren"] and row["area"] is None:
            yield Fault(f"{row['name']} is not barren, so it needs an area.", "lands", index, "area")


def _parameters(tables: Tables) -> Iterator[Fault]:
    """The values, and the names of parameters, are checked with the types."""
    cards = {row["id"]: row["name"] for row in tables["events"]}
    for table, owner, kinds, column in (
        ("events", "event", EFFECTS, "effect"),
        ("parts", "part", PARTS, "kind"),
    ):
        given = {(row[owner], row["name"]) for row in tables[f"{owner}_parameters"]}
        with_parameters = {id_ for id_, _ in given}
        for index, row in enumerate(tables[table]):
            kind = kinds[row[column]]
            title = (
                f"The card {row['name']}"
                if table == "events"
                else f"“{kind.label}” in the card {cards[row['event']]}"
            )
            if not parameters_of(kind) and row["id"] in with_parameters:
                takes = "its effect takes" if table == "events" else "takes"
                yield Fault(f"{title} has parameters, but {takes} none.", table, index)
            for parameter in parameters_of(kind):
                if parameter.required and (row["id"], parameter.name) not in given:
                    message = f"{title} needs the parameter {parameter.name} ({parameter.label})."
                    yield Fault(message, table, index, column)


def _empires(rules: Rules, tables: Tables) -> Iterator[Fault]:
    board, constants = rules.board, rules.constants
    places = Counter((empire.epoch, empire.order) for empire in rules.empires if empire.is_major)
    played = {step.minor_empire() for card in rules.cards for step in card.script.steps}
    for index, empire in enumerate(rules.empires):
        if empire.is_major and not empire.order:
            yield Fault(
                f"{empire.name} is a major empire, so it needs an order of play.", "empires", index, "order"
            )
        elif empire.is_major and places[empire.epoch, empire.order] > 1:
            message = f"{empire.name} shares order {empire.order} with another empire of its epoch."
            yield Fault(message, "empires", index, "order")
        if not empire.start_lands:
            yield Fault(f"{empire.name} has no start land.", "empires", index)
        for land in empire.start_lands:
            if board.barren >> land & 1:
                yield Fault(
                    f"{empire.name} starts in {board.lands.names[land]}, which is barren.", "empires", index
                )
        if empire.strength < len(empire.start_lands) * constants.start_army_cost:
            message = f"{empire.name} has too little strength to pay for an army in each start land."
            yield Fault(message, "empires", index, "strength")
        if not empire.is_major and index not in played:
            yield Fault(
                f"No card plays the minor empire {empire.name}.", "empires", index, severity="warning"
            )


def _cards(rules: Rules, tables: Tables) -> Iterator[Fault]:
    for index, card in enumerate(rules.cards):
        title, timing = f"The card {card.name}", tables["events"][index]["timing"]
        for fault in script_faults(rules, card):
            yield Fault(f"{title} cannot work: {fault}.", "events", index, "effect")
        timings = [step.timings() for step in card.script.direct_steps()]
        if wanted := next((each[0] for each in timings if timing not in each), None):
            when = "before the empire starts" if wanted == "before" else "while the empire builds"
            yield Fault(f"{title} must be played {when} (timing “{wanted}”).", "events", index, "timing")
    for index, row in enumerate(tables["abilities"]):
        empire = rules.empires[rules.empire_names.index[row["empire"]]]
        if not empire.is_major:
            message = (
                f"{empire.name} is a minor empire, so it can have no ability. Add the steps to its card."
            )
            yield Fault(message, "abilities", index, "empire")


def _seats(rules: Rules, tables: Tables) -> Iterator[Fault]:
    """Whatever keeps the variant from seating as many players as its constants allow."""
    fewest, most = rules.constants.min_players, rules.constants.max_players
    if fewest > most:
        yield Fault("The fewest players is more than the most players.", "constants")
        return
    limits = []
    for index, row in enumerate(tables["epochs"]):
        majors = len(rules.epochs[row["epoch"]].majors)
        limits.append(
            (majors, f"Epoch {roman(row['epoch'])} has {counted(majors, 'empire', 'major')}", "epochs", index)
        )
    for index, group in enumerate(() if rules.settings.deals_each_epoch else rules.groups):
        if group.dealt and not group.deck:
            yield Fault(f"The group {group.name} has no cards.", "event_groups", index, severity="warning")
        elif group.dealt:
            cards = counted(len(group.deck), "card")
            cause = f"The group {group.name} has {cards} and deals {group.dealt} to each"
            limits.append((len(group.deck) // group.dealt, cause, "event_groups", index))
    for seats, cause, table, index in limits:
        if seats < fewest:
            yield Fault(f"{cause}, too few for even {fewest} players.", table, index)
        elif seats < most:
            yield Fault(f"{cause}, so at most {seats} can play.", table, index, severity="warning")
    room = min([most, *(seats for seats, *_ in limits)])
    if room >= fewest and not rules.player_counts():
        message = (
            f"No number of players from {fewest} to {room} makes two or more teams of "
            f"{rules.settings.team_size}."
        )
        yield Fault(message, "settings", _setting_row(tables, "team_size"), "value")


def _deal(rules: Rules, tables: Tables) -> Iterator[Fault]:
    settings, players = rules.settings, max(rules.player_counts(), default=0)
    for epoch in rules.epochs if settings.deals_each_epoch else ():
        deck = sum(
            card.copies
            for card in rules.cards
            if card.is_dealt and card.first_epoch <= epoch <= card.last_epoch
        )
        if deck < players * settings.cards_per_epoch:
            message = (
                f"Epoch {roman(epoch)} has {counted(deck, 'card')}, too few to deal "
                f"{settings.cards_per_epoch} to each of {players} players. They will be dealt fewer."
            )
            yield Fault(message, "settings", _setting_row(tables, "deal"), "value", "warning")
            return


def _setting_row(tables: Tables, name: str) -> int:
    return [row["name"] for row in tables["settings"]].index(name)


def _size(rules: Rules) -> Iterator[Fault]:
    """Whether a save has room for the game."""
    constants, players = rules.constants, max(rules.player_counts(), default=0)
    draws = any(isinstance(step, Draw) for card in rules.cards for step in card.script.steps)
    draws |= rules.settings.deals_each_epoch
    dealt = sum(
        (len(group.deck) if draws else group.dealt * players)
        * max((len(rules.cards[card].id) + 3 for card in set(group.deck)), default=0)
        for group in rules.groups
    )
    if dealt > POSITION_CHARACTERS:
        yield Fault(
            "The hands would be too large to save. Deal fewer cards, or shorten their ids.", "event_groups"
        )
    strengths = (
        sorted(rules.empires[empire].strength for empire in epoch.majors) for epoch in rules.epochs.values()
    )
    cheapest = min(constants.army_cost, constants.fleet_cost, constants.fort_cost)
    if (moves := sum(sum(epoch[-players:]) for epoch in strengths) // cheapest) > MOVES_SAVED_WHOLE:
        message = (
            f"A game could run to {moves:,} moves. Past about {MOVES_SAVED_WHOLE:,}, a save keeps the "
            "position but not the earlier moves, so the replay and the charts would begin later."
        )
        yield Fault(message, "empires", severity="warning")


def _map(rules: Rules, tables: Tables) -> Iterator[Fault]:
    board = rules.board
    yield from shapeless(tables, "lands", "waters")
    for index, (land, source) in enumerate(board.terrain):
        if not board.adjacent[land] >> source & 1:
            names = board.lands.names
            message = f"{names[land]} has terrain facing {names[source]}, which is not adjacent."
            yield Fault(message, "terrain", index, "attacked_from", "warning")
    for land in members(board.habitable & ~board.coastal):
        if not board.adjacent[land] & board.habitable:
            message = f"{board.lands.names[land]} has no neighbour and no coast, so no army can march there."
            yield Fault(message, "lands", land, severity="warning")
    for area, lands in enumerate(board.area_lands):
        if not lands:
            yield Fault(
                f"The area {board.areas.names[area]} has no lands.", "areas", area, severity="warning"
            )
