"""Sharing proposals out among reviewers."""

from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grant_evaluator.core.panel.assigning import assignments, shortfalls
from grant_evaluator.core.panel.roster import REVIEWS_EACH, SITTING_OUT, workloads
from grant_evaluator.core.panel.sharing_out import Need, shared_out
from grant_evaluator.core.problem import Problem
from tests.core.panel.panels import panel
from tests.made_up import changed

REVIEWERS = "abcd"
some = st.frozensets(st.sampled_from(REVIEWERS), max_size=3)
needs = st.builds(
    lambda kept, barred: Need(frozenset(sorted(kept - barred)[:1]), barred), some, some
)


def loads(teams):
    return sorted(Counter(r for team in teams for r in team).values(), reverse=True)


def assigned(round_, each, **options):
    return changed(round_, {"": {REVIEWS_EACH: each}, **assignments(round_, each, **options)})


def teams(round_):
    return {p.id: {r.reviewer for r in p.counted_reviews if r.assigned} for p in round_.proposals}


@settings(max_examples=300)
@given(st.lists(needs, min_size=1, max_size=5), st.integers(1, 3))
def test_no_split_that_avoids_the_conflicts_is_more_even(wanted, each):
    def possible(need):
        free = sorted(set(REVIEWERS) - need.barred - need.kept)
        return [
            need.kept.union(c) for c in combinations(free, min(each - len(need.kept), len(free)))
        ]

    found = shared_out({str(n): need for n, need in enumerate(wanted)}, REVIEWERS, each).values()
    assert all(team in possible(need) for team, need in zip(found, wanted, strict=True))
    assert loads(found) == min(map(loads, product(*map(possible, wanted))))


@pytest.mark.parametrize(("reviewers", "each"), [(6, 3), (6, 2), (9, 3), (4, 2)])
def test_everyone_reviews_with_everyone_about_as_often(reviewers, each):
    free = {str(n): Need(frozenset(), frozenset()) for n in range(80)}
    found = shared_out(free, [f"r{n}" for n in range(reviewers)], each).values()
    pairs = Counter(pair for team in found for pair in combinations(sorted(team), 2))
    assert len(pairs) == reviewers * (reviewers - 1) // 2
    assert max(pairs.values()) - min(pairs.values()) <= 4


def test_too_few_reviewers_is_refused_with_the_reason():
    with pytest.raises(Problem, match="needs 4 reviews, and 3 reviewers take assignments"):
        assignments(panel(), 4)


def test_a_proposal_that_conflicts_leave_short_gets_all_it_can_and_names_them():
    round_ = assigned(changed(panel(), {"P": {"reviews/rev-a/conflict_of_interest": ""}}), 3)
    assert teams(round_)["P"] == {"rev-b", "rev-c"}
    assert [(s.proposal.id, s.assigned, s.barred) for s in shortfalls(round_)] == [
        ("P", 2, ["rev-a"])
    ]


def test_assigning_again_only_fills_the_gap_that_a_declared_conflict_left():
    round_ = assigned(panel("abcd", "PQRS"), 2)
    assert assignments(round_, 2) == {}
    leaver = min(teams(round_)["P"])
    round_ = changed(round_, {"P": {f"reviews/{leaver}/conflict_of_interest": "Trustee"}})
    assert list(assignments(round_, 2)) == ["P"]
    assert len(teams(assigned(round_, 2))["P"] - {leaver}) == 2


@pytest.mark.parametrize("afresh", [False, True])
def test_one_who_sits_out_keeps_only_what_they_have_begun(afresh):
    round_ = assigned(panel("abc", "PQRSTU"), 2)
    begun = workloads(round_)["rev-a"].assigned[0].id
    round_ = changed(
        round_, {"": {SITTING_OUT: ["me", "rev-a"]}, begun: {"reviews/rev-a/scores/depth": 0}}
    )
    after = assigned(round_, 2, afresh=afresh)
    assert [p.id for p in workloads(after)["rev-a"].assigned] == [begun]
    assert not shortfalls(after)


def test_an_excluded_proposal_and_the_unnamed_officer_get_no_assignment():
    round_ = assigned(changed(panel(), {"Q": {"exclusion": {"kind": "interest"}}}), 3)
    assert teams(round_) == {"P": {"rev-a", "rev-b", "rev-c"}, "Q": set()}
