"""Looks inside a workbook's zip archive before anything parses it."""

import re
import zipfile

from rules_db import limits
from rules_db.rows import RuleSetError

_MOST_PARTS = 1_000
_MOST_TAGS = 1_000_000  # about three to a cell
_MOST_OTHER_TAGS = 30_000  # styles and the like, each of which costs far more to read
_CELL_PARTS = re.compile(r"xl/(worksheets/[^/]+|sharedStrings\.xml|calcChain\.xml)")
_XML_START = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*<")
_FORMULA_TAG = re.compile(rb"[<:]f[ >]")


def inspect_archive(archive: zipfile.ZipFile, name: str) -> bool:
    """Refuses what would take long to read, and says whether there are formulas.

    zipfile gives no more of a part than its listed size, so the listing can be relied on.
    """
    parts = archive.infolist()
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.FILE_BYTES:
        raise limits.too_large_unpacked(name)
    if "[Content_Types].xml" not in archive.namelist():
        raise RuleSetError(f"{name} is not an .xlsx workbook. Save it again in that format.")
    tags = other_tags = 0
    has_formulas = False
    for part in parts:
        content = _xml_of(archive, part, name)
        opened = content.count(b"<") - content.count(b"</")
        tags += opened
        other_tags += 0 if _CELL_PARTS.fullmatch(part.filename) else opened
        has_formulas = has_formulas or bool(_FORMULA_TAG.search(content))
    if tags > _MOST_TAGS or other_tags > _MOST_OTHER_TAGS:
        raise RuleSetError(f"{name} has too many cells or too much formatting to be a rule set.")
    return has_formulas


def _xml_of(archive: zipfile.ZipFile, part: zipfile.ZipInfo, name: str) -> bytes:
    """The part with its tags in ASCII, even if it was in UTF-16, or nothing if it is not XML."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RuleSetError(f"{name} is packed in a way that workbooks are not.")
    with archive.open(part) as stream:
        content = stream.read(part.file_size + 1).replace(b"\0", b"")
    if b"<!DOCTYPE" in content:  # its entities could swell without limit
        raise RuleSetError(f"{name} contains XML definitions, and a workbook may hold only data.")
    return content if _XML_START.match(content) else b""
