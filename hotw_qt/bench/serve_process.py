"""`hotw serve` in a process of its own, on the loopback address."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Self

from hotw_qt.core.processes.child_process import ProcessLostError
from hotw_qt.core.protocol.invitation import read_invitation


class ServeProcess:
    def __init__(self, save: Path, *arguments: str) -> None:
        """It is listening when this returns."""
        program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "hotw_qt"]
        command = [*program, "serve", "--save", str(save), "--listen", "127.0.0.1:0", "--json", *arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        if not (line := self.process.stdout.readline()):
            raise ProcessLostError(f"The host did not start. {self.process.communicate()[1]}")
        listed = json.loads(line)
        self.seats = [read_invitation(each["link"]) for each in listed["invitations"]]
        self.onlookers = read_invitation(listed["onlookers"])

    def kill(self) -> str:
        """With no chance to tidy up. Gives whatever it had complained of."""
        self.process.kill()
        return self.process.communicate()[1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()
