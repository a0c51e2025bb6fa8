"""Passwords, kept as `scrypt$N$r$p$salt$hash` with the last two in hexadecimal."""

import hashlib
import hmac
import re
import secrets
import unicodedata

COST = (2**15, 8, 3)  # N, r and p: 32 MB and about a quarter of a second

_STORED = re.compile(r"scrypt\$(\d{1,7})\$(\d{1,2})\$(\d)\$([0-9a-f]{32})\$([0-9a-f]{64})")
_MOST_MEMORY = 160 * 2**20  # the cost is read from the save, so it must not be trusted


def hashed(password: str) -> str:
    salt = secrets.token_bytes(16)
    return "$".join(["scrypt", *map(str, COST), salt.hex(), _scrypt(password, salt, *COST)])


def is_right(password: str, stored: str) -> bool:
    """No password matches a damaged hash. Replacing the player is the way back in."""
    if not (parts := _STORED.fullmatch(stored)):
        return False
    n, r, p, salt, expected = parts.groups()
    try:
        return hmac.compare_digest(_scrypt(password, bytes.fromhex(salt), int(n), int(r), int(p)), expected)
    except ValueError:
        return False


def _scrypt(password: str, salt: bytes, n: int, r: int, p: int) -> str:
    # Systems differ in whether é is typed as one character or two.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    return hashlib.scrypt(typed, salt=salt, n=n, r=r, p=p, maxmem=_MOST_MEMORY, dklen=32).hex()
