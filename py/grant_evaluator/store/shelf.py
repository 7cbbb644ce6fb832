"""A key-value storage, written all or nothing and measured as it fills."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

from grant_evaluator.files import stored


class StorageError(Exception):
    """The storage is full or blocked."""


class Storage(Protocol):
    """Any method may raise StorageError."""

    @property
    def capacity(self) -> int:
        """How many characters of keys and text fit."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """Store text, or remove the key."""

    def items(self) -> dict[str, str]: ...


class Shelf:
    """Keeps a copy of what it last saw, because asking the browser is slow."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.seen: dict[str, str] = {}
        # What is stored of each round, by its key, and every key that holds no edits.
        self.subjects: dict[str, set[str]] = {}
        self._loose: dict[str, str] = {}
        self.used = 0
        # Set once data from a newer version is met. Nothing is written from then on.
        self.read_only = False
        self.look_again()

    def look_again(self) -> None:
        self.seen, self.subjects, self._loose, self.used = {}, {}, {}, 0
        with suppress(StorageError):
            for key, text in self._storage.items().items():
                self._note(key, text)

    @property
    def fullness(self) -> float:
        return self.used / self._storage.capacity

    def fullness_with(self, texts: Mapping[str, str | None]) -> float:
        growth = sum(
            _size(key, text) - _size(key, self.seen.get(key)) for key, text in texts.items()
        )
        return (self.used + growth) / self._storage.capacity

    def under(self, prefix: str) -> dict[str, str]:
        return {key[len(prefix) :]: t for key, t in self._loose.items() if key.startswith(prefix)}

    def read(self, key: str) -> str | None:
        """Return what is stored this moment, which another tab may have written."""
        text = self._storage.get(key)
        self._note(key, text)
        return text

    def write(self, texts: Mapping[str, str | None]) -> None:
        if self.read_only:
            raise StorageError
        written: list[tuple[str, str | None]] = []
        try:
            for key, text in texts.items():
                before = self.seen.get(key)
                self._put(key, text)
                written.append((key, before))
        except StorageError:
            for key, before in reversed(written):
                with suppress(StorageError):
                    self._put(key, before)
            raise

    def try_write(self, key: str, text: str | None) -> bool:
        try:
            self.write({key: text})
        except StorageError:
            return False
        return True

    def _put(self, key: str, text: str | None) -> None:
        self._storage.put(key, text)
        self._note(key, text)

    def _note(self, key: str, text: str | None) -> None:
        self.used += _size(key, text) - _size(key, self.seen.pop(key, None))
        if text is not None:
            self.seen[key] = text
        address = stored.address_of(key)
        if address is None:
            self._loose.pop(key, None)
            self._loose |= {} if text is None else {key: text}
        elif text is not None:
            self.subjects.setdefault(address.round_key, set()).add(address.subject)
            self.read_only |= stored.is_newer(text)
        elif subjects := self.subjects.get(address.round_key):
            subjects.discard(address.subject)
            if not subjects:
                del self.subjects[address.round_key]


def _size(key: str, text: str | None) -> int:
    return 0 if text is None else len(key) + len(text)
