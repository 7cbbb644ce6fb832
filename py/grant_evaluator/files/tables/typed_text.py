"""Comparing text that people typed."""

import re
import unicodedata
from collections.abc import Callable

from grant_evaluator.core import words


def folded(text: str) -> str:
    """Reduce a name or a title to what stays the same however it is typed."""
    return words.one_line(unicodedata.normalize("NFKC", text).casefold())


def naturally(text: str) -> str:
    """Return a key that sorts "row 9" before "row 10"."""
    return re.sub(r"\d+", lambda match: match[0].zfill(9), folded(text))


def numbered_apart(name: str, is_taken: Callable[[str], bool]) -> str:
    """Return the name, or else the first of "Name (2)", "Name (3)"… that is free."""
    candidate, number = name, 1
    while is_taken(candidate):
        number += 1
        candidate = f"{name} ({number})"
    return candidate
