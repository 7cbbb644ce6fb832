"""Fills in index.html, for the site or for the single file."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from grant_evaluator.launcher.cache import digest
from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import IDIOMORPH, PYODIDE

# Joined in this order into one script, so each may use what the earlier ones declare.
LOADER = ("storage", "failure", "assets", "snapshot", "single-file", "updates", "python", "start")
SITE_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">\n'
    '<link rel="apple-touch-icon" href="icon-192.png">'
)


def page(checkout: Path, assets: Mapping[str, object] | None) -> bytes:
    """`assets` gives the address and size of each; the single file has them inside it instead."""
    static = checkout / "static"
    settings = {
        "assets": assets,
        "version": digest(json.dumps(assets).encode())[:12],
        "main": _text(checkout / "py/main.py"),
        "pyodide": json.loads(package_files(PYODIDE)["pyodide-lock.json"])["info"],
        "pyscript": tomllib.loads(_text(checkout / "pyscript.toml")),
    }
    idiomorph = package_files(IDIOMORPH)["dist/idiomorph.min.js"].decode()
    parts = "\n".join(_text(static / f"loader/{name}.js") for name in LOADER)
    loader = f'"use strict";\n{{\n{parts}}}'
    return filled(
        _text(checkout / "index.html"),
        script_hashes=" ".join(f"'{integrity(script.encode())}'" for script in (idiomorph, loader)),
        own_origin="'self'" if assets else "'none'",
        links=SITE_LINKS if assets else "",
        icon=base64.b64encode((static / "icon.svg").read_bytes()).decode(),
        styles="\n".join(map(_text, sorted(static.glob("css/*.css")))),
        settings=json.dumps(settings).replace("<", r"\u003c"),
        idiomorph=idiomorph,
        loader=loader,
    )


def filled(template: str, **values: str) -> bytes:
    """Replace each `{{name}}`, in one pass so that no value is itself searched."""
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template).encode()


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
