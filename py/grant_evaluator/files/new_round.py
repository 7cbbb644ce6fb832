"""The settings that a round starts with."""

from grant_evaluator.core.edits import Stamp, Values
from grant_evaluator.core.round import SETTINGS, Round, reviewer_field
from grant_evaluator.core.rubric import ORDER
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.rubric_file import default_rubric

FIRST_EDIT = "first"
STAND_IN = "standin"


def new_round(round_id: str, me: str, at: str, settings: Values | None = None) -> Round:
    """Make a round with one reviewer, on the default rubric unless the settings bring another."""
    settings = settings or {}
    values = {reviewer_field(me): "", **({} if ORDER in settings else default_rubric()), **settings}
    return Round(round_id).edited({SETTINGS: values}, FIRST_EDIT, Stamp(me, at))


def is_as_made(round_: Round) -> bool:
    """Say whether nothing has been done to a round, so that removing it loses nothing."""
    is_empty = not (round_.proposals or round_.deleted)
    return is_empty and all(edit.id == FIRST_EDIT for edit in round_.log.edits)


def is_untouched(round_: Round) -> bool:
    """Say whether this is the round of a first visit, still as it was made."""
    return not round_.name and is_as_made(round_)


def with_every_reviewer_listed(round_: Round) -> Round:
    seen = {
        field.split("/", 2)[1]
        for proposal in round_.on_record.values()
        for field in proposal.log.values
        if field.startswith("reviews/")
    }
    missing = {reviewer_field(r): "" for r in sorted(seen - round_.reviewers.keys())}
    return with_values(round_, {SETTINGS: missing}, Stamp("", ""))


def mended(round_: Round) -> Round:
    """Let a round whose settings were damaged open, on the default rubric."""
    if round_.log.edits:
        return round_
    stand_in = round_.edited({SETTINGS: default_rubric()}, STAND_IN, Stamp("", ""))
    return with_every_reviewer_listed(stand_in)
