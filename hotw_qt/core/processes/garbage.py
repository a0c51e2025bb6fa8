"""How often each of our processes looks for garbage."""

import gc


def collect_garbage_seldom() -> None:
    """At Python's usual threshold of 700, looking takes up to a tenth of a launch or of a computer's turn."""
    gc.set_threshold(10_000)
