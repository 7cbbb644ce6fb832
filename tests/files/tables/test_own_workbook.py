"""Only the cells that someone changed in a workbook become edits."""

import pytest

from grant_evaluator.core.round import SETTINGS, differences
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import rescaling
from grant_evaluator.files.rubric_file import rubric_json
from grant_evaluator.files.tables.baseline import fingerprint
from grant_evaluator.files.tables.exporting import table_csv
from tests.files.sheets.books import opened, saved
from tests.files.tables.bringing import brought, planned, said, workbook
from tests.files.tables.rounds import hidden_panel_round, solo_round
from tests.made_up import AT, changed, empty_round, with_proposal

EVIDENCE = "reviews/me/scores/evidence"


def edited(round_, *edits):
    """Change cells, each given by its sheet, a cell of its row, its heading and its new value."""
    book = opened(workbook(round_, AT))
    for name, in_row, heading, value in edits:
        header, *rows = book[name].rows
        row = next(row for row in rows if in_row in [cell.value for cell in row])
        row[[cell.value for cell in header].index(heading)].value = value
    return saved(book)


def changes(before, after):
    return {(subject, field): now for subject, field, _, now in differences(before, after)}


def test_changed_cells_become_edits_and_later_work_stands():
    round_ = solo_round()
    data = edited(
        round_,
        ("Scores", "B", "Evidence", 0),
        ("Results", "D", "Evidence", "?"),
        ("Results", "E", "Amount asked", 100),
        ("Rubric", "Durability", "Weight", 2.5),
    )
    later = changed(
        round_,
        {
            SETTINGS: {"weights/evidence": 3},
            "A": {EVIDENCE: None, "title": "Renamed", "decision": None},
            "B": {"amount": 1},
            "F": {"deleted": True},
            "G": {"exclusion": None},
            "C": {"erased": True},
        },
    )
    plan = planned(data, later)
    assert plan.questions == []
    assert changes(later, plan.after) == {
        ("B", EVIDENCE): 0,
        ("D", EVIDENCE): "unknown",
        ("E", "amount"): 100,
        (SETTINGS, "weights/durability"): 2.5,
    }
    assert brought(data, plan.after) is plan.after


def test_a_value_changed_in_both_places_is_asked_about():
    round_ = solo_round()
    data = edited(round_, ("Scores", "B", "Evidence", 0))
    later = changed(round_, {"B": {EVIDENCE: 1}})
    (question,) = planned(data, later).questions
    assert question.details == ["B, Evidence score: “1” here, “0” in the file"]
    assert brought(data, later, replace="keep") is later


def test_a_numbered_reviewers_change_goes_to_that_reviewer_though_the_numbers_have_moved():
    round_ = hidden_panel_round()
    data = edited(round_, ("Scores", "Reviewer 3", "Evidence", 1))
    later = changed(round_, {SETTINGS: {"reviewers/a": "West"}})
    assert changes(later, brought(data, later)) == {("A", "reviews/r2/scores/evidence"): 1}


def test_a_decision_can_be_entered_and_an_award_changed():
    round_ = solo_round()
    data = edited(round_, ("Results", "D", "Decision", "declined"), ("Results", "A", "Award", 5))
    after = brought(data, round_)
    assert after.proposal("D").decision.made_on.low == after.result(after.proposal("D")).low
    assert (after.proposal("A").decision.award, after.proposal("A").decision.reason) == (500, "Top")


def test_a_row_added_to_two_sheets_is_one_new_proposal():
    round_ = with_proposal(empty_round(), "River", applicant="Trust")
    book = opened(workbook(round_, AT))
    book["Results"].append(["Choir", "Society", 500])
    book["Scores"].append(["Choir", 3])
    _, choir = brought(saved(book), round_).proposals
    assert (choir.ask, choir.review("me").scores) == (500_00, {"depth": 3})


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([("Scores", "B", "Evidence", 0), ("Results", "B", "Evidence", 1)], "earlier sheet"),
        ([("Scores", "B", "Evidence", 9)], "sheet “Scores”, row 3, column F (Evidence)"),
        ([("Rubric", "Evidence", "Weight", -1)], "sheet “Rubric”, row 3, column B (Weight)"),
        ([("Results", "B", "Decision", "Maybe")], "“Fund”, “Decline” or “Defer”"),
    ],
)
def test_a_bad_change_is_refused_with_its_place(edits, message):
    assert message in str(planned(edited(solo_round(), *edits), solo_round()).problems[0])


def test_scores_on_a_scale_since_changed_are_not_read():
    round_ = solo_round()
    later = changed(round_, rescaling(round_, Scale(0, 10), convert=True))
    assert brought(workbook(round_, AT), later) is later
    plan = planned(edited(round_, ("Scores", "B", "Evidence", 0)), later)
    assert "scale" in plan.problems[0].cause


def test_elsewhere_a_workbook_brings_its_rubric_weights_and_budget():
    rubric = {
        "scale": {"min": 1, "max": 9, "better": "lower"},
        "dimensions": [{"name": "Aim", "weight": 1 / 3}, {"name": "Plan", "floor": 6}],
    }
    round_ = with_proposal(empty_round(rubric), "River", "27", amount=5)
    round_ = changed(round_, {SETTINGS: {"name": "Spring", "budget": 9, "currency": "EUR"}})
    plan = planned(workbook(round_, AT))
    assert plan.before is None
    assert (plan.after.name, rubric_json(plan.after)) == ("Spring", rubric_json(round_))
    assert table_csv(plan.after) == table_csv(round_)
    assert list(plan.after.reviewers) == [plan.me]


def test_the_baseline_holds_no_ones_text():
    cells = opened(workbook(solo_round(), AT))["Baseline"]["A"]
    assert not any(word in cell.value for cell in cells for word in ('thin"', "@all", "email"))


def test_with_a_damaged_baseline_it_is_an_ordinary_spreadsheet():
    book = opened(workbook(solo_round(), AT))
    book["Baseline"]["A2"] = '{"id": 5}'
    plan = planned(saved(book))
    assert "is damaged" in said(plan)
    assert len(plan.after.proposals) == len(solo_round().proposals)


def test_hidden_reviewers_ids_are_not_in_the_baseline():
    round_ = brought("Title,Reviewer,Evidence\nRiver,Reviewer A,3\nRiver,Reviewer B,1")
    hidden = changed(round_, {SETTINGS: {"panel/hide_names": True}})
    data = workbook(hidden, AT)
    text = opened(data)["Baseline"]["A2"].value
    for reviewer, review in hidden.proposals[0].reviews.items():
        assert reviewer not in text
        field = f"reviews/{reviewer}/scores/evidence"
        assert fingerprint(field, int(review.scores["evidence"])) not in text
    shown_again = changed(hidden, {SETTINGS: {"panel/hide_names": None}})
    assert brought(data, shown_again) is shown_again
    assert "another copy" in str(planned(data, round_).obstacles[0])
