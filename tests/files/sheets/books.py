"""Workbooks made and opened by other programs than ours."""

import io
import shutil
import subprocess
import zipfile

import openpyxl
import pytest


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def book_of(*rows, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, lines in (sheets or {"Sheet1": rows}).items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    return book


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def parts_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def formatted(value, code, heading="Amount"):
    """Return a workbook with one cell under a heading."""
    book = book_of([heading], [value])
    book.active["A2"].number_format = code
    return saved(book)


def rewritten(data, part, old, new):
    parts = parts_of(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def with_sheet_xml(xml):
    """Return a workbook whose one sheet has this content."""
    return zipped(parts_of(saved(book_of(["x"]))) | {"xl/worksheets/sheet1.xml": xml})


def through_calc(path, data):
    """Open a file in LibreOffice Calc, and return it as Calc saves it in a workbook."""
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed.")
    path.write_bytes(data)
    command = [program, f"-env:UserInstallation={(path.parent / 'profile').as_uri()}", "--headless"]
    # With no dialog to do it, Calc must be told: commas, quotation marks, UTF-8.
    command += ["--infilter=CSV:44,34,76"] if path.suffix == ".csv" else []
    command += ["--convert-to", "xlsx", "--outdir", "out", path.name]
    subprocess.run(command, cwd=path.parent, check=True, capture_output=True, timeout=180)
    return (path.parent / "out" / path.name).with_suffix(".xlsx").read_bytes()
