"""Answers, decisions, history and letters, as a user meets them."""

import json

import pytest

from grant_evaluator.core.review import score_field
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.core.standing import standing
from grant_evaluator.launcher import report
from tests.fakes import Tab
from tests.made_up import changed, large_round, worked_round

ANSWER = {"text": "Nobody else", "source": "https://example.org/call", "date": "2026-03-10"}
FUND = {"kind": "fund", "award": "15,000", "reason": "A pilot", "conditions": "Share the data"}
EVIDENCE = score_field("me", "evidence")


@pytest.fixture
def tab():
    return Tab.holding(worked_round(200_000))


def memo(tab, proposal_id):
    return tab.download("exporting.download_memo", proposal_id).data.decode()


def test_a_scored_answer_closes_the_range_and_keeps_its_source_and_date(tab):
    tab.do("decide.asking.record", "C", "counterfactual", ANSWER | {"score": "4"})
    assert "goes from 2.33 – 3.22 to 2.78 – 3.22, and is now above the line" in tab.text()
    assert 'href="https://example.org/call"' in tab.html("score", "C")
    assert "Given by you, 14 March 2026" in tab.text()
    assert "**Answer of 10 March 2026** (https://example.org/call)" in memo(tab, "C")
    tab.do("history.undo")
    assert "Nobody else" not in tab.text("ask")


def test_an_answer_can_wait_for_its_score(tab):
    tab.do("decide.asking.record", "C", "cost", ANSWER | {"score": ""})
    assert "Score the answer" in tab.text("ask")


@pytest.mark.parametrize("fault", [{"text": " "}, {"date": "March"}, {"score": "5"}])
def test_a_faulty_answer_is_refused_whole(tab, fault):
    before = tab.round
    assert tab.refusal("decide.asking.record", "C", "cost", ANSWER | {"score": "4"} | fault)
    assert tab.round is before


def test_scoring_an_answer_after_a_deferral_needs_a_reason(tab):
    tab.do("decide.decisions.record", "C", {"kind": "defer", "reason": "Wait"})
    form = ANSWER | {"score": "4"}
    assert "reason" in tab.refusal("decide.asking.record", "C", "cost", form)
    tab.do("decide.asking.record", "C", "cost", form | {"why": "They answered"})
    assert "from unknown to 4, on 14 March 2026. Reason: They answered" in memo(tab, "C")


def test_the_copied_message_is_the_downloaded_one(tab):
    tab.do("decide.asking.copy_message", "E")
    assert tab.download("decide.asking.download_message", "E").data.decode() == tab.host.copied[0]


def test_overspending_is_shown_and_not_blocked(tab):
    tab.do("decide.decisions.record", "G", FUND | {"award": "210000"})
    assert "more than the $70,000 asked" in tab.view.toast.text
    assert "overspent by $10,000" in tab.view.toast.text
    assert "$210,000 awarded, overspent by $10,000" in tab.text("compare")
    tab.do("decide.decisions.take_back", "G")
    assert standing(tab.round).left == 200_000_00


@pytest.mark.parametrize("fault", [{"reason": ""}, {"award": ""}, {"award": "0"}, {"award": "€5"}])
def test_a_decision_needs_a_reason_and_an_award_in_the_asks_currency(tab, fault):
    assert tab.refusal("decide.decisions.record", "E", FUND | fault)
    assert tab.round.proposal("E").decision is None


def test_a_decision_keeps_what_it_was_made_on_until_it_is_made_again(tab):
    tab.do("decide.decisions.record", "C", FUND)
    tab.do("weights.set_weight", "evidence", "3")
    tab.do("decide.decisions.record", "C", FUND | {"reason": "Reworded", "basis": "then"})
    assert "Made on a result of 2.33 – 3.22. Since then the weight" in tab.text("score", "C")
    assert "Changed since" in tab.text("compare")
    tab.do("decide.decisions.record", "C", FUND | {"basis": "now"})
    assert "Changed since" not in tab.text("compare")


def test_a_whole_side_is_decided_in_one_step_that_spares_a_deferral(tab):
    tab.do("decide.decisions.record", "F", {"kind": "defer", "reason": "Wait"})
    tab.do("decide.decisions.open_for_all", "decline")
    assert "Decline 1 proposal G" in tab.text()
    tab.do("decide.decisions.record_for_all", "fund", "A B", {"reason": "Safe"})
    assert standing(tab.round).left == 92_000_00
    tab.do("history.undo")
    assert standing(tab.round).left == 200_000_00


def test_the_history_restores_a_value_and_asks_why_after_a_decision(tab):
    tab.do("scoring.give", "C", "evidence", "0")
    assert "Evidence score 2 Restore 0" in tab.text("history", "C")
    edit = tab.round.proposal("C").log.latest(EVIDENCE)
    tab.do("decide.decisions.record", "C", FUND)
    tab.do("decide.history.restore", "C", EVIDENCE, edit.id)
    assert tab.round.proposal("C").log.values[EVIDENCE] == 0
    tab.do("history.correct", {"why": "A slip"})
    assert "Evidence score Why: A slip 0 Restore 2" in tab.text("history", "C")


def test_a_template_is_refused_if_it_asks_for_what_a_letter_may_not_hold(tab):
    assert "{notes}" in tab.refusal("decide.letters.set_template", "undecided", "Hello {notes}")
    tab.do("decide.letters.set_template", "undecided", "You asked for {Asked}.")
    assert tab.download("decide.letters.download", "C").data == b"You asked for $35,000.\n"


def test_all_of_it_comes_back_from_a_reload_a_backup_and_the_command(tab, tmp_path, capfd):
    tab.do("scoring.give", "E", "team", "1")
    tab.do("decide.asking.record", "C", "cost", ANSWER | {"score": "4"})
    tab.do("decide.decisions.record", "E", FUND)
    tab.do("scoring.give", "E", "team", "3")
    tab.do("history.correct", {"why": "A new director"})
    tab.do("decide.letters.set_template", "fund", "{award}: {feedback}")
    tab.do("typing.set_text", "E", "feedback", "Well argued")
    written = tab.download("decide.packing.download").data
    assert b"from 1 to 3, on 14 March 2026. Reason: A new director" in written
    elsewhere = Tab()
    elsewhere.bring(tab.backup())
    for other in (Tab(tab.storage), elsewhere):
        assert other.download("decide.packing.download").data == written
        assert other.download("decide.letters.download", "E").data == b"$15,000: Well argued\n"

    (file := tmp_path / "round.json").write_bytes(tab.backup())
    assert report.run([file], "json", None, "123000") == 0
    lines = [p["result"]["line"] for p in json.loads(capfd.readouterr().out)["proposals"]]
    assert lines == ["above", "above", "below", "below", None, "below", "below"]


def test_the_barest_values_that_a_file_may_hold_crash_no_screen(tab):
    made_on = {"scale": {"min": 0, "max": 1}, "dimensions": []}
    bare = {"decision": {"kind": "fund", "award": None, "made_on": made_on}, "amount": None}
    changes = {
        SETTINGS: {"budget": 0, "templates/fund": ""},
        "C": bare | {"answers/cost": {}, "answers/gone": {"date": "soon"}},
        "E": {"answers/voice": {"date": "soon"}, "exclusion": {"kind": "interest"}},
    }
    tab = Tab.holding(changed(tab.round, changes, by="", at=""))
    for screen in ("compare", "ask", "pack", "letters", "score", "memo", "history"):
        for proposal_id in "CE":
            tab.html(screen, proposal_id)
            tab.do("decide.decisions.open_form", proposal_id)
            tab.do("decide.asking.open_form", proposal_id, "cost")


@pytest.mark.parametrize("screen", ["ask", "pack", "letters"])
def test_an_empty_round_offers_the_way_back(screen):
    assert "Back to the table" in Tab().text(screen)


def test_arriving_at_the_pack_by_any_way_shows_its_progress():
    tab = Tab.holding(large_round(20))
    assert "Laying out page 10 of 20" in list(tab.app.run(["view.arrive", "#/pack"]))
    assert tab.html().count('class="proposal-page"') == 20


def test_after_a_reload_a_large_pack_waits_to_be_asked_for():
    tab = Tab.holding(large_round(101))
    tab.view.route = ("pack",)
    assert "Lay out the pages" in tab.text()
    assert "Laying out page 50 of 101" in list(tab.app.run(["decide.packing.lay_out"]))
    assert tab.html().count('class="proposal-page"') == 101


def test_correcting_an_answers_source_corrects_the_score_that_took_it(tab):
    for source in ("The wrong call", "The right call"):
        tab.do("decide.asking.record", "C", "cost", {"text": "Ten", "source": source, "score": "3"})
    assert tab.round.proposal("C").review("me").sources == {"cost": "The right call"}
