"""Ask next, against the worked round and against trying each score."""

from hypothesis import given, settings

from grant_evaluator.core.decide.questions import effect, open_questions
from grant_evaluator.core.exact import plain
from grant_evaluator.core.review import score_field
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.core.standing import standing
from tests.core.decide.small_rounds import SCALES, make, small_rounds
from tests.core.test_line import decided
from tests.made_up import changed, scores, worked_round

LONGER = [{"min": 0, "max": 8, "step": 2}, {"min": 1, "max": 7, "step": 1.5, "better": "lower"}]


def asked(round_):
    return [(q.row.proposal.id, q.dimension.id, effect(q)) for q in open_questions(round_)]


def test_the_worked_round_has_its_questions():
    not_alone = "This answer alone does not settle it."
    assert asked(worked_round(200_000)) == [
        ("C", "counterfactual", "A 4 puts it above the line."),
        ("C", "cost", "A 4 puts it above the line."),
        ("E", "evidence", not_alone),
        ("E", "voice", not_alone),
        ("E", "durability", not_alone),
        ("G", "feedback", "It stays below the line whatever the answer."),
    ]


def assert_as_trying_each_score(round_):
    scale = round_.rubric.scale
    for question in open_questions(round_):
        i, field = question.row.proposal.id, score_field("me", question.dimension.id)
        tried = [
            standing(changed(round_, {i: {field: plain(score)}})).by_id[i].side
            for score in sorted(scale.scores, key=scale.merit)
        ]
        unsettled = [question.row.side] * (len(tried) - question.settling)
        assert tried == ["below"] * question.below + unsettled + ["above"] * question.above


@settings(max_examples=250)
@given(small_rounds([*SCALES, *LONGER]))
def test_the_scores_that_settle_it_are_those_found_by_trying_each(round_):
    assert_as_trying_each_score(round_)


def test_in_a_panel_only_what_nobody_scored_is_asked_and_means_stay_exact():
    round_ = worked_round(200_000)
    second = {"C": scores(round_, "4-3------", "r1"), "D": scores(round_, "3--------", "r1")}
    round_ = changed(round_, second | {"E": scores(round_, "4-------3", "r2")})
    assert [dimension for i, dimension, _ in asked(round_) if i == "C"] == ["cost"]
    assert_as_trying_each_score(round_)


def test_a_long_scale_gives_runs_of_scores_without_listing_them():
    scale = {"min": 0, "max": 1000, "step": 0.1}
    round_ = make(scale, [1], [(5, [412.5]), (5, ["?"])], budget=5)
    assert asked(round_)[0][2] == (
        "Any score from 412.6 to 1000 puts it above the line. "
        "Any score from 0 to 412.4 puts it below the line."
    )
    assert "scores" not in vars(round_.rubric.scale)


def test_where_lower_is_better_the_small_scores_put_it_above():
    round_ = make({"min": 1, "max": 9, "better": "lower"}, [1], [(5, [7]), (5, ["?"])], budget=5)
    assert asked(round_)[0][2] == (
        "Any score from 1 to 6 puts it above the line. An 8 or 9 puts it below the line."
    )


def test_with_no_budget_the_heaviest_come_first_and_then_the_largest_ask():
    round_ = changed(worked_round(), {SETTINGS: {"weights/cost": 2}})
    assert [i for i, _, _ in asked(round_)] == list("CGEEEC")


def test_nothing_is_asked_of_a_declined_or_withdrawn_proposal():
    round_ = decided(decided(worked_round(200_000), "C", "decline"), "G", "defer")
    round_ = changed(round_, {"E": {"exclusion": {"kind": "withdrawn"}}})
    assert [i for i, _, _ in asked(round_)] == ["G"]
