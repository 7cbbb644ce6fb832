"""Packs the Python that the browser runs: one archive of libraries, one of the app."""

import gzip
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


def python_archives(checkout: Path) -> Files:
    library = compile_files("libraries", _library_sources())
    app = compile_files("app", _app_sources(checkout), library)
    kept = zipped(trimmed(library, app))
    return {
        "library.bin": cached("gzipped", digest(kept), lambda: _packed(kept)),
        "app.bin": _packed(zipped(app.files)),
    }


def _packed(archive: bytes) -> bytes:
    """Gzipped whole, a zip is an eighth smaller than with each file compressed on its own.

    It is not named .gz, because some hosts would have the browser unpack that in transit.
    """
    return gzip.compress(archive, compresslevel=8, mtime=0)


def _library_sources() -> Files:
    sources = unzipped(package_files(PYODIDE)["python_stdlib.zip"])
    for path, content in package_files(PYSCRIPT).items():
        if fnmatchcase(path, "src/stdlib/pyscript/*.py"):
            sources[path.removeprefix("src/stdlib/")] = content
    for pin in LIBRARIES:
        for path, content in package_files(pin).items():
            if any(fnmatchcase(path, pattern) for pattern in USED_FROM_WHEELS):
                sources[path] = content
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
    return (
        modules | rubric | {"sitecustomize.py": (checkout / "static/sitecustomize.py").read_bytes()}
    )
