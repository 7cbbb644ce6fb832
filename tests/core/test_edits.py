"""Edits merge by union, whatever the order and whatever the clocks say."""

from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.edits import ERASED, Log, Stamp, parts_of, path
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.files import stored

EARLY, LATE = Stamp("a", "2001-01-01T00:00:00Z"), Stamp("b", "2099-01-01T00:00:00Z")
SCORE, NOTE = "reviews/a/scores/depth", "reviews/a/notes/depth"


@st.composite
def copies(draw):
    """Three copies of a log that were edited, and now and then exchanged."""
    logs = [Log()] * 3
    for number in range(draw(st.integers(0, 12))):
        mine, theirs = draw(st.integers(0, 2)), draw(st.integers(0, 2))
        values = draw(st.dictionaries(st.sampled_from("xy"), st.sampled_from([None, 0, 1, "a"])))
        edited = logs[mine].edited(values, f"e{number}", draw(st.sampled_from([EARLY, LATE])))
        logs[mine] = edited.union(logs[theirs])
    return logs


@given(copies())
def test_merging_is_commutative_associative_and_idempotent(logs):
    a, b, c = logs
    for one, other in [
        (a.union(b), b.union(a)),
        (a.union(b).union(c), a.union(b.union(c))),
        (a.union(b).union(b).union(a), a.union(b)),
    ]:
        assert (one, one.values, one.conflicts) == (other, other.values, other.conflicts)


@given(copies())
def test_a_log_is_stored_whole(logs):
    log = logs[0].union(logs[1])
    assert sorted(map(repr, stored.unpacked(stored.packed(log)).edits)) == sorted(
        map(repr, log.edits)
    )


def test_a_correction_wins_whatever_the_clock_says():
    first = Log().edited({"x": 1}, "e1", LATE)
    corrected = first.edited({"x": 2}, "e2", EARLY)
    assert corrected.union(first).values == first.union(corrected).values == {"x": 2}


def test_a_conflict_keeps_both_until_someone_chooses():
    base = (
        Log()
        .edited({"title": "Old"}, "e1", EARLY)
        .edited({"title": "Common", SCORE: 1}, "e2", EARLY)
    )
    here = base.edited({"title": "Here", SCORE: 2, NOTE: "Mine"}, "e3", EARLY)
    there = base.edited({"title": "There", SCORE: 3, NOTE: "Theirs"}, "e4", LATE)
    merged = Proposal("p", here.union(there))
    assert merged.title == "Common"
    assert merged.review("a").scores["depth"] is UNKNOWN
    assert merged.review("a").notes["depth"] == "Mine\n\nTheirs"
    settled = merged.log.edited({"title": "Common"}, "e5", EARLY).union(there)
    assert set(settled.conflicts) == {SCORE, NOTE}


def test_the_same_value_given_twice_is_no_conflict():
    merged = Log().edited({"x": 3}, "e1", EARLY).union(Log().edited({"x": 3.0}, "e2", LATE))
    assert (merged.values, merged.conflicts) == ({"x": 3}, {})


def test_deleting_for_good_outlasts_every_later_merge():
    old = Log().edited({"title": "Secret"}, "e1", EARLY)
    erased = old.edited({ERASED: True}, "e2", EARLY)
    later = old.edited({"title": "Still secret"}, "e3", LATE)
    for log in (
        erased.union(later),
        later.union(erased),
        erased.edited({"title": "x"}, "e4", LATE),
    ):
        assert log.values == {ERASED: True}
        assert len(log.edits) == 1


@given(st.lists(st.text("a/~01"), min_size=1, max_size=4))
def test_any_name_can_be_part_of_a_field(parts):
    assert parts_of(path(*parts)) == parts
