"""Ranks, against the worked round and against trying every completion."""

from hypothesis import given

from grant_evaluator.core.standing import standing
from tests.core.decide.small_rounds import completions, small_rounds
from tests.made_up import WORKED, changed, empty_round, with_proposal, worked_round


def ranks(round_):
    return {row.proposal.id: row.rank and str(row.rank) for row in standing(round_).rows}


def test_the_worked_round_has_its_ranks_in_the_default_order():
    assert list(ranks(worked_round()).items()) == [(i, WORKED[i][4]) for i in "ABDCEFG"]


@given(small_rounds())
def test_a_rank_is_the_best_and_worst_place_over_every_completion(round_):
    places = {proposal.id: set() for proposal in round_.proposals}
    for merit in completions(round_):
        for i, own in merit.items():
            places[i].add(1 + sum(other > own for other in merit.values()))
    found = {row.proposal.id: row.rank for row in standing(round_).rows}
    assert found == {i: (min(taken), max(taken)) for i, taken in places.items()}


def test_a_tie_is_not_broken_by_rounding_and_is_listed_by_title():
    round_ = with_proposal(with_proposal(empty_round(), "b", "443332221"), "A", "122233344")
    assert list(ranks(round_).items()) == [("A", "1"), ("b", "1")]


def test_an_excluded_proposal_goes_last_and_takes_nobodys_place():
    found = ranks(changed(worked_round(), {"A": {"exclusion": {"kind": "withdrawn"}}}))
    assert (found["B"], list(found.items())[-1]) == ("1", ("A", None))
