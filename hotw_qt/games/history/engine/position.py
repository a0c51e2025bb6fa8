"""A state as the slots of JSON values that saves and the journal hold, and back again."""

from hotw_qt.core.journal import EVERYONE, NOBODY, Position, Slot
from hotw_qt.games.history.engine import lasting_record, open_draft, pieces
from hotw_qt.games.history.engine.board import Names
from hotw_qt.games.history.engine.masks import HIDDEN, NONE, members
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.scoring import shown_score
from hotw_qt.games.history.engine.secrets import is_revealed
from hotw_qt.games.history.engine.slots import GameRecord, LandRecord, PlayerRecord, Work
from hotw_qt.games.history.engine.state import DEALT, DRAFT, OVER, Fleet, Options, State
from hotw_qt.games.history.engine.turn_record import turn_from_json, turn_to_json

GAME = Slot("game")
TURN = Slot("turn")
LASTING = Slot("lasting")
POOL = Slot("pool", audience=NOBODY)


def works_in(state: State, land: int) -> list[Work]:
    found: list[Work] = []
    if state.forts >> land & 1:
        found.append("fortress" if state.fortresses >> land & 1 else "fort")
    if state.cities >> land & 1:
        found.append("city")
    if state.capitals >> land & 1:
        found.append("capital")
    if state.monuments >> land & 1:
        found.append("monument")
    return found


def add_work(state: State, land: int, word: str) -> None:
    bit = 1 << land
    if word in ("fort", "fortress"):
        state.forts |= bit
        state.fortresses |= bit if word == "fortress" else 0
    elif word == "city":
        state.cities |= bit
    elif word == "capital":
        state.capitals |= bit
    elif word == "monument":
        state.monuments |= bit
    else:
        raise ValueError(f"“{word}” is not a fort, fortress, city, capital or monument")


def builder_of(state: State, land: int) -> int:
    """Who built the land's monument, with preserved culture; otherwise NONE."""
    return next((player for player, lands in enumerate(state.built_by) if lands >> land & 1), NONE)


def position(state: State) -> Position:
    rules = state.rules
    empires = rules.empire_names.ids
    slots: Position = {
        GAME: {
            "epoch": state.epoch,
            "phase": state.phase,
            "draft_order": list(state.draft_order),
            "draft_step": state.draft_step,
        }
    }
    if state.turn.player != NONE:
        slots[TURN] = turn_to_json(state.turn, rules) | {"bonuses": lasting_record.short_form(state)}
    if in_full := lasting_record.long_form(state):
        slots[LASTING] = in_full
    if state.drawn >= 0:
        slots[Slot("drawn", audience=state.draft_order[state.draft_step])] = empires[state.drawn]
    if state.pool and HIDDEN not in state.pool:
        slots[POOL] = list(state.pool)
    for empire, owner in enumerate(state.owner):
        if owner != NONE:
            slots[Slot("empire", empires[empire])] = {"player": owner, "epoch": state.played_in[empire]}
    for land in members(state.occupied | state.cities | state.capitals | state.monuments):
        slots[Slot("land", rules.board.lands.ids[land])] = _land(state, land)
    for water, fleets in zip(rules.board.waters.ids, state.fleets, strict=True):
        if fleets:
            slots[Slot("water", water)] = [[empires[e] if e >= 0 else "", player] for e, player in fleets]
    for player in range(len(state.players)):
        _add_player(state, player, slots)
    return slots


def _land(state: State, land: int) -> LandRecord:
    record: LandRecord = {"works": works_in(state, land)}
    if state.armies[land]:
        record["empire"] = state.rules.empire_names.ids[state.empire_at[land]]
        record["armies"] = state.armies[land]
    if state.monuments >> land & 1 and (builder := builder_of(state, land)) != NONE:
        record["builder"] = builder
    return record


def _add_player(state: State, player: int, slots: Position) -> None:
    name, cards = state.players[player], state.rules.card_names.ids
    hand, bonuses, empire = state.hands[player], state.pre_eminence[player], state.empires[player]
    slots[Slot("score", name)] = shown_score(state, player)
    record: PlayerRecord = {
        "banked": state.banked[player],
        "accumulated": state.accumulated[player],
        "finished": bool(state.finished >> player & 1),
        "giver": state.givers[player],
        "cards": len(hand),
        "discards": [cards[card] for card in state.discards[player]],
        "bonuses": len(bonuses),
    }
    if state.bids[player]:
        record["bid"] = state.bids[player]
    slots[Slot("player", name)] = record
    if hand and HIDDEN not in hand:
        slots[Slot("hand", name, player)] = [cards[card] for card in hand]
    if bonuses and HIDDEN not in bonuses:
        slots[Slot("bonuses", name, player)] = list(bonuses)
    if empire >= 0 and not is_revealed(state, player):
        slots[_dealt_slot(state, player)] = state.rules.empire_names.ids[empire]


def _dealt_slot(state: State, player: int) -> Slot:
    giver = state.givers[player]
    audience = EVERYONE if state.rules.settings.is_face_up else NOBODY if giver == DEALT else giver
    return Slot("dealt", state.players[player], audience)


def restore(slots: Position, rules: Rules, players: tuple[str, ...], options: Options) -> State:
    """Whatever secret is missing from `slots` comes back as HIDDEN."""
    state = State(rules, players, options)
    game: GameRecord = slots[GAME]
    state.epoch, state.phase = game["epoch"], game["phase"]
    state.draft_order, state.draft_step = tuple(game["draft_order"]), game["draft_step"]
    state.bids = tuple(slots[Slot("player", name)].get("bid", 0) for name in players)
    if state.phase == DRAFT and not rules.settings.is_face_up:
        drawn = slots.get(Slot("drawn", audience=state.draft_order[state.draft_step]))
        state.drawn = HIDDEN if drawn is None else rules.empire_names.index[drawn]
    elif state.phase not in (DRAFT, OVER):
        state.turn = turn_from_json(slots[TURN], rules)
    bonuses = slots[TURN]["bonuses"] if state.turn.player != NONE else []
    state.lasting = lasting_record.restored(state, slots.get(LASTING, []), bonuses)
    for slot, value in slots.items():
        if slot.kind == "empire":
            empire = rules.empire_names.index[slot.name]
            state.owner[empire], state.played_in[empire] = value["player"], value["epoch"]
    for slot, value in slots.items():
        if slot.kind == "land":
            _restore_land(state, rules.board.lands.index[slot.name], value)
        elif slot.kind == "water":
            fleets = (Fleet(_index(rules.empire_names, e), player) for e, player in value)
            pieces.set_fleets(state, rules.board.waters.index[slot.name], tuple(fleets))
    for player in range(len(players)):
        _restore_player(state, player, slots)
    left = len(rules.pre_eminence) - sum(map(len, state.pre_eminence))
    if open_draft.is_under_way(state) and not open_draft.is_consistent(state):
        raise ValueError("its draft does not give every player one empire")
    state.pool = tuple(slots[POOL]) if POOL in slots else (HIDDEN,) * left
    return state


def _index(names: Names, id_: str) -> int:
    return names.index[id_] if id_ else NONE


def _restore_land(state: State, land: int, record: LandRecord) -> None:
    if "empire" in record:
        empire = state.rules.empire_names.index[record["empire"]]
        if state.owner[empire] == NONE:
            raise ValueError("it has an army where none can be")
        for _ in range(record["armies"]):
            pieces.add_army(state, land, empire)
    for word in record["works"]:
        add_work(state, land, word)
    if "builder" in record:
        state.built_by[record["builder"]] |= 1 << land


def _restore_player(state: State, player: int, slots: Position) -> None:
    rules, name = state.rules, state.players[player]
    record: PlayerRecord = slots[Slot("player", name)]
    cards = rules.card_names.index
    state.banked[player], state.accumulated[player] = record["banked"], record["accumulated"]
    state.finished |= record["finished"] << player
    state.givers[player] = record["giver"]
    state.discards[player] = tuple(cards[card] for card in record["discards"])

    hand, bonuses = slots.get(Slot("hand", name, player)), slots.get(Slot("bonuses", name, player))
    state.hands[player] = tuple(cards[card] for card in hand) if hand else (HIDDEN,) * record["cards"]
    state.pre_eminence[player] = tuple(bonuses) if bonuses else (HIDDEN,) * record["bonuses"]

    state.empires[player] = state.major_of(player, state.epoch)
    if state.empires[player] == NONE and state.givers[player] != NONE:
        dealt = slots.get(_dealt_slot(state, player))
        state.empires[player] = HIDDEN if dealt is None else rules.empire_names.index[dealt]
