"""Weights, and a funder's own rubric."""

import json

import jsonschema
import pytest

from grant_evaluator.core import words
from grant_evaluator.files.download import Download
from grant_evaluator.files.schema import schema
from grant_evaluator.ui.rubric.changing import Pending
from grant_evaluator.ui.rubric.wording import TEXTS
from tests.fakes import Tab
from tests.made_up import ME, worked_round

NIH = {
    "name": "NIH criteria",
    "scale": {"min": 1, "max": 9, "better": "lower"},
    "dimensions": [{"name": "Significance", "weight": 1}, {"name": "Approach", "weight": 2}],
}


@pytest.fixture
def tab():
    return Tab.holding(worked_round())


def result(tab, title="C"):
    return words.range_text(tab.round.result(tab.round.proposal(title)))


def wording(name, **more):
    return dict.fromkeys([*TEXTS, "floor"], "") | {"name": name, **more}


def test_a_new_weight_shows_everywhere_at_once_and_resets_in_one_click(tab):
    tab.html("compare")
    tab.do("weights.set_weight", "evidence", "3")
    tab.do("weights.set_weight", "counterfactual", "2")
    assert "25% of the result" in tab.text("rubric")
    for route in (["compare"], ["score", "C"], ["memo", "C"]):
        assert "2.08 – 3.08" in tab.text(*route)
    assert json.loads(tab.backup())["proposals"][2]["result"]["high"] == 37 / 12
    tab.do("weights.reset")
    assert result(tab) == "2.33 – 3.22"


@pytest.mark.parametrize("text", ["-1", "", "heavy", "1e99", "1/0"])
def test_a_weight_that_is_no_weight_is_refused(tab, text):
    assert tab.refusal("weights.set_weight", "evidence", text)
    assert tab.round.rubric.has_equal_weights


def test_all_weights_zero_is_refused(tab):
    *others, last = tab.round.rubric.by_id
    for dimension_id in others:
        tab.do("weights.set_weight", dimension_id, "0")
    assert "Every weight would be 0" in tab.refusal("weights.set_weight", last, "0")
    assert "Every weight would be 0" in tab.refusal("rubric.remove", last)


def test_scores_follow_their_dimension_through_every_change(tab):
    def given():
        pairs = tab.round.result(tab.round.proposal("F")).by_dimension
        return [(d.name, words.score_text(score)) for d, score in pairs]

    tab.do("rubric.reword", "evidence", wording("Proof"))
    tab.do("rubric.move", "evidence", "-1")
    tab.do("rubric.add", {"name": "Evidence"})
    assert given()[:2] == [("Proof", "3"), ("Source depth", "0")]
    assert given()[-1] == ("Evidence", "Not answered")
    before = given()
    tab.do("rubric.remove", "depth")
    assert given() == before
    assert "its 7 scores will no longer count" in tab.text()
    tab.do("rubric.confirm")
    assert given() == [before[0], *before[2:]]
    Tab().bring(tab.backup())
    tab.do("history.undo")
    assert given() == before


def test_a_name_with_quotes_and_marks_shows_as_typed_everywhere(tab):
    name = 'Women\'s "voice" <5% & more \\| less'
    tab.do("rubric.reword", "voice", wording(name))
    for route in (["rubric"], ["guide"], ["score", "A"], ["compare"], ["memo", "A"]):
        assert name in tab.text(*route)


def test_two_dimensions_cannot_share_a_name(tab):
    assert "already a dimension" in tab.refusal("rubric.add", {"name": " evidence "})


def scale(low, high, step="1", better="higher", scores="convert"):
    return {"min": str(low), "max": str(high), "step": step, "better": better, "scores": scores}


def test_a_new_scale_carries_scores_guides_and_floors_over(tab):
    tab.do("rubric.rescale", scale(1, 9, better="lower"))
    assert "scores will be converted" in tab.view.state(Pending).effects[0]
    tab.do("rubric.confirm")
    # Each score s becomes 9 - 2s, so 21/9 to 29/9 becomes 23/9 to 39/9.
    assert result(tab) == "2.56 – 4.33"
    harm = tab.round.rubric.by_id["harm"]
    assert (harm.floor, harm.guide(1)) == (5, worked_round().rubric.by_id["harm"].guide(4))
    tab.do("history.undo")
    assert result(tab) == "2.33 – 3.22"


def test_keeping_the_numbers_clears_those_that_do_not_fit_and_says_so(tab):
    tab.do("rubric.rescale", scale(1, 5, scores="keep"))
    assert "3 scores will be cleared" in tab.text()
    tab.do("rubric.confirm")
    assert "depth" not in tab.round.proposal("F").review(ME).scores


@pytest.mark.parametrize("form", [scale(4, 0), scale(0.5, 4), scale(0, 1000, "0.01")])
def test_a_scale_that_cannot_work_is_refused(tab, form):
    assert tab.refusal("rubric.rescale", form)


def test_a_long_scale_takes_a_number_and_refuses_one_off_it(tab):
    tab.do("rubric.rescale", scale(0, 100, "0.1"))
    tab.do("rubric.confirm")
    assert 'type="number"' in tab.html("score", "A")
    tab.do("scoring.give", "A", "team", "89.2")
    assert "steps of 0.1 from 0 to 100" in tab.refusal("scoring.give", "A", "team", "100.1")
    assert words.score_text(tab.round.proposal("A").review(ME).scores["team"]) == "89.2"


def test_a_rubric_leaves_and_returns_as_json_under_its_schema(tab):
    tab.do("weights.set_weight", "cost", "2.5")
    data = tab.download("rubric.download").data
    jsonschema.validate(json.loads(data), schema("rubric"))
    other = Tab()
    other.bring(data)
    assert other.round.rubric.dimensions == tab.round.rubric.dimensions


def test_importing_a_rubric_first_says_what_it_does_to_scores(tab):
    notices = tab.preview(json.dumps(NIH).encode()).plan.notices
    assert "Evidence is removed: its 7 scores will no longer count." in notices
    tab.do("importing.apply")
    assert result(tab) == "1.00 – 9.00"
    tab.do("rubric.restore_default")
    tab.do("rubric.confirm")
    assert result(tab) == "2.33 – 3.22"


@pytest.mark.parametrize(
    ("dimensions", "said"),
    [
        ([], "field dimensions: The list is empty"),
        ([{"name": "A"}, {"name": "a"}], "Two dimensions are named"),
        ([{"name": "A", "weight": 0}], "Every weight is 0"),
        ([{"name": "A", "floor": 12}], "field dimensions[0].floor: 12 is outside the scale"),
        ([{"name": "A", "guides": ["one"]}], "1 guides for 9 scores"),
        ([{"weight": 1}], "“name” is missing"),
    ],
)
def test_a_bad_rubric_is_refused_by_field(tab, dimensions, said):
    file = Download("rubric.json", json.dumps(NIH | {"dimensions": dimensions}).encode())
    assert said in tab.refusal("importing.open_files", [file])


def test_a_hand_written_rubric_may_say_null_and_use_capitals():
    tab = Tab()
    scale = {"min": 1, "max": 9, "better": "Lower "}
    tab.bring(
        json.dumps({"scale": scale, "dimensions": [{"name": "Need", "weight": None}]}).encode()
    )
    assert tab.round.rubric.scale.lower_is_better
    assert json.loads(tab.backup())["weights"] == {"need": 1}
