"""Keeps slow results on disk, named by what they were made from."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from grant_evaluator.launcher.errors import LauncherError

STALE_AFTER_SECONDS = 7 * 24 * 3600


def cache_folder() -> Path:
    if chosen := os.environ.get("GRANT_EVALUATOR_CACHE"):
        return Path(chosen)
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "grant-evaluator"


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """Return the stored result, making it first if it is missing or damaged."""
    path = cache_folder() / kind / key
    with suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    content = make()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Renaming is atomic, so builds that run at once never read half a file.
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(hashlib.sha256(content).digest() + content)
        Path(draft.name).replace(path)
    except OSError as error:
        raise LauncherError(
            f"cannot write to the cache {cache_folder()} ({error.strerror}). "
            "Set GRANT_EVALUATOR_CACHE to a folder that you can write to."
        ) from error
    _drop_stale(path.parent)
    return content


def _drop_stale(folder: Path) -> None:
    """Every source edit adds an entry of its kind, so old ones have to go."""
    for entry in folder.iterdir():
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > STALE_AFTER_SECONDS:
                entry.unlink()
