"""Gathers the licences of everything that ships to the browser."""

import re
from pathlib import Path

from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import IDIOMORPH, LIBRARIES, PYODIDE, PYSCRIPT

LICENCE_FILE = re.compile(r"(.*\.dist-info/(licenses/)?)?(LICEN[CS]E|COPYING)[^/]*")


def notices(checkout: Path) -> bytes:
    # Pyodide's package has no licence file, so ours describes it.
    sections = {
        "Grant Evaluator": (checkout / "LICENSE").read_bytes(),
        f"{PYODIDE.name} {PYODIDE.version}": (checkout / "static/runtime-notice.txt").read_bytes(),
    }
    for pin in (PYSCRIPT, IDIOMORPH, *LIBRARIES):
        for path, text in sorted(package_files(pin).items()):
            if LICENCE_FILE.fullmatch(path):
                sections[f"{pin.name} {pin.version}: {path.rpartition('/')[2]}"] = text
    return b"\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n".encode() + text for title, text in sections.items()
    )
