"""Assembles the static site."""

import json
import re
from pathlib import Path

from grant_evaluator.launcher.archives import Files
from grant_evaluator.launcher.cache import digest
from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.errors import LauncherError
from grant_evaluator.launcher.notices import notices
from grant_evaluator.launcher.page import filled, integrity, page
from grant_evaluator.launcher.pins import PYODIDE
from grant_evaluator.launcher.pyscript_core import pyscript_module
from grant_evaluator.launcher.python_archives import python_archives

COPIED = ("manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png")
ASSET_PATH = re.compile(r"assets/[0-9a-f]{12}-(?P<name>[^/]+)")


def current_site() -> Files:
    """The site that the wheel carries or, in a checkout, one built from its sources."""
    built = Path(__file__).with_name("built")
    if not built.is_dir():
        return build_site(Path(__file__).parents[3])
    files = (path for path in built.rglob("*") if path.is_file())
    return {path.relative_to(built).as_posix(): path.read_bytes() for path in files}


def build_site(checkout: Path) -> Files:
    static = checkout / "static"
    pyodide = package_files(PYODIDE)
    assets = {
        "python.wasm": pyodide["pyodide.asm.wasm"],
        "python.js": pyodide["pyodide.asm.mjs"],
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyscript.js": pyscript_module(),
        **python_archives(checkout),
        "single-file.txt": page(checkout, None),
        "notices.txt": notices(checkout),
    }
    # An address changes with its content, so no cache can mix two versions.
    paths = {name: f"assets/{digest(content)[:12]}-{name}" for name, content in assets.items()}
    listing = {name: {"url": paths[name], "size": len(assets[name])} for name in assets}
    site = {paths[name]: content for name, content in assets.items()}
    site |= {name: (static / name).read_bytes() for name in COPIED}
    site["index.html"] = page(checkout, listing)
    site["service-worker.js"] = _service_worker(static, site)
    site["NOTICES.txt"] = assets["notices.txt"]
    return site


def _service_worker(static: Path, site: Files) -> bytes:
    release = {
        "version": digest(*site.values())[:12],
        "assets": {path: integrity(site[path]) for path in site if ASSET_PATH.fullmatch(path)},
        "others": COPIED,
    }
    template = (static / "service-worker.js").read_text(encoding="utf-8")
    return filled(template, release=json.dumps(release, indent=2))


def write_site(site: Files, folder: Path) -> None:
    """Write into `folder`, replacing an earlier build and leaving all other files alone."""
    index = folder / "index.html"
    if index.exists() and b'content="Grant Evaluator"' not in index.read_bytes():
        raise LauncherError(f"{index} belongs to something else. Choose an empty or new folder.")
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    for path, content in site.items():
        (folder / path).write_bytes(content)
    for name in site_assets(site):
        for old in folder.glob(f"assets/{'[0-9a-f]' * 12}-{name}"):
            if f"assets/{old.name}" not in site:
                old.unlink()


def site_assets(site: Files) -> Files:
    """The files that the loader asks for, by the names that it knows them by."""
    return {match["name"]: site[path] for path in site if (match := ASSET_PATH.fullmatch(path))}
