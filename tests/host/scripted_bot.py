"""A bot for tests: `scripted_bot.py MANNER FOLDER`. It writes what it hears to FOLDER/PID.heard."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

manner, folder = sys.argv[1], Path(sys.argv[2])
log = (folder / f"{os.getpid()}.heard").open("wb", buffering=0)


def say(**fields):
    print(json.dumps(fields), flush=True)


def answer(ask, is_first):
    step, move = ask["step"], ask["moves"][0]
    if manner == "dies" or (manner == "dies-until-mended" and not (folder / "mended").exists()):
        sys.exit("out of cheese")
    elif manner == "silent":
        time.sleep(600)
    elif manner == "illegal":
        move = "fly to the moon"
    elif manner == "rubbish":
        print("thinking...", flush=True)
    elif manner == "stepless":
        say(type="move", move=move)
    elif manner == "stumbles" and is_first:
        step -= 1
    elif manner == "slow-at-first":
        while not (folder / "go").exists():
            time.sleep(0.002)
        move = "roll" if is_first else "end"
    elif "roll" in ask["moves"]:
        move = "roll"
    while manner == "floods":
        say(type="info")
    while manner == "endless":
        sys.stdout.write("x" * 10_000)
    say(type="info", depth=1)
    say(type="move", step=step, move=move)


if manner == "deaf":
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
    (folder / f"{child.pid}.heard").touch()
    child.wait()
asks = 0
for line in sys.stdin.buffer:
    log.write(line)
    if (message := json.loads(line))["type"] == "ask":
        asks += 1
        answer(message, asks == 1)
log.write(b'{"type": "end of input"}\n')
