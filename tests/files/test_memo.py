"""The memo on one proposal."""

import re

import pytest
from markdown import markdown

from grant_evaluator.core.caveats import CAVEATS
from grant_evaluator.core.review import note_field, score_field, source_field
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.memo import memo, memo_file
from grant_evaluator.files.pack import pack
from tests.core.test_line import decided
from tests.fakes import NOW
from tests.made_up import changed, empty_round, with_proposal, worked_round

AWKWARD = 'Women\'s "voice" <5% & more | less'


def memo_on(round_, proposal_id="C"):
    return memo(round_, round_.proposal(proposal_id), NOW)


def test_a_trustee_can_read_it_cold():
    round_ = worked_round()
    text, by_id = memo_on(round_), round_.rubric.by_id
    assert "**2.33 – 3.22** out of 4. The low end counts every unknown as 0" in text
    assert f"| Evidence | 2 | 1 (11%) | {by_id['evidence'].guide(2)} |" in text
    for said in ("14 March 2026", "$35,000", "Rank: 3–5 of 7", "3.00 (7 of 9 scored)"):
        assert said in text
    assert by_id["counterfactual"].ask in text
    assert all(lead in text for lead, _ in CAVEATS)
    assert "line" not in text


def test_zero_is_a_score_and_a_chosen_unknown_differs_from_no_answer():
    text = memo_on(with_proposal(empty_round(), "C", "30?-33330"))
    for said in ("| Evidence | 0 |", "| Counterfactual | Unknown |", "learning | Not answered |"):
        assert said in text
    assert "8 of 9 answered" in text
    assert "**Flag:** Risk of harm is 0, under its floor of 2" in text


def test_a_proposal_with_nothing_scored_has_the_whole_range_and_nine_questions():
    text = memo_on(with_proposal(empty_round(), "C"))
    assert "0.00 – 4.00" in text
    assert len(re.findall(r"^\d\. \*\*", text, re.MULTILINE)) == 9


def test_a_note_on_an_unknown_dimension_is_in_it():
    round_ = changed(worked_round(), {"C": {note_field("me", "cost"): "No **unit** cost given"}})
    assert "### Cost-effectiveness: Unknown\n\n> No **unit** cost given" in memo_on(round_)


def test_a_new_weight_shows_at_once_with_the_heaviest_question_first():
    round_ = worked_round()
    memo_on(round_)
    weights = {"weights/evidence": 3, "weights/counterfactual": 2}
    assert "**2.08 – 3.08**" in memo_on(changed(round_, {SETTINGS: weights}))
    assert "1. **Cost-effectiveness.**" in memo_on(changed(round_, {SETTINGS: {"weights/cost": 2}}))


def test_quotes_and_bars_show_as_typed_and_the_table_keeps_its_columns():
    round_ = with_proposal(
        empty_round({"name": "R", "dimensions": [{"name": AWKWARD}]}), AWKWARD, "3"
    )
    html = markdown(memo_on(round_, "p1"), extensions=["tables"])
    shown = AWKWARD.replace("&", "&amp;").replace("<", "&lt;")
    assert f"<h1>{shown}</h1>" in html
    assert re.findall(r"<td[^>]*>(.*?)</td>", html) == [shown, "3", "1 (100%)", ""]


def test_accents_are_intact_in_the_file_and_its_name():
    round_ = with_proposal(empty_round(), "Łódź 教育")
    name, data = memo_file(round_, round_.proposals[0], NOW)
    assert name == "Łódź 教育 memo.md"
    assert data.decode().startswith("# Łódź 教育\n")


@pytest.mark.parametrize("write", [memo_on, lambda round_: pack(round_, NOW)])
def test_users_text_never_becomes_html_a_link_an_image_or_a_heading(write):
    typed = "<u>x</u> ![a](picture.png) [b](page.html)\n\n# Faked\n\nFaked\n===\n| a | b |"
    round_ = changed(worked_round(200_000), {SETTINGS: {"name": typed, "reviewers/me": typed}})
    round_ = decided(round_, "C", "defer", reason=typed, conditions=typed)
    fields = [
        "title",
        "applicant",
        "summary",
        note_field("me", "cost"),
        source_field("me", "depth"),
    ]
    answer = dict.fromkeys(["text", "source", "date"], typed)
    values = dict.fromkeys(fields, typed) | {"answers/cost": answer, score_field("me", "depth"): 1}
    html = markdown(
        write(changed(round_, {"C": values}, at=typed, why=typed)), extensions=["tables"]
    )
    assert not re.search(r"<(u|a|img)\b|<h\d>Faked", html)


def test_with_a_budget_it_says_which_side_and_why():
    assert "**Depends.** Its $35,000 fits if" in memo_on(worked_round(200_000))


def test_a_source_comes_with_who_scored_and_when_unless_names_are_hidden():
    names = {"reviewers/me": "Reviewer A", "reviewers/r1": "Reviewer B"}
    round_ = changed(
        worked_round(), {SETTINGS: names, "C": {source_field("me", "depth"): "Page 4"}}
    )
    assert "**Source:** Page 4 (scored by Reviewer A on 1 March 2026)" in memo_on(round_)
    round_ = changed(
        decided(round_, "C", "defer"), {"C": {score_field("me", "team"): 1}}, why="New"
    )
    hidden = changed(round_, {SETTINGS: {"panel/hide_names": True}})
    assert "Reviewer A" not in memo_on(hidden) + pack(hidden, NOW)


def test_it_lists_the_corrections_made_after_a_decision_whatever_the_clocks_say():
    round_ = changed(worked_round(), {"C": {score_field("me", "team"): 2}}, at="2030-01-01")
    round_ = decided(round_, "C", "fund", award=20_000, reason="Promising")
    assert "No score or weight has changed since." in memo_on(round_)
    corrected = {"C": {score_field("me", "evidence"): 0}}
    text = memo_on(changed(round_, corrected, at="2020-01-01", why="The trial was retracted"))
    assert "**Funded in part: $20,000 of $35,000.**" in text
    assert "Made on a result of 2.22 – 3.11. Since then Evidence went from 2 to 0." in text
    assert (
        "## Corrections after the decision\n\n"
        "- **Evidence:** from 2 to 0, on 1 January 2020. Reason: The trial was retracted\n\n"
    ) in text
