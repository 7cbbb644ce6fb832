"""Adding, scoring, removing and finding proposals."""

import io
import json
import zipfile

import pytest

from grant_evaluator.core import limits
from grant_evaluator.core.standing import standing
from grant_evaluator.files import stored
from grant_evaluator.files.drafts import SET_TEXT, Draft
from grant_evaluator.ui.finding import found
from tests.fakes import Tab
from tests.made_up import ME, WORKED, changed, large_round, with_proposal, worked_round


@pytest.fixture
def worked():
    return Tab.holding(worked_round())


def stored_text(tab):
    logs = [stored.unpacked(t) for key, t in tab.storage.texts.items() if stored.address_of(key)]
    return repr([log.edits for log in logs]) + repr(tab.storage.texts)


def test_a_first_visit_shows_no_round_panel_or_budget(tab):
    tab.add("First")
    for route in ("score", "compare"):
        text = tab.text(route).lower()
        assert not [word for word in ("panel", "reviewer", "unnamed round") if word in text]


def test_the_example_is_the_worked_round_and_one_click_removes_it(tab):
    tab.add("Mine")
    tab.do("proposals.add_example")
    examples = [p for p in tab.round.proposals if p.is_example]
    worked = worked_round()
    assert [p.scores(tab.round.rubric) for p in examples] == [
        p.scores(worked.rubric) for p in worked.proposals
    ]
    tab.do("typing.set_text", examples[0].id, "title", "Now my own")
    tab.do("proposals.remove_example")
    assert [p.title for p in tab.round.proposals] == ["Mine"]
    assert [p.title for p in tab.round.deleted] == ["Now my own"]
    assert "Riverbend" in stored_text(tab)
    assert "Harbour" not in stored_text(tab)


def test_a_duplicate_has_the_scores_and_is_its_own_proposal(worked):
    worked.do("proposals.duplicate", "C")
    copy = worked.round.proposals[-1]
    worked.do("scoring.give", copy.id, "depth", "0")
    assert (copy.title, copy.reviews) == ("C (copy)", worked.round.proposal("C").reviews)


def test_undo_takes_back_each_step_in_turn(worked):
    worked.do("scoring.give", "A", "depth", "0")
    worked.do("proposals.delete", "A")
    worked.do("history.undo")
    assert worked.round.proposal("A").review(ME).scores["depth"] == 0
    worked.do("history.undo")
    assert worked.round.proposal("A").review(ME).scores["depth"] == 4


def test_deleting_for_good_erases_drafts_too_and_no_backup_brings_it_back(worked):
    worked.do("typing.set_text", "A", "summary", "Secret")
    backup = worked.backup()
    worked.app.type("f-A-exclude-reason", Draft("Secret draft"))
    worked.do("proposals.delete", "A")
    worked.do("proposals.erase", "A")
    worked.do("history.undo")
    worked.bring(backup)
    assert "A" not in {p.id for p in [*worked.round.proposals, *worked.round.deleted]}
    assert "Secret" not in stored_text(worked) + worked.backup().decode()


def test_typing_is_one_edit_and_survives_a_crash(worked):
    before = worked.round.edit_count
    for text in ("S", "So", "So far"):
        worked.app.type("summary", Draft(text, (SET_TEXT, "A", "summary")))
    reopened = Tab(worked.storage)
    assert (reopened.round.proposal("A").summary, reopened.round.edit_count) == (
        "So far",
        before + 1,
    )
    assert not [key for key in worked.storage.texts if key.startswith(stored.DRAFTS)]


def test_an_amount_that_cannot_be_read_stays_in_its_field_with_the_reason(worked):
    worked.app.type("f-A-amount", Draft("lots", ("proposals.set_amount", "A")))
    for tab in (worked, Tab(worked.storage)):
        assert 'value="lots"' in tab.html("score", "A")
        assert "f-A-amount" in tab.view.errors
        assert tab.round.proposal("A").ask == 4_800_000


def test_text_that_no_backup_could_hold_is_refused(worked):
    assert "limit" in worked.refusal(SET_TEXT, "A", "summary", "x" * (limits.TEXT_LENGTH + 1))


def test_the_first_amount_sets_the_currency_and_a_later_one_only_its_own(tab):
    first, second = tab.add("First"), tab.add("Second")
    tab.do("proposals.set_amount", first, "£12,500")
    tab.do("proposals.set_amount", second, "300 €")
    assert [tab.view.money(p.ask, p) for p in tab.round.proposals] == ["£12,500", "€300"]


def test_an_ineligible_proposal_stays_on_record_and_leaves_the_ranking(worked):
    worked.do("proposals.exclude", "A", {"kind": "ineligible", "reason": "Outside our area"})
    ranks = {row.proposal.id: row.rank and str(row.rank) for row in standing(worked.round).rows}
    assert (ranks["A"], ranks["B"], ranks["G"]) == (None, "1", "6")
    assert "Ineligible (Outside our area)" in worked.text("compare")
    assert json.loads(worked.backup())["proposals"][0]["result"]["best_rank"] is None


def test_next_unscored_wraps_round_and_skips_what_is_finished_or_out():
    round_ = with_proposal(worked_round(), "Out", exclusion={"kind": "withdrawn"})
    tab = Tab.holding(changed(round_, {"B": {"reviews/me/scores/team": None}}))
    tab.do("scoring.next_unscored", "C")
    assert tab.view.route == ("score", "B")
    tab.do("scoring.give", "B", "team", "unknown")
    tab.do("scoring.next_unscored", "B")
    assert "You have answered everything" in tab.text()


def test_a_filter_hides_rows_and_changes_no_figure(worked):
    worked.do("view.filter_by", "unknowns")
    assert [proposal.id for proposal in found(worked.view)] == ["C", "E", "G"]
    assert WORKED["C"][4] in worked.text("compare")


def test_the_list_always_shows_the_open_proposal():
    tab = Tab.holding(large_round(250))
    last = tab.round.proposals[-1]
    assert f'id="item-{last.id}"' in tab.html("score", last.id)


def test_every_memo_downloads_in_one_archive(worked):
    packed = zipfile.ZipFile(io.BytesIO(worked.download("exporting.download_memos").data))
    assert packed.namelist() == [f"{title} memo.md" for title in WORKED]
    assert "2.33 – 3.22" in packed.read("C memo.md").decode()


def test_the_header_counts_changes_since_the_last_backup(worked):
    assert "no backup yet" in worked.text()
    worked.backup()
    worked.do("scoring.give", "A", "depth", "0")
    assert "Saved in this browser · last backup today, 1 change since" in worked.text()


def test_no_amount_changes_currency_by_the_way(tab):
    first, second = tab.add("First"), tab.add("Second")
    tab.do("proposals.set_amount", first, "£100")
    tab.do("proposals.delete", first)
    tab.do("proposals.set_amount", second, "$500")
    tab.do("proposals.restore", first)
    assert [tab.view.money(p.ask, p) for p in tab.round.proposals] == ["£100", "$500"]


def test_erasing_does_not_hide_changes_since_the_backup(worked):
    worked.backup()
    worked.do("proposals.delete", "A")
    worked.do("proposals.erase", "A")
    assert "2 changes since" in worked.text()
