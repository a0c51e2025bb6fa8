"""Fast checks of each installer's files, by the system's own validators where they are installed."""

import os
import plistlib
import re
import shutil
import subprocess
import sys

import pytest

import icons
import linux_packages
import macos_image
import product
import windows_installer
from hotw_qt.core.protocol import invitation
from steps import PACKAGING, ROOT, StepError


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def check(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def share(tmp_path):
    folder = tmp_path / "100% $mine" / "share"
    linux_packages.write_desktop_files(folder, icons=tmp_path)
    return folder


@needs("desktop-file-validate")
def test_the_desktop_entry_is_valid_and_opens_both_file_types(share):
    entry = share / "applications" / f"{product.SLUG}.desktop"
    assert check("desktop-file-validate", entry) == ""
    assert all(f"{kind.mime_type};" in entry.read_text() for kind in product.FILE_TYPES)


@needs("appstreamcli")
def test_the_appstream_data_is_valid_and_has_the_version(share):
    (metainfo,) = share.glob("metainfo/*")
    check("appstreamcli", "validate", "--no-net", metainfo)
    assert f'version="{product.VERSION}"' in metainfo.read_text()


@needs("update-mime-database")
def test_the_desktop_knows_our_files_by_their_names(share):
    check("update-mime-database", share / "mime")
    globs = (share / "mime" / "globs").read_text().splitlines()
    assert all(f"{kind.mime_type}:*.{kind.extension}" in globs for kind in product.FILE_TYPES)


@needs("desktop-file-validate")
def test_the_portable_game_joins_and_leaves_the_menu_from_an_awkward_folder(share, tmp_path):
    script = shutil.copy(PACKAGING / "linux" / "add-to-menu", share.parent)
    settings = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "menu")}
    entry = tmp_path / "menu" / "applications" / f"{product.SLUG}.desktop"
    check("sh", script, env=settings)
    check("desktop-file-validate", entry)
    assert r'/100%% \\$mine/hotw" %u' in entry.read_text()
    check("sh", script, "--undo", env=settings)
    assert not entry.exists()


def add_to_menu(folder, tmp_path):
    """Runs the script beside a stand-in for the game, which says what it was given."""
    linux_packages.write_desktop_files(folder / "share", icons=tmp_path)
    (folder / "hotw").write_text('#!/bin/sh\nprintf "started with [%s]" "$@"\n')
    (folder / "hotw").chmod(0o755)
    script = shutil.copy(PACKAGING / "linux" / "add-to-menu", folder)
    settings = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "menu")}
    return subprocess.run(["sh", script], env=settings, capture_output=True, text=True)


@needs("gio")
@needs("desktop-file-validate")
@pytest.mark.parametrize(
    "name",
    ["100% fun", "%f %U %%", "a=b", "\"'`$HOME\\n\\", "<>~|&;*?#()", " tab\t return\r line\n", "玩家 José"],
)
def test_the_menu_starts_the_portable_game_from_any_folder(tmp_path, name):
    assert add_to_menu(tmp_path / name, tmp_path).returncode == 0
    entry, save = tmp_path / "menu" / "applications" / f"{product.SLUG}.desktop", tmp_path / "my $game.hotw"
    assert check("desktop-file-validate", entry) == ""
    assert check("gio", "launch", entry, save) in (f"started with [{each}]" for each in (save, save.as_uri()))


@needs("gio")
@needs("update-desktop-database")
def test_the_desktop_gives_an_invitation_to_the_game_whole(tmp_path):
    assert add_to_menu(tmp_path / "game", tmp_path).returncode == 0
    menu, link = tmp_path / "menu" / "applications", "hotw://127.0.0.1:4689/game?key=a&pin=b"
    handler = f"x-scheme-handler/{product.LINK_SCHEME}={product.SLUG}.desktop;"
    assert handler in (menu / "mimeinfo.cache").read_text()
    assert check("gio", "launch", menu / f"{product.SLUG}.desktop", link) == f"started with [{link}]"


def test_every_installer_registers_the_scheme_of_an_invitation(share):
    assert f"{product.LINK_SCHEME}:" == invitation.SCHEME
    entry = (share / "applications" / f"{product.SLUG}.desktop").read_text()
    assert f"x-scheme-handler/{product.LINK_SCHEME};" in entry and "Exec=hotw %u" in entry
    (declared,) = macos_image.info_plist()["CFBundleURLTypes"]
    assert declared["CFBundleURLSchemes"] == [product.LINK_SCHEME]
    script = (PACKAGING / "windows" / "installer.nsi").read_text(encoding="utf-8")
    installing, uninstalling = script.split("Section Uninstall")
    assert f'LINK_KEY "${{CLASSES}}\\{product.LINK_SCHEME}"' in installing
    assert '"${LINK_KEY}" "URL Protocol" ""' in installing
    assert r'''"${LINK_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"''' in installing
    assert 'DeleteRegKey HKCU "${LINK_KEY}"' in uninstalling


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
@pytest.mark.parametrize("name", [b"bell\a", b"Jos\xe9"])
def test_a_folder_that_no_menu_entry_can_name_is_refused(tmp_path, name):
    done = add_to_menu(tmp_path / os.fsdecode(name), tmp_path)
    assert (done.returncode, (tmp_path / "menu").exists()) == (2, False)
    assert "rename the folder" in done.stderr


@needs("makensis")
def test_the_windows_installer_compiles_and_asks_for_no_administrator(qapp, tmp_path):
    build = product.Build(tmp_path)
    icons.write_all(build.icons)
    for folder in (build.bundle, build.licences):
        folder.mkdir(parents=True)
        (folder / "file").write_text("content")
    windows_installer.compile_installer(build, tmp_path / "game-setup.exe")
    assert b'level="asInvoker"' in (tmp_path / "game-setup.exe").read_bytes()


@needs("actionlint")
def test_the_workflow_passes_actionlint():
    assert check("actionlint", *ROOT.glob(".github/workflows/*.yml")) == ""


def test_the_workflow_builds_with_the_python_that_it_tests_and_for_glibc_2_35():
    workflow = (ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
    assert len(set(re.findall(r"python-version: (.*)", workflow))) == 1
    assert "container: ubuntu:22.04" in workflow and "ubuntu-22.04" not in workflow


def test_the_mac_application_declares_and_opens_both_file_types():
    info = plistlib.loads(plistlib.dumps(macos_image.info_plist()))
    declared = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"]
        for kind in info["UTExportedTypeDeclarations"]
    }
    opened = [declared[kind["LSItemContentTypes"][0]] for kind in info["CFBundleDocumentTypes"]]
    assert opened == [["hotw"], ["hotwrules"]]


@pytest.fixture
def pack_image(tmp_path, monkeypatch):
    """Packs the disk image with stand-ins for Apple's tools, and returns the commands that were run."""

    def pack(verdict="Accepted", **credentials):
        commands = []

        def record(*words, **_options):
            commands.append(" ".join(map(str, words[:2])))
            return f'{{"id": "7", "status": "{verdict}"}}'

        monkeypatch.setattr(macos_image, "run", record)
        monkeypatch.setattr(os, "environ", credentials)
        macos_image.prepare()
        macos_image.package(product.Build(tmp_path))
        return commands

    if sys.platform == "win32":
        pytest.skip("makes a symbolic link")
    return pack


SIGNED = {"HOTW_SIGNING_IDENTITY": "Developer ID Application"}
NOTARISED = {"HOTW_NOTARY_PROFILE": "hotw"}


@pytest.mark.parametrize(
    ("credentials", "last_steps"),
    [
        ({}, []),
        (SIGNED, ["codesign --sign"]),
        (SIGNED | NOTARISED, ["codesign --sign", "xcrun notarytool", "xcrun stapler"]),
    ],
)
def test_the_disk_image_is_signed_and_notarised_as_far_as_credentials_allow(
    pack_image, credentials, last_steps
):
    commands = pack_image(**credentials)
    assert commands[commands.index("hdiutil create") + 1 :] == last_steps


def test_a_refusal_by_apple_fails_the_build(pack_image):
    with pytest.raises(StepError, match="notarytool log 7"):
        pack_image("Invalid", **SIGNED, **NOTARISED)


def test_notarising_without_signing_is_refused_before_building(pack_image):
    with pytest.raises(StepError, match="HOTW_SIGNING_IDENTITY"):
        pack_image(**NOTARISED)
