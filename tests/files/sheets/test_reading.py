"""Any bytes give a book or a problem."""

import json
import random
import tracemalloc
from datetime import date, datetime

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.sheets.grid import Uncalculated
from grant_evaluator.files.sheets.reading import read_book
from tests.files.sheets.books import (
    book_of,
    formatted,
    parts_of,
    rewritten,
    saved,
    with_sheet_xml,
    zipped,
)

ROWS = [["Title", "Amount"], ["Café, Zoë’s", "12,5"], ["Straße; élan", "7"]]


def rows_of(data, name="file"):
    data = data.encode() if isinstance(data, str) else data
    return [list(row) for row in read_book(name, data).sheets[0].rows.values()]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encoding_delimiter_and_line_ending_change_nothing(encoding, delimiter, ending):
    lines = (delimiter.join(f'"{c}"' if delimiter in c else c for c in row) for row in ROWS)
    assert rows_of(ending.join(lines).encode(encoding)) == ROWS


def test_an_assumed_encoding_is_said():
    assert "Windows-1252" in read_book("a.csv", "Title\nCafé".encode("cp1252")).notices[0]
    assert rows_of("Title\rCafé crème".encode("mac_roman"))[1] == ["Café crème"]


def test_csv_spectrum_is_read_as_published(public_data):
    samples = sorted((public_data / "csv-spectrum").glob("*.csv"))
    assert len(samples) == 11
    for sample in samples:
        data = sample.read_bytes()
        if "crlf" in sample.name:
            # Copying can change line endings, which are what these samples are about.
            data = data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        header, *rows = rows_of(data)
        expected = json.loads(sample.with_suffix(".json").read_bytes())
        assert [dict(zip(header, row, strict=True)) for row in rows] == expected, sample.name


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("sep=;\na;b\n1,5;2,5", ["1,5", "2,5"]),
        ("Made up, for a test\na;b\n1,5;2,5\n3,5;4,5", ["3,5", "4,5"]),
        ('a\tb\n"Big" day out\t5', ['"Big" day out', "5"]),
        ('a\tb\n"Big day out\t5\nNext\t6', ["Next", "6"]),
        ('a,b\n"Big" day out,5', ['"Big" day out', "5"]),
        ('a, b\n1, "two, three"', ["1", "two, three"]),
        ("Title\nReading club\nRivers, lakes and seas", ["Rivers, lakes and seas"]),
        ("a,b\n'Tis the season,'=1", ["'Tis the season", "=1"]),
    ],
)
def test_untidy_text_is_cut_into_the_cells_that_were_meant(text, last):
    assert rows_of(text)[-1] == last


def test_a_workbook_cell_reads_as_it_is_shown():
    book = book_of([7, 0.1 + 0.2, 0.5, date(2026, 3, 1), datetime(2026, 3, 1, 9, 30), True, 1e20])  # noqa: DTZ001
    book.active["A1"].number_format, book.active["C1"].number_format = "000", "0%"
    shown = ["007", "0.3", "50%", "2026-03-01", "2026-03-01 09:30:00", "TRUE", "1" + "0" * 20]
    assert rows_of(saved(book)) == [shown]
    book.epoch = CALENDAR_MAC_1904
    assert rows_of(saved(book)) == [shown]


def test_a_cell_merged_downwards_belongs_to_each_of_its_rows():
    book = book_of(["A-1", "Reviewer A"], [None, "Reviewer B"])
    book.active.merge_cells("A1:A2")
    assert rows_of(saved(book))[1] == ["A-1", "Reviewer B"]


def test_a_formula_gives_its_saved_value_or_is_marked_as_having_none():
    cells = '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c><c><f>A1</f><v/></c>'
    (row,) = rows_of(
        with_sheet_xml(f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")
    )
    assert row == ["2", "", "=A1"]
    assert isinstance(row[2], Uncalculated)


def test_a_formulas_zero_is_no_value_in_a_workbook_that_is_yet_to_be_calculated():
    cells = "<c><f>1+2</f><v>0</v></c><c><v>0</v></c>"
    stale = with_sheet_xml(f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")
    (row,) = rows_of(stale)
    assert row == ["=1+2", "0"]
    assert isinstance(row[0], Uncalculated)
    assert rows_of(rewritten(stale, "xl/workbook.xml", b'fullCalcOnLoad="1"', b"")) == [["0", "0"]]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (7, '"GR-"000', "GR-007"),
        (7, r"\G\R\-000", "GR-007"),
        (12345, '"GR-"000', "GR-12345"),
        (26007, "00-000", "26-007"),
        (7, "00000;@", "00007"),
        (2.5, "00", "2.5"),
        (3, '0" stars"', "3"),
    ],
)
def test_an_identifier_keeps_the_letters_and_zeros_of_its_format(value, code, shown):
    assert rows_of(formatted(value, code))[1] == [shown]


def test_a_duration_is_not_a_date():
    assert rows_of(formatted(1.5, "[h]:mm"))[1] == ["36:00:00"]


@pytest.mark.parametrize("built_in", [31, 57])
def test_an_east_asian_date_is_a_date(built_in):
    data = formatted(46082, "mm-dd-yy")
    data = rewritten(data, "xl/styles.xml", b'numFmtId="14"', b'numFmtId="%d"' % built_in)
    assert rows_of(data)[1] == ["2026-03-01"]


def test_inline_text_is_read_once_and_without_its_pronunciation():
    runs = "<r><t>教</t></r><r><t>育</t></r><rPh><t>キョウイク</t></rPh>"
    row = f'<row><c t="inlineStr"><v>教育</v><is>{runs}</is></c></row>'
    assert rows_of(with_sheet_xml(f"<worksheet>{row}</worksheet>")) == [["教育"]]


def test_an_old_macro_module_is_not_damage():
    module = b'<sheet name="Module1" sheetId="9" state="veryHidden" r:id=""/></sheets>'
    data = rewritten(saved(book_of(["a"])), "xl/workbook.xml", b"</sheets>", module)
    assert rows_of(data) == [["a"]]


def test_a_sheets_stated_size_is_ignored():
    xml = (
        '<x:worksheet xmlns:x="x"><x:dimension ref="A1:XFD1048576"/><x:sheetData>'
        '<x:row r="1048576"><x:c r="B1048576"><x:v>5</x:v></x:c><x:c r="XFD1048576"/></x:row>'
        "</x:sheetData></x:worksheet>"
    )
    assert read_book("a", with_sheet_xml(xml)).sheets[0].rows == {1_048_576: ["", "5"]}


REFUSED = {
    "PDF": b"%PDF-1.7",
    r"\.xls": b"\xd0\xcf\x11\xe0" + bytes(500),
    "password": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    r"\.ods": zipped({"content.xml": ""}),
    "Word": zipped({"word/document.xml": ""}),
    "zip archive": zipped({"a.csv": "a"}),
    "damaged or was cut short": saved(book_of(["a"]))[:-200],
    "damaged": with_sheet_xml('<!DOCTYPE a [<!ENTITY b "c">]><worksheet>&b;</worksheet>'),
    "web page": b"<html><table></table></html>",
    "neither a spreadsheet nor text": bytes(range(256)) * 4,
    "Every cell is empty": b",,\n,,\n",
    "row 2: A quotation mark": b'a,b\n1,"cut sho',
    "500 columns": b"a," * 600,
    "50,000 rows": b"a\n" * 60_000,
    "100,000 characters": b"a\n" + b"b" * 200_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_by_name(cause):
    with pytest.raises(Problem, match=f"^file.*{cause}"):
        read_book("file", REFUSED[cause])


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_sheet_xml(b"<worksheet>" + b" " * (limits.UNPACKED_BYTES + 1)),
        lambda: with_sheet_xml(b"<worksheet><row>" + b"<c/>" * 5_000_000),
        lambda: with_sheet_xml(b"<worksheet><row>" + b"<c><v>1</v></c>" * 200_000),
        lambda: with_sheet_xml(b"<a>" * 1_000_000),
        lambda: b"," * 8_000_000,
    ],
)
def test_a_file_that_swells_is_refused_in_little_memory(make):
    data = make()
    read_book("loads the libraries", saved(book_of(["a"])))
    tracemalloc.start()
    try:
        with pytest.raises(Problem):
            read_book("file", data)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def damaged(data, chance):
    data = bytearray(data)
    pieces = [b"", b'"', b",", b"\n", b"\0", b"-1", b"9" * 30, b"<c>", b"e", chance.randbytes(2)]
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.choice([0, 1, 1, 8])] = chance.choice(pieces)
    return bytes(data)


def test_a_damaged_workbook_gives_a_book_or_a_problem():
    chance = random.Random(1)
    whole = saved(book_of(*ROWS, [date(2026, 3, 1), 2.5, "=A1"]))
    parts = {name: part for name, part in parts_of(whole).items() if "theme" not in name}
    outcomes = set()
    for turn in range(600):
        name = chance.choice(sorted(parts))
        inside = zipped(parts | {name: damaged(parts[name], chance)})
        try:
            outcomes.add(type(read_book("a", inside if turn % 3 else damaged(whole, chance))))
        except Problem:
            outcomes.add(Problem)
    assert len(outcomes) == 2
