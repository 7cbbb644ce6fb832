"""Whatever a sheet under our headings holds, it gives a message or a round that can be restored."""

from hypothesis import given, settings
from hypothesis import strategies as st

from grant_evaluator.core.problem import Problem
from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from tests.files.look_back.sheets import FORECAST_HEADER, planned, sheet
from tests.made_up import AT, worked_round

HEADERS = [
    FORECAST_HEADER,
    "Project,Year,Source,Actual,Year of the ask,Funder",
    "Identifier,Title,Outcome,Date,Note,Better",
    "Title,Evidence,Outcome,Outcome date,Applicant,Reviewer",
]
CELLS = st.sampled_from(
    [
        *("", "A", "B", "id:A", "~/", "n/a", "Total", "=1+1", "教育", "lower", "x" * 300),
        *(
            "0",
            "3",
            "2026",
            "2026",
            "-1",
            "1e99",
            "1e-9",
            "1.250",
            "£5k",
            "4/5",
            "4/0",
            "²",
            "٢٠٢٦",
        ),
    ]
)
ROWS = st.lists(st.lists(CELLS, min_size=6, max_size=7).map(",".join), max_size=4)
ROUND = worked_round()
CARRY_ON = {"faults": "leave_out", "outcomes/faults": "leave_out", "outcomes/strangers": "add"}


@settings(max_examples=200)
@given(st.sampled_from(HEADERS), ROWS)
def test_any_cells_give_a_message_or_a_round_whose_backup_opens(header, rows):
    try:
        plan = planned(sheet(header, *rows), ROUND, CARRY_ON)
    except Problem:
        return
    if not plan.obstacles:
        read("backup.json", record_json(plan.after, AT))
