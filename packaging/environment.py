"""Makes a virtual environment from uv.lock, needing nothing but Python itself."""

import hashlib
import importlib.util
import io
import os
import platform
import shutil
import sys
import tomllib
import urllib.request
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from steps import ROOT, StepError, announce, require, run

VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
LOCK = ROOT / "uv.lock"
EXE = ".exe" if os.name == "nt" else ""


def program_in(venv: Path, name: str) -> Path:
    return venv / ("Scripts" if os.name == "nt" else "bin") / f"{name}{EXE}"


def python_in(venv: Path) -> Path:
    return program_in(venv, "python")


def sync(venv: Path, group: str | None = None) -> Path:
    """Installs the game and a dependency group, unless that is already done. Returns the interpreter."""
    python = python_in(venv)
    stamp = venv / f".synced-{group or 'game'}"
    wanted = _fingerprint()
    if python.exists() and stamp.is_file() and stamp.read_text(encoding="ascii") == wanted:
        return python
    announce(f"Setting up {venv}")
    options = ["--frozen", "--inexact", "--no-default-groups", "--compile-bytecode"]
    if group:
        options += ["--group", group]
    # An existing environment keeps its interpreter, or a second Python would have it made again.
    options += ["--python", str(python) if python.exists() else sys.executable]
    run_uv("sync", *options, venv=venv)
    # uv compiles only what it installs, and Python may have been told not to keep what it compiles.
    run(python, "-m", "compileall", "-q", ROOT / "hotw_qt", ROOT / "rules_db")
    stamp.write_text(wanted, encoding="ascii")
    return python


def run_uv(*arguments: str | Path, venv: Path = VENV) -> None:
    settings = {
        "UV_PROJECT_ENVIRONMENT": str(venv),
        "VIRTUAL_ENV": str(venv),
        "UV_PYTHON_DOWNLOADS": "never",
        "UV_SYSTEM_CERTS": "1",  # so that a network with its own certificate authority works
    }
    run(_uv(), *arguments, cwd=ROOT, env=settings)


def _fingerprint() -> str:
    """Includes the checkout's place, because the environment points at it."""
    parts = (LOCK.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), os.fsencode(ROOT))
    return hashlib.sha256(b"".join(parts)).hexdigest()


def locked(name: str) -> dict[str, Any]:
    return next(package for package in _packages(LOCK.read_text(encoding="utf-8")) if package["name"] == name)


@cache
def _packages(lock: str) -> list[dict[str, Any]]:
    packages: list[dict[str, Any]] = tomllib.loads(lock)["package"]
    return packages


def _uv() -> Path:
    """Our own copy of the locked uv, so that nothing is installed into the user's Python."""
    package = locked("uv")
    folder = TOOLS / f"uv-{package['version']}-{sys.platform}"
    if not folder.is_dir():
        announce(f"Fetching uv {package['version']}")
        partial = folder.with_name(f"{folder.name}-partial")
        shutil.rmtree(partial, ignore_errors=True)
        if importlib.util.find_spec("pip"):
            # With --target, pip also works where the system's Python is externally managed.
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-user", "--only-binary=:all:"]
            quiet = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
            run(*pip, "--target", partial, f"uv=={package['version']}", env=quiet)
        else:
            _unpack_uv(package["wheels"], partial)
        partial.rename(folder)
    return next(path for path in folder.rglob(f"uv{EXE}") if path.is_file())


def _unpack_uv(wheels: list[dict[str, str]], folder: Path) -> None:
    """For Linux distributions whose Python comes with neither pip nor venv."""
    advice = "Install pip (on Debian or Ubuntu: sudo apt-get install python3-pip) and try again."
    ending = f"_{platform.machine()}.whl"
    wheel = next((w for w in wheels if "manylinux" in w["url"] and w["url"].endswith(ending)), None)
    if wheel is None or platform.system() != "Linux":
        raise StepError(f"This Python has no pip. {advice}")
    try:
        with urllib.request.urlopen(wheel["url"], timeout=120) as response:
            content = response.read()
    except OSError as error:
        raise StepError(f"Could not download uv ({error}). Is the network up? If so: {advice}") from error
    digest = f"sha256:{hashlib.sha256(content).hexdigest()}"
    require(digest == wheel["hash"], "The download of uv does not match uv.lock. Try again.")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        member = next(name for name in archive.namelist() if name.endswith("/scripts/uv"))
        Path(archive.extract(member, folder)).chmod(0o755)
