"""Running a panel, as the officer and as a reviewer."""

import pytest

from grant_evaluator.core.panel.roster import available, workloads
from grant_evaluator.files.download import Download
from grant_evaluator.ui.panel.stages import STAGES
from tests.core.panel.panels import all_assigned, panel, reviewed
from tests.fakes import Tab
from tests.files.panel.exchange import A, B, state
from tests.made_up import changed, empty_round, with_proposal, worked_round


@pytest.fixture
def officer():
    return Tab.holding(all_assigned(panel()))


def app_file(officer, reviewer=A):
    return officer.download("panel.sending.download", reviewer, "html").data.decode()


def mine(reviewer):
    return reviewer.download("panel.sending.download_mine").data


def test_a_solo_reviewer_sees_none_of_this():
    tab = Tab.holding(worked_round())
    for route in ("score", "compare", "memo/A"):
        text = tab.text(route).casefold()
        assert not any(
            word in text for word in ("panel", "conflict of interest", "assigned", "packet")
        )


def test_pasted_names_are_added_once_and_the_officer_reviews_only_by_choice(tab):
    tab.do("panel.roster.add", {"names": "Reviewer A\n\n reviewer  a ; Reviewer B"})
    tab.do("panel.roster.rename", tab.app.me, "The officer")
    assert (len(tab.round.reviewers), len(available(tab.round))) == (3, 2)
    assert "already" in tab.refusal("panel.roster.add", {"names": "REVIEWER B"})
    assert "another" in tab.refusal("panel.roster.rename", tab.app.me, "Reviewer B")
    tab.do("panel.roster.set_reviewing", tab.app.me, "on")
    assert tab.app.me in available(tab.round)


def test_only_a_reviewer_with_no_work_can_be_removed(officer):
    officer.app.change({"P": {f"reviews/{A}/scores/depth": 0}})
    assert "stay on record" in officer.refusal("panel.roster.remove", A)
    officer.do("panel.roster.remove", B)
    assert B not in workloads(officer.round)


@pytest.mark.parametrize("each", ["", "0", "-1", "2.5", "many", "9" * 5000])
def test_reviews_per_proposal_is_a_whole_number(officer, each):
    assert "whole number" in officer.refusal("panel.assigning.assign", {"each": each})


def test_a_conflict_of_interest_cannot_be_assigned_over_and_the_gap_is_explained(officer):
    officer.do("panel.interests.record", {"who": A, "proposal": "P", "reason": ""})
    assert "conflict of interest" in officer.refusal("panel.assigning.set_assigned", "P", A, "on")
    assert "“P” has 2. Ruled out: Reviewer A." in officer.text("panel", "assign")


def test_the_funders_own_interest_takes_a_proposal_out_of_the_ranking(officer):
    officer.do("panel.interests.record", {"who": "+", "proposal": "P", "reason": "Our tenant"})
    assert [p.id for p in officer.round.in_the_running] == ["Q"]


def test_two_packets_and_their_round_on_one_computer_do_not_mix(officer):
    first, second = app_file(officer, A), app_file(officer, B)
    Tab(officer.storage, first).do("scoring.give", "P", "depth", "4")
    other = Tab(officer.storage, second)
    assert "Reviews by Reviewer B" in other.text()
    assert list(other.round.proposal("P").reviews) == [B]
    again = Tab(officer.storage, first)
    assert again.round.proposal("P").review(A).scores == {"depth": 4}
    assert not again.app.seat("round").round.proposal("P").review(A).scores


def test_opening_the_same_file_again_changes_nothing(officer):
    file = app_file(officer)
    reviewer = Tab(packet=file)
    mine(reviewer)
    assert "with everything in it" in Tab(reviewer.storage, file).text()
    reviewer.do("scoring.give", "P", "depth", "4")
    assert "There are changes since" in reviewer.text()


def test_progress_says_who_still_owes_what(officer):
    reviewers = [Tab(packet=app_file(officer, r)) for r in (A, B)]
    for dimension_id in officer.round.rubric.by_id:
        reviewers[0].do("scoring.give", "P", dimension_id, "unknown")
    reviewers[1].do("panel.interests.declare", "Q", {"reason": "Trustee"})
    files = [mine(reviewers[0]), reviewers[1].backup()]
    officer.do(
        "importing.open_files", [Download(f"{n}.json", data) for n, data in enumerate(files)]
    )
    assert "They declare a conflict of interest in “Q”" in officer.text()
    officer.do("importing.apply")
    assert "1 of 5 reviews finished" in officer.text()
    officer.do("panel.sending.copy_reminder", A)
    assert "1 review from you:\n\n- Q\n" in officer.host.copied[0]


@pytest.mark.parametrize("again", [False, True])
def test_an_undone_import_neither_wipes_nor_disputes_the_reviewers_later_work(officer, again):
    reviewer = Tab(packet=app_file(officer))
    reviewer.do("scoring.give", "P", "depth", "1")
    reviewer.do("scoring.give", "P", "team", "2")
    first = mine(reviewer)
    officer.bring(first)
    officer.do("history.undo")
    if again:
        officer.bring(first)
        assert officer.round.proposal("P").review(A).scores == {"depth": 1, "team": 2}
    for score in (3, 4):
        reviewer.do("scoring.give", "P", "depth", str(score))
        reviewer = Tab(reviewer.storage, app_file(officer))
        officer.bring(mine(reviewer))
        for tab in (officer, reviewer):
            assert tab.round.proposal("P").review(A).scores == {"depth": score, "team": 2}
            assert not tab.round.conflicts


def test_an_agreed_score_needs_a_reason_and_leaves_the_individual_scores():
    tab = Tab.holding(reviewed({"P": "04"}))
    call = ("panel.meeting.agree", "P", "merit")
    assert "reason is needed" in tab.refusal(*call, {"score": "3", "reason": " "})
    assert "not on the scale" in tab.refusal(*call, {"score": "5", "reason": "Visited"})
    tab.do(*call, {"score": "0", "reason": "Visited"})
    assert tab.round.result(tab.round.proposal("P")).high == 0
    assert "Merit: 0, 4; agreed 0" in tab.text("meet")
    tab.do("panel.meeting.reopen", "P", "merit")
    assert tab.round.result(tab.round.proposal("P")).high == 2


def test_others_notes_are_folded_away_while_scoring():
    tab = Tab.holding(changed(reviewed({"P": "04"}), {"P": {f"reviews/{A}/notes/merit": "Superb"}}))
    assert "Superb" not in tab.text("score", "P")
    assert "Superb" in tab.text("meet", "P")


def test_a_backup_of_a_panel_comes_back_whole(officer, tab):
    officer.do("panel.roster.add", {"names": "Reviewer D"})
    officer.do("panel.assigning.assign", {"each": "2", "afresh": "on"})
    officer.do("panel.sending.share_detail", "applicant", "")
    officer.do("panel.sending.share_column", "Need", "on")
    officer.do("panel.roster.hide_names", "on")
    officer.do("panel.interests.declare", "P", {"reason": ""})
    officer.do("panel.meeting.agree", "Q", "depth", {"score": "2.5", "reason": "Visited"})
    tab.bring(officer.backup())
    assert state(tab.round) == state(officer.round)


@pytest.mark.parametrize(
    "round_",
    [
        worked_round(),
        panel(proposals=""),
        changed(
            all_assigned(reviewed({"P": "04", "Q": "1?"})),
            {
                "": {"panel/reviews_each": 0, "panel/sitting_out": ["nobody"], "budget": 0},
                "P": {"agreed/merit": {"score": 99}, "reviews/stranger/scores/merit": -5},
                "Q": {"title": "<b>bold</b>", "reviews/stranger/assigned": True},
            },
        ),
    ],
)
def test_every_screen_draws_whatever_the_round_holds(round_):
    tab = Tab.holding(round_)
    tab.view.opened = dict.fromkeys(
        ["shifts", "known-conflict", "no-split", "f-Q-assigned", "f-owes-stranger"], True
    )
    for route in [*STAGES.values(), ("panel",), ("meet", "P"), ("meet", "Q"), ("score", "P")]:
        assert "<b>bold" not in tab.html(*route)


def test_the_agreement_of_the_aibs_reviews_is_on_screen(tab, public_data):
    for name in ("aibs_rubric.json", "aibs_reviews.csv"):
        tab.bring((public_data / name).read_bytes(), name)
    text = tab.text("panel")
    for row in ("Innovation 0.42", "Approach 0.21", "Investig 0.23", "Signif 0.40", "Impact 0.1"):
        assert row in text


def test_an_officers_trial_scores_are_said_to_count_and_can_be_cleared():
    tab = Tab.holding(with_proposal(empty_round(), "P", "1--------"))
    tab.do("panel.roster.add", {"names": "Reviewer A"})
    tab.do("panel.roster.set_reviewing", "me", "")
    assert "Your own scores on 1 proposal count" in tab.text("panel", "reviewers")
    tab.do("panel.roster.clear_my_scores")
    assert tab.round.result(tab.round.proposal("P")).answered == 0
