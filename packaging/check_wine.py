"""Builds the Windows installer on Linux, then installs, plays, upgrades and removes it under Wine.

Run it as root on Debian or Ubuntu, with micromamba on the path to fetch a Windows Python from conda-forge.
"""

import argparse
import re
import shutil
import struct
import sys
from pathlib import Path

import debian_root
import environment
import first_turn
import product
import screen
import windows_installer
from debian_root import CACHE, DebianRoot
from product import NAME, SLUG
from steps import ROOT, announce, require, run, run_script

PYTHON_VERSION = "3.12"
PYTHON = CACHE / "windows-python"
ICU = CACHE / "windows-icu"
BUILD = product.build_for("Windows")
PICTURE = BUILD.folder / "wine.png"
DRIVE = "/root/.wine/drive_c"
APP_DATA = f"{DRIVE}/users/root/AppData"
INSTALLED = f"{APP_DATA}/Local/Programs/{NAME}"
DATA = f"{APP_DATA}/Local/{SLUG}"
SHORTCUT = f"{APP_DATA}/Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
# NumPy needs functions that only Microsoft's own C library has. The rest turns off what would ask questions.
SETTINGS = {
    "WINEDEBUG": "-all",
    "XDG_RUNTIME_DIR": "/tmp",
    "WINEDLLOVERRIDES": "ucrtbase,mscms=n,b;mscoree,mshtml,winemenubuilder.exe=",
}
WINDOWED, CONSOLE = 2, 3


def _command(*words: str) -> list[str]:
    """Waits for Wine's server too, which has the registry still to write."""
    return ["sh", "-c", 'wine "$@"; status=$?; wineserver --wait; exit $status', "-", *words]


def _wine(root: DebianRoot, *words: str, env: dict[str, str] | None = None) -> str:
    return root.run(*_command(*words), env={**SETTINGS, **(env or {})})


def _conda(folder: Path, package: str) -> None:
    if not folder.is_dir():
        require(shutil.which("micromamba"), "This needs micromamba: see https://mamba.readthedocs.io/")
        options = ["--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
        run("micromamba", "create", *options, "--prefix", folder, package, env={"CONDA_OVERRIDE_WIN": "10"})


def _supply_icu(root: DebianRoot) -> None:
    """Qt uses the ICU in Windows. Wine has none, so forward those names to ICU's own, numbered ones."""
    _conda(ICU, "icu")
    system = root.path(f"{DRIVE}/windows/system32")
    library = next(ICU.glob("Library/bin/icuuc[0-9]*.dll"))
    number = library.stem.removeprefix("icuuc")
    for name in (library.name, f"icudt{number}.dll"):
        shutil.copyfile(library.with_name(name), system / name)
    exports = run("objdump", "-p", library, capture=True)
    names = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{number}$", exports, re.MULTILINE)))
    definition = ICU / "icuuc.def"
    definition.write_text(
        "EXPORTS\n" + "".join(f"{name} = {library.stem}.{name}_{number}\n" for name in names)
    )
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", definition, "-o", system / "icuuc.dll")


def _supply_colour_management(root: DebianRoot) -> None:
    """Qt asks for the screen's colour profile, at which Wine aborts. This library answers "none"."""
    names = ("GetColorProfileFromHandle", "CloseColorProfile", "WcsCreateIccProfile", "OpenColorProfileW")
    source, code = CACHE / "mscms.s", CACHE / "mscms.o"
    labels = "".join(f".globl {name}\n{name}:\n" for name in names)
    source.write_text(f"{labels}xor %eax, %eax\nret\n")
    run("x86_64-w64-mingw32-as", source, "-o", code)
    library = root.path(f"{DRIVE}/windows/system32/mscms.dll")
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "--export-all-symbols", code, "-o", library)


def _fresh_windows(root: DebianRoot) -> None:
    announce("Starting a fresh Windows")
    shutil.rmtree(root.path("/root/.wine"), ignore_errors=True)
    _wine(root, "wineboot", "--init")
    _supply_icu(root)
    _supply_colour_management(root)
    _conda(PYTHON, f"python={PYTHON_VERSION}")
    shutil.copyfile(PYTHON / "ucrtbase.dll", root.path(f"{DRIVE}/windows/system32/ucrtbase.dll"))


def _build(root: DebianRoot) -> None:
    BUILD.folder.mkdir(parents=True, exist_ok=True)
    wanted = BUILD.folder / "requirements.txt"
    environment.run_uv(
        "export", "-q", "--frozen", "--no-dev", "--group=freeze", "--no-editable", "-o", wanted
    )
    target = ["--target", str(PYTHON / "Lib" / "site-packages"), "--python", sys.executable]
    windows = ["--python-platform", "windows", "--python-version", PYTHON_VERSION]
    environment.run_uv("pip", "sync", "-q", *target, *windows, wanted)
    builder = DebianRoot(root.folder, {ROOT: "/project", PYTHON: "/python"})
    path = {"WINEPATH": r"Z:\python;Z:\python\Library\bin"}
    _wine(builder, "/python/python.exe", "/project/packaging/freeze.py", env=path)
    product.DIST.mkdir(exist_ok=True)
    windows_installer.package(BUILD)


def _subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return int(struct.unpack_from("<H", content, header + 92)[0])


def _registry(root: DebianRoot) -> str:
    return root.path("/root/.wine/user.reg").read_text(encoding="utf-8")


def _install(root: DebianRoot) -> None:
    announce("Installing")
    shutil.copyfile(windows_installer.installer_path(), root.path("/tmp/game-setup.exe"))
    _wine(root, "/tmp/game-setup.exe", "/S")
    require(root.path(SHORTCUT).exists(), "There is no Start menu entry.")
    classes = (*(f".{kind.extension}" for kind in product.FILE_TYPES), product.LINK_SCHEME)
    for key in (*(rf"Classes\\{name}]" for name in classes), rf"Uninstall\\{SLUG}]"):
        require(key in _registry(root), f"The user's registry has no {key}")
    require(_subsystem(root.path(f"{INSTALLED}/{NAME}.exe")) == WINDOWED, "The game would open a console.")
    require(_subsystem(root.path(f"{INSTALLED}/hotw.exe")) == CONSOLE, "hotw.exe has no console.")


def _play(root: DebianRoot) -> None:
    hotw = f"{INSTALLED}/hotw.exe"
    require(product.VERSION in _wine(root, hotw, "--version"), "The command line prints nothing.")
    games = ["--players", "random,fair", "--games", "2", "--jobs", "2"]
    print(_wine(root, hotw, "simulate", *games, "--save-dir", f"Z:{DATA}/saves"), end="")
    with screen.virtual_screen() as display:
        desktop = DebianRoot(root.folder, {screen.SOCKETS: str(screen.SOCKETS)})
        settings = {**SETTINGS, "DISPLAY": display.env["DISPLAY"]}
        announce("Playing in a real window")
        with screen.started(desktop.command(*_command(f"{INSTALLED}/{NAME}.exe"), env=settings)) as game:
            first_turn.play(display, game, root.path(DATA), PICTURE)
        announce("Running selftest")
        print(_wine(desktop, hotw, "selftest", env=settings), end="")


def _upgrade_and_remove(root: DebianRoot) -> None:
    saves = {path: path.read_bytes() for path in root.path(DATA).glob("saves/*.hotw")}
    obsolete = root.path(f"{INSTALLED}/_internal/obsolete")
    obsolete.touch()
    _install(root)
    require(not obsolete.exists(), "The upgrade left an old file.")
    announce("Removing")
    _wine(root, f"{INSTALLED}/Uninstall.exe", "/S")
    require(not root.path(INSTALLED).exists() and not root.path(SHORTCUT).exists(), "Removal left files.")
    require("HistoryOfTheWorld." not in _registry(root), "Removal left the file types.")
    kept = all(path.is_file() and path.read_bytes() == content for path, content in saves.items())
    require(saves and kept, "The player's saves were not kept.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-build", action="store_true", help="test what is already in dist/")
    arguments = parser.parse_args()
    linker = {"x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64", "objdump": "binutils"}
    debian_root.debian_programs(debootstrap="debootstrap", makensis="nsis", **linker, **screen.PROGRAMS)
    # Debian 13, since the locked wheels call functions that Wine 8 does not have.
    root = debian_root.cached("trixie", "wine", "wine64", "fonts-liberation")
    _fresh_windows(root)
    if not arguments.no_build:
        _build(root)
    _install(root)
    _play(root)
    _upgrade_and_remove(root)
    announce(f"The test under Wine passed. The game is pictured in {PICTURE}")


if __name__ == "__main__":
    run_script(main)
