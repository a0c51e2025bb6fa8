"""Small positions of the two variants."""

from tests.games.history.ui.screens import staged_match, variant

INVENTION, EDITION = "age-of-invention", "edition-2001"


def position(name, hand, *played, red="assyria", lands="", more=""):
    """Ada is red, and plays before Blue's Persia."""
    match = staged_match(
        f"""
        players = ["red", "blue", "green"]
        epoch = 2
        empires = {{ red = "{red}", blue = "persia", green = "scythians" }}
        past = {{ red = ["sumeria"], blue = ["babylonia"] }}
        hands = {{ red = {hand} }}
        lands = {{ {lands} }}
        turn = "red"
        {more}
        """,
        variant(name),
    )
    for move in played:
        match.play(match.to_act, match.game.parse(move))
    return match


def news(screen):
    return screen.stage.toasts[0].text
