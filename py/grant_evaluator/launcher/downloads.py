"""Fetches pinned packages through npm and pip, as this machine has them configured."""

import functools
import hashlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from grant_evaluator.launcher.archives import Files, untarred, unzipped
from grant_evaluator.launcher.cache import cached
from grant_evaluator.launcher.errors import LauncherError
from grant_evaluator.launcher.pins import Pin
from grant_evaluator.launcher.tools import announce, node_program, run_tool


@functools.cache
def package_files(pin: Pin) -> Files:
    archive = cached(f"downloads/{pin.name}", pin.sha256, lambda: _download(pin))
    return untarred(archive) if pin.tool == "npm" else unzipped(archive)


def _download(pin: Pin) -> bytes:
    if pin.tool == "npm":
        command = [node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    else:
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        # Naming the target gets the same file, with the same hash, on every machine.
        target = [f"--platform={pin.platform}", "--python-version=3.11", "--implementation=cp"]
        command = [*pip, *target, f"{pin.name}=={pin.version}"]
    announce(f"Fetching {pin.name} {pin.version} with {pin.tool}")
    with TemporaryDirectory() as folder:
        run_tool(
            command,
            Path(folder),
            failure=f"{pin.tool} could not fetch {pin.name} {pin.version}",
            advice=f"The first run needs a network. Check it and {pin.tool}'s settings.",
        )
        archive = b"".join(path.read_bytes() for path in Path(folder).iterdir())
    if hashlib.sha256(archive).hexdigest() != pin.sha256:
        raise LauncherError(
            f"{pin.name} {pin.version} does not match its pinned hash, so it was not used. "
            f"Check which registry {pin.tool} is set to use, then try again."
        )
    return archive
