"""What goes into a packet, and how a later one joins an earlier."""

import io
import json
import zipfile

from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import rescaling
from grant_evaluator.files.panel.packet import packet_for
from grant_evaluator.files.panel.workbook import packet_workbook
from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from tests.core.panel.panels import all_assigned, panel
from tests.files.panel.exchange import (
    A,
    B,
    back,
    fresh_browser,
    opened,
    plan_of,
    sent,
    state,
    taken,
    wrote,
)
from tests.made_up import AT, changed

SECRET = "secret"
PRIVATE = [
    {"P": {f"reviews/{B}/notes/depth": SECRET, f"reviews/{B}/sources/depth": SECRET}},
    {"Q": {f"reviews/{B}/conflict_of_interest": SECRET}},
    {"P": {"agreed/depth": {"score": 2, "reason": SECRET}, "answers/depth": {"text": SECRET}}},
    {"P": {"feedback": SECRET, "outcome": {"value": 1, "note": SECRET}, "novel": SECRET}},
    {"P": {f"guesses/{B}/{SECRET}/2026": 5, f"actuals/2026/{SECRET}": 5}},
    {"P": {"application": [{"heading": "Need", "text": SECRET, "by_reviewer": True}]}},
    {
        "Q": {
            "application": [
                {"heading": "Bank", "text": SECRET},
                {"heading": "Need", "text": "Wells", "x": SECRET},
            ]
        }
    },
    {"Q": {"applicant": SECRET}},
    {"": {"templates/decline": SECRET, "novel": SECRET, f"reviewers/{B}": SECRET}},
    {"": {"rubric/dimensions/depth": {"name": "Depth", "novel": SECRET}}},
    {"": {"look_back/forecasts": True, "look_back/outcome_name": SECRET}},
]
OVERWRITTEN = [("P", "title"), ("Q", "summary"), ("", "name"), ("P", f"reviews/{A}/notes/team")]


@given(st.lists(st.sampled_from(PRIVATE)), st.lists(st.sampled_from(OVERWRITTEN)))
def test_no_packet_holds_another_persons_words_name_or_id_or_an_old_value(private, overwritten):
    settings = {"panel/shared_columns": ["Need"], "panel/withheld": ["applicant"], "budget": 987654}
    round_ = changed(all_assigned(panel()), {"": settings})
    for changes in private:
        round_ = changed(round_, changes, by=B, why=SECRET)
    for subject, field in overwritten:
        for text in (SECRET, "Plain"):
            round_ = changed(round_, {subject: {field: text}}, by=B, why=SECRET)
    data = packet_workbook(packet_for(round_, A, AT))
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        everything = b"".join(map(book.read, book.namelist()))
    everything += sent(round_) + back(read("a.xlsx", data)[0].record.round)
    for word in (SECRET, B, "Reviewer B", '"me"', '"budget"'):
        assert word.encode() not in everything


def test_a_packet_holds_the_chosen_columns_of_assigned_proposals_that_they_may_review():
    application = [{"heading": "Need", "text": "Wells"}, {"heading": "Email", "text": "a@b"}]
    changes = {
        "": {"panel/shared_columns": ["Need"]},
        "P": {"application": application},
        "Q": {f"reviews/{A}/conflict_of_interest": ""},
        "R": {"exclusion": {"kind": "interest"}},
        "S": {f"reviews/{A}/assigned": None},
        "T": {"deleted": True},
    }
    packet = opened(changed(all_assigned(panel(proposals="PQRST")), changes))
    assert list(packet.on_record) == ["P"]
    assert packet.proposal("P").application == [("Need", "Wells")]


def test_forecasts_travel_both_ways_only_when_they_are_on():
    off = all_assigned(panel())
    on = changed(
        off, {"": {"look_back/forecasts": True}, "P": {f"guesses/{A}//2025": 1, "ask_year": 2025}}
    )
    packet = opened(on)
    assert {f"guesses/{A}//2025", "ask_year"} <= packet.log_of("P").values.keys()
    file = back(changed(packet, {"P": {f"guesses/{A}//2026": 7, f"guesses/{B}//2026": 7}}))
    assert taken(on, file).log_of("P").values.keys() - on.log_of("P").values.keys() == {
        f"guesses/{A}//2026"
    }
    assert taken(off, file) is off


def test_a_later_packet_brings_the_officers_changes_and_keeps_unsent_work():
    round_ = changed(all_assigned(panel(proposals="PQR")), {"R": {f"reviews/{A}/assigned": None}})
    packet = wrote(wrote(opened(round_), "P", "scores/depth", 1), "Q", "notes/team", "Begun")
    round_ = taken(round_, back(wrote(opened(round_), "P", "scores/team", 2)), back(packet))
    packet = wrote(packet, "P", "scores/depth", 3)
    first = sent(round_)
    changes = {
        "": {"rubric/dimensions/harm": None, "rubric/dimensions/fit": {"name": "Fit"}},
        "P": {"title": "Renamed"},
        "Q": {f"reviews/{A}/assigned": None},
        "R": {f"reviews/{A}/assigned": True},
    }
    round_ = changed(round_, changes)
    packet = taken(packet, sent(round_))
    assert [p.title for p in packet.proposals] == ["Renamed", "R"]
    assert list(packet.rubric.by_id) == list(round_.rubric.by_id)
    assert packet.proposal("P").review(A).scores == {"depth": 3, "team": 2}
    assert not packet.conflicts
    assert state(taken(packet, first, sent(round_))) == state(packet)
    assert not taken(round_, back(packet)).conflicts


def test_work_on_a_withdrawn_assignment_still_goes_back():
    round_ = all_assigned(panel())
    packet = wrote(opened(round_), "Q", "notes/team", "Begun")
    round_ = changed(round_, {"Q": {f"reviews/{A}/assigned": None}})
    plan = plan_of(back(taken(packet, sent(round_))), round_)
    assert plan.after.proposal("Q").review(A).notes == {"team": "Begun"}
    assert "not assigned to “Q”" in " ".join(plan.notices)


def test_a_later_packet_wins_after_a_deletion_for_good_on_a_slow_clock():
    round_ = all_assigned(panel())
    later = sent(changed(round_, {"Q": {"erased": True}}), at="2001-01-01T00:00:00Z")
    assert [p.id for p in taken(opened(round_), later).proposals] == ["P"]


def test_a_new_scale_carries_sent_and_unsent_scores_over_once():
    round_ = all_assigned(panel())
    packet = wrote(wrote(opened(round_), "P", "scores/depth", 1), "P", "scores/team", 2)
    round_ = taken(round_, back(packet))
    packet = wrote(wrote(packet, "P", "scores/depth", 3), "P", "scores/harm", 4)
    old_file = back(packet)
    round_ = changed(round_, rescaling(round_, Scale(0, 100), convert=True))
    packet = taken(packet, sent(round_), old_file)
    for copy in (
        packet,
        taken(round_, back(packet), old_file),
        taken(round_, old_file, back(packet)),
    ):
        assert copy.proposal("P").review(A).scores == {"depth": 75, "team": 50, "harm": 100}
        assert not copy.conflicts


def test_a_reviewer_restores_their_own_file_on_another_machine():
    packet = wrote(opened(all_assigned(panel())), "P", "scores/depth", 0)
    plan = plan_of(back(packet), fresh_browser())
    assert (plan.me, state(plan.after), plan.obstacles) == (A, state(packet), [])


def test_a_label_with_odd_values_still_opens():
    document = json.loads(record_json(packet_for(all_assigned(panel()), A, AT), AT))
    document |= {"packet": {"reviewer": A}, "history": []}
    assert len(taken(fresh_browser(), json.dumps(document).encode()).proposals) == 2


def test_a_packet_that_is_held_already_changes_nothing_even_if_it_was_made_again():
    round_ = all_assigned(panel())
    packet = wrote(opened(round_), "P", "scores/depth", 1)
    later = changed(taken(round_, back(packet)), {"P": {f"reviews/{B}/scores/depth": 4}})
    for again in (sent(round_), sent(later, at="2026-04-01T09:00:00Z"), back(packet)):
        plan = plan_of(again, packet)
        assert plan.after is packet
        assert "You have this packet already" in " ".join(plan.notices)
