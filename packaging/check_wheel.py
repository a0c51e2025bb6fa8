"""Builds the source archive and a wheel from it, installs the wheel, and plays away from the checkout."""

import json
import sys
import tempfile
from pathlib import Path

import environment
from steps import GENERATORS, ROOT, announce, require, run, run_script

SHOW_FOLDERS = "from hotw_qt.storage.folders import *; print(RESOURCES, MANUAL, sep='\\n')"


def _files(folder: Path) -> set[Path]:
    shipped = (path for path in folder.rglob("*") if not path.is_relative_to(GENERATORS))
    return {path.relative_to(folder) for path in shipped if path.is_file()}


def _install(scratch: Path) -> Path:
    venv, versions = scratch / "venv", scratch / "versions.txt"
    environment.run_uv("build", "--quiet", "--python", sys.executable, "--out-dir", scratch)
    environment.run_uv("venv", "--quiet", "--python", sys.executable, venv)
    environment.run_uv("export", "--quiet", "--locked", "--no-hashes", "--no-emit-project", "-o", versions)
    # Constraints choose versions only: the wheel itself has to ask for everything that it needs.
    wheel = next(scratch.glob("*.whl"))
    environment.run_uv("pip", "install", "--quiet", "--constraints", versions, wheel, venv=venv)
    return venv


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        announce("Building and installing the wheel")
        venv = _install(scratch)

        def installed(program: str, *arguments: str) -> str:
            settings = {"HOTW_HOME": str(scratch / "home"), "PYTHONPATH": ""}
            path = environment.program_in(venv, program)
            return run(path, *arguments, cwd=scratch, env=settings, capture=True)

        resources, manual = map(Path, installed("python", "-c", SHOW_FOLDERS).splitlines())
        for source, copy in ((ROOT / "resources", resources), (ROOT / "docs" / "manual", manual)):
            require(copy.is_relative_to(venv), f"The installed game reads {copy}.")
            missing = sorted(map(str, _files(source) - _files(copy)))
            require(not missing, f"The wheel lacks these files of {source}: {', '.join(missing)}")
        require(not (resources / GENERATORS.name).exists(), "The wheel carries the generators.")
        installed("hotw", "--version")
        installed("hotw", "rules", "check", "standard")
        played = json.loads(installed("hotw", "simulate", "--players", "random,fair", "--json"))
        require(played["games"][0]["winners"], "The installed game did not play to the end.")
        installed("hotw", "simulate", "--players", "random,random", "--games", "2", "--jobs", "2")
    announce("The installed wheel plays")


if __name__ == "__main__":
    run_script(main)
