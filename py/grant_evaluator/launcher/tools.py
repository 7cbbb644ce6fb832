"""Runs the outside programs that a build needs."""

import shutil
import subprocess
import sys
from pathlib import Path

from grant_evaluator.launcher.errors import LauncherError


def announce(step: str) -> None:
    print(f"{step} …", file=sys.stderr, flush=True)


def node_program(name: str) -> str:
    """Find `node` or `npm`."""
    if path := shutil.which(name):
        return path
    raise LauncherError(
        f"building the app needs {name}, which is not on PATH. "
        "Install Node.js 18 or later with npm, then try again."
    )


def run_tool(command: list[str], folder: Path, *, failure: str, advice: str = "") -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        last_words = "\n".join(f"  {line[:200]}" for line in done.stderr.splitlines()[-6:])
        raise LauncherError(f"{failure}:\n{last_words}\n{advice}".rstrip())
