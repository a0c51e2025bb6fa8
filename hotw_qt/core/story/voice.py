"""How a story speaks of the players."""

from rules_db.wording import listed


class SeatVoice:
    """Its sentences are in the past tense, so that a verb suits "you" and a name alike."""

    names: tuple[str, ...]  # of the seats
    reader: int | None

    def player(self, seat: int, *, opens: bool = False) -> str:
        """`opens` is for the first word of a sentence. A player's own name is left as they spelled it."""
        return ("You" if opens else "you") if seat == self.reader else self.names[seat]

    def players(self, seats: tuple[int, ...], *, opens: bool = False) -> str:
        first, *rest = sorted(seats, key=lambda seat: seat != self.reader)
        return listed([self.player(first, opens=opens), *map(self.player, rest)])

    def whose(self, seat: int, *, opens: bool = False) -> str:
        return ("Your" if opens else "your") if seat == self.reader else f"{self.names[seat]}’s"
