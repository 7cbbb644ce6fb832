"""The agenda, agreement and leniency."""

from fractions import Fraction
from statistics import mean

import krippendorff
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from grant_evaluator.core import words
from grant_evaluator.core.panel.agenda import agenda
from grant_evaluator.core.panel.agreement import agreement
from grant_evaluator.core.panel.leniency import leniencies, shifts
from tests.core.panel.panels import ONE_DIMENSION, reviewed
from tests.made_up import changed

tables = st.lists(st.text("01234?-", min_size=4, max_size=4), min_size=1, max_size=8).map(
    lambda rows: {f"P{n}": row for n, row in enumerate(rows)}
)


def test_a_mean_does_not_hide_a_split():
    round_ = reviewed({"P": "044", "Q": "332"})
    assert {words.range_text(round_.result(p)) for p in round_.proposals} == {"2.67"}
    assert [item.proposal.id for item in agenda(round_)] == ["P"]


def test_the_agenda_starts_at_half_the_scale_with_the_widest_first_and_keeps_agreed_items():
    round_ = reviewed({"Half": "13", "Near": "12", "Whole": "04", "Alone": "0?"})
    round_ = changed(round_, {"Whole": {"agreed/merit": {"score": 3}}})
    found = [(item.proposal.id, len(item.open_splits)) for item in agenda(round_)]
    assert found == [("Whole", 0), ("Half", 1)]


def test_alpha_matches_krippendorffs_own_example():
    columns = [
        "11-1",
        "2232",
        "3333",
        "3333",
        "2222",
        "1234",
        "4444",
        "1121",
        "2222",
        "-555",
        "--11",
        "-3--",
    ]
    rubric = {**ONE_DIMENSION, "scale": {"min": 1, "max": 5}}
    (found,) = agreement(reviewed({f"P{n}": c for n, c in enumerate(columns)}, rubric))
    assert words.decimals(found.alpha, 3) == "0.849"


@given(tables)
def test_alpha_matches_the_krippendorff_package(table):
    (found,) = agreement(reviewed(table))
    assume(found.alpha is not None)
    data = [
        [float(row[n]) if row[n].isdigit() else float("nan") for row in table.values()]
        for n in range(4)
    ]
    assert float(found.alpha) == pytest.approx(
        krippendorff.alpha(data, level_of_measurement="interval")
    )


@pytest.mark.parametrize(
    ("table", "why"),
    [({"P": "3?"}, "No proposal has two"), ({"P": "33", "Q": "33"}, "Every score is the same")],
)
def test_an_undefined_alpha_is_a_dash_with_its_reason(table, why):
    (found,) = agreement(reviewed(table))
    assert (found.figure, found.meaning[: len(why)]) == ("—", why)


@given(tables)
def test_leniency_is_the_mean_difference_from_the_others_mean(table):
    expected = {}
    for row in table.values():
        known = {f"rev-{r}": Fraction(s) for r, s in zip("abcd", row, strict=True) if s.isdigit()}
        for reviewer, score in known.items():
            if others := [s for r, s in known.items() if r != reviewer]:
                expected.setdefault(reviewer, []).append(score - mean(others))
    found = leniencies(reviewed(table))
    assert found == {r: (mean(gaps), len(gaps)) for r, gaps in expected.items()}


def test_where_lower_is_better_a_low_scorer_is_the_generous_one():
    round_ = reviewed(
        {"P": "13"}, {**ONE_DIMENSION, "scale": {"min": 1, "max": 5, "better": "lower"}}
    )
    assert leniencies(round_)["rev-a"].meaning(round_.rubric.scale).startswith("More generous")


def test_subtracting_leniency_names_what_would_move_and_alters_no_score():
    # A is a point over B, so Q falls from 4 to 3 and R rises from 3 to 4.
    round_ = reviewed({"P": "21", "Q": "4-", "R": "-3"})
    round_ = changed(round_, {"": {"budget": 10}, **{i: {"amount": 10} for i in "PQR"}})
    moved = {s.row.proposal.id: (str(s.row.rank), str(s.rank), s.side) for s in shifts(round_)}
    assert moved == {"Q": ("1", "2", "below"), "R": ("2", "1", "above")}
    assert {s.side for s in shifts(round_, "rev-a")} == {"depends"}
    assert round_.result(round_.proposal("Q")).low == 4


def test_conflicted_reviewers_and_excluded_proposals_are_in_no_figure():
    plain = reviewed({"P": "12-", "Q": "33-"})
    changes = {
        "P": {"reviews/rev-c/conflict_of_interest": ""},
        "R": {"exclusion": {"kind": "interest"}},
    }
    round_ = changed(reviewed({"P": "124", "Q": "33-", "R": "040"}), changes)
    assert (agenda(round_), agreement(round_), leniencies(round_)) == (
        [],
        agreement(plain),
        leniencies(plain),
    )
