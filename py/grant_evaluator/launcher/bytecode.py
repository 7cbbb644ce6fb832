"""Compiles Python at build time, which the browser would otherwise do at every start."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from grant_evaluator.launcher.archives import Files, unzipped, zipped
from grant_evaluator.launcher.cache import cached, digest
from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import PYODIDE
from grant_evaluator.launcher.tools import announce, node_program, run_tool


@dataclass(frozen=True)
class Compiled:
    files: Files
    # For each .pyc file, pairs of "eager" or "lazy" and a dotted name that it imports.
    imports: dict[str, list[tuple[str, str]]]


def compile_files(what: str, sources: Files, library: Compiled | None = None) -> Compiled:
    """Replace each .py file by its .pyc. A compiled `library` makes the compiler start sooner."""
    here = Path(__file__).parent
    inputs = {name: (here / name).read_bytes() for name in ("compiler.mjs", "compiler.py")}
    inputs["sources.zip"] = zipped(sources)

    def run_compiler() -> bytes:
        command = [node_program("node"), "compiler.mjs"]
        runtime = package_files(PYODIDE)
        if library:
            runtime = runtime | {"python_stdlib.zip": zipped(library.files)}
        announce(f"Compiling the {what}")
        with TemporaryDirectory() as name:
            folder = Path(name)
            for path, content in (runtime | inputs).items():
                (folder / path).write_bytes(content)
            run_tool(command, folder, failure=f"Node.js could not compile the {what}")
            return (folder / "compiled.zip").read_bytes()

    key = digest(PYODIDE.sha256.encode(), *inputs.values())
    files = unzipped(cached(f"compiled/{what}", key, run_compiler))
    imports = json.loads(files.pop("imports.json"))
    return Compiled(files, imports)
