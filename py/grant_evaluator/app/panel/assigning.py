"""Assigning proposals to reviewers, all at once or by hand."""

from collections.abc import Mapping

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.core import words
from grant_evaluator.core.panel.assigning import assignments
from grant_evaluator.core.panel.roster import REVIEWS_EACH
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import assigned_field
from grant_evaluator.core.round import SETTINGS


@action
def assign(app: App, form: Mapping[str, str]) -> Steps:
    text = form["each"].strip()
    each = int(text) if text.isdecimal() and len(text) < 6 else 0
    if each < 1:
        raise Problem("That is not a number of reviews.", "Give a whole number, 1 or more.")
    yield "Sharing out the proposals"
    changes = assignments(app.round, each, afresh=bool(form.get("afresh")))
    made = [value for values in changes.values() for value in values.values()]
    given, taken = made.count(True), made.count(None)
    done = f"Assigned {words.count(given, 'review')}" + (
        f", and took back {taken:,}." if taken else "."
    )
    app.change({SETTINGS: {REVIEWS_EACH: each}, **changes}, done)
    if not made:
        app.say("There is no gap that can be filled. To share them out again, tick “Start afresh”.")


@action
def set_assigned(app: App, proposal_id: str, reviewer: str, ticked: str) -> None:
    if ticked and not app.proposal(proposal_id).review(reviewer).counts:
        name = app.round.reviewer_name(reviewer)
        raise Problem(f"{name} has a conflict of interest in it.", "Choose someone else.")
    app.change({proposal_id: {assigned_field(reviewer): bool(ticked) or None}})
