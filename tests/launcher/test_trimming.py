"""Which library modules ship."""

import ast

from grant_evaluator.launcher.bytecode import Compiled
from grant_evaluator.launcher.compiler import imports
from grant_evaluator.launcher.trimming import trimmed


def compiled(sources):
    found = {
        path: list(imports(ast.parse(source), path.rpartition("/")[0].replace("/", ".")))
        for path, source in sources.items()
        if path.endswith(".pyc")
    }
    return Compiled(dict.fromkeys(sources, b""), found)


def kept(app, library):
    return set(trimmed(compiled(library), compiled({"app.pyc": app})))


def test_imports_are_followed_through_packages_and_functions():
    library = {
        "sheets/__init__.pyc": "",
        "sheets/reader.pyc": "from . import cells\ndef read():\n    import dates",
        "sheets/cells.pyc": "",
        "sheets/charts.pyc": "",
        "dates.pyc": "",
    }
    app = "def open_workbook():\n    from sheets.reader import read"
    assert kept(app, library) == set(library) - {"sheets/charts.pyc"}


def test_imports_that_never_run_bring_nothing():
    source = "if TYPE_CHECKING: import a\nelse: import b\nif __name__ == '__main__': import c"
    library = {"tool.pyc": source, "a.pyc": "", "b.pyc": "", "c.pyc": ""}
    assert kept("import tool", library) == {"tool.pyc", "b.pyc"}


def test_a_module_listed_as_not_called_ships_once_the_app_imports_it():
    library = {"tool.pyc": "def unpack():\n    import tarfile", "tarfile.pyc": ""}
    assert kept("import tool", library) == {"tool.pyc"}
    assert kept("def f():\n    import tarfile", library) == {"tarfile.pyc"}


def test_data_and_the_codecs_of_spreadsheets_ship_unasked():
    library = {"schemas/draft7.json": "", "encodings/cp1252.pyc": "", "encodings/cp037.pyc": ""}
    assert kept("", library) == {"schemas/draft7.json", "encodings/cp1252.pyc"}
