"""Files that a browser or a mail program has wrapped, and others that are taken for ours."""

import gzip
import io
import re
import zlib

from rules_db import limits
from rules_db.rows import RuleSetError

_GZIP_MAGIC = b"\x1f\x8b"
_MOST_LAYERS = 3
_UNPACK = "Unpack it, and open the {wanted} inside."
_OTHER_FILES = {
    rb"PK.*(?:\[Content_Types\]\.xml|opendocument\.spreadsheet)": "a workbook. Import it.",
    rb"PK[\3\5]": f"a zip archive. {_UNPACK}",
    rb"7z\xbc\xaf": f"a 7-Zip archive. {_UNPACK}",
    rb"Rar!": f"a RAR archive. {_UNPACK}",
    rb"BZh[1-9]": f"packed with bzip2. {_UNPACK}",
    rb"\xfd7zXZ": f"packed with xz. {_UNPACK}",
    rb"\x28\xb5\x2f\xfd": f"packed with Zstandard. {_UNPACK}",
    rb".{257}ustar": f"a tar archive. {_UNPACK}",
    rb"\x78\x9f\x3e\x22": "wrapped by Outlook as winmail.dat. Ask for it to be sent again as plain text.",
    rb"\s*(U1FMaXRlIGZvcm1hdCAz|H4sI)": "still encoded for e-mail, as base64. Save the attachment again.",
    rb"\s*begin \d{3} ": "still uuencoded, as inside an e-mail. Save the attachment again.",
    rb"\x00\x05\x16[\x00\x07]": "a companion file from macOS. Open the larger file of the same name.",
    rb"(?i:(?:[^\0]*\n)?mime-version:)": "an e-mail. Save its attachment, and open that.",
    rb"(?i:\s*<(?:!doctype html|html))": "a web page. Download the file itself, not the page that shows it.",
    rb"\s*\{\s*\"": "a saved game, or some other JSON file.",
}


def unwrapped(data: bytes, name: str) -> bytes:
    """Undoes gzip, which a web server adds unasked and which Windows cannot unpack."""
    for _ in range(_MOST_LAYERS):
        if not data.startswith(_GZIP_MAGIC):
            break
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise RuleSetError(f"{name} is packed with gzip, and is damaged or cut short.") from error
        if len(data) > limits.FILE_BYTES:
            raise limits.too_large_unpacked(name)
    return data


def what_it_is(data: bytes, wanted: str) -> str | None:
    """What a file is and what to do with it, if that can be told from its ends."""
    ends = data[:20_000] + data[-20_000:]
    found = (what for look, what in _OTHER_FILES.items() if re.match(look, ends, re.DOTALL))
    return next((what.format(wanted=wanted) for what in found), None)


def not_a_rule_set(data: bytes, name: str) -> RuleSetError:
    what = what_it_is(data, "variant")
    return RuleSetError(f"{name} is not a rule set: it is {what}" if what else f"{name} is not a rule set.")
