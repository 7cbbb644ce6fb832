"""Merging returned files into their round."""

import json
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import rescaling
from grant_evaluator.files.panel.packet import packet_for
from grant_evaluator.files.record import record_json
from tests.core.panel.panels import all_assigned, panel
from tests.files.panel.exchange import A, B, back, opened, plan_of, sent, state, taken, wrote
from tests.made_up import AT, changed, with_proposal

ROUND = all_assigned(panel())
CLOCKS = st.sampled_from(["1999-01-01T00:00:00Z", "2026-03-01T09:00:00Z", "2099-01-01T00:00:00Z"])
WRITES = st.one_of(
    st.tuples(st.just("scores/depth"), st.sampled_from([0, 2, 4, "unknown", None])),
    st.tuples(st.just("notes/depth"), st.sampled_from(["Thin", "Sound", None])),
    st.tuples(st.just("conflict_of_interest"), st.sampled_from(["Trustee", "Donor", None])),
)


@cache
def packet_of(reviewer):
    return opened(ROUND, reviewer)


@st.composite
def returned_files(draw):
    """A file after every edit, from one reviewer on two machines and another on one."""
    machines, files = [packet_of(A), packet_of(A), packet_of(B)], []
    for n, (field, value), at in draw(
        st.lists(st.tuples(st.integers(0, 2), WRITES, CLOCKS), min_size=3, max_size=7)
    ):
        machines[n] = wrote(machines[n], "P", field, value, at)
        files.append(back(machines[n]))
    return files


@given(returned_files(), st.randoms())
def test_merging_is_commutative_with_wrong_clocks_too(files, chance):
    assert taken(ROUND, *files).logs == taken(ROUND, *chance.sample(files, len(files))).logs


@given(returned_files())
def test_merging_is_associative(files):
    first, second, third = (taken(ROUND, *files[n::3]) for n in range(3))
    left, right = (
        first.merged(second.logs).merged(third.logs),
        first.merged(second.merged(third.logs).logs),
    )
    assert left.logs == right.logs == taken(ROUND, *files).logs


@given(returned_files())
def test_merging_is_idempotent(files):
    once = taken(ROUND, *files)
    assert taken(once, *files) is once


@given(returned_files())
def test_a_new_scale_leaves_the_result_the_same_in_any_order(files):
    round_ = changed(ROUND, rescaling(ROUND, Scale(1, 9), convert=True))
    once = taken(round_, *files)
    assert taken(once, *files) is once
    assert [p.scores(once.rubric) for p in once.proposals] == [
        p.scores(once.rubric) for p in taken(round_, *reversed(files)).proposals
    ]


def test_a_file_twice_and_then_an_older_copy_is_one_review_with_the_newest_values():
    older = wrote(packet_of(A), "P", "scores/depth", 1, "2099-01-01T00:00:00Z")
    newer = wrote(older, "P", "scores/depth", 3, "1999-01-01T00:00:00Z")
    round_ = taken(ROUND, back(newer), back(newer), back(older))
    assert [r.scores for r in round_.proposal("P").counted_reviews] == [{"depth": 3}, {}, {}]
    assert not round_.conflicts


def test_two_machines_that_disagree_are_a_conflict_to_choose():
    files = [back(wrote(packet_of(A), "P", "scores/depth", score)) for score in (1, 3)]
    assert taken(ROUND, *files).conflicts == [("P", f"reviews/{A}/scores/depth")]


def test_a_file_changes_only_its_own_reviewers_reviews():
    changes = {
        "": {"weights/depth": 9, "budget": 1, f"reviewers/{A}": "Chair"},
        "P": {
            "title": "Mine",
            "agreed/depth": {"score": 4},
            f"reviews/{B}/scores/depth": 0,
            f"reviews/{A}/assigned": None,
            f"reviews/{A}/scores/depth": 2,
        },
        "Q": {"erased": True},
        "New": {"position": 9, f"reviews/{A}/scores/depth": 4},
    }
    after = taken(ROUND, back(changed(packet_of(A), changes, by=B)))
    assert state(after) == state(changed(ROUND, {"P": {f"reviews/{A}/scores/depth": 2}}))
    assert after.log_of("P").latest(f"reviews/{A}/scores/depth").stamp.by == A


def test_a_packet_filled_in_by_hand_comes_in_with_or_without_its_history():
    document = json.loads(sent(ROUND))
    document["proposals"][0]["reviews"][A]["scores"] = {"depth": 2}
    document["proposals"][0]["title"] = "Mine"
    for history in (document["history"], []):
        after = taken(ROUND, json.dumps({**document, "history": history}).encode())
        assert (after.proposal("P").title, after.proposal("P").review(A).scores) == (
            "P",
            {"depth": 2},
        )


def test_only_the_officer_can_lift_a_conflict_of_interest_that_was_sent():
    declared = wrote(packet_of(A), "P", "conflict_of_interest", "Trustee")
    retracted = wrote(declared, "P", "conflict_of_interest", None)
    assert taken(ROUND, back(retracted)).proposal("P").review(A).counts
    plan = plan_of(back(retracted), taken(ROUND, back(declared)))
    assert plan.after.proposal("P").review(A).interest == "Trustee"
    assert "Only you can lift it" in " ".join(plan.notices)
    lifted = changed(plan.after, {"P": {f"reviews/{A}/conflict_of_interest": None}})
    assert taken(lifted, back(declared)).proposal("P").review(A).counts
    assert taken(declared, sent(lifted)).proposal("P").review(A).counts


def test_a_file_for_another_round_is_explained_and_waits():
    other = Round("other", ROUND.log, ROUND.on_record)
    (obstacle,) = plan_of(back(packet_of(A)), other).obstacles
    assert "Reviewer A for another round, “Spring round”" in str(obstacle)


def test_an_app_file_that_is_sent_back_is_explained_as_holding_no_work():
    packet = json.dumps(record_json(packet_for(ROUND, A, AT, in_app=True), AT).decode())
    page = f'<!doctype html><script type="application/json" id="embedded-packet">{packet}</script>'
    plan = plan_of(page.encode(), ROUND, "packet.html")
    assert plan.after is ROUND
    assert "Download my reviews" in plan.questions[0].details[0]


def test_a_file_that_lacks_a_later_assignment_says_so():
    round_ = all_assigned(with_proposal(ROUND, "Late"))
    assert "Assigned since this packet was made: “Late”" in " ".join(
        plan_of(back(packet_of(A)), round_).notices
    )


def test_an_older_rubric_is_explained():
    changes = {"rubric/dimensions/harm": None, "rubric/dimensions/fit": {"name": "Fit"}}
    said = " ".join(plan_of(back(packet_of(A)), changed(ROUND, {"": changes})).notices)
    assert "older rubric. It does not ask about Fit" in said
    assert "Its scores on Risk of harm no longer count" in said


def test_a_file_from_someone_not_on_the_panel_waits_for_the_officer():
    round_ = changed(ROUND, {"": {f"reviewers/{A}": None}})
    assert "not on this round's panel" in str(plan_of(back(packet_of(A)), round_).obstacles[0])
    assert taken(round_, back(packet_of(A)), stranger="add").reviewers[A] == "Reviewer A"
