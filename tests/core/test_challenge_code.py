"""The fixed codes are a promise. Never rewrite one."""

from dataclasses import replace

import pytest

from hotw_qt.core import challenge_code
from hotw_qt.core.challenge import Challenge
from hotw_qt.core.challenge_code import CodeError, challenge_in, code_of
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from rules_db.games import GAME_IDS

HISTORY, PAX = "HOTW-1TQ6-NZPZ-A1EA-QA08-S7SC", "HOTW-1G5C-V227-32BA-K5G1-P4R0"
LEAN_EMPIRES = "HOTW-10G0-0000-0363-VZ05-03Z5-7DP6-0JP4-008N-211J-GQ3M-2BQ7"
FIXED = {
    HISTORY: Challenge(
        "history", "", frozenset({"fortresses"}), 2, (Computer("good"),) * 4, 918273645546, 184
    ),
    PAX: Challenge("pax", "", frozenset(), 1, (Computer("normal"),) * 3, 555555555555, 300),
    LEAN_EMPIRES: Challenge(
        "history",
        "50b8e",
        frozenset({"auto-select", "preserved-culture"}),
        0,
        (Computer("fair", "aggressive", "daring"), Computer("normal", "passive")),
        2**127 + 987654321987654321987654321,
    ),
}


def read(text):
    return challenge_in(text, GAME_IDS, GAMES.definition)


def written(challenge):
    return code_of(challenge, GAME_IDS, GAMES.definition(challenge.game))


@pytest.mark.parametrize("code", FIXED)
def test_a_fixed_code_means_what_it_always_has(code):
    assert (read(code), written(FIXED[code])) == (FIXED[code], code)


@pytest.mark.parametrize(("seed", "score"), [(0, 0), (2**128 - 1, 4094)])
def test_the_smallest_and_the_largest_fit(seed, score):
    opponents = (Computer("good", "aggressive", "daring"),) * 5 + (Computer("fair"),)
    challenge = replace(FIXED[LEAN_EMPIRES], opponents=opponents, seat=6, seed=seed, score_to_beat=score)
    assert read(written(challenge)) == challenge


@pytest.mark.parametrize(
    "text",
    [
        HISTORY.lower(),
        HISTORY.replace("-", ""),
        HISTORY.replace("-", " – "),
        HISTORY.replace("0", "O").replace("1", "l"),
        HISTORY.replace("-", "\u00a0\u200b"),
        "".join(chr(ord(each) + 0xFEE0) for each in HISTORY),
        f"> In this hot weather, beat 184: “{HISTORY[:15]}\r\n> {HISTORY[15:]}”. Good luck!",
        f"I think it is {HISTORY[5:]} or so",
    ],
)
def test_a_code_is_read_as_people_paste_it(text):
    assert read(text) == FIXED[HISTORY]


def test_any_wrong_missing_or_swapped_symbol_is_refused():
    symbols = HISTORY[5:].replace("-", "")
    places = range(len(symbols))
    slips = {symbols[:at] + wrong + symbols[at + 1 :] for at in places for wrong in ("", *"0123456789ABCXYZ")}
    slips |= {symbols[:at] + symbols[at : at + 2][::-1] + symbols[at + 2 :] for at in places}
    for slip in slips - {symbols}:
        with pytest.raises(CodeError, match="has a mistake"):
            read(f"HOTW {slip} good luck")


def test_words_with_no_code_and_a_code_of_a_later_version_are_named_as_such(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(challenge_code, "VERSION", 2)
        code = written(FIXED[PAX])
    for text, message in (
        (code, "newer version"),
        ("Shall we play on Tuesday evening?", "no challenge code"),
    ):
        with pytest.raises(CodeError, match=message):
            read(text)
