"""Plays and autosaves a toy game without a host."""

from tests.reading import open_match


def moves_in(path):
    return len(open_match(path).journal) - 1


def play_and_save(match, saver, moves):
    for _ in range(moves):
        match.play(match.to_act, "end")
        saver.write()
