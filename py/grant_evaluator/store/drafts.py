"""Text that is being typed, from its first keystroke until it is safely an edit."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from grant_evaluator.files import stored
from grant_evaluator.files.drafts import Draft, draft_of
from grant_evaluator.store.shelf import Shelf, StorageError


def _key(round_key: str, field: str) -> str:
    return f"{stored.DRAFTS}{round_key}:{field}"


class Drafts:
    """A draft is named by its round's key and the id of the field that it was typed in."""

    def __init__(self, shelf: Shelf, is_saved: Callable[[str], bool]) -> None:
        """`is_saved` says whether all of a round's edits are stored."""
        self._shelf = shelf
        self._is_saved = is_saved
        self._open: dict[str, dict[str, Draft]] = {}
        # The stored text that this tab wrote or took over.
        self._own: dict[tuple[str, str], str] = {}
        self._unsaved: set[tuple[str, str]] = set()

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def of(self, round_key: str) -> dict[str, Draft]:
        """Return a round's drafts, taking over any that an earlier visit left. It stays current."""
        if round_key not in self._open:
            found = self._shelf.under(_key(round_key, ""))
            self._own |= {(round_key, field): text for field, text in found.items()}
            self._open[round_key] = {f: draft for f, t in found.items() if (draft := draft_of(t))}
        return self._open[round_key]

    def keep(self, round_key: str, field: str, draft: Draft) -> None:
        self.of(round_key)[field] = draft
        if self._shelf.try_write(_key(round_key, field), text := draft.stored()):
            self._own[round_key, field] = text
            self._unsaved.discard((round_key, field))
        else:
            self._unsaved.add((round_key, field))

    def use_up(self, round_key: str, fields: Iterable[str]) -> None:
        """Let go of drafts that have become edits, or were cancelled."""
        for field in fields:
            self.of(round_key).pop(field, None)
            self._unsaved.discard((round_key, field))
        self._tidy()

    def erase(self, round_key: str, is_meant: Callable[[str], bool]) -> None:
        """Remove drafts by their field, whichever tab typed them."""
        found = self._shelf.under(_key(round_key, ""))
        self._own |= {(round_key, field): text for field, text in found.items() if is_meant(field)}
        self.use_up(round_key, [field for field in self.of(round_key) if is_meant(field)])

    def _tidy(self) -> None:
        for round_key, field in list(self._own):
            # A stored draft outlives a save that failed: it may be the only copy.
            if field not in self._open.get(round_key, ()) and self._is_saved(round_key):
                with suppress(StorageError):
                    key = _key(round_key, field)
                    # Another tab may have typed in the same field since.
                    if self._shelf.read(key) == self._own[round_key, field]:
                        self._shelf.write({key: None})
                    del self._own[round_key, field]
        for round_key, field in list(self._unsaved):
            self.keep(round_key, field, self._open[round_key][field])
