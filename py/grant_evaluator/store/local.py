"""What belongs to this browser and to no round's record: backups' dates and habits."""

from typing import NamedTuple

from grant_evaluator.core.round import Round
from grant_evaluator.files import stored
from grant_evaluator.store.shelf import Shelf

_LOCAL = stored.PREFIX + "local:"
_REMEMBERED = "remembered:"


class Backup(NamedTuple):
    at: str
    edit_count: int


class Local:
    """None of it is the user's work, so a failure to store it is not reported."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        # Stands in for what the storage refused, for as long as the page is open.
        self._refused: dict[str, str | None] = {}

    def get(self, name: str) -> str | None:
        return self._refused.get(name, self._shelf.seen.get(_LOCAL + name))

    def put(self, name: str, text: str | None) -> None:
        if text == self.get(name):
            return
        self._refused.pop(name, None)
        if not self._shelf.try_write(_LOCAL + name, text):
            self._refused[name] = text

    def me(self, round_key: str) -> str | None:
        return self.get(f"me:{round_key}")

    def set_me(self, round_key: str, reviewer: str) -> None:
        self.put(f"me:{round_key}", reviewer)

    def backup(self, round_key: str) -> Backup | None:
        at, _, edit_count = (self.get(f"backup:{round_key}") or "").partition(" ")
        return Backup(at, int(edit_count)) if edit_count.isdecimal() else None

    def set_backup(self, round_: Round, at: str) -> None:
        self.put(f"backup:{round_.key}", f"{at} {round_.edit_count}")

    def note_erasure(self, before: Round, after: Round) -> None:
        """Erasing takes edits away, which must not hide the changes made since the backup."""
        if backup := self.backup(after.key):
            edit_count = backup.edit_count - (before.edit_count - after.edit_count) - 1
            self.put(f"backup:{after.key}", f"{backup.at} {max(edit_count, 0)}")

    @property
    def remembered(self) -> dict[str, str]:
        return self._shelf.under(_LOCAL + _REMEMBERED)

    def remember(self, name: str, text: str) -> None:
        self.put(_REMEMBERED + name, text)

    def forget(self, round_key: str) -> None:
        self.put(f"me:{round_key}", None)
        self.put(f"backup:{round_key}", None)
