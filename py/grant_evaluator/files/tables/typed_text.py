"""Comparing text that people typed."""

import re
import unicodedata


def folded(text: str) -> str:
    """Reduce a name or a title to what stays the same however it is typed."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def naturally(text: str) -> str:
    """Return a key that sorts "row 9" before "row 10"."""
    return re.sub(r"\d+", lambda match: match[0].zfill(9), folded(text))
