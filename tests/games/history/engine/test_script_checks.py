import pytest

from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.script import MOST_PARTS
from tests.games.history.engine.cards_of_parts import faults_of

ERRORS = {
    "it has no steps": ["if-epoch first=3"],
    f"it has {MOST_PARTS + 1} parts, and the limit is {MOST_PARTS}": ["points"] * (MOST_PARTS + 1),
    "it repeats 31 times, and the limit is 30": ["points", "repeat times=31"],
    "its trigger works 31 times": ["when event=conquers times=31", "points"],
    "its repeat need never end": ["points", "repeat"],
    "repeat need never end": ["place-work work=fort", "remove-work work=fort", "repeat steps=2"],
    "need never end": ["pay count=1", "points count=2", "repeat steps=2"],
    "the turn need never end": ["when event=loses", "free-units unit=army"],
    "more steps than come before": ["points", "repeat steps=2 times=1"],
    "cannot repeat a repeat": ["points", "repeat times=1", "repeat times=1"],
    "one of its choices has no steps": ["points", "or"],
    "no earlier step picks one": ["pick-player", "or", "points who=picked"],
    "no earlier step has any": ["remove-armies same=yes"],
    "whether the step before succeeded": ["if-succeeded", "points"],
    "is for the next step, and there is none": ["points", "if-epoch guards=step"],
    "no step follows its trigger": ["when event=scores"],
    "must ask for none": ["when event=scores", "pick-player"],
    "a minor empire must be its last step": ["minor-empire empire=mayans", "points"],
    "only from one named land": ["place-army picks=1 drives_out=retreat"],
    "its amount is not for each of them": ["points area=india"],
}
WARNINGS = {
    "there can never be a land in India with forests": ["remove-armies area=india terrain=forest"],
    "there can never be a vacant land with a fort": ["points per=land owner=nobody holds=fort"],
    "it is never played when it is Epoch I": ["if-epoch last=1", "points"],
    "meets all of its conditions": ["if-empire has=capital", "if-empire has=no-capital", "points"],
    "contradict each other": ["if-leading placing=leading", "if-leading placing=not-leading", "points"],
    "Australia is too small for domination": [
        "if-count at_least=1",
        "if-standing standing=domination area=australia",
        "points",
    ],
    "never so that there are at least 4 lands in Nippon": ["if-count at_least=4 area=nippon", "points"],
    "no empire that could play it has 99 strength": ["pay count=99 means=strength", "points"],
    "nobody attacks you in your own turn": ["defence-bonus bonus=1 lasts=turn"],
    "never shows 7": ["roll needs=7", "if-succeeded", "points"],
    "no step does anything with the result": ["pick-player"],
}


@pytest.mark.parametrize(("severity", "cases"), [("error", ERRORS), ("warning", WARNINGS)])
def test_a_card_that_cannot_work_is_named_with_the_cause(severity, cases):
    for cause, parts in cases.items():
        found = faults_of(*parts, control_lands="3")
        assert any(kind == severity and "The card Idea" in text and cause in text for kind, text in found), (
            cause,
            found,
        )


@pytest.mark.parametrize(
    "parts",
    [
        ["attack picks=1 owner=rival", "repeat"],
        ["points", "roll needs=4", "repeat steps=2"],
        ["pay count=1", "free-units unit=army", "repeat steps=2"],
        ["when event=loses times=2", "free-units unit=army"],
    ],
)
def test_a_loop_that_must_end_is_passed(parts):
    assert faults_of(*parts) == []


def test_every_part_has_help_and_a_place_in_the_menu():
    assert all(part.family and part.label and part.__doc__ != part.__name__ for part in PARTS.values())
