"""A packet as a workbook, filled in and sent back."""

import io

import openpyxl
import pytest

from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.files.panel.packet import packet_for
from grant_evaluator.files.panel.workbook import packet_workbook
from tests.core.panel.panels import all_assigned, panel
from tests.files.panel.exchange import A, back, opened, plan_of, state, taken, wrote
from tests.made_up import AT, changed

ROUND = all_assigned(panel())
NAME = "reviews.xlsx"


def filled(round_=ROUND, edit=lambda _book: None, **cells):
    """Row 2 is P. Column B is the conflict of interest, then each score and its notes."""
    book = openpyxl.load_workbook(io.BytesIO(packet_workbook(packet_for(round_, A, AT))))
    for address, value in cells.items():
        book["Your reviews"][address] = value
    edit(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def review(round_, proposal_id="P"):
    return round_.proposal(proposal_id).review(A)


def test_zero_unknown_and_not_answered_stay_apart():
    after = taken(
        ROUND, filled(C2=0, D2="Łódź 教育\nTwo lines", E2="?", B2="No", B3="Trustee"), name=NAME
    )
    assert review(after).scores == {"depth": 0, "evidence": UNKNOWN}
    assert review(after).notes == {"depth": "Łódź 教育\nTwo lines"}
    assert (review(after).interest, review(after, "Q").interest) == (None, "Trustee")


@pytest.mark.parametrize(
    ("text", "is_declared"),
    [
        ("n/a", False),
        ("None.", False),
        ("No conflict", False),
        ("-", False),
        ("Not sure", True),
        ("Yes", True),
        ("No longer a trustee", True),
    ],
)
def test_only_a_plain_no_is_not_a_conflict_of_interest(text, is_declared):
    assert review(taken(ROUND, filled(B2=text), name=NAME)).counts != is_declared


def test_an_untouched_workbook_changes_nothing_whatever_its_notes_hold():
    notes = {"depth": "=1+1", "team": " a\r\n_x0041_\x01 ", "harm": "x" * 40_000}
    round_ = changed(ROUND, {"P": {f"reviews/{A}/notes/{i}": text for i, text in notes.items()}})
    assert taken(round_, packet_workbook(packet_for(round_, A, AT)), name=NAME) is round_


def test_workbooks_merge_in_any_order_twice_and_out_of_date():
    early, late = filled(C2=1), filled(C2=1, E2=3)
    round_ = taken(ROUND, late, early, late, name=NAME)
    assert state(round_) == state(taken(ROUND, early, late, name=NAME))
    round_ = taken(round_, filled(round_, C2=4, E2=None), early, late, name=NAME)
    assert (review(round_).scores, round_.conflicts) == ({"depth": 4}, [])


def test_an_unchanged_cell_does_not_bring_back_an_old_value():
    packet = wrote(opened(ROUND), "P", "scores/depth", 1)
    round_ = taken(ROUND, back(packet))
    workbook = filled(round_, E2=2)
    round_ = taken(round_, back(wrote(packet, "P", "scores/depth", 4)))
    assert review(taken(round_, workbook, name=NAME)).scores == {"depth": 4, "evidence": 2}


def test_two_copies_that_differ_are_a_choice_because_neither_knows_which_is_later():
    first, second = filled(C2=1), filled(C2=2)
    assert taken(ROUND, first, second, name=NAME).conflicts
    round_ = taken(taken(ROUND, first, second, name=NAME, later="file"), first, name=NAME)
    assert (review(round_).scores, round_.conflicts) == ({"depth": 2}, [])


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"C2": 7}, "reviews.xlsx, cell C2 (Source depth of “P”): “7” is outside the scale"),
        ({"E3": "good"}, "cell E3 (Evidence of “Q”): “good” is not a score"),
        ({"C2": "=1+1"}, "cell C2 (Source depth of “P”): A formula"),
        ({"C1": "Depth"}, "one column headed “1. Source depth”"),
        ({"A2": "Q", "A3": "P"}, "row 2: The row is a copy of another, or was moved"),
    ],
)
def test_a_slip_is_named_with_its_place(cells, message):
    assert message in str(plan_of(filled(**cells), ROUND, NAME).obstacles[0])


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda book: book.remove(book["Packet"]), "lost the hidden sheet"),
        (lambda book: book["Packet"].cell(2, 1, "AAAAAAAA"), "is damaged"),
        (lambda book: book.remove(book["Your reviews"]), "is missing"),
    ],
)
def test_a_workbook_that_lost_a_sheet_is_refused_with_the_reason(edit, message):
    with pytest.raises(Problem, match=message):
        plan_of(filled(edit=edit), ROUND, NAME)


def test_a_score_that_cannot_be_read_is_left_out_only_by_choice():
    data = filled(C2=2.5, D2="Torn", E2=3, C3=1)
    assert plan_of(data, ROUND, NAME).obstacles
    plan = plan_of(data, ROUND, NAME, faults="leave_out")
    assert not plan.obstacles
    assert "Source depth of “P”" in plan.questions[-1].details[0]
    assert review(plan.after).scores == {"evidence": 3}
    assert review(plan.after).notes == {"depth": "Torn"}
    assert review(plan.after, "Q").scores == {"depth": 1}
    corrected = taken(plan.after, filled(C2=2, D2="Torn", E2=3, C3=1), name=NAME)
    assert (review(corrected).scores, corrected.conflicts) == ({"depth": 2, "evidence": 3}, [])


def test_moved_rows_cannot_be_waved_through():
    assert plan_of(filled(A2="Q", A3="P", C2=2.5), ROUND, NAME, faults="leave_out").obstacles
