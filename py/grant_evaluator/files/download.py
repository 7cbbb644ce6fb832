"""A file on its way to the user, under a name that every system accepts."""

import re
import unicodedata
from typing import NamedTuple

_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\s]+')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
# Most systems allow 255 bytes; leave room for the ending and for " (2)".
_MOST_BYTES = 120


class Download(NamedTuple):
    name: str
    data: bytes


def file_name(title: str, ending: str) -> str:
    """Name a file after users' text: file_name("Łódź 教育", " memo.md")."""
    spaced = _NOT_IN_A_NAME.sub(" ", unicodedata.normalize("NFC", title))
    # Control characters can hide a name's real ending.
    visible = "".join(c for c in spaced if not unicodedata.category(c).startswith("C"))
    stem = visible.encode()[:_MOST_BYTES].decode(errors="ignore").strip(" .") or "Untitled"
    return ("_" if _DEVICES.match(stem) else "") + stem + ending
