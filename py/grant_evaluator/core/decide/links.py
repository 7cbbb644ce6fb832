"""Finding the web addresses in a source."""

import re
from collections.abc import Iterator

_ADDRESS = re.compile(r"https?://[^\W_][^\s<>\"`\\|\x00-\x1f\x7f]*", re.IGNORECASE)
_OPENERS = {")": "(", "]": "["}


def split_at_addresses(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each piece of a text, and whether it is an http or https address."""
    done = 0
    for found in _ADDRESS.finditer(text):
        address = _without_closing_marks(found[0])
        yield text[done : found.start()], False
        yield address, True
        done = found.start() + len(address)
    yield text[done:], False


def _without_closing_marks(address: str) -> str:
    """Leave a sentence its full stop, and its bracket unless the address opened one."""
    kept = "".join(closer for closer, opener in _OPENERS.items() if opener in address)
    return address.rstrip("".join(mark for mark in ".,;:!?'’”*)]" if mark not in kept))
