"""Would other weights change it?"""

from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.decide.other_weights import movers, verdict
from grant_evaluator.core.exact import plain
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.core.rubric import weight_field
from grant_evaluator.core.standing import standing
from tests.core.decide.small_rounds import make, small_rounds
from tests.made_up import changed, worked_round


def test_in_the_worked_round_no_side_changes():
    assert verdict(worked_round(200_000)).startswith("No proposal changes side of the line")


def test_a_proposal_that_moves_is_named_with_the_weights_that_move_it():
    round_ = make({"min": 0, "max": 4}, [1, 1], [(5, [4, 1]), (5, [0, 4])], budget=5)
    assert [(mover.proposal.id, str(mover)) for mover in movers(round_)] == [
        ("P0", "Now above the line. It moves to below the line with D0 halved or D1 doubled."),
        ("P1", "Now below the line. It moves to above the line with D0 halved or D1 doubled."),
    ]


@given(small_rounds(), st.booleans())
def test_the_movers_are_those_found_by_keeping_each_other_weight(round_, has_budget):
    round_ = round_ if has_budget else changed(round_, {SETTINGS: {"budget": None}})

    def places(of):
        return {(r.proposal.id, r.side if has_budget else r.rank) for r in standing(of).rows}

    expected = {
        (i, f"{d.name} {change}")
        for d in round_.rubric.dimensions
        for change, weight in (("halved", d.weight / 2), ("doubled", d.weight * 2))
        for i, _ in places(changed(round_, {SETTINGS: {weight_field(d.id): plain(weight)}}))
        - places(round_)
    }
    found = {(m.proposal.id, c) for m in movers(round_) for cs in m.causes.values() for c in cs}
    assert found == expected
