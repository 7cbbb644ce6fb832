"""Finding the table within a sheet."""

import pytest

from grant_evaluator.files.sheets.reading import read_book
from grant_evaluator.files.sheets.table import NO_HEADER, table_of
from tests.files.sheets.books import book_of, saved

HEADER, BODY = "Title,Town,Amount\n", "River,Ely,100\nShelter,Bath,250\n"


def table(text):
    return table_of(read_book("file", text.encode() if isinstance(text, str) else text).sheets[0])


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Spring round\nMade up,,\n\n" + HEADER + BODY, "rows 1 and 2: above the header"),
        (HEADER + BODY + "TOTAL:,,350", "row 4: totals"),
        (HEADER + BODY + ",Total requested,£350", "row 4: totals"),
        (HEADER + BODY + "\n,,350", "row 5: totals"),
        (HEADER + BODY + "Total,GBP,350", "row 4: totals"),
        (HEADER + BODY + "Youth total,,350\nGrand total,,350", "rows 4 and 5: totals"),
        (HEADER + "Weight,2,1\n" + BODY, "row 2: weights or top marks"),
        (HEADER + BODY + HEADER, "row 4: a repeat of the header"),
        (HEADER + BODY + "Source: made up", "row 4: notes under the table"),
        (HEADER + "---,---,---\n" + BODY, "row 2: only lines, dashes or units"),
    ],
)
def test_what_is_not_data_is_skipped_and_said(text, notice):
    found = table(text)
    assert found.headings == ["Title", "Town", "Amount"]
    assert found.column(0) == ["River", "Shelter"]
    assert found.notices == [f"Skipped {notice}."]


@pytest.mark.parametrize(
    "row", ["Total Recall,Ely,350", "Total Recall,,70", "Total,Ely,350", "Choir", ",,99", "*Stars*"]
)
def test_a_row_that_only_looks_like_a_footer_is_kept(row):
    assert len(table(HEADER + BODY + row).lines) == 3


def test_a_row_of_units_lends_its_currency_to_the_heading():
    assert table(HEADER + ",,£\n" + BODY).headings[2] == "Amount (£)"


def test_rows_with_figures_from_the_top_have_no_header():
    found = table(BODY)
    assert (found.header_row, found.headings[0], len(found.lines)) == (NO_HEADER, "Column A", 2)


def test_a_place_is_named_as_the_spreadsheet_shows_it():
    found = table("\n" + HEADER + '"Two\nlines",Ely,1\n\nShelter,Bath,2')
    assert found.place(found.lines[1].number, 2) == "row 5, column C (Amount)"


def test_a_row_with_an_unquoted_comma_is_a_problem():
    (problem,) = table(HEADER + BODY + "Choir,Ely,12,500").problems
    assert problem.place == "row 4"


def test_a_last_row_that_breaks_off_is_said():
    assert "cut short" in table(HEADER + BODY + "Choir,El").notices[0]


def test_hidden_rows_are_read_and_said():
    book = book_of(["Title", "Amount"], ["River", 1], ["Shelter", 2])
    book.active.row_dimensions[3].hidden = True
    found = table(saved(book))
    assert found.column(0) == ["River", "Shelter"]
    assert found.notices == ["Hidden in the sheet, and read all the same: row 3."]
