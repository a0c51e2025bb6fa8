"""The macOS disk image, signed and notarised when the environment names the credentials."""

import json
import os
import platform
import shutil
from pathlib import Path

import product
from product import Build
from steps import PACKAGING, announce, require, run

IDENTITY = "HOTW_SIGNING_IDENTITY"  # a Developer ID Application certificate in the keychain
NOTARY_PROFILE = "HOTW_NOTARY_PROFILE"  # a name given to `xcrun notarytool store-credentials`
OLDEST_MACOS = "14.0"  # as for the locked Qt


def prepare() -> None:
    require(
        os.environ.get(IDENTITY) or not os.environ.get(NOTARY_PROFILE),
        f"Apple notarises only what is signed: set {IDENTITY} as well as {NOTARY_PROFILE}.",
    )


def signing_options() -> dict[str, str]:
    """For PyInstaller, which signs each library with the hardened runtime, or ad hoc without these."""
    identity = os.environ.get(IDENTITY)
    entitlements = str(PACKAGING / "macos" / "entitlements.plist")
    return {"codesign_identity": identity, "entitlements_file": entitlements} if identity else {}


def info_plist() -> dict[str, object]:
    types = {f"{product.APP_ID}.{file_type.name}": file_type for file_type in product.FILE_TYPES}
    return {
        "CFBundleVersion": product.VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "NSLocalNetworkUsageDescription": "To host or join a game with other computers on your network.",
        "CFBundleURLTypes": [
            {
                "CFBundleURLName": f"{product.APP_ID}.invitation",
                "CFBundleTypeRole": "Viewer",
                "CFBundleURLSchemes": [product.LINK_SCHEME],
            }
        ],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": file_type.description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [identifier],
            }
            for identifier, file_type in types.items()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": file_type.description,
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [file_type.extension],
                    "public.mime-type": [file_type.mime_type],
                },
            }
            for identifier, file_type in types.items()
        ],
    }


def package(build: Build) -> list[Path]:
    announce("Packing the disk image")
    application = build.frozen / f"{product.NAME}.app"
    run("codesign", "--verify", "--deep", "--strict", application)
    volume = build.folder / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    run("ditto", application, volume / application.name)  # keeps the links and signatures
    (volume / "Applications").symlink_to("/Applications")
    image = product.DIST / f"{product.SLUG}-{product.VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", product.NAME, "-srcfolder", volume, image)
    if identity := os.environ.get(IDENTITY):
        run("codesign", "--sign", identity, "--timestamp", image)
    else:
        announce(f"{IDENTITY} is not set, so macOS will ask players to approve the game")
    if profile := os.environ.get(NOTARY_PROFILE):
        _notarise(image, profile)
    return [image]


def _notarise(image: Path, profile: str) -> None:
    announce("Waiting for Apple to notarise it")
    options = ["--keychain-profile", profile, "--wait", "--output-format", "json"]
    verdict = json.loads(run("xcrun", "notarytool", "submit", image, *options, capture=True))
    # notarytool succeeds even when the answer is no.
    require(
        verdict.get("status") == "Accepted",
        f"Apple refused it. See: xcrun notarytool log {verdict.get('id')} --keychain-profile {profile}",
    )
    run("xcrun", "stapler", "staple", image)
