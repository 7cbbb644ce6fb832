"""Importing merges and never wipes."""

import json

from grant_evaluator.core import words
from grant_evaluator.files.download import Download
from grant_evaluator.files.drafts import SET_TEXT, Draft
from grant_evaluator.files.record import record_json
from grant_evaluator.files.rescue import FORMAT
from tests.fakes import DictStorage, Tab, size_of
from tests.made_up import AT, ME, changed, empty_round, large_round, with_proposal, worked_round

BACKUP = record_json(worked_round(), AT)


def titles(tab):
    return sorted(proposal.title for proposal in tab.round.proposals)


def test_an_untouched_profile_adopts_the_round_and_its_sole_reviewer(tab):
    assert tab.preview(BACKUP).plan.questions == []
    tab.do("importing.apply")
    assert (tab.app.me, tab.round.has_panel, tab.app.rounds.every_key()) == (ME, False, ["round"])


def test_the_preview_changes_nothing_and_says_what_will(tab):
    stored = dict(tab.storage.texts)
    assert tab.preview(BACKUP).summary.lines == ["7 new proposals.", "63 scores."]
    tab.do("importing.cancel")
    assert tab.storage.texts == stored


def test_restoring_beside_other_work_does_not_make_a_panel_of_two(tab):
    tab.do("scoring.give", tab.add("Mine"), "team", "4")
    assert [q.prompt for q in tab.preview(BACKUP).plan.questions][-1] == "Which reviewer are you?"
    tab.do("importing.apply")
    assert titles(tab) == [*"ABCDEFG", "Mine"]
    assert not tab.round.has_panel
    assert tab.round.proposal("A").review(tab.app.me).scores["depth"] == 4
    assert tab.preview(BACKUP).summary.lines == ["Nothing new: all of it is here already."]


def test_two_machines_can_pass_their_work_back_and_forth(tab):
    first = Tab.holding(worked_round())
    tab.add("Mine")
    tab.bring(first.backup())
    tab.do("scoring.give", "C", "cost", "4")
    first.bring(tab.backup())
    assert (titles(first), first.round.has_panel) == (titles(tab), False)
    assert words.range_text(first.round.result(first.round.proposal("C"))) == "2.78 – 3.22"


def test_someone_elses_scores_stay_theirs(tab):
    tab.add("Mine")
    tab.bring(BACKUP, who="+")
    assert tab.round.has_panel
    assert not tab.round.proposal("A").review(tab.app.me).scores


def test_a_file_with_another_rubric_opens_as_its_own_round(tab):
    tab.add("Mine")
    other = with_proposal(empty_round({"dimensions": [{"name": "Need"}]}), "Theirs", "3")
    tab.bring(record_json(other, AT))
    assert (titles(tab), len(tab.app.rounds.every_key())) == (["Theirs"], 2)


def test_amounts_keep_their_currency_in_another_round(tab):
    tab.do("proposals.set_amount", tab.add("Mine"), "£500")
    tab.bring(BACKUP)
    assert tab.view.money(4_800_000, tab.round.proposal("A")) == "$48,000"


def test_a_file_twice_and_then_an_older_copy_leaves_the_newest_values(tab):
    first = Tab.holding(worked_round())
    older = first.backup()
    first.do("scoring.give", "A", "team", "0")
    for data in (first.backup(), first.backup(), older):
        tab.bring(data)
    assert tab.round.logs == first.round.logs


def test_an_import_can_be_undone_and_made_again():
    tab = Tab.holding(worked_round())
    later = record_json(with_proposal(changed(tab.round, {"A": {"title": "A2"}}), "H"), AT)
    for _ in range(2):
        tab.bring(later)
        assert titles(tab) == ["A2", *"BCDEFGH"]
        tab.do("history.undo")
        assert (titles(tab), tab.round.deleted) == ([*"ABCDEFG"], [])


def with_a_conflict():
    tab = Tab.holding(worked_round())
    elsewhere = Tab.holding(tab.round)
    tab.do("scoring.give", "A", "team", "0")
    elsewhere.do("scoring.give", "A", "team", "1")
    tab.bring(elsewhere.backup())
    return tab


def test_a_conflict_shows_both_values_for_a_choice():
    tab = with_a_conflict()
    assert "A: Team and track record score" in tab.text()
    assert words.range_text(tab.round.result(tab.round.proposal("A"))) == "3.22 – 3.67"
    tab.do("history.settle", *tab.round.conflicts[0], "1")
    assert (tab.round.conflicts, tab.round.proposal("A").review(ME).scores["team"]) == ([], 1)


def test_one_bad_file_does_not_hold_up_the_others(tab):
    tab.do("importing.open_files", [Download("bad.json", b"{"), Download("good.json", BACKUP)])
    assert "bad.json, line 1" in tab.text()
    tab.do("importing.apply")
    assert len(tab.round.proposals) == 7


def test_an_import_that_will_not_fit_says_so_and_can_be_opened_unsaved():
    tab = Tab(DictStorage(capacity=10_000))
    tab.add("Mine")
    stored = dict(tab.storage.texts)
    tab.preview(record_json(large_round(60), AT))
    assert "This will not fit" in tab.text()
    tab.do("importing.apply")
    assert tab.storage.texts == stored
    assert "Your latest work is not saved" in tab.text()
    assert len(json.loads(tab.backup())["proposals"]) == 61


def test_a_rescue_file_brings_back_every_round_and_what_was_being_typed(tab):
    broken = Tab.holding(worked_round())
    broken.do("rounds.create", {"name": "Autumn", "from": ""})
    proposal_id = broken.add("Half typed")
    broken.app.type("summary", Draft("So far", (SET_TEXT, proposal_id, "summary")))
    tab.bring(
        json.dumps({"format": FORMAT, "version": 1, "storage": broken.storage.texts}).encode()
    )
    rounds = {r.name: r for r in (tab.app.seat(key).round for key in tab.app.rounds.every_key())}
    assert len(rounds[""].proposals) == 7
    assert [p.summary for p in rounds["Autumn"].proposals] == ["So far"]


def test_two_thousand_proposals_with_six_thousand_reviews_fit_safaris_half():
    assert size_of(Tab.holding(large_round(2000, 3)).storage.texts) < 5 * 2**20 / 2


RESCALE = {"min": "1", "max": "9", "step": "1", "better": "lower"}


def rescaled(tab):
    tab.do("rubric.rescale", RESCALE)
    tab.do("rubric.confirm")
    return tab


def test_scores_given_before_a_change_of_scale_was_seen_are_converted_both_ways():
    old, new = Tab.holding(round_ := worked_round()), rescaled(Tab.holding(round_))
    old.do("scoring.give", "C", "cost", "4")
    old.do("scoring.give", "A", "team", "0")
    from_old, from_new = old.backup(), new.backup()
    new.bring(from_old)
    old.bring(from_new)
    for tab in (old, new):
        assert tab.round.proposal("C").review(ME).scores["cost"] == 1
        assert tab.round.proposal("A").review(ME).scores["team"] == 9
        assert tab.round.conflicts == []


def test_a_conflict_is_neither_rescaled_away_nor_undone_into_a_third_value():
    tab = with_a_conflict()
    assert "Choose between them first" in tab.refusal("rubric.rescale", RESCALE)
    tab.do("history.settle", *tab.round.conflicts[0], "1")
    assert not tab.view.toast.can_undo


def test_a_panels_backup_brought_in_twice_counts_my_review_once(tab):
    backup = record_json(large_round(3, 2), AT)
    tab.add("Mine")
    tab.bring(backup, who="r2")
    before = tab.round
    tab.bring(backup)
    assert tab.round is before


def test_a_merge_that_leaves_no_dimension_still_backs_up():
    two = with_proposal(empty_round({"dimensions": [{"name": "A"}, {"name": "B"}]}), "P")
    tab, elsewhere = Tab.holding(two), Tab.holding(two)
    tab.do("rubric.remove", "a")
    elsewhere.do("rubric.remove", "b")
    tab.bring(elsewhere.backup())
    restored = Tab()
    restored.bring(tab.backup())
    assert titles(restored) == ["P"]
    assert "Add a dimension" in restored.text("rubric")
