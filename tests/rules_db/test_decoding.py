import pytest

from rules_db.decoding import ENCODINGS, decoded_text, encoding_named
from tests.rules_db.exchange.sheets import table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_never_taken_for_anything_else(encoding):
    for name in ("constants", "deals", "epochs", "exclusive_events", "passage_keepers", "roles", "turns"):
        for word in ("Шумер", "Ñ", "£", "😀", "charset=cp1252 é"):
            clean = table(name, "history" if name in ("deals", "epochs") else "pax")
            text = clean[: len(clean) // 2] + word + clean[len(clean) // 2 :]
            assert decoded_text(text.encode(encoding)).text == text


def test_a_byte_order_mark_outranks_the_named_encoding():
    assert decoded_text("Шумер".encode("utf-8-sig"), "cp1251").text == "Шумер"
    assert decoded_text("Шумер".encode("cp1251"), "cp1251").text == "Шумер"


def test_every_encoding_on_offer_is_known_by_that_name():
    assert [encoding_named(name) for name in ENCODINGS] == list(ENCODINGS)
