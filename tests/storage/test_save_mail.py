import base64
import codecs
import gzip
import quopri
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path

import pytest

from hotw_qt.host.email import drafts
from hotw_qt.storage.saves import mail
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.mail import attached_save, is_mail
from tests.reading import open_match

SAVE = gzip.compress(bytes(range(256)) * 9)
KEPT_SAVE = Path(__file__).parents[1] / "formats" / "history-save-1.hotw"


def drafted(*saves):
    attached = [
        drafts.Attachment(f"game-{number:05}-for-José.hotw", "application/octet-stream", save)
        for number, save in enumerate(saves or [SAVE])
    ]
    return drafts.draft([drafts.Reader("José 玩家", "jose@example.org")], "Your turn", "é", attached)


def with_signature():
    """Text, HTML and a logo, nested as Outlook and Gmail nest them."""
    message = EmailMessage()
    message.set_content("Your go\n-- \nJosé\n-----Original Message-----")
    message.add_alternative("<p>Your go</p>", subtype="html")
    message.get_payload()[1].add_related(b"\x89PNG", maintype="image", subtype="png")
    return message


def from_webmail(_):
    message = with_signature()
    message.add_attachment(SAVE, maintype="application", subtype="x-gzip", filename="ATT00001.bin")
    return b"Received: from a\n\tby b\nDKIM-Signature: " + b"x" * 3000 + b"\n" + message.as_bytes()


def forwarded(data):
    message = with_signature()
    message.add_attachment(message_from_bytes(data, policy=policy.default))
    return message.as_bytes()


def wrapped(media_type, encoding, encode):
    head = f'Content-Type: {media_type}; name="Your turn.eml"\nContent-Transfer-Encoding: {encoding}\n\n'
    outer = b'Content-Type: multipart/mixed; boundary="b"\n\n--b\n\nSee below\n--b\n'
    return lambda data: outer + head.encode() + encode(data) + b"\n--b--\n"


WAYS = {
    "Unix line ends": lambda data: data.replace(b"\r\n", b"\n"),
    "old Mac line ends": lambda data: data.replace(b"\r\n", b"\r"),
    "doubled returns": lambda data: data.replace(b"\r\n", b"\r\r\n"),
    "a byte-order mark": lambda data: codecs.BOM_UTF8 + b"\r\n" + data,
    "UTF-16": lambda data: data.decode().encode("utf-16"),
    "a mailbox": lambda data: b"From someone Mon Jan  1 00:00:00 2001\n" + data,
    "Apple Mail": lambda data: b"%-10d\n%s<?xml version='1.0'?><plist/>" % (len(data), data),
    "renamed": lambda data: data.replace(b".hotw", b".gz"),
    "attached afresh in webmail": from_webmail,
    "forwarded": forwarded,
    "forwarded three times": lambda data: forwarded(forwarded(forwarded(from_webmail(data)))),
    "forwarded in base64": wrapped("message/rfc822", "base64", base64.encodebytes),
    "forwarded as quoted-printable": wrapped("message/rfc822", "quoted-printable", quopri.encodestring),
    "the draft attached as a file": wrapped("application/octet-stream", "base64", base64.encodebytes),
    "after an earlier save": lambda _: drafted(gzip.compress(b"older"), SAVE),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_save_is_found_however_the_message_was_saved(way):
    data = WAYS[way](drafted())
    assert is_mail(data) and attached_save(data, "a.eml") == SAVE


@pytest.mark.parametrize("name", ["original_msg.txt", "turn.EML", "turn.hotw", "turn"])
def test_a_save_or_a_message_opens_whatever_it_is_called(tmp_path, name):
    for data in (KEPT_SAVE.read_bytes(), drafted(KEPT_SAVE.read_bytes())):
        (tmp_path / name).write_bytes(data)
        assert len(open_match(tmp_path / name).journal) == 75


@pytest.mark.parametrize(
    ("data", "advice"),
    [(b"PK\3\4" + SAVE, "take the game out"), (b"\xd0\xcf\x11\xe0" + SAVE, "save its attachment")],
    ids=["zip", "msg"],
)
def test_a_zip_file_or_an_outlook_message_says_what_to_do(tmp_path, data, advice):
    (tmp_path / "turn").write_bytes(data)
    with pytest.raises(SaveError, match=advice):
        open_match(tmp_path / "turn")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: drafts.draft([], "Report", "News", []), "no saved game attached"),
        (lambda: drafted().replace(b"H4sI", b"AAAA"), "is damaged"),
        (lambda: b"x" * (mail.MAX_FILE_BYTES + 1), "larger than the 24 MB"),
        (lambda: b"a\n" * (mail.MAX_LINES + 1), "lines"),
        (lambda: b"Content-Type: message/rfc822\n\n" * 5000, "too many parts"),
        (lambda: b"Content-Type: multipart/mixed; boundary=b\n\n--b\n" * 50, "too many parts"),
        (lambda: b'Content-Type: multipart/mixed; boundary="' + b";" * 2_000_000, "no saved game"),
    ],
)
def test_a_message_with_no_usable_save_says_why(make, cause):
    with pytest.raises(SaveError, match=cause):
        attached_save(make(), "a.eml")


@pytest.mark.parametrize(
    "later",
    [
        "=?utf-8?b?aGlzdG9yeS0xYTJiM2MtMDAwMjQtZm9yLVpvw6suaG90dw==?=",
        "=?iso-8859-1?q?history-1a2b3c-00024-for-Zo=EB.hotw?=",
        "Copy of history-1a2b3c-00024-for-Zoe.hotw",
        "history-1a2b3c-100024-for-Zoe (1).hotw",
    ],
)
@pytest.mark.parametrize("first", [0, 1])
def test_of_two_saves_the_later_turn_opens_however_it_is_named(later, first):
    saves = [("history-1a2b3c-00013-for-Ann.hotw", gzip.compress(b"13")), (later, gzip.compress(b"24"))]
    parts = [
        f'--x\nContent-Disposition: attachment; filename="{name}"\nContent-Transfer-Encoding: base64\n\n'
        f"{base64.b64encode(data).decode()}\n"
        for name, data in (saves[first], saves[1 - first])
    ]
    message = f"MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=x\n\n{''.join(parts)}--x--\n"
    assert gzip.decompress(attached_save(message.encode(), "a.eml")) == b"24"
