"""Invitations as people paste them."""

import textwrap
from dataclasses import replace

import pytest

from hotw_qt.core.protocol.invitation import Invitation, InvitationError, read_invitation

INVITATION = Invitation("games.example.org", 4689, "5e" * 16, "a1" * 16, "0f" * 32)
LINK = INVITATION.link
WRAPPED = textwrap.wrap(LINK, 60, break_on_hyphens=False)
PASTED = {
    "sentence": f"Join us at {LINK} tonight",
    "full stop": f"Here it is: {LINK}.",
    "angle brackets": f"<{LINK}>",
    "brackets": f"({LINK}), she said",
    "quotation marks": f"“{LINK}”",
    "markdown": f"[{LINK}]({LINK})",
    "html": f'<a href="{LINK.replace("&", "&amp;")}">Join</a>',
    "capitals": LINK.upper(),
    "first capital": LINK.capitalize(),
    "wrapped": "\r\n".join(["Hello,", *WRAPPED, "Bye"]),
    "quoted": "\n> > ".join(["", *WRAPPED]),
    "flattened": " ".join(WRAPPED) + " see you",
    "invisible breaks": "\u200b".join(WRAPPED),
    "slash from windows": LINK.replace("?", "/?"),
    "after a mention": f"It begins with hotw:// and here it is: {LINK}",
    "after a long letter": "Hello. " * 5000 + LINK,
    "before another": f"{LINK}\n{replace(INVITATION, key='other').link}",
    "key last": f"{LINK.partition('?')[0]}?pin={INVITATION.pin}&key={INVITATION.key}.\nBye",
}


@pytest.mark.parametrize("way", PASTED)
def test_a_link_is_found_however_it_was_pasted(way):
    assert read_invitation(PASTED[way]) == INVITATION


@pytest.mark.parametrize(
    "fields", [{"host": "::1"}, {"host": "fd00::2:1"}, {"host": "10.0.0.2"}, {"key": "aB_c-"}]
)
def test_a_link_is_read_as_it_was_written(fields):
    invitation = replace(INVITATION, **fields)
    assert read_invitation(f"<{invitation.link}>.") == invitation


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no invitation"),
        ("https://example.org/", "no invitation"),
        ("hotw://", "missing"),
        (LINK[:-1], "missing"),
        (LINK.replace(":4689", ""), "no port"),
        (LINK.replace("4689", "99999"), "not an address"),
        (LINK.replace("games.", "friend@"), "not an address"),
    ],
)
def test_a_broken_link_is_refused_with_the_reason(text, reason):
    with pytest.raises(InvitationError, match=reason):
        read_invitation(text)
