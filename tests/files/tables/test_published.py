"""Real funders' files, and published figures."""

import json

import pytest

from grant_evaluator.core import words
from grant_evaluator.core.standing import standing
from grant_evaluator.files.tables.exporting import table_csv
from tests.files.tables.bringing import brought, planned, said, workbook
from tests.made_up import AT, empty_round

WEIGHTS = {"PAVE": 30, "Finance Agent": 30, "FinanceBench": 20, "FinQA": 20, "ConvFinQA": 20}
WEIGHTS |= {"FinBen": 10, "MultiHiertt": 10, "FinAuditing": 10}
FINANCE_RUBRIC = {
    "scale": {"min": 0, "max": 100, "step": 0.1},
    "dimensions": [{"name": name, "weight": weight} for name, weight in WEIGHTS.items()],
}
FINANCE_SCORES = f"Model,{','.join(WEIGHTS)}\nModel A,73,,89.2,,,,,\n"


@pytest.mark.parametrize(
    ("name", "grants", "titles", "total", "stands_in"),
    [
        ("alwf_360giving.xlsx", 475, 290, 27_143_231_27, False),
        ("trafford_360giving.csv", 366, 310, 808_690_47, True),
    ],
)
def test_360giving_needs_no_mapping_by_hand(public_data, name, grants, titles, total, stands_in):
    plan = planned((public_data / name).read_bytes())
    proposals = plan.after.proposals
    assert (plan.obstacles, plan.questions, plan.after.currency) == ([], [], "GBP")
    assert (len(proposals), len({p.title for p in proposals})) == (grants, titles)
    assert sum(p.ask for p in proposals) == total
    assert all(p.applicant and p.identifier for p in proposals)
    assert ("stands in for the ask" in said(plan)) == stands_in
    assert brought(workbook(plan.after, AT), plan.after) is plan.after


def test_the_aibs_reviews_give_the_stated_results(public_data):
    empty = empty_round(json.loads((public_data / "aibs_rubric.json").read_bytes()))
    round_ = brought((public_data / "aibs_reviews.csv").read_bytes(), empty)
    found = {
        row.proposal.title: (
            *(words.decimals(n, 4) for n in (row.result.low, row.result.high, row.result.known)),
            str(row.rank),
        )
        for row in standing(round_).rows
    }
    assert len(found) == 72
    assert found["1"] == ("1.7067", "1.7067", "1.7067", "4–20")
    assert found["21"] == ("1.5867", "1.5867", "1.5867", "1–12")
    assert found["43"] == found["47"] == ("1.3667", "2.1667", "1.4583", "1–46")
    assert table_csv(brought(table_csv(round_), empty)) == table_csv(round_)


def test_the_financebenchmark_composite_is_reproduced():
    round_ = brought(FINANCE_SCORES, empty_round(FINANCE_RUBRIC))
    result = round_.result(round_.proposals[0])
    assert (words.known_text(result), words.range_text(result)) == ("79.48*", "26.49 – 93.16")
