"""Loading and saving rounds, so that no tab overwrites another and no damage spreads."""

import zlib
from contextlib import suppress
from math import inf

from grant_evaluator.core.edits import Log
from grant_evaluator.core.round import SETTINGS, Round, id_in, touched
from grant_evaluator.files import stored
from grant_evaluator.files.stored import Address
from grant_evaluator.store.shelf import Shelf, StorageError

_LARGE_SAVE = 20
_SET_ASIDE = stored.PREFIX + "damaged:"


class Rounds:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._open: dict[str, Round] = {}
        self._closed: dict[str, Round] = {}
        # The stored text that each open log already includes.
        self._included: dict[str, str] = {}
        self._unsaved: dict[str, set[str]] = {}
        # How full the storage was when a large save did not fit. Trying again takes seconds, so
        # that waits until there is more room.
        self._too_big_at: dict[str, float] = {}
        # Damaged text that there was no room to set aside. Its key is never overwritten.
        self._stuck: dict[str, str] = {}

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    @property
    def unsaved(self) -> list[Round]:
        return [self._open[round_key] for round_key in self._unsaved]

    def is_saved(self, round_key: str) -> bool:
        return round_key not in self._unsaved

    @property
    def damaged(self) -> dict[str, str]:
        return self._shelf.under(_SET_ASIDE) | self._stuck

    def every_key(self) -> list[str]:
        return sorted(self._shelf.subjects.keys() | self._unsaved.keys())

    def others(self, round_key: str) -> list[str]:
        return [key for key in self.every_key() if key != round_key]

    def is_open(self, round_key: str) -> bool:
        return round_key in self._open

    def settings(self, round_key: str) -> Round:
        """Return enough of a round to name it, without reading its proposals."""
        if round_key in self._open:
            return self._open[round_key]
        if round_key not in self._closed:
            log = self._last_seen(Address(round_key, SETTINGS))
            self._closed[round_key] = Round(id_in(round_key), log)
        return self._closed[round_key]

    def load(self, round_key: str) -> Round:
        if round_key not in self._open:
            addresses = self._addresses(round_key)
            logs = {address.subject: self._last_seen(address) for address in addresses}
            self._open[round_key] = Round(id_in(round_key)).with_logs(logs)
        return self._open[round_key]

    def save(self, after: Round, round_key: str) -> Round:
        """Read, union, write. If that fails the round stays open here, and is tried again later."""
        before = self._open.get(round_key) or Round(after.id)
        self._open[round_key] = after
        if subjects := touched(before, after):
            self._unsaved.setdefault(round_key, set()).update(subjects)
        self.retry()
        return self._open[round_key]

    def retry(self) -> None:
        for round_key in list(self._unsaved):
            if self._shelf.fullness >= self._too_big_at.get(round_key, inf):
                continue
            with suppress(StorageError):
                self._write(round_key)

    def fullness_with(self, before: Round | None, after: Round) -> float:
        subjects = touched(before or Round(after.id), after)
        return self._shelf.fullness_with(self._texts(after, after.key, subjects))

    def remove(self, round_key: str) -> None:
        """Free a round's space. Raises StorageError, with nothing removed, if that fails."""
        keys = [address.key for address in self._addresses(round_key)]
        self._shelf.write(dict.fromkeys(keys))
        self._open.pop(round_key, None)
        self._unsaved.pop(round_key, None)
        self._too_big_at.pop(round_key, None)

    def notice(self, key: str) -> None:
        """Take in what another tab did to a key."""
        try:
            text = self._shelf.read(key)
        except StorageError:
            return
        address = stored.address_of(key)
        if address is None:
            return
        round_key, subject = address
        self._closed.pop(round_key, None)
        if round_key not in self._open:
            return
        if text is None:
            if round_key not in self.every_key():
                del self._open[round_key]
            return
        theirs = self._unpacked(key, text)
        merged = self._open[round_key] = self._open[round_key].merged({subject: theirs})
        if theirs.union(merged.log_of(subject)) is not theirs:
            # Two tabs wrote at once, and the other had not read this one's edit.
            self._unsaved.setdefault(round_key, set()).add(subject)
            self.retry()

    def notice_cleared(self) -> None:
        self._shelf.look_again()
        self._unsaved = {key: set(round_.logs) for key, round_ in self._open.items()}

    def dismiss_damaged(self) -> None:
        keys = [_SET_ASIDE + name for name in self._shelf.under(_SET_ASIDE)]
        self._shelf.write(dict.fromkeys([*keys, *self._stuck]))
        self._stuck.clear()

    def _write(self, round_key: str) -> None:
        round_, subjects = self._open[round_key], self._unsaved[round_key]
        if self._shelf.read(Address(round_key, SETTINGS).key) is None:
            # The round is new, or the browser was cleared while it was open.
            self._shelf.look_again()
            subjects.update(round_.logs)
        news = {}
        for subject in subjects:
            key = Address(round_key, subject).key
            if (text := self._shelf.read(key)) not in {None, self._included.get(key)}:
                news[subject] = self._unpacked(key, text or "")
            if key in self._stuck:
                raise StorageError
        round_ = self._open[round_key] = round_.merged(news)
        texts = self._texts(round_, round_key, sorted(subjects))
        if len(texts) > _LARGE_SAVE and self._shelf.fullness_with(texts) > 1:
            self._too_big_at[round_key] = self._shelf.fullness
            raise StorageError
        self._shelf.write(texts)
        self._too_big_at.pop(round_key, None)
        self._included.update(texts)
        del self._unsaved[round_key]

    def _texts(self, round_: Round, round_key: str, subjects: list[str]) -> dict[str, str]:
        return {Address(round_key, s).key: stored.packed(round_.log_of(s)) for s in subjects}

    def _addresses(self, round_key: str) -> list[Address]:
        return [Address(round_key, s) for s in sorted(self._shelf.subjects.get(round_key, ()))]

    def _last_seen(self, address: Address) -> Log:
        text = self._shelf.seen.get(address.key)
        return Log() if text is None else self._unpacked(address.key, text)

    def _unpacked(self, key: str, text: str) -> Log:
        try:
            log = stored.unpacked(text)
        except stored.DamagedError:
            if not stored.is_newer(text):
                self._set_aside(key, text)
            return Log()
        self._included[key] = text
        return log

    def _set_aside(self, key: str, text: str) -> None:
        checksum = zlib.crc32(text.encode(errors="replace"))
        try:
            self._shelf.write({f"{_SET_ASIDE}{key}:{checksum}": text, key: None})
        except StorageError:
            self._stuck[key] = text
        else:
            self._stuck.pop(key, None)
