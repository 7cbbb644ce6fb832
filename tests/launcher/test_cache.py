"""The cache of slow results."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from grant_evaluator.launcher.cache import cached
from grant_evaluator.launcher.errors import LauncherError


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GRANT_EVALUATOR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_made_once():
    assert cached("kind", "key", lambda: b"first") == b"first"
    assert cached("kind", "key", lambda: b"second") == b"first"


def test_a_damaged_entry_is_made_again(folder):
    cached("kind", "key", lambda: b"first")
    entry = folder / "kind/key"
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cached("kind", "key", lambda: b"again") == b"again"


def test_builds_at_the_same_moment_leave_one_whole_entry(folder):
    together = threading.Barrier(4)

    def make():
        together.wait()
        return bytes(1_000_000)

    with ThreadPoolExecutor(4) as pool:
        results = set(pool.map(lambda _: cached("kind", "key", make), range(4)))
    assert results == {cached("kind", "key", lambda: b"remade")} == {bytes(1_000_000)}
    assert [path.name for path in (folder / "kind").iterdir()] == ["key"]


def test_an_old_entry_goes_only_when_a_new_one_of_its_kind_comes(folder):
    for kind in ("app", "runtime"):
        cached(kind, "old", bytes)
        os.utime(folder / kind / "old", (0, 0))
    cached("app", "new", bytes)
    assert set(folder.glob("*/*")) == {folder / "app/new", folder / "runtime/old"}


def test_a_cache_that_cannot_be_written_names_the_way_out(folder):
    folder.touch()
    with pytest.raises(LauncherError, match="Set GRANT_EVALUATOR_CACHE"):
        cached("kind", "key", bytes)
