"""What belongs to this browser and to no round's record: drafts, backups' dates, habits."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from grant_evaluator.core.round import Round
from grant_evaluator.files import stored
from grant_evaluator.files.drafts import Draft, draft_of
from grant_evaluator.store.shelf import Shelf, StorageError

_LOCAL = stored.PREFIX + "local:"
_REMEMBERED = "remembered:"


def _draft_key(round_key: str, field: str) -> str:
    return f"{stored.DRAFTS}{round_key}:{field}"


class Backup(NamedTuple):
    at: str
    edit_count: int


class Local:
    """Only a draft is the user's work, so only its failure to save is reported."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        # Stands in for what the storage refused, for as long as the page is open.
        self._refused: dict[str, str | None] = {}
        # The drafts that this tab wrote or took over, by key.
        self._own_drafts: dict[str, str] = {}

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

    @property
    def remembered(self) -> dict[str, str]:
        return self._shelf.under(_LOCAL + _REMEMBERED)

    def remember(self, name: str, text: str) -> None:
        self.put(_REMEMBERED + name, text)

    def drafts(self, round_key: str) -> dict[str, Draft]:
        """Take over a round's drafts, by the id of the field that they were typed in."""
        found = self._shelf.under(_draft_key(round_key, ""))
        self._own_drafts |= {_draft_key(round_key, field): text for field, text in found.items()}
        return {field: draft for field, text in found.items() if (draft := draft_of(text))}

    def save_draft(self, round_key: str, field: str, draft: Draft) -> bool:
        key, text = _draft_key(round_key, field), draft.stored()
        if is_saved := self._shelf.try_write(key, text):
            self._own_drafts[key] = text
        return is_saved

    def drop_drafts(self, round_key: str, fields: Iterable[str]) -> None:
        """Remove drafts, except where another tab has since typed in the same field."""
        for key in (_draft_key(round_key, field) for field in fields):
            with suppress(StorageError):
                if key in self._own_drafts and self._shelf.read(key) == self._own_drafts.pop(key):
                    self._shelf.write({key: None})

    def forget(self, round_key: str) -> None:
        self.drop_drafts(round_key, self.drafts(round_key))
        self.put(f"me:{round_key}", None)
        self.put(f"backup:{round_key}", None)
