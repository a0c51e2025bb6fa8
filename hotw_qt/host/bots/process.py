"""A running bot. Each of its pipes has a thread, so that nothing that it does can hold up the host."""

import codecs
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

import msgspec

from hotw_qt.core.bots import BotError, BotProgram
from hotw_qt.core.protocol import limits, requests
from hotw_qt.core.text import one_line

MOST_LINES = 10_000  # between one question and the next
_MOST_UNREAD_MOVES = 100
_LAST_WORDS = 300  # bytes of its standard error
_LAST_LINES = 3
_QUOTED = 80
_DYING_SECONDS = 1.0


class BotProcess:
    def __init__(self, program: BotProgram) -> None:
        """Raises BotError."""
        self._program, self._process = program, _started(program)
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._moves: SimpleQueue[requests.Move | None] = SimpleQueue()  # None when there will be no more
        self._fault = ""
        self._last_words = b""
        self._lines = 0
        self._is_writing = self._is_killed = False
        self._killing = threading.RLock()  # a signal's handler may come in on top
        self._stderr_ended = threading.Event()
        pipes = self._process.stdin, self._process.stdout, self._process.stderr
        for work, pipe in zip((self._write, self._read, self._read_stderr), pipes, strict=True):
            threading.Thread(target=work, args=(pipe,), name="bot-pipe", daemon=True).start()

    def send(self, line: bytes) -> None:
        self._outbox.put(line + b"\n")

    def unasked_moves(self) -> list[requests.Move]:
        """Takes those that have come since its last answer. Raises BotError."""
        self._lines = 0
        return [self.answer() for _ in range(self._moves.qsize())]

    def answer(self) -> requests.Move:
        """Waits for its next move. Raises BotError."""
        try:
            move = self._moves.get(timeout=self._program.seconds)
        except Empty:
            raise self.failure(self._silence()) from None
        if move is None:
            raise self.failure(self._fault)
        return move

    def failure(self, what: str) -> BotError:
        """Ends the bot, and words the reason."""
        self.kill()
        self._stderr_ended.wait(_DYING_SECONDS / 10)
        lines = self._last_words.decode(errors="replace").splitlines()
        # With Python's heading, it would pass for a crash of the game's own.
        telling = [line for line in lines if line.strip(" ^~") and not line.startswith("Traceback")]
        said = one_line(" ".join(telling[-_LAST_LINES:]), _LAST_WORDS)
        ending = f" Its standard error ends: “{said}”" if said else ""
        return BotError(f"The bot {self._program.name} {what}.{ending}")

    def close(self, seconds: float) -> threading.Thread:
        """Closes its input. The thread, which the program's exit waits for, kills it after so long."""

        def see_out() -> None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
            self.kill()

        self._outbox.put(None)
        thread = threading.Thread(target=see_out, name="bot-closing")
        thread.start()
        return thread

    def kill(self) -> None:
        """With any processes that it has started."""
        with self._killing:
            if not self._is_killed:
                self._kill_all()
                self._is_killed = True

    def _kill_all(self) -> None:
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                taskkill = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(taskkill, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
        self._process.kill()
        self._outbox.put(None)
        self._moves.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_DYING_SECONDS)

    def _silence(self) -> str:
        limit = f"its time limit of {self._program.seconds:g} s"
        if self._process.poll() is not None:
            return self._death()
        if self._is_writing:
            return f"was silent past {limit}, and is not reading its input"
        return f"was silent past {limit} (it must flush its output after each line)"

    def _death(self) -> str:
        try:
            status = self._process.wait(_DYING_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self._stderr_ended.wait(_DYING_SECONDS)
        return f"died, killed by signal {-status}" if status < 0 else f"died, with exit status {status}"

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while (line := self._outbox.get()) is not None:
                self._is_writing = True
                pipe.write(line)
                pipe.flush()
                self._is_writing = False

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            try:
                while line := pipe.readline(limits.LARGEST_REQUEST + 1):
                    self._hear(line)
                self._fault = self._death()
            except ValueError as error:
                self._fault = str(error)
                self.kill()
            self._moves.put(None)

    def _hear(self, line: bytes) -> None:
        """Raises ValueError."""
        self._lines += 1
        if len(line) > limits.LARGEST_REQUEST:
            raise ValueError(f"wrote a line of more than {limits.LARGEST_REQUEST:,} bytes")
        if self._lines > MOST_LINES or self._moves.qsize() > _MOST_UNREAD_MOVES:
            raise ValueError("flooded the game with lines that it was not asked for")
        if move := _move_in(line.removeprefix(codecs.BOM_UTF8).strip()):
            self._moves.put(move)

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 65_536):
                self._last_words = (self._last_words + chunk)[-_LAST_WORDS:]
        self._stderr_ended.set()


def _move_in(line: bytes) -> requests.Move | None:
    """None for an empty line or another type of message. Raises ValueError."""
    if not line:
        return None
    try:
        fields = msgspec.json.decode(line, type=dict[str, object])
        if fields["type"] != "move":
            return None
        return msgspec.convert({"step": fields["step"], "move": fields["move"]}, requests.Move)
    except (ValueError, KeyError, RecursionError):
        quoted = one_line(line.decode(errors="replace"), _QUOTED)
        raise ValueError(f"wrote a line that is not a JSON message of the protocol: “{quoted}”") from None


def _started(program: BotProgram) -> "subprocess.Popen[bytes]":
    words, pipe, flags = program.words(), subprocess.PIPE, 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    try:
        # In a session of its own, so that it can be killed with its children.
        return subprocess.Popen(
            words,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
            creationflags=flags,
        )
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise BotError(
            f"The bot {program.name} could not be started: {one_line(words[0], 200)}: {reason}."
        ) from None
