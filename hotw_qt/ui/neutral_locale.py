"""Keeps the user's locale away from letters, numbers and dates. The game is in English everywhere."""

import locale
from contextlib import suppress

from PySide6.QtCore import QLocale

_PLAIN_LETTERS = ("C.UTF-8", "en_US.UTF-8", "C")  # the first that the system has


def use_neutral_locale() -> None:
    """Call it after making the application, which is when Qt takes up the user's locale."""
    # PySide finds the setter of `iconSize=` by a capital from the C library, and in Turkish that is İ.
    for name in _PLAIN_LETTERS:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
            break
    for category in (locale.LC_NUMERIC, locale.LC_TIME):
        locale.setlocale(category, "C")
    QLocale.setDefault(QLocale.c())  # or a box would read 12.5, typed as the tables show it, as 125
