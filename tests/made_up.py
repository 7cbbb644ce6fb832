"""Made-up rounds: the worked example, and seeded ones of any size."""

import itertools
import random

from grant_evaluator.core.edits import Stamp
from grant_evaluator.core.review import note_field, score_field
from grant_evaluator.core.round import SETTINGS, Round, reviewer_field
from grant_evaluator.files import stored
from grant_evaluator.files.new_round import new_round
from grant_evaluator.files.rubric_file import rubric_values

ME = "me"
AT = "2026-03-01T09:00:00Z"
# Title: ask, scores in rubric order, result, on what is known, rank, side of a 200,000 line.
WORKED = {
    "A": (48_000, "434443433", "3.56", "3.56", "1", "above"),
    "B": (60_000, "343334344", "3.44", "3.44", "2", "above"),
    "C": (35_000, "32?43?234", "2.33 – 3.22", "3.00", "3–5", "depends"),
    "D": (42_000, "233242233", "2.67", "2.67", "3–5", "depends"),
    "E": (55_000, "3?33?2?24", "1.89 – 3.22", "2.83", "3–5", "depends"),
    "F": (30_000, "031123043", "1.89", "1.89", "5–6", "below"),
    "G": (70_000, "112?01123", "1.22 – 1.67", "1.38", "7", "below"),
}
_WORDS = (
    "the their a of and to in for with but not budget pilot evidence families council school "
    "results unclear strong local partner trial survey risk plan staff volunteers year cost "
    "measured outcome community board training support service review report funding need "
    "housing health young older rural data claims compare baseline second site model lasting"
)
_edit_ids = itertools.count()


def empty_round(rubric=None):
    """Make a round on the default rubric, or on one given as a rubric file's JSON."""
    return new_round("round", ME, AT, rubric and rubric_values(rubric))


def changed(round_, changes, by=ME, at=AT, why=""):
    return round_.edited(changes, f"edit{next(_edit_ids)}", Stamp(by, at, why))


def scores(round_, given, reviewer=ME):
    """Turn "32?-" or a list into fields: "?" is a chosen unknown and "-" is not answered."""
    return {
        score_field(reviewer, dimension_id): (
            "unknown" if score == "?" else int(score) if isinstance(score, str) else score
        )
        for dimension_id, score in zip(round_.rubric.by_id, given, strict=True)
        if score != "-"
    }


def with_proposal(round_, title, given=None, **fields):
    """Add a proposal whose id is its title, if that can be an id."""
    proposal_id = title if title.isascii() and title.isalnum() else f"p{round_.next_position}"
    values = {"position": round_.next_position, "title": title, **fields}
    return changed(round_, {proposal_id: values | (scores(round_, given) if given else {})})


def worked_round(budget=None):
    round_ = changed(empty_round(), {SETTINGS: {"budget": budget}})
    for title, (ask, given, *_) in WORKED.items():
        round_ = with_proposal(round_, title, given, amount=ask)
    return round_


def sentence(chance, words):
    return " ".join(chance.choices(_WORDS.split(), k=words)).capitalize() + "."


def large_round(proposals, reviews_each=1, *, note_words=0, seed=1) -> Round:
    """Make a round in which a tenth of the scores are unknown. The user is always a reviewer."""
    chance = random.Random(seed)
    others = [f"r{n}" for n in range(1, 12)] if reviews_each > 1 else []
    names = {reviewer_field(r): f"Reviewer {chr(65 + n)}" for n, r in enumerate(others)}
    round_ = changed(empty_round(), {SETTINGS: names})
    ids = [f"{chance.getrandbits(48):012x}" for _ in range(proposals)]
    details = {
        proposal_id: {
            "position": number,
            "identifier": f"APP-{number:04}",
            "title": f"{sentence(chance, 4)[:-1]} {number}",
            "applicant": f"Made-up Trust {number}",
            "amount": chance.randrange(5, 100) * 1000,
            "summary": sentence(chance, 25),
        }
        for number, proposal_id in enumerate(ids, 1)
    }
    round_ = changed(round_, details)
    for turn in range(reviews_each):
        reviews = {}
        for number, proposal_id in enumerate(ids):
            reviewer = others[(number + turn) % len(others)] if turn else ME
            given = ["?" if chance.random() < 0.1 else chance.randrange(5) for _ in range(9)]
            reviews[proposal_id] = scores(round_, given, reviewer) | {
                note_field(reviewer, i): sentence(chance, note_words)
                for i in round_.rubric.by_id
                if note_words
            }
        round_ = changed(round_, reviews)
    return round_


def stored_items(round_, me=ME):
    """Return what localStorage holds when this round is open."""
    items = {
        stored.Address(round_.key, s).key: stored.packed(log) for s, log in round_.logs.items()
    }
    local = f"{stored.PREFIX}local:"
    return items | {f"{local}current": round_.key, f"{local}me:{round_.key}": me}
