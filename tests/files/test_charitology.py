"""Exports from the tool that we replace."""

import json

from grant_evaluator.core import words
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.files.download import Download
from tests.made_up import empty_round

IDS = list(empty_round().rubric.by_id)
SCHOOL_MEALS = {
    "id": "1712",
    "name": "School meals",
    "scores": dict(zip(IDS, [3, 2, None, 4, 3, None, 2, 3, 4], strict=True)),
    "notes": {"counterfactual": "Ask about the bid", "team": ""},
    "result": {"low": 4, "high": 4, "unknown": []},
}


def export(**fields):
    weights = dict.fromkeys(IDS, 1) | {"evidence": 3, "counterfactual": 2}
    head = {
        "tool": "Charitology Grant Evaluator",
        "version": 1,
        "exportedAt": "2025-01-01T10:00:00Z",
    }
    return json.dumps({**head, "weights": weights, **fields}).encode()


def test_results_are_worked_out_again_and_never_trusted(tab):
    tab.bring(export(proposals=[SCHOOL_MEALS]))
    (proposal,) = tab.round.proposals
    assert words.range_text(tab.round.result(proposal)) == "2.08 – 3.08"
    assert proposal.review(tab.app.me).notes == {"counterfactual": "Ask about the bid"}
    assert proposal.review(tab.app.me).scores["cost"] is UNKNOWN


def test_single_exports_gather_in_one_round_under_one_reviewer(tab):
    tab.add("Mine")
    for name in ("First", "Second", "First"):
        tab.bring(export(proposal={**SCHOOL_MEALS, "id": "", "name": name}))
    assert [proposal.title for proposal in tab.round.proposals] == ["Mine", "First", "Second"]
    assert list(tab.round.reviewers) == [tab.app.me]


def test_a_score_out_of_range_is_refused_by_its_field(tab):
    bad = Download("old.json", export(proposals=[{**SCHOOL_MEALS, "scores": {"team": 7}}]))
    assert "field proposals[0].scores.team" in tab.refusal("importing.open_files", [bad])
