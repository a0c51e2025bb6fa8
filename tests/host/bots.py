"""Runs the scripted bot, and reads what it heard."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from hotw_qt.core.bots import BotProgram, command_of
from hotw_qt.core.seats import Computer, Seat
from tests.toy_game import toy_match


def scripted(manner, folder, seconds=20):
    script = Path(__file__).with_name("scripted_bot.py")
    return BotProgram("Robby", command_of([sys.executable, "-S", str(script), manner, str(folder)]), seconds)


def toy_with_bot():
    match = toy_match("hc")
    match.reseat(1, Seat("blue", "Blue", "#3366aa", Computer.for_bot("Robby")))
    return match


def heard(folder):
    """A list of messages for each process."""
    return [list(map(json.loads, log.read_bytes().split(b"\n")[:-1])) for log in folder.glob("*.heard")]


def asks(folder):
    return [message for log in heard(folder) for message in log if message["type"] == "ask"]


def still_running(folder):
    running = []
    for log in folder.glob("*.heard"):
        with suppress(psutil.NoSuchProcess):
            if (process := psutil.Process(int(log.stem))).status() != psutil.STATUS_ZOMBIE:
                running.append(process)
    return running
