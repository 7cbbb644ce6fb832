"""What the table and the workbook hold, and that both import again without change."""

import csv
import io

import pytest

from grant_evaluator.core import words
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from grant_evaluator.files.tables import exporting
from grant_evaluator.files.tables.exporting import table_csv
from grant_evaluator.files.tables.importing import TableFile
from tests.files.sheets.books import opened, parts_of, through_calc
from tests.files.tables.bringing import brought, planned, said, workbook
from tests.files.tables.rounds import QUOTED, ROUNDS, hidden_panel_round, panel_round, solo_round
from tests.made_up import AT, WORKED, changed, empty_round, with_proposal, worked_round


def csv_rows(round_):
    return list(csv.DictReader(io.StringIO(table_csv(round_).decode("utf-8-sig"), newline="")))


def sheet_rows(data, name):
    header, *rows = opened(data)[name].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_both_exports_hold_the_worked_rounds_figures():
    round_ = worked_round(200_000)
    for rows in (csv_rows(round_), sheet_rows(workbook(round_, AT), "Results")):
        assert [row["Title"] for row in rows] == list("ABDCEFG")
        for row in rows:
            ask, _, result, known, rank, side = WORKED[row["Title"]]
            ends = dict.fromkeys(words.decimals(float(row[end])) for end in ("Low", "High"))
            places = dict.fromkeys(str(row[end]) for end in ("Best rank", "Worst rank"))
            assert (" – ".join(ends), "–".join(places)) == (result, rank)
            assert words.decimals(float(row["On what is known"])) == known
            assert (int(row["Amount asked"]), row["Budget line"].lower()) == (ask, side)


def test_a_changed_weight_shows_in_the_next_export():
    round_ = worked_round()
    table_csv(round_)
    round_ = changed(round_, {SETTINGS: {"weights/evidence": 3, "weights/counterfactual": 2}})
    assert {row["Title"]: row["Result"] for row in csv_rows(round_)}["C"] == "2.08 – 3.08"
    assert "will differ from the file's" in said(planned(table_csv(round_)))


def test_an_unscored_round_lists_every_proposal_from_0_to_4():
    round_ = with_proposal(with_proposal(empty_round(), "One"), "Two")
    assert [(row["Low"], row["High"]) for row in csv_rows(round_)] == [("0", "4")] * 2
    assert [row["Title"] for row in sheet_rows(workbook(round_, AT), "Scores")] == ["One", "Two"]


def test_a_round_with_no_proposals_still_has_a_workbook():
    data = workbook(empty_round(), AT)
    assert len(sheet_rows(data, "Rubric")) == 9
    assert brought(data).proposals == []


def test_zero_unknown_and_blank_stay_apart_in_a_workbook():
    rows = {row["Title"]: row for row in sheet_rows(workbook(solo_round(), AT), "Scores")}
    scores = [rows["=1+1"][name] for name in ("Source depth", "Evidence", "Counterfactual")]
    assert scores == [0, "Unknown", None]
    assert rows["C"]["Counterfactual (notes)"] == "@all: ask"


def test_a_panels_workbook_has_a_row_for_each_review_and_for_agreed_scores():
    rows = sheet_rows(workbook(panel_round(), AT), "Scores")
    assert [(r["Reviewer"], r["Evidence"]) for r in rows if r["Title"] == "E"] == [
        ("Unnamed reviewer", "Unknown"),
        ("Agreed by the panel", 2.5),
    ]


def test_hidden_names_are_nowhere_in_either_export():
    round_ = hidden_panel_round()
    for content in [table_csv(round_), *parts_of(workbook(round_, AT)).values()]:
        assert b"South" not in content
    assert b"Reviewer 3: 4" in table_csv(round_)


@pytest.mark.parametrize("make", ROUNDS)
@pytest.mark.parametrize("write", [table_csv, lambda round_: workbook(round_, AT)])
def test_an_export_changes_nothing_here_and_gives_the_same_table_elsewhere(make, write):
    round_ = make()
    data = write(round_)
    assert isinstance(read("export", data)[0], TableFile)
    assert brought(data, round_) is round_
    copy = brought(data)
    tables = [
        [{h: " ".join(c.split()) for h, c in row.items()} for row in csv_rows(r)]
        for r in (copy, round_)
    ]
    assert tables[0] == tables[1]
    assert brought(data, copy) is copy
    assert table_csv(read("backup.json", record_json(copy, AT))[0].record.round) == table_csv(copy)


def test_dimensions_named_like_our_own_columns_come_back():
    names = ["Title", "Low", "C++", "C#", QUOTED, "=A1"]
    empty = empty_round({"dimensions": [{"name": name} for name in names]})
    round_ = with_proposal(empty, "River", "012341")
    assert table_csv(brought(table_csv(round_), empty)) == table_csv(round_)
    assert table_csv(brought(workbook(round_, AT))) == table_csv(round_)


def test_libreoffice_opens_both_intact_and_its_copies_change_nothing(tmp_path):
    round_ = solo_round()
    from_csv = through_calc(tmp_path / "table.csv", table_csv(round_))
    from_workbook = through_calc(tmp_path / "workbook.xlsx", workbook(round_, AT))
    for data, sheet, formula in ((from_csv, "table", "'=1+1"), (from_workbook, "Results", "=1+1")):
        rows = {row["Title"]: row for row in sheet_rows(data, sheet)}
        assert {formula, "Łódź 教育", QUOTED} <= rows.keys()
        assert rows["A"]["Amount asked"] == 48_000
        assert rows["C"]["Low"] == pytest.approx(21 / 9)
        assert not [c for s in opened(data) for row in s for c in row if c.data_type == "f"]
    assert opened(from_workbook)["Baseline"].sheet_state == "hidden"
    assert brought(from_workbook, round_) is round_
    # Like any spreadsheet, Calc takes a CSV's 007 for 7. The record key still finds the row.
    (question,) = planned(from_csv, round_).questions
    assert question.details == ["=1+1, Identifier: “007” here, “7” in the file"]


def test_a_long_workbook_says_how_far_it_has_got():
    round_ = brought("Title\n" + "\n".join(f"Proposal {n}" for n in range(250)))
    assert "Writing Scores: row 200 of 251" in list(exporting.workbook(round_, AT))
