"""Importing outcomes."""

import json

import pytest

from grant_evaluator.core.look_back.outcomes import measure_of, outcome_of
from grant_evaluator.files.look_back.templates import outcome_template
from grant_evaluator.files.tables.exporting import table_csv
from grant_evaluator.launcher import report
from tests.files.look_back.sheets import imported, planned, refusal, sheet
from tests.made_up import changed, empty_round, with_proposal, worked_round


def outcomes(round_):
    return {p.title: tuple(outcome) for p in round_.proposals if (outcome := outcome_of(p))}


def values(round_):
    return {title: outcome[0] for title, outcome in outcomes(round_).items()}


@pytest.mark.parametrize("form", ["a row for each review", "with every column", "by itself"])
def test_the_aibs_reviews_give_the_published_correlation(form, public_data, tmp_path, capfd):
    reviews, path = public_data / "aibs_reviews.csv", tmp_path / "outcomes.csv"
    rows = [
        line.split(",") for line in reviews.read_text().replace("Score", "Outcome").splitlines()
    ]
    narrow = form == "a row for each review"
    path.write_bytes(sheet(*(",".join([row[0], row[-1]] if narrow else row) for row in rows)))
    files = [path] if form == "by itself" else [reviews, path]
    assert report.run(files, "json", public_data / "aibs_rubric.json", None) == 0
    found = json.loads(capfd.readouterr().out)["look_back_figures"]
    assert [
        (round(found[k]["correlation"], 4), found[k]["n"]) for k in ("low", "high", "known")
    ] == [
        (0.8399, 72),
        (0.6978, 72),
        (0.8641, 72),
    ]


def test_a_sheet_brings_figures_dates_and_notes():
    data = sheet(
        "Title,Outcome,Date,Note", "a,0,31/03/2026,Closed early", "B,4 - Good,,", "C,,,", "D,n/a,,"
    )
    plan = planned(data, worked_round())
    assert outcomes(plan.after) == {"A": (0, "2026-03-31", "Closed early"), "B": (4, "", "")}
    assert plan.landing == ("look-back",)
    assert imported(data, plan.after) is plan.after


def test_a_new_figure_keeps_the_note_and_asks_before_it_replaces():
    round_ = imported(sheet("Title,Outcome,Note", "A,3,So far"), worked_round())
    data = sheet("Title,Outcome", "A,5")
    assert outcomes(imported(data, round_)) == {"A": (5, "", "So far")}
    assert values(imported(data, round_, {"outcomes/replace": "keep"})) == {"A": 3}


def test_the_heading_or_the_user_says_which_way_is_better():
    data = sheet("Title,Outcome (lower is better)", "A,3")
    assert measure_of(imported(data, worked_round())).better == "lower"
    assert (
        measure_of(imported(data, worked_round(), {"outcomes/better": "higher"})).better == "higher"
    )


def test_rows_that_match_nothing_are_left_out_with_a_notice_unless_asked_for():
    data = sheet("Title,Outcome", "A,3", "Z,4")
    plan = planned(data, worked_round())
    assert values(plan.after) == {"A": 3}
    assert "Left out, for matching no proposal: “Z”." in plan.notices
    assert values(imported(data, worked_round(), {"outcomes/strangers": "add"})) == {"A": 3, "Z": 4}
    assert "No proposal here matches 1 row" in refusal(
        sheet("Title,Outcome", "Z,4"), worked_round()
    )


def test_outcomes_may_come_before_the_scores():
    round_ = imported(sheet("ID,Evidence", "7,3"), imported(sheet("ID,Outcome", "7,5")))
    (proposal,) = round_.proposals
    assert (outcome_of(proposal).value, round_.result(proposal).scored) == (5, 1)


def test_a_deleted_proposal_stays_deleted():
    round_ = changed(worked_round(), {"A": {"deleted": True}})
    assert values(imported(sheet("Title,Outcome", "A,3", "B,4"), round_)) == {"B": 4}


def test_namesakes_are_never_guessed_between_and_the_template_tells_them_apart():
    round_ = with_proposal(with_proposal(empty_round(), "Same one"), "Same one")
    assert "2 proposals are called “Same one”." in refusal(
        sheet("Title,Outcome", "Same one,3"), round_
    )
    filled = outcome_template(round_).replace(b",,,", b",1,,", 1).replace(b",,,", b",2,,", 1)
    assert [outcome_of(p).value for p in imported(filled, round_).proposals] == [1, 2]


@pytest.mark.parametrize(
    ("cell", "said"),
    [("great", "row 4, column B (Outcome)"), ("1e18", "The outcome is too large.")],
)
def test_a_cell_that_cannot_be_read_stops_the_import_or_is_left_out(cell, said):
    data = sheet("Title,Outcome", "A,1", "B,2", f"C,{cell}")
    assert said in refusal(data, worked_round())
    assert values(imported(data, worked_round(), {"outcomes/faults": "leave_out"})) == {
        "A": 1,
        "B": 2,
    }


def test_one_sheet_brings_proposals_scores_and_outcomes():
    data = sheet("Title,Date,Evidence,Outcome", "P,2020-01-01,3,10", "Q,2020-01-01,1,20")
    round_ = imported(data)
    assert outcomes(round_) == {"P": (10, "", ""), "Q": (20, "", "")}
    assert [round_.result(proposal).known for proposal in round_.proposals] == [3, 1]
    assert not outcomes(imported(data, choices={"outcomes/better": "text"}))


def test_an_outcome_column_added_to_the_downloaded_table_is_read():
    header, *rows = table_csv(worked_round()).decode().splitlines()
    data = sheet(f"{header},Outcome", *(f"{row},{n}" for n, row in enumerate(rows)))
    assert sorted(values(imported(data, worked_round())).values()) == [*range(7)]


@pytest.mark.parametrize("cell", ["Declined", "200 children will read better", ""])
def test_an_outcome_column_without_figures_is_application_text(cell):
    round_ = imported(sheet("Title,Amount,Outcome", f"P,500,{cell}"))
    assert (round_.proposals[0].ask, outcomes(round_)) == (50_000, {})


def test_a_dimension_called_outcome_is_a_score():
    round_ = imported(
        sheet("Title,Outcome", "P,3"), empty_round({"dimensions": [{"name": "Outcome"}]})
    )
    assert (round_.result(round_.proposals[0]).low, outcomes(round_)) == (3, {})


def test_among_other_columns_a_date_and_a_note_after_the_outcome_are_its_own():
    round_ = imported(sheet("Title,Region,Outcome,Date,Note", "P,North,4,2026-03-31,Went well"))
    assert outcomes(round_) == {"P": (4, "2026-03-31", "Went well")}


def test_too_early_to_say_is_no_outcome_yet():
    plan = planned(sheet("Title,Outcome", "A,4", "B,Too early to say", "C,pending"), worked_round())
    assert not plan.obstacles
    assert "No outcome yet: 2 rows, such as “Too early to say”." in plan.notices
