"""One value in a note or a slot is changed. The journal is then refused, or all that reads it still works."""

import json
import random
from collections import Counter

import pytest

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.encoding import EntryReader, StoredEntry, stored_changes, stored_note
from hotw_qt.core.game import View
from hotw_qt.core.journal import Entry, Note, apply_changes, notes_in
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine import notes, wording
from hotw_qt.games.pax.engine.chronicle import note_in_words
from hotw_qt.games.pax.ui.features.sounds.effects import effects_for
from hotw_qt.games.pax.ui.narration import MESSAGE_KINDS, messages
from hotw_qt.games.pax.ui.pages.gazette import gazette_page
from hotw_qt.games.pax.ui.reports.charts import CHARTS
from hotw_qt.games.pax.ui.war.battle_report import BattleReport
from tests.core.invariants import new_match
from tests.fuzzing.damage import ODD_VALUES
from tests.games.pax.engine.generated_variants import quarrelsome
from tests.games.pax.engine.situations import BRITAIN, FRANCE

# Each is sound somewhere, so it may get past the check.
PLAUSIBLE = (FRANCE, "spain", "tunis", "france/main", "mediterranean", "a3", "influence", "peace", "go", 3)
RARE_NOTES = (
    notes.CanalOpened(FRANCE, "panama", 30),
    notes.ChinaRebelled(100),
    notes.CodominionAgreed("tunis", (BRITAIN, FRANCE)),
    notes.Forfeited(FRANCE, 5),
    notes.GreatWarErupted(FRANCE, 1880, 100),
    notes.LeftWar(FRANCE),
    notes.MarkerGained(FRANCE, "possession", "tunis", BRITAIN),
    notes.MinorAbandoned(FRANCE, "spain"),
    notes.OrdersGiven({"moving": "once"}, 1),
    notes.PassageClosed(BRITAIN, "suez", (FRANCE,)),
    notes.Recruited("spain", "a3"),
    notes.Retreated(FRANCE, ("a3",), "tunis", "algiers"),
    notes.RisingBegan("ottoman", 20, (FRANCE,)),
    notes.RisingEnded("ottoman"),
    notes.Surrendered(FRANCE, "tunis", 3),
    notes.Trapped(FRANCE, "tunis", 3),
)


@pytest.fixture(scope="module")
def match():
    played, rng = new_match(DEFINITION, quarrelsome(), 7, 4), random.Random(4)
    while not played.is_over:
        played.play(played.to_act, rng.choice(played.game.candidates(played.state)))
    return played


@pytest.fixture(scope="module")
def reader(match):
    return EntryReader(match.game, match.setup)


@pytest.fixture(scope="module")
def examples(match):
    return {type(note): note for note in (*RARE_NOTES, *notes_in(match.journal, Note))}


def as_json(value):
    return json.loads(json.dumps(value))


def damaged(value, rng):
    """With one part of it replaced or left out."""
    if not (isinstance(value, list | dict) and value) or rng.random() < 0.1:
        return rng.choice(rng.choice([ODD_VALUES, PLAUSIBLE]))
    value = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = damaged(value[key], rng)
    return value


def read_everywhere(match, note):
    opening = notes_in(match.journal, notes.TurnOpened)[0]
    entry = Entry(0, "done", notes=(note,))
    journal = [Entry(None, None, notes=(opening,)), entry, Entry(0, "done", notes=(opening,))]
    view = View(match.game, match.setup, match.state.players.index(FRANCE), match.state, journal)
    (message,) = messages(entry, view)
    assert message.text == note_in_words(match.state, note)
    assert message.kind in MESSAGE_KINDS
    assert gazette_page(view)
    assert len(effects_for([entry], [FRANCE], hurried=True)) <= 1
    assert CHARTS.marks(view)
    assert all(tally.read(view, range(7)).parts for tally in CHARTS.tallies)
    if isinstance(note, notes.Fought):
        assert BattleReport(match.state, [note]).accessibleName()


def test_every_kind_of_note_is_in_the_schema():
    declared = {each for each in vars(notes).values() if isinstance(each, type) and "kind" in vars(each)}
    assert declared == set(notes.NOTES)
    assert len({each.kind for each in declared}) == len(notes.NOTES)


def test_every_kind_of_note_reads_back_and_can_be_shown(match, reader, examples, qapp):
    assert examples.keys() == set(notes.NOTES)
    for note in examples.values():
        assert reader.notes([as_json(stored_note(note))]) == [note]
        read_everywhere(match, note)


def test_a_damaged_note_is_refused_or_can_be_shown(match, reader, examples, qapp):
    rng, outcomes = random.Random(1), Counter()
    for example in examples.values():
        kind, facts, *rest = as_json(stored_note(example))
        for _ in range(40):
            if not isinstance(changed := damaged(facts, rng), dict):
                continue
            try:
                (note,) = reader.notes([(kind, changed, *rest)])
            except ValueError:
                outcomes["refused"] += 1
            else:
                outcomes["shown"] += 1
                read_everywhere(match, note)
    assert outcomes["refused"] > 1000
    assert outcomes["shown"] > 100


@pytest.mark.parametrize(
    "clause",
    [
        "pay france",
        "pay france atlantis 3",
        "drop france atlantis",
        "cede atlantis france italy",
        "treaty france italy eternal 2",
        "cancel france italy keep-out atlantis",
    ],
)
def test_a_proposal_whose_clause_makes_no_sense_is_refused(reader, clause):
    with pytest.raises(ValueError, match="unknown clause"):
        reader.notes([stored_note(notes.Proposed(FRANCE, "offer", (clause,), ()))])


def positions_by_slot_kind(match, rng):
    """For each kind of slot, a few moments at which one had just changed."""
    position, moments = {}, {}
    for entry in match.journal:
        apply_changes(position, entry.changes)
        now = dict(position)
        for slot, value in entry.changes:
            if value is not None:
                moments.setdefault(slot.kind, []).append((now, slot))
    return [moment for each in moments.values() for moment in rng.choices(each, k=40)]


def test_a_damaged_slot_is_refused_or_can_be_restored_and_played(match, reader):
    rng, game, outcomes = random.Random(2), match.game, Counter()
    for position, slot in positions_by_slot_kind(match, rng):
        value = damaged(position[slot], rng)
        try:
            (entry,) = reader.entries([StoredEntry(None, None, (), [], stored_changes([(slot, value)]))])
            changed = dict(position)
            apply_changes(changed, entry.changes)
            state = game.restore(changed, match.setup)
        except DAMAGE:
            outcomes["refused"] += 1
        else:
            outcomes["restored"] += 1
            assert wording.prompt(state)
            assert game.to_act(state) is None or game.candidates(state)
            assert game.restore(game.position(state), match.setup) == state
            assert all(measure.read(state) for measure in CHARTS.measures)
    assert outcomes["refused"] > 800
    assert outcomes["restored"] > 100


def test_a_position_with_a_secret_slot_is_refused(match):
    position = dict(match.position)
    slot = next(slot for slot in position if slot.kind == "markers")
    position[slot._replace(audience=0)] = position.pop(slot)
    with pytest.raises(ValueError, match="secret"):
        match.game.restore(position, match.setup)
