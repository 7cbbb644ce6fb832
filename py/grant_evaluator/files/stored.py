"""The keys and the text that a round is stored as."""

import binascii
import json
import zlib
from typing import NamedTuple

from grant_evaluator.core import limits
from grant_evaluator.core.edits import Log, Value
from grant_evaluator.files.history import batches_of, log_of

VERSION = 1
PREFIX = "grant-evaluator:"
_LOGS = PREFIX + "round:"
DRAFTS = PREFIX + "draft:"


class DamagedError(ValueError):
    """Stored text that cannot be read."""


class Address(NamedTuple):
    round_key: str
    subject: str

    @property
    def key(self) -> str:
        return f"{_LOGS}{self.round_key}:{self.subject}"


def address_of(key: str) -> Address | None:
    """Return whose edits a storage key holds, or None if it holds something else."""
    if not key.startswith(_LOGS):
        return None
    round_key, _, subject = key[len(_LOGS) :].partition(":")
    return Address(round_key, subject)


def is_newer(text: str) -> bool:
    version, colon, _ = text[:6].partition(":")
    return bool(colon) and version.isascii() and version.isdigit() and int(version) > VERSION


def packed(log: Log) -> str:
    """Compress a log. Browsers count characters, so each holds two base64 digits."""
    text = json.dumps(batches_of(log), separators=(",", ":"))
    digits = binascii.b2a_base64(zlib.compress(text.encode()), newline=False)
    return f"{VERSION}:{digits.decode('utf-16-be')}"


def unpacked_batches(text: str) -> Value:
    try:
        compressed = binascii.a2b_base64(text.partition(":")[2].encode("utf-16-be"))
        inflater = zlib.decompressobj()
        data = inflater.decompress(compressed, limits.FILE_BYTES)
        batches = json.loads(data)
    except (ValueError, zlib.error, RecursionError) as error:
        raise DamagedError from error
    # Only a stream that was read to its end has passed its checksum.
    if not inflater.eof:
        raise DamagedError
    return batches


def unpacked(text: str) -> Log:
    try:
        return log_of(unpacked_batches(text))
    except (KeyError, TypeError, AttributeError) as error:
        raise DamagedError from error
