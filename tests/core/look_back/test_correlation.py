"""Spearman's correlation, against SciPy."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr, t

from grant_evaluator.core.look_back import wording
from grant_evaluator.core.look_back.correlation import Correlation, reach_of_chance, spearman

FIGURES = st.one_of(st.integers(0, 4), st.floats(-1e15, 1e15))
OFTEN_TIED = st.lists(st.tuples(st.integers(0, 4), st.integers(1, 3)), min_size=3, max_size=40)


@given(st.one_of(OFTEN_TIED, st.lists(st.tuples(FIGURES, FIGURES), min_size=3, max_size=40)))
def test_the_correlation_is_scipys_ties_included(pairs):
    xs, ys = zip(*pairs, strict=True)
    varies = len(set(xs)) > 1 and len(set(ys)) > 1
    expected = pytest.approx(spearmanr(xs, ys).statistic, abs=1e-12) if varies else None
    assert spearman(pairs) == (len(pairs), expected)


def test_the_same_order_is_exactly_one():
    assert spearman([(n, n**3) for n in range(37)]).value == 1
    assert spearman([(n, -n) for n in range(37)]).value == -1


@pytest.mark.parametrize(
    ("pairs", "shown", "reading"),
    [
        ([(1, 1), (2, 2)], "—", "Needs at least 3 pairs"),
        ([(n, 5) for n in range(12)], "—", "One side never varies"),
        ([(n, n) for n in range(9)], "1.00", "Too few to trust"),
        ([(n, n) for n in range(10)], "1.00", "Tracked closely"),
        ([(n, -n) for n in range(10)], "-1.00", "Went the wrong way"),
    ],
)
def test_a_correlation_says_when_it_is_missing_or_too_thin(pairs, shown, reading):
    correlation = spearman(pairs)
    assert wording.correlation_text(correlation) == shown
    assert wording.reading(correlation, good_sign=1) == reading


def test_the_reading_agrees_with_the_figure_as_shown():
    assert wording.reading(Correlation(72, 0.698), 1) == wording.reading(Correlation(72, 0.7), 1)


@pytest.mark.parametrize("n", [10, 11, 14, 20, 30, 72, 100, 1000, 50_000])
def test_the_reach_of_chance_is_scipys_for_one_in_a_hundred(n):
    critical = t.isf(0.01 / 2, n - 2)
    assert reach_of_chance(n) == pytest.approx(critical / (n - 2 + critical**2) ** 0.5, abs=0.002)


def test_the_same_figure_could_be_chance_among_few_and_not_among_many():
    assert wording.reading(Correlation(14, 0.54), 1) == "Could be chance"
    assert wording.reading(Correlation(72, 0.54), 1) == "Tracked fairly well"
