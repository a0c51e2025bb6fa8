import gzip
from email import message_from_bytes, policy
from itertools import permutations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hotw_qt.host.email import drafts
from hotw_qt.storage.saves.mail import attached_save

SAVE = gzip.compress(bytes(range(256)) * 9)
HEADERS = {"X-Unsent", "To", "Subject", "Date", "MIME-Version", "Content-Type"}


def drafted(name="José 玩家", address="jose@example.org"):
    attachment = drafts.Attachment("game-00012-for-José.hotw", "application/octet-stream", SAVE)
    return drafts.draft(
        [drafts.Reader(name, address)], f"Your turn, {name}", f"{name} {address}", [attachment]
    )


@given(st.text(max_size=60), st.text(max_size=20))
@example("A\r\nBcc: spy@example.org", "a")
@example("=?utf-8?q?A=0D=0ABcc:_spy@example.org?=", "=?utf-8?q?=0ABcc?=")
@example("spy@example.org, " * 3 + "é", "a\nBcc: spy")
@example("A\u2028Bcc: spy", "a>, <spy")
def test_no_name_or_address_adds_a_header_or_a_reader(name, local):
    data = drafted(name, f"{local}@example.org")
    message = message_from_bytes(data, policy=policy.default)
    assert set(message) <= HEADERS and len(message) == len(set(message)) and data.isascii()
    readers = [each.addr_spec for each in message["To"].addresses] if "To" in message else []
    assert readers in ([], [f"{local}@example.org"])
    assert "\n" not in message["Subject"] and attached_save(data, "a.eml") == SAVE


def test_names_and_domains_in_any_script_arrive():
    [reader] = message_from_bytes(drafted(address="j+g@bücher.example"), policy=policy.default)[
        "To"
    ].addresses
    assert (reader.display_name, reader.addr_spec) == ("José 玩家", "j+g@xn--bcher-kva.example")


@pytest.mark.parametrize("order", list(permutations(["Иван Петров", "Zoë", "Plain Name", "王小明"])))
def test_every_reader_of_a_report_parses_back(order):
    readers = [drafts.Reader(name, f"player{number}@example.org") for number, name in enumerate(order)]
    subject = f"History of the World 1a2b3c, Epoch IV: with {' and '.join(order)}"
    message = message_from_bytes(drafts.draft(readers, subject, "", []), policy=policy.default)
    assert [(each.display_name, each.addr_spec) for each in message["To"].addresses] == readers
    assert message["Subject"] == subject


@pytest.mark.parametrize(
    ("domain", "sent"), [("straße", "xn--strae-oqa"), ("βόλος", "xn--nxasmm1c"), ("a_b", "a_b")]
)
def test_a_domain_keeps_every_letter(domain, sent):
    message = message_from_bytes(drafted(address=f"jo@{domain}.example"), policy=policy.default)
    assert message["To"].addresses[0].domain == f"{sent}.example"
