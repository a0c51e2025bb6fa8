"""The names by which every system knows the game."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from steps import ROOT

NAME = "History of the World"
SLUG = "history-of-the-world"
COMMAND = "hotw"
LINK_SCHEME = "hotw"  # of an invitation
# AppStream and macOS demand a reversed domain name. The project has none, so this is a reserved one.
APP_ID = "org.example.HistoryOfTheWorld"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DISTRIBUTION: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]

ICON = ROOT / "resources" / "art" / "icon.svg"
DIST = ROOT / "dist"


class FileType(NamedTuple):
    extension: str
    name: str
    description: str

    @property
    def mime_type(self) -> str:
        return f"application/x-hotw-{self.name}"


FILE_TYPES = (
    FileType("hotw", "save", f"{NAME} saved game"),
    FileType("hotwrules", "rules", f"{NAME} variant"),
)


class Build(NamedTuple):
    """The folder in which one system's application is put together."""

    folder: Path

    @property
    def icons(self) -> Path:
        return self.folder / "icons"

    @property
    def licences(self) -> Path:
        return self.folder / "licences"

    @property
    def frozen(self) -> Path:
        return self.folder / "frozen"

    @property
    def bundle(self) -> Path:
        return self.frozen / SLUG


def build_for(system: str) -> Build:
    """`system` is a value of platform.system()."""
    return Build(ROOT / "build" / system.lower())
