"""Numbers and amounts, as people write them."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.problem import Problem
from grant_evaluator.files.numbers import read_amount, read_number


@pytest.mark.parametrize(
    ("text", "hundredths", "currency"),
    [
        ("0", 0, None),
        ("12,500", 12_500_00, None),
        ("$12,500.50", 12_500_50, None),
        ("£12,500", 12_500_00, "GBP"),
        ("12 500,00 €", 12_500_00, "EUR"),
        ("12\u202f500,5\u00a0€", 12_500_50, "EUR"),
        ("1.234.567", 1_234_567_00, None),
        ("1.234,56", 1_234_56, None),
        ("CHF 1’200.50", 1_200_50, "CHF"),
        ("inr 1,00,000", 100_000_00, "INR"),
        ("Rs.500", 500_00, None),
        ("US$ 40", 40_00, "USD"),
        ("500,-", 500_00, None),
        ("£12.5k", 12_500_00, "GBP"),
        ("1.2 million", 1_200_000_00, None),
        ("1.25E+04", 12_500_00, None),
        ("１２，５００", 12_500_00, None),
        ("٣٥٠", 350_00, None),
    ],
)
def test_an_amount_is_read_however_it_is_written(text, hundredths, currency):
    assert read_amount(text) == (hundredths, currency)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-5", "negative"),
        ("(1,200)", "negative"),
        ("£−5", "negative"),
        ("1000000000000", "too large"),
        ("999999999999.999", "too large"),
        ("1e99", "too large"),
        ("12.500", "thousands or decimals"),
        *((text, "not an amount") for text in ("", "lots", "5-10", "5 10", "1,23,4", "£5 USD")),
        *((text, "not an amount") for text in ("about 500", "50%", "inf", "9" * 5000)),
    ],
)
def test_a_doubtful_amount_is_refused_with_its_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        read_amount(text)


@pytest.mark.parametrize(
    ("text", "number"),
    [("2,5", "5/2"), (" 0.1 ", "1/10"), ("−3", "-3"), (".5", "1/2"), ("1,125", "9/8"), ("3.", "3")],
)
def test_a_number_is_exact_with_either_decimal_mark(text, number):
    assert read_number(text) == Fraction(number)


@given(st.integers(0, 10**14 - 1), st.sampled_from([",.", ".,", " ,", "'."]))
def test_any_amount_with_its_decimals_is_read_back(hundredths, marks):
    text = f"{hundredths // 100:,}.{hundredths % 100:02}".translate(str.maketrans(",.", marks))
    assert read_amount(text) == (hundredths, None)


@given(st.text("0123456789.,' -+()eEkK£$€USD²½"))
def test_any_text_gives_an_amount_in_range_or_a_problem(text):
    try:
        hundredths, _ = read_amount(text)
    except Problem:
        return
    assert 0 <= hundredths < 10**14
