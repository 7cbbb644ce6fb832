"""The panel in memos, the board pack and the record."""

import json

import pytest

from grant_evaluator.files.memo import memo
from grant_evaluator.files.panel.memo_parts import about_the_round
from grant_evaluator.files.record import record_document, record_json
from grant_evaluator.launcher import report
from tests.core.panel.panels import all_assigned, panel, reviewed
from tests.core.test_line import decided
from tests.fakes import NOW, Tab
from tests.files.panel.exchange import A, B, back, opened, wrote
from tests.files.panel.test_workbook import filled
from tests.made_up import AT, changed, worked_round

AIBS = {
    "Innovation": 0.4244,
    "Approach": 0.21,
    "Investig": 0.2259,
    "Signif": 0.404,
    "Impact": 0.175,
}
INTERESTS = {
    "P": {"reviews/rev-d/conflict_of_interest": "Chairs it", "reviews/rev-d/notes/merit": "Superb"},
    "Q": {"exclusion": {"kind": "interest", "reason": "Our tenant"}},
}


def documents(round_):
    return "\n".join(
        [*(memo(round_, p, NOW) for p in round_.proposals), *about_the_round(round_, "##")]
    )


def test_the_memo_shows_each_score_and_records_both_kinds_of_interest():
    text = documents(changed(reviewed({"P": "23?4", "Q": "1"}), INTERESTS))
    for expected in (
        *("Merit: 2.5", "Scored by 2 of 3", "**Reviewer C:** Unknown"),
        *(
            "**Conflict of interest:** Reviewer D (Chairs it)",
            "the funder has an interest (Our tenant)",
        ),
        "| Q | The funder | Our tenant |",
    ):
        assert expected in text
    assert "Superb" not in text


def test_an_agreed_score_shows_with_its_reason_and_the_individual_scores():
    text = documents(
        changed(reviewed({"P": "04"}), {"P": {"agreed/merit": {"score": 3, "reason": "Visited"}}})
    )
    assert all(
        part in text for part in ("Agreed by the panel: 3", "> Visited", "**Reviewer A:** 0")
    )


def test_without_names_nothing_says_who_a_reviewer_is():
    round_ = changed(
        reviewed({"P": "23?4", "Q": "1"}), {**INTERESTS, "": {"panel/hide_names": True}}
    )
    text = documents(round_)
    assert not any(word in text for word in ("Reviewer A", "Reviewer D", "Chairs it"))
    assert "Conflict of interest:** Reviewer 5" in text


def test_without_names_a_correction_does_not_name_the_file_that_brought_it():
    round_ = changed(
        decided(reviewed({"P": "23"}), "P", "decline"), {"": {"panel/hide_names": True}}
    )
    tab = Tab.holding(round_)
    tab.bring(b"Title,Reviewer,Merit\nP,Reviewer A,4\n", "From Reviewer A.csv")
    text = documents(tab.round)
    assert "from 2 to 4" in text
    assert "Reviewer A" not in text


def test_a_score_is_its_reviewers_whoever_entered_it():
    round_ = changed(reviewed({"P": "23"}), {"P": {f"reviews/{A}/sources/merit": "Page 2"}})
    assert "Page 2 (scored by Reviewer A on" in documents(round_)


@pytest.mark.parametrize(
    "settings", [{}, {"reviewers/me": "The officer", "panel/hide_names": True}]
)
def test_an_officer_with_no_name_or_a_hidden_one_does_not_sign_decisions(settings):
    round_ = decided(changed(reviewed({"P": "23"}), {"": settings}), "P", "decline")
    assert "Recorded on 1 March" in documents(round_)


def test_a_solo_round_has_no_panel_in_any_document():
    assert "panel" not in documents(worked_round()).casefold()
    assert "agreement" not in record_document(worked_round(), AT)


def test_report_gives_the_agreement_of_the_aibs_reviews(public_data, capsysbinary):
    assert (
        report.run(
            [public_data / "aibs_reviews.csv"], "json", public_data / "aibs_rubric.json", None
        )
        == 0
    )
    assert json.loads(capsysbinary.readouterr().out)["agreement"] == pytest.approx(AIBS, abs=5e-5)


def test_report_merges_returned_files_whichever_is_named_first(tmp_path, capsysbinary):
    round_ = all_assigned(panel())
    files = {
        "a.xlsx": filled(round_, C2=1),
        "b.json": back(wrote(opened(round_, B), "P", "scores/depth", 4)),
        "round.json": record_json(round_, AT),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert report.run([tmp_path / name for name in files], "json", None, None) == 0
    reviews = json.loads(capsysbinary.readouterr().out)["proposals"][0]["reviews"]
    assert [reviews[r]["scores"] for r in (A, B)] == [{"depth": 1}, {"depth": 4}]
