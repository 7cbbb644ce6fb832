"""Fetching the runtime, with a stand-in for npm."""

import hashlib
import io
import tarfile

import pytest

from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.errors import LauncherError
from grant_evaluator.launcher.pins import Pin

fetch = package_files.__wrapped__  # Without the memory of this process.


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """The path of the only npm on PATH, which does not exist until a test writes it."""
    monkeypatch.setenv("GRANT_EVALUATOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "npm"


@pytest.fixture
def pin(tmp_path):
    with tarfile.open(tmp_path / "made-up.tgz", "w:gz") as archive:
        entry = tarfile.TarInfo("package/index.js")
        entry.size = 5
        archive.addfile(entry, io.BytesIO(b"hello"))
    sha256 = hashlib.sha256((tmp_path / "made-up.tgz").read_bytes()).hexdigest()
    return Pin("npm", "made-up", "1.0.0", sha256)


def install(npm, script):
    npm.write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)


def test_only_the_first_run_needs_npm(npm, pin, tmp_path, capsys):
    install(npm, f"/bin/cp '{tmp_path}/made-up.tgz' .")
    assert fetch(pin) == {"index.js": b"hello"}
    assert "Fetching made-up 1.0.0 with npm" in capsys.readouterr().err
    npm.unlink()
    assert fetch(pin) == {"index.js": b"hello"}


def test_a_missing_npm_is_named(npm, pin):
    with pytest.raises(LauncherError, match=r"needs npm.*Install Node\.js"):
        fetch(pin)


def test_a_missing_network_is_named_with_what_npm_said(npm, pin):
    install(npm, "echo 'npm error code ENOTFOUND' >&2; exit 1")
    with pytest.raises(LauncherError, match=r"(?s)could not fetch made-up.*ENOTFOUND.*network"):
        fetch(pin)


def test_a_download_with_the_wrong_hash_is_neither_used_nor_kept(npm, pin, tmp_path):
    install(npm, "echo altered > made-up.tgz")
    with pytest.raises(LauncherError, match="does not match its pinned hash"):
        fetch(pin)
    assert not (tmp_path / "cache").exists()
