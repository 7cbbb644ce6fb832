"""Packs the Python that the browser runs: one archive of libraries, one of the app."""

import gzip
import lzma
import re
from fnmatch import fnmatchcase
from pathlib import Path

from grant_evaluator.launcher.archives import Files, unzipped, zipped
from grant_evaluator.launcher.bytecode import compile_files
from grant_evaluator.launcher.cache import cached, digest
from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import LIBRARIES, PYODIDE, PYSCRIPT
from grant_evaluator.launcher.trimming import trimmed

# jsonschema reads its meta-schemas; markdown finds extensions by their entry points.
USED_FROM_WHEELS = (
    "*.py",
    "jsonschema/schemas/*",
    "markdown-*/entry_points.txt",
    "markdown-*/METADATA",
)
# Needed for files and formatted notes, but never to start.
OCCASIONAL = (
    *("attr", "attrs", "email", "et_xmlfile", "http", "jsonschema", "markdown", "openpyxl"),
    *("pyrsistent", "xml", "ipaddress", "mimetypes", "pprint", "quopri", "uuid"),
)


def python_archives(checkout: Path) -> Files:
    library = compile_files("libraries", _library_sources())
    app = compile_files("app", _app_sources(checkout), library)
    kept = trimmed(library, app)
    key = digest(zipped(kept), Path(__file__).read_bytes())
    return {
        "library.bin": cached("packed", key, lambda: _packed(zipped(_nested(kept)))),
        "app.bin": _packed(zipped(app.files)),
    }


def _nested(library: Files) -> Files:
    """Move the occasional libraries into an inner archive, which static/sitecustomize.py opens.

    xz is a quarter smaller than gzip, but only Python can unpack it, and too slowly for a start.
    """
    inner = {
        path: content
        for path, content in library.items()
        if re.split("[/.-]", path)[0] in OCCASIONAL
    }
    return {path: library[path] for path in library.keys() - inner} | {
        "occasional.zip.xz": lzma.compress(zipped(inner)),
        "occasional.txt": " ".join(OCCASIONAL).encode(),
    }


def _packed(archive: bytes) -> bytes:
    """Gzipped whole, a zip is an eighth smaller than with each file compressed on its own.

    It is not named .gz, because some hosts would have the browser unpack that in transit.
    """
    return gzip.compress(archive, compresslevel=8, mtime=0)


def _library_sources() -> Files:
    standard = unzipped(package_files(PYODIDE)["python_stdlib.zip"])
    sources = {path: content for path, content in standard.items() if path.endswith(".py")}
    for path, content in package_files(PYSCRIPT).items():
        if fnmatchcase(path, "src/stdlib/pyscript/*.py"):
            sources[path.removeprefix("src/stdlib/")] = content
    for pin in LIBRARIES:
        sources |= {
            path: content
            for path, content in package_files(pin).items()
            if any(fnmatchcase(path, pattern) for pattern in USED_FROM_WHEELS)
        }
    return sources


def _app_sources(checkout: Path) -> Files:
    source = checkout / "py"
    modules = {
        path.relative_to(source).as_posix(): path.read_bytes()
        for path in source.glob("grant_evaluator/**/*.py")
        if not path.is_relative_to(source / "grant_evaluator" / "launcher")
    }
    rubric = {
        f"grant_evaluator/{path.relative_to(checkout).as_posix()}": path.read_bytes()
        for path in checkout.glob("rubric/**/*")
        if path.is_file() and not path.name.startswith(".")
    }
    start_up = {path.name: path.read_bytes() for path in checkout.glob("static/*.py")}
    return modules | rubric | start_up
