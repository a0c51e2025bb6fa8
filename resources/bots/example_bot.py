"""A bot for History of the World and Pax Britannica. It needs Python 3.9 or later and nothing else.

hotw simulate --bot example="python3 example_bot.py" --players example,random,random
"""

import json
import random
import sys
from typing import Any


class Bot:
    def __init__(self, welcome: dict[str, Any]) -> None:
        self.game, self.tables = welcome["game"], welcome["rules"]["tables"]
        self.seat = welcome["seat"]
        self.entries: list[Any] = []  # our share of the journal
        self.position: dict[tuple[str, Any], Any] = {}  # by kind and name, such as ("land", "levant")
        self.dice = random.Random(self.seat)

    def update(self, first: int, entries: list[Any]) -> None:
        if first < len(self.entries):  # an undo, so the position is built again
            entries, self.entries, self.position = self.entries[:first] + entries, [], {}
        self.entries += entries
        for entry in entries:
            for kind, name, _audience, value in entry["changes"]:
                self.position[kind, name] = value

    def choose(self, moves: list[str]) -> str:
        worth = self.worth_in_history if self.game == "history" else self.worth_in_pax
        return max(moves, key=lambda move: worth(*move.split()) + self.dice.random())

    def worth_in_history(self, verb: str, land: str = "", *_: str) -> int:
        """Spread into empty lands first, and attack other players next."""
        if verb != "army":
            return -1 if verb in ("end", "fort") else 0
        there = self.position.get(("land", land)) or {}
        owner = self.position.get(("empire", there.get("empire"))) or {}
        if owner.get("player") == self.seat:
            return 1
        return (2 if there.get("armies") else 4) + len(there.get("works", []))

    def worth_in_pax(self, verb: str, *words: str) -> int:
        """Put markers in rich areas where nobody has one, and make no deals."""
        if verb != "place":
            return 1 if verb in ("done", "no") else 0
        area = next((row for row in self.tables["areas"] if row["id"] in words), None)
        if area is None or self.position.get(("markers", area["id"])):
            return 0
        return area["economic_value"] or 0


def main() -> None:
    for line in sys.stdin.buffer:  # bytes, since the console's encoding may not be UTF-8
        message = json.loads(line)
        if message["type"] == "welcome":
            bot = Bot(message)
        elif message["type"] == "update":
            bot.update(message["first"], message["entries"])
        elif message["type"] == "ask":
            move = bot.choose(message["moves"])
            print(json.dumps({"type": "move", "step": message["step"], "move": move}), flush=True)


if __name__ == "__main__":
    main()
