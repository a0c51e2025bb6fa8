"""Fuzzes one reader with atheris: `python -m tests.fuzzing.run READER CPU_SECONDS [FOLDER]`.

It carries on past a fault, and prints each distinct one with its input in hexadecimal. FOLDER keeps the
inputs that reached new code, for the next run.
"""

import os
import signal
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import atheris

MOST_CPU_SECONDS = 3  # for one input, with the code slowed severalfold by being watched
MOST_MEGABYTES = 1024


def fuzz(name, seconds, folder):
    with atheris.instrument_imports(include=["hotw_qt", "rules_db"]):
        from hotw_qt.games.catalogue import GAMES
        from tests.fuzzing.readers import GAME_IDS, READERS

        for game_id in GAME_IDS:
            GAMES.definition(game_id)
            GAMES[game_id].window().screen.charts()
        reader = READERS[name]
        samples = reader.samples()
        for sample in samples[:8]:  # whatever is imported on first use is instrumented too
            with suppress(Exception):
                reader.read(sample)
    for number, sample in enumerate(samples):
        (folder / f"sample-{number}").write_bytes(sample)
    faults, tried, deadline = set(), 0, time.process_time() + seconds

    def try_one(data):
        nonlocal tried
        tried += 1
        place, report = _fault(reader.read, data)
        if place and place not in faults:
            faults.add(place)
            print(f"FAULT {name} {data.hex()}\n{report}", flush=True)
        if time.process_time() > deadline:
            print(f"{name}: {tried:,} inputs in {seconds:g} CPU seconds, {len(faults)} faults", flush=True)
            os._exit(bool(faults))  # libFuzzer itself can stop only by the clock

    limits = [f"-max_len={reader.longest}", f"-rss_limit_mb={MOST_MEGABYTES}", "-len_control=0"]
    limits.append("-timeout=60")  # by the clock, for a loop in native code, which no signal can stop
    atheris.Setup([sys.argv[0], str(folder), f"-artifact_prefix={folder}/", *limits], try_one)
    atheris.Fuzz()


class TooSlow(BaseException):
    """Not an Exception, so that no reader takes it for damage."""


def _give_up(*_):
    raise TooSlow


def _fault(read, data):
    signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_SECONDS)
    try:
        read(data)
    except (Exception, TooSlow) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return TooSlow if type(error) is TooSlow else (frame.filename, frame.lineno), traceback.format_exc(-5)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return None, ""


if __name__ == "__main__":
    corpus = Path(sys.argv[3] if len(sys.argv) > 3 else tempfile.mkdtemp(prefix="hotw-fuzz-"))
    (inputs := corpus / sys.argv[1]).mkdir(parents=True, exist_ok=True)
    os.environ["HOTW_HOME"] = str(corpus / "home")
    fuzz(sys.argv[1], float(sys.argv[2]), inputs)
