"""Each player's expected final score and chance to win, from what a viewer can see."""
