"""Options and remembered values. Each is declared once, by the module that uses it."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QObject

from hotw_qt.storage.settings_file import settings_file as settings_file
from hotw_qt.ui.watchers import Watchers

T = TypeVar("T")

ANY_CHANGE = Watchers()


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A JSON value of the same type as its default. A stored value that does not fit is ignored.

    The Options dialog shows a bool as a tick box, `choices` as a list to pick from, a list with
    `choices` as a tick box for each, and an int with `limits` as a slider.
    """

    key: str
    default: T
    label: str = ""
    help: str = ""
    page: str = "General"
    choices: Mapping[str, str] | Mapping[int, str] | None = None  # each value, and its label
    limits: tuple[int, int] | None = None
    _watchers: Watchers = field(default_factory=Watchers, repr=False)

    @property
    def value(self) -> T:
        stored = settings_file().values.get(self.key)
        return copy.copy(cast(T, stored) if self._fits(stored) else self.default)

    def set(self, value: T) -> None:
        if value != self.value:
            settings_file().put(self.key, value)
            self._watchers.notify()
            ANY_CHANGE.notify()

    def watch(self, owner: QObject, changed: Callable[[], object]) -> None:
        """Calls `changed` after each change, for as long as `owner` lives."""
        self._watchers.add(owner, changed)

    def _fits(self, stored: object) -> bool:
        if type(stored) is not type(self.default):
            return False
        if self.choices is not None:
            picked = stored if isinstance(stored, list) else [stored]
            return all(each in list(self.choices) for each in picked)
        return self.limits is None or self.limits[0] <= cast(int, stored) <= self.limits[1]


AnySetting = Setting[Any]
