"""Chooses the library modules that the app can reach, by following imports."""

from fnmatch import fnmatchcase

from grant_evaluator.launcher.archives import Files
from grant_evaluator.launcher.bytecode import Compiled

# What no import statement leads to: modules loaded by name, by C code or by the runtime.
LOADED_BY_NAME = (
    *("pyodide", "pyodide.*", "_pyodide", "_pyodide.*", "pyscript"),
    *("_strptime", "_pylong", "copyreg", "linecache", "warnings", "xml.etree.*"),
    *("encodings.utf_8*", "encodings.utf_16*", "encodings.utf_32*", "encodings.*unicode_escape"),
    *("encodings.ascii", "encodings.latin_1", "encodings.cp1252", "encodings.cp437"),
    *("encodings.mac_roman", "html.parser"),
    *("markdown.extensions.sane_lists", "markdown.extensions.tables"),
)
# What the app may count on, whatever it imports today.
ALWAYS = (
    *("base64", "csv", "datetime", "decimal", "difflib", "fractions", "hashlib", "html", "json"),
    *("random", "secrets", "statistics", "string", "textwrap", "traceback", "urllib.parse"),
    "zipfile",
)
# Libraries import these only inside functions that the app never calls: debuggers, command
# lines, processes, the network. An import by the app, or at a module's top, still brings them.
NOT_CALLED = (
    *("_pyrepl", "argparse", "code", "ctypes", "doctest", "ftplib", "getopt", "getpass"),
    *("multiprocessing", "optparse", "pdb", "plistlib", "py_compile", "pydoc", "rlcompleter"),
    *("tarfile", "tracemalloc", "unittest", "webbrowser", "concurrent.futures.process"),
    *("concurrent.futures.interpreter", "pyodide.console", "xml.dom", "xml.sax"),
    *("http.cookiejar", "pickle", "platform"),
)
# Pure-Python stand-ins for modules that Pyodide has built in.
STAND_INS = (
    *("_py_abc", "_pydatetime", "_pydecimal", "_pyio", "_threading_local"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
)


def trimmed(library: Compiled, app: Compiled) -> Files:
    """Return the library's files without the modules that nothing reaches."""
    paths = {_module_name(path): path for path in library.imports}
    wanted = [name for imports in app.imports.values() for _, name in imports]
    wanted += ALWAYS
    wanted += [
        name
        for name in paths
        if any(fnmatchcase(name, pattern) for pattern in LOADED_BY_NAME) and _is_called(name)
    ]
    seen = set(STAND_INS)
    kept = set()
    while wanted:
        name = wanted.pop()
        if name in seen:
            continue
        seen.add(name)
        wanted.append(name.rpartition(".")[0])
        if path := paths.get(name):
            kept.add(path)
            wanted += [
                imported
                for when, imported in library.imports[path]
                if when == "eager" or _is_called(imported)
            ]
    return {
        path: content
        for path, content in library.files.items()
        if path in kept or path not in library.imports
    }


def _module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _is_called(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{unused}.") for unused in NOT_CALLED)
