"""The trimmed library still has what the app and its libraries use."""

import ast

from tests.browser.conftest import ROOT

PROBE = r"""
import importlib, io, pkgutil, traceback
from datetime import datetime
import js
import grant_evaluator

def import_everything():
    found = pkgutil.walk_packages(grant_evaluator.__path__, "grant_evaluator.")
    return len([importlib.import_module(module.name) for module in found])

def codecs():
    names = "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le cp1252 cp437 latin-1 mac-roman"
    return {"café".encode(name).decode(name) for name in names.split()}

def workbook():
    import openpyxl
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Łódź", datetime.strptime("2026-03-01", "%Y-%m-%d")])
    book.save(file)
    return [str(cell) for cell in next(openpyxl.load_workbook(file, read_only=True).active.values)]

def notes():
    import markdown
    return markdown.markdown("*a*\nb", extensions=["tables", "sane_lists"])

def schema():
    import jsonschema
    rules = {"$defs": {"n": {"type": "number"}}, "items": {"$ref": "#/$defs/n"}}
    return next(jsonschema.Draft202012Validator(rules).iter_errors(["x"])).message

def error_report():
    try:
        grant_evaluator.resorces
    except AttributeError:
        return traceback.format_exc().splitlines()[-1]

js.answers = repr([import_everything(), codecs(), workbook(), notes(), schema(), error_report()])
js.document.documentElement.setAttribute("data-ready", "")
"""


def test_every_module_imports_and_every_library_works(open_app, serve, site_with):
    page = open_app(url=serve(site_with({"py/main.py": PROBE})))
    modules, codecs, cells, notes, invalid, report = ast.literal_eval(page.evaluate("answers"))
    sources = (ROOT / "py/grant_evaluator").rglob("*.py")
    assert modules + 1 == len([path for path in sources if path.parent.name != "launcher"])
    assert codecs == {"café"}
    assert cells == ["Łódź", "2026-03-01 00:00:00"]
    assert notes == "<p><em>a</em>\nb</p>"
    assert invalid == "'x' is not of type 'number'"
    assert report.endswith("Did you mean: 'resources'?")
