"""Text that has been typed and is not an edit yet, as it is stored."""

import json
from typing import NamedTuple

# The action that saves a plain text field. It takes a subject and a field.
SET_TEXT = "typing.set_text"


class Draft(NamedTuple):
    text: str
    # The action that saves it, with its arguments. Empty in a form, which waits for its button.
    call: tuple[str, ...] = ()

    def stored(self) -> str:
        return json.dumps([self.text, *self.call], ensure_ascii=False)


def draft_of(stored: str) -> Draft | None:
    try:
        parts = json.loads(stored)
    except (ValueError, RecursionError):
        return None
    if isinstance(parts, list) and parts and all(isinstance(part, str) for part in parts):
        return Draft(parts[0], tuple(parts[1:]))
    return None
