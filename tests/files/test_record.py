"""The JSON record: written whole, read back whole, and refused in plain words."""

import json
import re

import jsonschema
import pytest

from grant_evaluator.core import limits, words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import note_field
from grant_evaluator.core.standing import standing
from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from grant_evaluator.files.schema import schema
from tests.fakes import Tab
from tests.made_up import AT, ME, changed, empty_round, large_round, with_proposal, worked_round


def document(round_=None):
    return json.loads(record_json(round_ or worked_round(), AT))


def as_file(value):
    return json.dumps(value).encode()


def read_back(value):
    return read("round.json", as_file(value))[0].record.round


def results(round_):
    return {row.proposal.title: words.range_text(row.result) for row in standing(round_).rows}


def test_a_record_meets_its_schema_and_states_its_results():
    written = document(worked_round(budget=200_000))
    jsonschema.validate(written, schema("record"))
    c = written["proposals"][2]
    assert (c["title"], c["amount"]) == ("C", 35_000)
    names = ("low", "high", "known", "best_rank", "worst_rank", "line")
    assert [c["result"][name] for name in names] == [21 / 9, 29 / 9, 3, 3, 5, "depends"]


def test_the_two_schemas_describe_a_rubric_alike():
    assert schema("rubric")["$defs"].items() <= schema("record")["$defs"].items()


def test_a_record_comes_back_with_every_edit():
    round_ = large_round(5, 3, note_words=4)
    assert read_back(document(round_)).logs == round_.logs


def test_zero_and_a_note_on_an_unknown_survive():
    round_ = with_proposal(empty_round(), "P", "?0-------", **{note_field(ME, "depth"): "Ask"})
    assert document(round_)["proposals"][0]["reviews"][ME] == {
        "scores": {"depth": "unknown", "evidence": 0},
        "notes": {"depth": "Ask"},
    }


def test_a_round_with_nothing_scored_lists_every_proposal_and_question():
    (entry,) = document(with_proposal(empty_round(), "P"))["proposals"]
    result = entry["result"]
    assert (entry["amount"], result["low"], result["high"], len(result["unknown"])) == (
        None,
        0,
        4,
        9,
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_json_is_read_as_editors_save_it(encoding):
    text = record_json(with_proposal(empty_round(), "Café"), AT).decode().replace("\n", "\r\n")
    assert read("round.txt", text.encode(encoding))[0].record.round.proposals[0].title == "Café"


def test_a_change_made_by_hand_comes_in_once_and_can_be_overruled():
    tab = Tab.holding(worked_round())
    edited = document(tab.round)
    edited["proposals"][2]["reviews"][ME]["scores"]["counterfactual"] = 4
    tab.bring(as_file(edited))
    assert results(tab.round)["C"] == "2.78 – 3.22"
    tab.do("scoring.give", "C", "counterfactual", "0")
    before = tab.round
    tab.bring(as_file(edited))
    assert tab.round is before


def test_a_record_with_no_history_opens_and_asks_before_replacing():
    plain = document()
    del plain["history"]
    assert results(read_back(plain)) == results(worked_round())
    tab = Tab.holding(changed(worked_round(), {"A": {"amount": 1}}))
    (question,) = tab.preview(as_file(plain)).plan.questions
    assert question.details == ["A, Amount asked: “$1” here, “$48,000” in the file"]
    tab.bring(as_file(plain), replace="keep")
    assert tab.round.proposal("A").ask == 100
    tab.bring(as_file(plain), replace="file")
    assert tab.round.proposal("A").ask == 4_800_000


def test_the_least_that_a_hand_written_record_needs():
    round_ = read_back(
        {
            "format": "grant-evaluator",
            "version": 1,
            "rubric": {"dimensions": [{"name": "Need", "weight": 3}, {"name": "Plan"}]},
            "proposals": [
                {"title": "Same", "reviews": {"x": {"scores": {"need": 4}}}},
                {"title": "Same"},
            ],
        }
    )
    assert [words.range_text(round_.result(p)) for p in round_.proposals] == [
        "3.00 – 4.00",
        "0.00 – 4.00",
    ]


def test_fields_that_we_do_not_know_survive_a_backup():
    extended = document()
    extended["crm"] = {"id": [1, 2]}
    extended["rubric"]["dimensions"][0]["colour"] = "green"
    extended["proposals"][0]["a/b"] = "north"
    extended["proposals"][0]["reviews"][ME]["minutes"] = 0
    again = document(read_back(document(read_back(extended))))
    assert again["crm"] == {"id": [1, 2]}
    assert again["rubric"]["dimensions"][0]["colour"] == "green"
    assert again["proposals"][0]["a/b"] == "north"
    assert again["proposals"][0]["reviews"][ME]["minutes"] == 0


def spoiled(place, value):
    written = document()
    *steps, last = [int(step) if step.isdigit() else step for step in place.split(".")]
    within = written
    for step in steps:
        within = within[step]
    within[last] = value
    return as_file(written)


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        ("proposals.0.title", 7, "field proposals[0].title: It must be text, not 7."),
        ("proposals.1.amount", -5, "field proposals[1].amount: It must be 0 or more, not -5."),
        ("proposals.1.amount", 1.005, "at most two decimals"),
        ("proposals.0.reviews.me.scores.cost", 5, "scores.cost of “A”: 5 is not on the scale"),
        ("proposals.0.reviews.me.scores.cost", "3", 'a number, "unknown" or null, not "3"'),
        ("proposals.5.reviews.me.scores.depth", False, "not false"),
        ("proposals.0.reviews.me.scores.charm", 3, "no dimension “charm”"),
        ("proposals.0.reviews", [], "field proposals[0].reviews: It must be a group"),
        ("proposals.1.id", "A", "Two proposals have the id “A”"),
        ("proposals.0.title", "x" * (limits.TEXT_LENGTH + 1), "too long"),
        ("proposals", {}, "field proposals: It must be a list"),
        ("weights.cost", -1, "field weights.cost: It must be 0 or more"),
        ("weights", dict.fromkeys(empty_round().rubric.by_id, 0), "Every weight is 0"),
        ("rubric.scale.min", 9, "The scale runs from 9 to 4"),
        ("history.1.set.title", 7, "field history[1].title: It must be text"),
        ("history.1.set.title/x", 7, "no such field"),
        ("history.1.id", "a b", "field history[1].id: It must be up to 64 letters"),
        ("version", 2, "made by a newer Grant Evaluator"),
        ("format", "other", "its field “format”"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_record_is_refused_by_field_and_cause(place, value, said):
    with pytest.raises(Problem, match=re.escape(said)) as refusal:
        read("round.json", spoiled(place, value))
    assert str(refusal.value).startswith("round.json")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "The file is empty"),
        (b'{"format": "grant-evaluator", "ver', "line 1, column 31"),
        (b'{"format": "grant-evaluator", "version": 1}', "“rubric” is missing"),
        (b'{"a": NaN}', "NaN"),
        (b'{"a": 1e999}', "too large"),
        (b'{"a": 1, "a": 2}', "given twice"),
        (b"[" * 25 + b"]" * 25, "nested more than 20"),
        (b"[" * 100_000, "nested more than 20"),
        (b"[1]", "not one of ours"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_is_no_record_says_why(data, said):
    with pytest.raises(Problem, match=said):
        read("round.json", data)


def test_half_a_character_does_not_stop_the_next_backup():
    round_ = read("round.json", spoiled("proposals.0.title", "Cut \ud83d"))[0].record.round
    assert document(round_)["proposals"][0]["title"] == "Cut ?"
