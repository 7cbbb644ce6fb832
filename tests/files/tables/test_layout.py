"""Guessing the sheet, the header and the columns, and being corrected."""

import pytest

from tests.files.sheets.books import book_of, saved
from tests.files.tables.bringing import brought, planned, said
from tests.made_up import empty_round


def taken(plan):
    return " ".join(question.answer for question in plan.sample.columns)


@pytest.mark.parametrize(
    ("header", "row", "roles"),
    [
        (
            "Ref No.|PROJECT TITLE|Organisation name|Amount requested (£)",
            "A1|River|Trust|5",
            "identifier title applicant amount",
        ),
        (
            "application_id|projectName|org|amount_requested_usd",
            "1|River|Trust|5",
            "identifier title applicant amount",
        ),
        (
            "Application #|Project|Total project cost|Grant request",
            "1|River|9|5",
            "identifier title text amount",
        ),
        (
            "Project budget|Requested amount|Name|Abstract",
            "9|5|River|Clean it",
            "text amount title summary",
        ),
        (
            "Name|Title|Description|Summary",
            "Trust|River|Long|Short",
            "applicant title text summary",
        ),
        (
            "Timestamp|1. What is the name of your project?|How much are you applying for?",
            "x|River|5",
            "text title amount",
        ),
        (
            "Nr|Projekttitel|Antragsteller|Beantragte Summe|Währung",
            "1|Fluss|Verein|5|EUR",
            "text title applicant amount currency",
        ),
        ("Proposal|Assessor|Evidence", "17|Reviewer A|3", "identifier reviewer scores/evidence"),
        (
            "Title|Q2 Evidence score (0-4)|Comments on evidence|Evidence source",
            "River|3|Thin|Report",
            "title scores/evidence notes/evidence sources/evidence",
        ),
        (
            "Title|Source depth|voice|Harm|cost effectiveness|Team & track record",
            "River|1|2|3|4|0",
            "title scores/depth scores/voice scores/harm scores/cost scores/team",
        ),
        (
            "Title|Evidence|Comments|Durability|Comments",
            "River|3|a|2|b",
            "title scores/evidence notes/evidence scores/durability notes/durability",
        ),
        (
            "Title|Evidence: how well is it known that this works?",
            "River|3",
            "title scores/evidence",
        ),
        (
            "Title|Cost|Team|Team size|Evidence|Feedback notes",
            "River|9000|Two staff|3|We ran a pilot last year|Kind",
            "title text text text text text",
        ),
        ("Title|Outcome|Score|Decision|Rank", "River|3|4|Fund|1", "title text text text text"),
        ("Model|Price|Turnover", "River|£5|£9", "title text text"),
        ("Scheme|Sought by us", "River|£5", "title amount"),
    ],
)
def test_columns_are_known_by_their_heading_and_their_cells(header, row, roles):
    assert taken(planned(f"{header}\n{row}")) == roles


def test_pasted_cells_need_no_header():
    round_ = brought("River clean-up\t12,500\nNight shelter\t9,000\n", unfamiliar="yes")
    assert [(p.title, p.ask) for p in round_.proposals] == [
        ("River clean-up", 12_500_00),
        ("Night shelter", 9_000_00),
    ]
    assert len(brought("River clean-up\nNight shelter", unfamiliar="yes").proposals) == 2


@pytest.mark.parametrize("text", ["Dear all\nThe meeting is off", "a,b,c\n1,2,3"])
def test_text_with_nothing_familiar_in_it_is_asked_about(text):
    assert "No heading is familiar" in str(planned(text).obstacles[0])


def test_a_column_for_each_proposal_is_read_sideways_and_faults_keep_their_place():
    text = "Criterion,Weight,River,Choir\nAmount,,500,700\nEvidence,2,3,?\nDurability,1,0,4\n"
    river, choir = brought(text).proposals
    assert (river.title, river.ask, choir.title) == ("River", 500_00, "Choir")
    assert river.review("me").scores == {"evidence": 3, "durability": 0}
    assert "Skipped column B: weights or top marks." in planned(text).notices
    assert planned(text.replace("0,4", "0,5")).problems[0].place == "column D, row 4 (Durability)"


def test_titles_that_are_also_dimensions_do_not_turn_a_sheet_sideways():
    round_ = brought("Title,Amount\nEvidence,5\nDurability,7\n")
    assert [p.title for p in round_.proposals] == ["Evidence", "Durability"]


def test_a_header_is_found_under_a_block_of_facts_and_a_row_of_groups():
    text = "Funder,Made-up Fund,\nCurrency,GBP,\nAbout,,Scores\nID,Title,Evidence\n1,River,3\n"
    assert [p.title for p in brought(text).proposals] == ["River"]


def test_the_sheet_with_the_proposals_is_read_and_another_can_be_chosen():
    data = saved(
        book_of(
            Notes=[["Read this first"], ["Made up"], ["Really"]],
            Spring=[["ID", "Title", "Amount"], [1, "River", 5]],
            Autumn=[["ID", "Title"], [2, "Shelter"]],
        )
    )
    plan = planned(data)
    assert [p.title for p in plan.after.proposals] == ["River"]
    assert "Only the sheet “Spring” is read, not “Notes” or “Autumn”." in plan.notices
    assert [p.title for p in brought(data, sheet="2").proposals] == ["Shelter"]


def test_a_correction_moves_the_role_and_is_remembered_for_similar_files():
    text = "Title,Scheme,Town,Pot\nMs,River,Ely,5\n"
    columns = planned(text).sample.columns
    plan = planned(text, choices={columns[1].key: "title", columns[3].key: "amount"})
    assert taken(plan) == "text title text amount"
    later = planned("Pot,New,Title,Scheme,Town\n7,x,Mr,Choir,Bath\n", remembered=plan.remember)
    assert taken(later) == "amount text text title text"
    assert "as you chose last time" in said(later)
    assert taken(planned("Title,Amount\nRiver,5", remembered=plan.remember)) == "title amount"


def test_a_file_with_faults_still_shows_its_columns():
    plan = planned("Title,Evidence\nRiver,9\n")
    assert "row 2, column B (Evidence): “9” is outside the scale" in str(plan.problems[0])
    assert not planned(
        "Title,Evidence\nRiver,9\n", choices={plan.sample.columns[1].key: "text"}
    ).obstacles


def test_scores_on_no_dimension_point_to_the_rubric_and_move_there_once_it_has_them():
    text = "ID,Innovation,Duration (years),Score\n1,3,2,4\n"
    plan = planned(text)
    assert "kept as text: “Innovation”. " in said(plan)
    assert "Rubric screen" in said(plan)
    settings = empty_round({"dimensions": [{"name": "Innovation"}]}).log
    (proposal,) = brought(text, plan.after.with_logs({"": settings})).proposals
    assert proposal.review("me").scores == {"innovation": 3}
    assert proposal.application == [("Duration (years)", "2"), ("Score", "4")]


def test_an_applicants_answer_survives_a_score_column_of_the_same_name():
    round_ = brought("ID,Evidence\n1,We ran a pilot last year\n")
    (proposal,) = brought("ID,Evidence\n1,3\n", round_).proposals
    assert proposal.application == [("Evidence", "We ran a pilot last year")]
