"""What goes to an applicant."""

import io
import zipfile

import pytest

from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.decide.letters import letter, names_to_check
from grant_evaluator.files.decide.message import message
from tests.core.test_line import decided
from tests.fakes import NOW, Tab
from tests.made_up import changed, worked_round


def letter_to(round_, proposal_id="C"):
    return letter(round_, round_.proposal(proposal_id), NOW)


def test_a_funded_applicant_is_told_the_award_the_conditions_and_their_feedback():
    round_ = decided(worked_round(), "C", "fund", award=20_000, conditions="Report in June")
    text = letter_to(changed(round_, {"C": {"applicant": "Made-up Trust", "feedback": "A {date}"}}))
    for said in ("Dear Made-up Trust,", "$20,000", "conditions:\nReport in June", "\nA {date}\n"):
        assert said in text


def test_a_letter_with_no_conditions_does_not_announce_any():
    text = letter_to(decided(worked_round(), "C", "fund", award=20_000))
    assert "conditions" not in text
    assert "\n\n\n" not in text


@pytest.mark.parametrize("kind", ["ineligible", "withdrawn"])
def test_an_award_is_not_announced_once_its_proposal_is_out(kind):
    round_ = decided(worked_round(), "C", "fund", award=20_000)
    assert "20,000" not in letter_to(changed(round_, {"C": {"exclusion": {"kind": kind}}}))


def test_nothing_private_gets_into_a_letter_a_message_or_a_files_name():
    private = {
        "reviews/me/notes/cost": "SECRET note",
        "reviews/me/sources/depth": "SECRET source",
        "agreed/team": {"score": 3, "reason": "SECRET agreed"},
        "answers/voice": {"text": "SECRET referee"},
        "summary": "SECRET summary",
    }
    # A template from a file has not been through the editor's check.
    asks_for_more = "{title} {reason} {notes} {reviewers} {0.__class__}"
    settings = {"reviewers/me": "SECRET name", "templates/decline": asks_for_more}
    round_ = changed(worked_round(), {SETTINGS: settings, "C": private, "E": private})
    round_ = changed(round_, {"A": {"title": "Rival", "feedback": "For the rival"}})
    round_ = decided(
        decided(round_, "C", "decline", reason="SECRET"), "E", "defer", reason="SECRET"
    )
    packed = zipfile.ZipFile(
        io.BytesIO(Tab.holding(round_).download("decide.letters.download_all").data)
    )
    assert len(packed.namelist()) == 7
    for entry in packed.infolist():
        everything = entry.filename.encode() + entry.comment + entry.extra + packed.read(entry)
        assert b"SECRET" not in everything
        assert (b"rival" in everything.lower()) == ("/Rival" in entry.filename)
    assert "SECRET" not in message(round_, round_.proposal("C"))


def test_a_name_typed_into_the_applicants_text_is_pointed_out():
    changes = {
        SETTINGS: {"reviewers/r1": "Reviewer B", "reviewers/r2": "Reviewer C"},
        "A": {"title": "Water committees"},
        "C": {"feedback": "As reviewer b said, Water committees was stronger. Reviewer care."},
    }
    round_ = changed(worked_round(), changes)
    assert names_to_check(round_, round_.proposal("C")) == ["Reviewer B", "Water committees"]


def test_a_message_asks_only_what_has_not_been_answered():
    round_ = changed(worked_round(), {"C": {"answers/cost": {"text": "Ten a head"}}})
    text, by_id = message(round_, round_.proposal("C")), round_.rubric.by_id
    assert f"one question.\n\n1. {by_id['counterfactual'].ask}\n" in text
    assert by_id["cost"].ask not in text


def two_from_one_applicant():
    changes = {
        "A": {"title": "Rival", "applicant": "Made-up Trust North"},
        "C": {"title": "Wells", "applicant": "Made-up Trust", "feedback": "Better than Pumps."},
        "E": {"title": "Pumps", "applicant": " made-up  trust"},
    }
    round_ = decided(changed(worked_round(), changes), "C", "fund", award=20_000)
    return decided(round_, "E", "decline")


def test_an_applicant_with_two_proposals_gets_one_letter_about_both():
    round_ = two_from_one_applicant()
    text = letter_to(round_)
    assert text == letter_to(round_, "E")
    said = ["Dear", "“Wells”", "$20,000", "Better than", "“Pumps”", "sorry", "Yours sincerely"]
    assert [text.count(each) for each in said] == [1] * len(said)
    assert sorted(said, key=text.index) == said
    assert "Rival" not in text
    assert names_to_check(round_, round_.proposal("C")) == []
    tab = Tab.holding(round_)
    names = zipfile.ZipFile(io.BytesIO(tab.download("decide.letters.download_all").data)).namelist()
    assert (len(names), names[2]) == (6, "Mixed decisions/Made-up Trust letter.txt")
    assert "covers the 2 proposals from Made-up Trust" in tab.text("letters", "E")
    assert "6 letters, a page each" in tab.text("letters", "~all")


def test_a_joint_letter_says_which_proposal_each_piece_of_news_is_about():
    templates = {
        "templates/fund": "Hello\n\nYes\n\nBye",
        "templates/decline": "Hello\n\nNo\n\nBye",
    }
    text = letter_to(changed(two_from_one_applicant(), {SETTINGS: templates}))
    assert text == "Hello\n\nAbout “Wells”:\n\nYes\n\nAbout “Pumps”:\n\nNo\n\nBye\n"


@pytest.mark.parametrize("name", ["", " ", "-", "N/A", "Anonymous", "[redacted]", "Not given"])
def test_proposals_that_name_no_applicant_never_share_a_letter(name):
    round_ = changed(two_from_one_applicant(), {i: {"applicant": name} for i in "CE"})
    assert "Wells" not in letter_to(round_, "E")


def test_undecided_applicants_are_counted_and_their_letters_kept_apart():
    round_ = decided(decided(worked_round(), "F", "fund", award=1), "G", "decline")
    round_ = changed(decided(round_, "D", "defer"), {i: {"applicant": "Both"} for i in "DE"})
    tab = Tab.holding(round_)
    names = zipfile.ZipFile(io.BytesIO(tab.download("decide.letters.download_all").data)).namelist()
    assert names == [
        *(f"No decision/{name} letter.txt" for name in ("A", "B", "C", "Both")),
        *("Funded/F letter.txt", "Declined/G letter.txt"),
    ]
    assert "no decision recorded: 4 of 6" in tab.text("letters")
    printed = tab.text("letters", "~all")
    assert printed.index("“G”") < printed.index("“A”")


def test_only_the_typed_signature_signs_a_letter_and_it_comes_back_from_a_backup():
    round_ = changed(worked_round(), {i: {"applicant": "Both"} for i in "CD"})
    tab = Tab.holding(changed(round_, {SETTINGS: {"reviewers/me": "Reviewer A"}}))
    assert letter_to(tab.round).endswith("Yours sincerely\n")
    tab.do("typing.set_text", SETTINGS, "templates/signature", "The clerk\nMade-up Fund")
    other = Tab()
    other.bring(tab.backup(), "round.json")
    text = letter_to(other.round)
    assert text.endswith("Yours sincerely\n\nThe clerk\nMade-up Fund\n")
    assert (text.count("The clerk"), text.count("Reviewer A")) == (1, 0)
    tab.do("decide.letters.set_template", "undecided", "Hello")
    assert "add {signature} to the template" in tab.text("letters", "C")
