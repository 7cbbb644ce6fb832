"""What we write opens intact, and users' text stays text."""

import csv
import io
from fractions import Fraction

from hypothesis import example, given, settings
from hypothesis import strategies as st

from grant_evaluator.files.sheets.reading import read_book
from grant_evaluator.files.sheets.writing import MONEY, Heading, Page, csv_bytes, workbook_bytes
from tests.files.sheets.books import opened, parts_of

AWKWARD = ["=1+1", "+1", "-x", "@a", "'=1", "\t=1", " =1", "#N/A", "_x000D_", "a\r\nb", "Łódź 教育"]
TEXTS = st.lists(
    st.text(st.characters(codec="utf-8", min_codepoint=9)).filter(str.strip), max_size=5
)


def page(texts):
    return Page("Texts", [Heading("Key"), Heading("Text")], [["k", text] for text in texts])


@settings(max_examples=25)
@given(TEXTS)
@example(AWKWARD)
def test_text_is_unchanged_when_read_again(texts):
    for data in (csv_bytes(page(texts)), workbook_bytes([page(texts)])):
        rows = read_book("file", data).sheets[0].rows
        assert [row[1] for row in rows.values()] == ["Text", *texts]


def test_text_is_never_a_formula():
    cells = opened(workbook_bytes([page(AWKWARD)])).active["B"]
    assert {cell.data_type for cell in cells} == {"s"}
    rows = csv.reader(io.StringIO(csv_bytes(page(AWKWARD)).decode("utf-8-sig"), newline=""))
    assert not [text for _, text in rows if text.lstrip().startswith(("=", "+", "-", "@"))]


def test_a_csv_says_that_it_is_utf8_and_leaves_numbers_bare():
    data = csv_bytes(Page("", [Heading("a"), Heading("b")], [[Fraction(-5, 2), 0]]))
    assert data == b"\xef\xbb\xbfa,b\r\n-2.5,0\r\n"


def test_a_workbook_is_finished_and_names_no_author():
    headings = [
        Heading("Title", 40),
        Heading("Ask", 14, MONEY, to_fill_in=True, choices=["1", "?"]),
    ]
    first = Page("Asks", headings, [["River", Fraction(25, 2)]], frozen_columns=1, protected=True)
    data = workbook_bytes([first, Page("Aside", [Heading("a")], [], hidden=True)])
    sheet, aside = opened(data)
    assert (sheet.freeze_panes, sheet.column_dimensions["A"].width) == ("B2", 40)
    assert (sheet["B2"].value, sheet["B2"].number_format) == (12.5, MONEY)
    assert (sheet["A2"].protection.locked, sheet["B2"].protection.locked) == (True, False)
    assert sheet.data_validations.dataValidation[0].formula1 == '"1,?"'
    assert aside.sheet_state == "hidden"
    assert b"creator" not in parts_of(data)["docProps/core.xml"]


def test_text_too_long_for_a_cell_says_that_it_was_cut():
    text = opened(workbook_bytes([page(["😀" * 20_000])])).active["B2"].value
    assert text.endswith("[cut short to fit a cell]")
    assert len(text.encode("utf-16-le")) <= 2 * 32_767
