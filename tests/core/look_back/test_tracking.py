"""Setting results against outcomes."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from grant_evaluator.core.decision import frozen
from grant_evaluator.core.look_back import wording
from grant_evaluator.core.look_back.outcomes import BETTER, outcome_text
from grant_evaluator.core.look_back.tracking import can_pool, tracking
from grant_evaluator.core.round import SETTINGS
from tests.made_up import changed, empty_round, scores, with_proposal, worked_round


def round_of(rows, rubric=None):
    round_ = empty_round(rubric)
    for number, (given_scores, value) in enumerate(rows):
        round_ = with_proposal(round_, f"P{number}", given_scores, outcome={"value": value})
    return round_


def decided(round_, *proposal_ids):
    made_on = {i: frozen(round_.result(round_.proposal(i))) for i in proposal_ids}
    return changed(
        round_, {i: {"decision": {"kind": "fund", "made_on": m}} for i, m in made_on.items()}
    )


def scipys(pairs):
    if len(pairs) < 3 or any(len(set(side)) == 1 for side in zip(*pairs, strict=True)):
        return len(pairs), None
    figures = [(float(x), y) for x, y in pairs]
    return len(pairs), pytest.approx(spearmanr(*zip(*figures, strict=True)).statistic, abs=1e-12)


SCORES = st.text("01234?", min_size=9, max_size=9).filter(lambda text: text != "?" * 9)


@given(st.lists(st.tuples(SCORES, st.integers(1, 5)), max_size=14))
def test_every_correlation_is_scipys_over_the_proposals_that_have_both(rows):
    found = tracking(round_of(rows))
    known = [([int(s) for s in text if s != "?"], value) for text, value in rows]
    assert found.low == scipys([(sum(each), value) for each, value in known])
    assert found.high == scipys([(sum(each) + 4 * (9 - len(each)), v) for each, v in known])
    assert found.known == scipys([(Fraction(sum(each), len(each)), v) for each, v in known])
    for n, (_, correlation) in enumerate(found.dimensions):
        assert correlation == scipys([(int(text[n]), v) for text, v in rows if text[n] != "?"])


RISING = [(str(n) * 9, n) for n in range(5)]


def test_scores_and_weights_are_taken_as_they_stood_at_the_decision():
    round_ = decided(round_of(RISING), "P0", "P1", "P2", "P3", "P4")
    later = changed(round_, {"P0": scores(round_, "4" * 9), SETTINGS: {"weights/depth": 50}})
    assert tracking(later).low == (5, 1)
    assert tracking(later).dimensions[0][1] == (5, 1)


def test_a_dimension_removed_since_the_decision_is_still_looked_back_on():
    round_ = decided(round_of(RISING), "P0", "P1", "P2")
    later = changed(round_, {SETTINGS: {"rubric/dimensions/depth": None}})
    assert {d.id: c for d, c in tracking(later).dimensions}["depth"] == (3, 1)


def test_results_on_two_scales_are_never_ranked_together():
    round_ = decided(round_of(RISING), "P0")
    found = tracking(changed(round_, {SETTINGS: {"rubric/scale": {"min": 0, "max": 10}}}))
    assert (len(found.pairs), found.on_another_scale) == (4, 1)


def test_zero_is_an_outcome_but_unscored_excluded_and_deleted_proposals_are_left_out():
    round_ = round_of([*RISING, ("-" * 9, 3)])
    found = tracking(
        changed(round_, {"P1": {"exclusion": {"kind": "withdrawn"}}, "P2": {"deleted": True}})
    )
    assert [pair.proposal.id for pair in found.pairs] == ["P0", "P3", "P4"]
    assert "Left out for having no score: 1 proposal." in wording.caveats(found)


@pytest.mark.parametrize(
    ("scale", "outcome", "sign", "verdict"),
    [
        ("higher", "higher", "positive", "tracked the outcomes closely"),
        ("lower", "lower", "positive", "tracked the outcomes closely"),
        ("higher", "lower", "negative", "better results went with worse outcomes"),
        ("lower", "higher", "negative", "better results went with worse outcomes"),
    ],
)
def test_the_figure_keeps_its_sign_and_the_words_say_which_way_is_good(
    scale, outcome, sign, verdict
):
    rubric = {"scale": {"min": 1, "max": 10, "better": scale}, "dimensions": [{"name": "Plan"}]}
    round_ = round_of([([n], n) for n in range(1, 11)], rubric)
    found = tracking(changed(round_, {SETTINGS: {BETTER: outcome}}))
    assert found.low.value == 1
    assert f"a good correlation is {sign}" in wording.direction(found)
    assert verdict in wording.verdict(found)
    assert bool(found.surprises) == (sign == "negative")


def test_a_surprise_is_a_gap_that_no_unknown_or_tie_could_close():
    outcomes = dict(zip("ABCDEFG", [1, 7, 4, 5, 6, 2, 8], strict=True))
    found = tracking(
        changed(worked_round(), {i: {"outcome": {"value": v}} for i, v in outcomes.items()})
    )
    assert [(s.pair.proposal.id, s.gap, s.did_better) for s in found.surprises] == [
        ("A", 6, False),
        ("G", 6, True),
    ]


def test_rounds_pool_only_on_the_same_rubric_and_direction():
    round_ = round_of(RISING)
    assert tracking(round_, round_of(RISING)).low == (10, 1)
    assert can_pool(round_, changed(round_, {SETTINGS: {"weights/depth": 2}}))
    assert not can_pool(round_, changed(round_, {SETTINGS: {BETTER: "lower"}}))
    assert not can_pool(round_, empty_round({"dimensions": [{"name": "Plan"}]}))


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0"), (100, "100"), (-1250.5, "-1,250.5"), (7 / 3, "2.33"), (0.001234, "0.00123")],
)
def test_an_outcome_shows_at_any_size(value, text):
    assert outcome_text(value) == text


@pytest.mark.parametrize(("copies", "sign"), [(1, 1), (1, -1), (3, 1), (3, -1)])
def test_the_headline_says_when_it_could_well_be_chance(copies, sign):
    pairs = [*enumerate([3, 8, 1, 6, 2, 12, 4, 10, 14, 5, 9, 7, 13, 11])] * copies
    rubric = {"scale": {"min": 0, "max": 20}, "dimensions": [{"name": "Plan"}]}
    found = tracking(round_of([([score], sign * value) for score, value in pairs], rubric))
    is_chance = spearmanr(*zip(*pairs, strict=True)).pvalue > 0.01
    assert ("could well be chance" in wording.verdict(found)) == is_chance == (copies == 1)
