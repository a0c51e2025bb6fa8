"""What an import tells the user: a line for each kind of thing that it did, however often it did it."""

_MOST_NAMED = 6


class Notes:
    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = {}

    def say(self, sentence: str) -> None:
        self._names.setdefault(sentence, {})

    def about(self, heading: str, name: str) -> None:
        self._names.setdefault(heading, {})[name] = None

    def lines(self) -> tuple[str, ...]:
        return tuple(_line(heading, list(names)) for heading, names in self._names.items())


def _line(heading: str, names: list[str]) -> str:
    if not names:
        return heading
    more = f"; and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return f"{heading}: {'; '.join(names[:_MOST_NAMED])}{more}."
