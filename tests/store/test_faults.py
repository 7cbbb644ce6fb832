"""What goes wrong with storage, and what the user gets."""

import json

import pytest

from grant_evaluator.files import stored
from grant_evaluator.files.drafts import SET_TEXT, Draft
from tests.fakes import Tab, size_of
from tests.made_up import ME, worked_round

KEY_OF_A = stored.Address("round", "A").key
SETTINGS_KEY = stored.Address("round", "").key


@pytest.fixture
def tab():
    return Tab.holding(worked_round())


def test_two_tabs_that_have_not_heard_each_other_keep_both_edits(tab):
    other = Tab(tab.storage)
    tab.do(SET_TEXT, "A", "applicant", "First tab")
    other.do(SET_TEXT, "A", "summary", "Second tab")
    proposal = Tab(tab.storage).round.proposal("A")
    assert (proposal.applicant, proposal.summary) == ("First tab", "Second tab")


def test_a_tab_whose_write_lost_a_race_writes_again(tab):
    other, before = Tab(tab.storage), tab.storage.texts[KEY_OF_A]
    tab.do(SET_TEXT, "A", "applicant", "First tab")
    # The other tab's view of the storage lags behind, as it can between processes.
    tab.storage.texts[KEY_OF_A] = before
    other.do(SET_TEXT, "A", "summary", "Second tab")
    tab.hear()
    proposal = Tab(tab.storage).round.proposal("A")
    assert (proposal.applicant, proposal.summary) == ("First tab", "Second tab")


def test_typing_never_silently_replaces_what_another_tab_wrote_meanwhile(tab):
    other = Tab(tab.storage)
    note = f"reviews/{ME}/notes/team"
    tab.app.type("note", Draft("Mine", (SET_TEXT, "A", note)))
    other.do(SET_TEXT, "A", note, "Theirs")
    tab.hear()
    assert set(tab.round.proposal("A").review(ME).notes["team"].split()) == {"Mine", "Theirs"}


def test_full_storage_keeps_the_work_on_screen_and_saves_it_once_there_is_room(tab):
    tab.storage.capacity = size_of(tab.storage.texts)
    before = dict(tab.storage.texts)
    tab.do(SET_TEXT, "A", "summary", "New words")
    assert tab.storage.texts == before
    assert "Not saved" in tab.text()
    assert "Saved" not in tab.text()
    assert b"New words" in tab.backup()
    tab.storage.capacity *= 2
    tab.do(SET_TEXT, "B", "summary", "More")
    assert "Saved in this browser" in tab.text()
    assert Tab(tab.storage).round.proposal("A").summary == "New words"


def test_an_unsaved_round_is_still_there_after_a_visit_to_another(tab):
    tab.storage.is_blocked = True
    tab.do(SET_TEXT, "A", "summary", "New words")
    tab.do("rounds.create", {"name": "Autumn", "from": ""})
    tab.do("rounds.switch", "round")
    assert tab.round.proposal("A").summary == "New words"


def test_storage_that_is_filling_up_warns_early(tab):
    tab.storage.capacity = size_of(tab.storage.texts) * 4 // 3
    assert "75% full" in tab.text()


@pytest.mark.parametrize(
    "spoil", [lambda t: t[:-8], lambda _: "{oops", lambda _: "", lambda t: t[:40] + "䅁" + t[41:]]
)
def test_one_damaged_key_leaves_the_rest_and_a_backup_mends_it(tab, spoil):
    backup = tab.backup()
    damaged = tab.storage.texts[KEY_OF_A] = spoil(tab.storage.texts[KEY_OF_A])
    for _ in range(2):
        reopened = Tab(tab.storage)
        assert len(reopened.round.proposals) == 6
        assert "could not be read" in reopened.text()
    assert list(json.loads(reopened.download("exporting.download_damaged").data).values()) == [
        damaged
    ]
    reopened.bring(backup)
    reopened.do("exporting.discard_damaged")
    assert (len(reopened.round.proposals), reopened.app.rounds.damaged) == (7, {})


def test_damaged_settings_leave_the_proposals_to_work_on(tab):
    tab.storage.texts[SETTINGS_KEY] = "oops"
    reopened = Tab(tab.storage)
    assert "2.33 – 3.22" in reopened.text("compare")
    reopened.do("scoring.give", "C", "cost", "4")
    assert "2.78 – 3.22" in Tab(tab.storage).text("compare")


def test_damaged_text_with_no_room_to_set_it_aside_is_never_overwritten(tab):
    backup = tab.backup()
    tab.storage.texts[KEY_OF_A] = "x" * 5000
    tab.storage.capacity = size_of(tab.storage.texts) + 100
    Tab(tab.storage).bring(backup)
    assert tab.storage.texts[KEY_OF_A] == "x" * 5000


@pytest.mark.parametrize("is_open_already", [False, True])
def test_data_from_a_newer_version_is_never_overwritten(tab, is_open_already):
    tab.storage.texts[KEY_OF_A] = "2" + tab.storage.texts[KEY_OF_A][1:]
    before = dict(tab.storage.texts)
    old_app = tab if is_open_already else Tab(tab.storage)
    old_app.refusal("scoring.give", "A", "team", "0")
    assert "newer Grant Evaluator" in old_app.refusal("proposals.new")
    assert "Read-only" in old_app.text("compare")
    assert len(old_app.round.proposals) == 7
    assert tab.storage.texts == before


def test_a_browser_cleared_under_an_open_page_gets_everything_back_at_the_next_edit(tab):
    tab.storage.texts = {}
    tab.do("scoring.give", "A", "team", "0")
    assert Tab(tab.storage).round.logs == tab.round.logs


def test_persistent_storage_is_asked_for_once_there_is_work():
    tab = Tab()
    assert not tab.host.has_asked_to_persist
    tab.add("First")
    assert tab.host.has_asked_to_persist


def test_a_backup_restores_the_rubric_that_damaged_settings_lost(tab):
    tab.do("rubric.rescale", {"min": "0", "max": "8", "step": "1", "better": "higher"})
    tab.do("rubric.confirm")
    tab.do("rubric.add", {"name": "Fit"})
    backup = tab.backup()
    tab.storage.texts[SETTINGS_KEY] = "oops"
    reopened = Tab(tab.storage)
    reopened.bring(backup)
    for round_ in (reopened.round, Tab(tab.storage).round):
        assert round_.conflicts == []
        assert (round_.rubric.scale, round_.rubric.dimensions) == (
            tab.round.rubric.scale,
            tab.round.rubric.dimensions,
        )
        assert (
            round_.result(round_.proposal("A")).low == tab.round.result(tab.round.proposal("A")).low
        )


def test_making_room_in_another_round_saves_the_latest_text_not_the_last_draft(tab):
    tab.do("rounds.create", {"name": "Old", "from": ""})
    old = tab.round.key
    tab.do("rounds.switch", "round")
    tab.app.type("summary", Draft("First", (SET_TEXT, "A", "summary")))
    tab.storage.capacity = size_of(tab.storage.texts)
    tab.app.type("summary", Draft("First, and much more", (SET_TEXT, "A", "summary")))
    tab.do("rounds.switch", old)
    assert b"much more" in tab.download("exporting.download_unsaved").data
    tab.do("rounds.remove_empty")
    assert tab.app.all_saved
    assert Tab(tab.storage).round.proposal("A").summary == "First, and much more"


def test_undoing_a_new_proposal_does_not_hide_another_tabs_work_on_it(tab):
    tab.do("proposals.new")
    Tab(tab.storage).do(SET_TEXT, tab.view.route[1], "title", "Worked on")
    tab.hear()
    tab.do("history.undo")
    assert [proposal.title for proposal in tab.round.deleted] == ["Worked on"]
