import base64
import bz2
import gzip
import io
import zipfile
from email.message import EmailMessage

import pytest

from rules_db import limits
from rules_db.reading import read_rule_set
from rules_db.rows import RuleSetError


def zipped(data, name="theirs.hotwrules"):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(name, data)
    return packed.getvalue()


def mailed(data):
    message = EmailMessage()
    message.add_attachment(data, "application", "octet-stream")
    return bytes(message)


def test_a_variant_that_a_browser_left_gzipped_opens(variant_file, standard, standard_bytes):
    variant_file.write_bytes(gzip.compress(standard_bytes, 1))
    assert read_rule_set(variant_file) == standard


@pytest.mark.parametrize(
    ("wrap", "said"),
    [
        (zipped, "a zip archive. Unpack it"),
        (lambda data: zipped(data, "[Content_Types].xml"), "a workbook"),
        (bz2.compress, "bzip2"),
        (base64.encodebytes, "base64"),
        (mailed, "an e-mail"),
        (lambda _: b"<!DOCTYPE html><p>Download", "a web page"),
        (lambda _: gzip.compress(b'{"format": 1}'), "a saved game"),
        (lambda data: gzip.compress(data)[:200], "gzip, and is damaged or cut short"),
        (lambda _: gzip.compress(bytes(limits.FILE_BYTES + 1), 1), "too large once unpacked"),
    ],
)
def test_the_message_says_how_a_variant_is_wrapped(variant_file, standard_bytes, wrap, said):
    variant_file.write_bytes(wrap(standard_bytes[:30_000]))
    with pytest.raises(RuleSetError, match=f"theirs.hotwrules .*{said}"):
        read_rule_set(variant_file)
