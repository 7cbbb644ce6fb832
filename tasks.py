"""The project's commands: `python3 tasks.py TASK`, each installing what it needs.

start        open the app in a browser (takes the options of `grant-evaluator`)
test         lint, type-check and test everything (takes the options of pytest)
benchmark    measure speed and size (--help lists its options)
screenshots  make the pictures in docs/images again
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

# Each Debian package, with the names that its program goes by on any system.
CHROMIUM = {"chromium": ("chromium", "chromium-browser", "google-chrome")}
# The bindings, which the benchmark drives Calc with, have no program to look for.
CALC = dict.fromkeys(("libreoffice-calc", "python3-uno"), ("localc", "scalc"))
TEST_TOOLS = {
    **CHROMIUM,
    **CALC,
    "firefox-esr": ("firefox-esr", "firefox"),
    "poppler-utils": ("pdftotext",),
}


def run(*command: "str | Path", advice: str = "") -> None:
    code = subprocess.run(command, cwd=ROOT, check=False).returncode
    if code:
        sys.exit(advice or code)


def install_project(*, dev: bool) -> None:
    """Make .venv match pyproject.toml; once it does, no network is needed."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / ("installed-dev" if dev else "installed")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Python packages into .venv …", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        advice = "Could not make .venv. On Debian or Ubuntu, install python3-venv and try again."
        run(sys.executable, "-m", "venv", VENV, advice=advice)
    advice = "pip could not install the packages. The first run needs a network: check it, retry."
    target = ".[dev]" if dev else "."
    run(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "-e", target, advice=advice)
    for done in (stamp, VENV / "installed"):
        done.write_text(wanted)


def install_tools(tools: Mapping[str, Sequence[str]]) -> None:
    missing = [package for package, names in tools.items() if not any(map(shutil.which, names))]
    if not missing:
        return
    advice = f"Could not install {', '.join(missing)}. Install them, put them on PATH, and retry."
    if not shutil.which("apt-get"):
        sys.exit(advice)
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Installing {', '.join(missing)} with apt …", flush=True)
    run(*apt, "update", advice=advice)
    run(*apt, "install", "--no-install-recommends", *missing, advice=advice)


def start(options: list[str]) -> None:
    install_project(dev=False)
    command = [str(PROGRAMS / "grant-evaluator"), *options]
    if os.name == "posix":
        os.execv(command[0], command)  # So that stopping this process stops the server.
    sys.exit(subprocess.call(command))


def test(options: list[str]) -> None:
    install_project(dev=True)
    install_tools(TEST_TOOLS)
    run(PROGRAMS / "ruff", "check")
    run(PROGRAMS / "ruff", "format", "--check")
    run(PROGRAMS / "mypy")
    run(PROGRAMS / "lint-imports")
    run(PROGRAMS / "pytest", "--numprocesses=auto", "--dist=worksteal", *options)


def benchmark(options: list[str]) -> None:
    install_project(dev=True)
    install_tools({**CHROMIUM, **CALC})
    run(PROGRAMS / "python", "-m", "benchmark", *options)


def screenshots(_: list[str]) -> None:
    install_project(dev=True)
    install_tools(CHROMIUM)
    run(PROGRAMS / "python", "-m", "docs.screenshots")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is the first thing an old Python runs
        sys.exit("Grant Evaluator needs Python 3.11 or later. Run this with a newer python3.")
    tasks = {"start": start, "test": test, "benchmark": benchmark, "screenshots": screenshots}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    try:
        tasks[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
