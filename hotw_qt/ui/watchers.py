"""Callbacks on something that outlives every window, such as an option or the theme."""

from collections.abc import Callable

from PySide6.QtCore import QObject


class Watchers:
    def __init__(self) -> None:
        self._callbacks: dict[object, Callable[[], object]] = {}

    def add(self, owner: QObject, callback: Callable[[], object]) -> None:
        """The callback is dropped when Qt destroys its owner."""
        token, callbacks = object(), self._callbacks
        callbacks[token] = callback
        owner.destroyed.connect(lambda: callbacks.pop(token, None))

    def notify(self) -> None:
        for token, callback in list(self._callbacks.items()):
            if token in self._callbacks:
                callback()
