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
from tests.files.sheets.books import formatted


def scores(found):
    return columns.read_column(found, 0, lambda cell: read_score(cell, Scale()))


def table(*cells, delimiter="\t", heading="Amount"):
    text = "\n".join(f'"{cell}"{delimiter}x{n}' for n, cell in enumerate([heading, *cells]))
    return table_of(read_book("file", text.encode()).sheets[0], 1)


def stored(value, code, heading="Amount"):
    return table_of(read_book("file", formatted(value, code, heading)).sheets[0], 1)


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
    found = columns.amounts(stored(12.125, "[$€-407] #,##0.00"), 0, {})
    assert (found.values, found.questions) == ([(1213, "EUR")], [])
    assert "Rounded" in found.notices[0]


@pytest.mark.parametrize(
    ("code", "currency"),
    [
        (r"\C\H\F\ #,##0", "CHF"),
        (r"#,##0\ \z\ł", "PLN"),
        (r'"US"\$#,##0', "USD"),
        ("₺#,##0", "TRY"),
        (r'"CAD "\$#,##0', "CAD"),
        (r"#,##0,\ \k\€", "EUR"),
        (r'_-"£"* #,##0_-;\-"£"* #,##0_-;_-"£"* "-"_-;_-@_-', "GBP"),
        (r"#,##0\ _€", None),
        ('0" per ft"', None),
    ],
)
def test_a_format_names_its_currency_however_it_is_quoted(code, currency):
    assert columns.amounts(stored(5, code), 0, {}).values == [(500, currency)]


@pytest.mark.parametrize("code", ['"$"#,##0.00', "$#,##0", "[$$-409]#,##0", '_("$"* #,##0_)'])
def test_a_dollar_sign_in_a_format_is_as_good_as_a_typed_one(code):
    found = stored(12500, code)
    assert found.column(0) == ["$12500"]
    assert units(columns.amounts(found, 0, {})) == [12_500]


@pytest.mark.parametrize(
    ("value", "code", "heading"),
    [
        (12_500, "#,##0.0,", "Ask (£000)"),
        (12_500, '0.00,,"m"', "Ask (£m)"),
        (12_500, '#,##0,"k"', "Ask"),
        (12.5, "#,##0.0", "Ask (£000)"),
    ],
)
def test_an_amount_that_is_only_shown_in_thousands_is_not_multiplied(value, code, heading):
    assert units(columns.amounts(stored(value, code, heading), 0, {})) == [12_500]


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
