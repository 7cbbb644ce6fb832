"""A column settles how its own cells are written."""

from datetime import date
from fractions import Fraction

import pytest

from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.core.rubric import Scale
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.cells import read_score
from grant_evaluator.files.sheets.reading import read_book
from grant_evaluator.files.sheets.table import table_of
from tests.files.sheets.books import book_of, saved


def scores(found):
    return columns.read_column(found, 0, lambda cell: read_score(cell, Scale()))


def table(*cells, delimiter="\t", heading="Amount"):
    text = "\n".join(f'"{cell}"{delimiter}x{n}' for n, cell in enumerate([heading, *cells]))
    return table_of(read_book("file", text.encode()).sheets[0], 1)


def units(column):
    return [money and money.hundredths / 100 for money in column.values]


@pytest.mark.parametrize(
    ("cells", "delimiter", "expected"),
    [
        (["12.500", "3,50"], "\t", [12_500, 3.5]),
        (["12,500", "3.25"], ";", [12_500, 3.25]),
        (["£12,500", "12 500,00 €"], ";", [12_500, 12_500]),
        (["12,500", "900"], ",", [12_500, 900]),
        (["12.500", "900"], ";", [12_500, 900]),
        (["£12,500", "n/a", "", "0"], ";", [12_500, None, None, 0]),
        (["£12,500", "12 500,00 €", "3.25"], ",", [12_500, 12_500, 3.25]),
    ],
)
def test_the_column_decides_the_decimal_mark(cells, delimiter, expected):
    found = columns.amounts(table(*cells, delimiter=delimiter), 0, {})
    assert (units(found), found.questions, found.problems) == (expected, [], [])


@pytest.mark.parametrize("other", ["900", "900.00"])
def test_a_column_that_cannot_decide_asks(other):
    doubtful = table(other, "12.500")
    (question,) = columns.amounts(doubtful, 0, {}).questions
    assert question.answer is None
    assert "row 3, column A (Amount)" in question.prompt
    assert units(columns.amounts(doubtful, 0, {question.key: ","})) == [900, 12_500]
    assert units(columns.amounts(doubtful, 0, {question.key: "."})) == [900, 12.5]


def test_a_stored_number_is_never_in_doubt_and_its_format_names_its_currency():
    book = book_of(["Amount"], [12.125])
    book.active["A2"].number_format = "[$€-407] #,##0.00"
    found = columns.amounts(table_of(read_book("a", saved(book)).sheets[0], 1), 0, {})
    assert (found.values, found.questions) == ([(1213, "EUR")], [])
    assert "Rounded" in found.notices[0]


@pytest.mark.parametrize(
    ("heading", "money"),
    [
        ("Amount (£)", (500, "GBP")),
        ("amount_eur", (500, "EUR")),
        ("Ask (£000)", (500_000, "GBP")),
        ("Amount for all", (500, None)),
    ],
)
def test_a_heading_can_name_the_currency_and_the_unit(heading, money):
    assert columns.amounts(table("5", heading=heading), 0, {}).values == [money]


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        (
            ["3", "3.0", "3,0", "3 - Good", "3. Good", "3 (Good)", "Good (3)", "3/4", "3 out of 4"],
            3,
        ),
        (["0", "0 – Relief: 2 days of it"], 0),
        (["?", "n/a", "N/A", "NA", "unknown", "Unknown", "#N/A"], UNKNOWN),
        (["", " ", "-"], None),
    ],
)
def test_a_score_is_a_number_a_chosen_unknown_or_not_answered(cells, score):
    found = scores(table(*cells))
    assert (found.values, found.problems) == ([score] * len(cells), [])


@pytest.mark.parametrize(
    "cell", ["5", "-1", "2.5", "3-4", "3 or 4", "3/5", "3?", "Good", "#DIV/0!"]
)
def test_a_doubtful_score_is_never_clamped_or_rounded(cell):
    found = scores(table("1", cell, heading="Evidence"))
    assert found.values == [1, None]
    assert str(found.problems[0]).startswith(f"row 3, column A (Evidence): “{cell}”")


def test_plain_figures_may_be_negative_or_per_cent():
    found = columns.numbers(table("-1,5", "50%", "1,250"), 0, {})
    assert found.values == [Fraction(-3, 2), 50, Fraction(5, 4)]


def test_the_column_decides_whether_the_day_comes_first():
    found = columns.dates(table("01/02/2026", "13/02/26", "1 Feb 2026", "2026-02-01T09:00Z"), 0, {})
    assert [day.day for day in found.values] == [1, 13, 1, 1]
    (question,) = columns.dates(table("01/02/2026"), 0, {}).questions
    assert columns.dates(table("01/02/2026"), 0, {question.key: "month"}).values == [
        date(2026, 1, 2)
    ]
    assert "not a date" in columns.dates(table("31/02/2026"), 0, {}).problems[0].cause
