"""The result: a weighted mean, as a range over what is unknown."""

import itertools
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core import words
from grant_evaluator.core.review import UNKNOWN, agreed_field, interest_field
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.core.rubric import weight_field
from grant_evaluator.core.standing import standing
from tests.made_up import WORKED, changed, empty_round, scores, with_proposal, worked_round


def weighted(round_, weights):
    pairs = zip(round_.rubric.by_id, weights, strict=True)
    return changed(round_, {SETTINGS: {weight_field(i): weight for i, weight in pairs}})


def result_of(given, weights=None, rubric=None):
    round_ = with_proposal(empty_round(rubric), "P", given)
    round_ = weighted(round_, weights) if weights else round_
    return round_.result(round_.proposal("P"))


@pytest.mark.parametrize("title", WORKED)
def test_the_worked_round(title):
    result = standing(worked_round()).by_id[title].result
    assert (words.range_text(result), words.known_text(result)) == WORKED[title][2:4]


def test_an_unknown_is_never_counted_as_a_number():
    assert words.range_text(result_of("33333333?")) == "2.67 – 3.11"


def test_zero_is_a_score_not_an_unknown():
    result = result_of("000000000")
    assert (result.low, result.high, result.known, result.unknowns) == (0, 0, 0, [])


def test_not_answered_counts_as_unknown_but_not_as_progress():
    result = result_of("3333333?-")
    assert words.progress_text(result) == "8 of 9 answered"
    assert result.scores.given[-2:] == (UNKNOWN, None)
    assert (result.low, result.high) == (Fraction(21, 9), Fraction(29, 9))


def test_weights_move_the_range_and_order_the_questions():
    result = result_of("32?43?234", [1, 3, 2, 1, 1, 1, 1, 1, 1])
    assert (result.low, result.high) == (Fraction(25, 12), Fraction(37, 12))
    heavier_cost = result_of("32?43?234", [1, 1, 1, 1, 1, 2.5, 1, 1, 1])
    assert [d.id for d in heavier_cost.unknowns] == ["cost", "counterfactual"]


def test_an_unknown_with_no_weight_moves_nothing():
    assert words.range_text(result_of("?33333333", [0, *[1] * 8])) == "3.00"


def test_top_marks_reach_the_top_exactly():
    assert result_of("444444444", [35, 15, 10, 10, 10, 5, 5, 5, 5]).low == 4
    assert result_of("444444444", [0.1, 0.2, 0.3, 0.7, 1.1, 0.1, 0.1, 0.1, 0.1]).low == 4


def test_rounding_never_breaks_a_tie():
    round_ = with_proposal(with_proposal(empty_round(), "P", "443332221"), "Q", "122233344")
    first, second = standing(weighted(round_, [0.1] * 9)).rows
    assert (first.result.low, first.rank) == (second.result.low, second.rank)


def test_a_score_under_its_floor_flags_and_changes_no_figure():
    result = result_of("444444440")
    assert words.range_text(result) == "3.56"
    assert words.flag_texts(result) == ["Risk of harm is 0, under its floor of 2"]
    assert result_of("444444442").flags == result_of("44444444?").flags == []


def test_a_floor_turns_round_where_lower_is_better():
    rubric = {
        "scale": {"min": 1, "max": 9, "better": "lower"},
        "dimensions": [{"name": "Approach", "floor": 6}, {"name": "Significance"}],
    }
    assert result_of([7, 1], rubric=rubric).flags
    assert not result_of([2, 9], rubric=rubric).flags
    assert words.range_text(result_of([3, "?"], rubric=rubric)) == "2.00 – 6.00"


def test_the_score_on_what_is_known_says_when_it_is_thin():
    assert words.known_text(result_of("34-------")) == "3.50*"
    assert words.known_text(result_of("342------")) == "3.00"
    assert words.known_text(result_of("3--------", [0, *[1] * 8])) == "—"


def test_the_published_composite_score():
    weights = [30, 30, 20, 20, 20, 10, 10, 10]
    rubric = {
        "scale": {"min": 0, "max": 100, "step": 0.1},
        "dimensions": [{"name": f"Test {n}", "weight": w} for n, w in enumerate(weights)],
    }
    result = result_of([73, "-", 89.2, *"-----"], rubric=rubric)
    assert (words.known_text(result), words.range_text(result)) == ("79.48*", "26.49 – 93.16")


@given(
    st.lists(st.sampled_from("01234?"), min_size=4, max_size=4),
    st.lists(st.sampled_from([0, 0.1, 1, 2.5, 35]), min_size=4, max_size=4).filter(any),
)
def test_the_range_spans_every_way_the_unknowns_could_turn_out(given_scores, weights):
    exact = [Fraction(str(weight)) for weight in weights]
    ways = itertools.product(*(range(5) if s == "?" else [int(s)] for s in given_scores))
    means = [sum(w * s for w, s in zip(exact, way, strict=True)) / sum(exact) for way in ways]
    result = result_of(given_scores, weights, {"dimensions": [{"name": n} for n in "ABCD"]})
    assert (result.low, result.high) == (min(means), max(means))


def test_a_panel_takes_the_mean_of_known_scores_unless_it_agreed_one():
    round_ = with_proposal(empty_round(), "P", "2?-------")
    round_ = changed(
        round_, {"P": scores(round_, "3?-------", "b") | scores(round_, "?--------", "c")}
    )

    def combined(changes):
        after = changed(round_, {"P": changes})
        return after.result(after.proposal("P")).scores.given[:3]

    assert combined({}) == (Fraction(5, 2), UNKNOWN, None)
    assert combined({interest_field("b"): ""})[0] == 2
    assert combined({agreed_field("depth"): {"score": 0}})[0] == 0


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        ("2.125", "2.13"),
        ("2.675", "2.68"),
        ("1.994", "1.99"),
        ("-0.001", "0.00"),
        ("-1.5", "-1.50"),
    ],
)
def test_display_rounds_half_up(number, shown):
    assert words.decimals(Fraction(number)) == shown


def test_short_numbers_keep_the_zeros_that_matter():
    assert [words.short(Fraction(n)) for n in ("0", "100", "2.5", "8/3")] == [
        "0",
        "100",
        "2.5",
        "2.67",
    ]


def test_every_default_dimension_is_fully_written():
    dimensions = empty_round().rubric.dimensions
    assert len(dimensions) == 9
    for dimension in dimensions:
        assert all([dimension.question, dimension.guards_against, dimension.ask])
        assert [score for score, _ in dimension.guides] == [0, 1, 2, 3, 4]


def test_one_reviewers_alarm_is_flagged_until_the_panel_agrees_a_score():
    round_ = with_proposal(empty_round(), "P", "--------1")
    round_ = changed(round_, {"P": scores(round_, "--------4", "b")})
    assert words.flag_texts(round_.result(round_.proposal("P"))) == [
        "Risk of harm is 1 in one review, under its floor of 2"
    ]
    agreed = changed(round_, {"P": {agreed_field("harm"): {"score": 3}}})
    assert agreed.result(agreed.proposal("P")).flags == []
