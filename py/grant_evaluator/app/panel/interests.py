"""Declaring, recording and lifting conflicts of interest."""

from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.proposals import exclude
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import interest_field
from grant_evaluator.ui.panel.reviewers import FUNDER
from grant_evaluator.ui.panel.score_parts import declaring_id


def _set(app: App, proposal_id: str, reviewer: str, reason: str, done: str) -> None:
    change = {interest_field(reviewer): checked_text(reason).strip()}
    app.change({app.proposal(proposal_id).id: change}, done)


@action
def declare(app: App, proposal_id: str, form: Mapping[str, str]) -> None:
    done = f"Declared. You do not score {words.quoted(app.proposal(proposal_id).title, 40)}."
    _set(app, proposal_id, app.me, form["reason"], done)
    app.view.opened.pop(declaring_id(proposal_id), None)
    app.view.focus = "main"


@action
def record(app: App, form: Mapping[str, str]) -> None:
    who, proposal_id = form.get("who", ""), form.get("proposal", "")
    if not proposal_id or who not in {*app.round.reviewers, FUNDER}:
        raise Problem("Something is not chosen yet.", "Choose who has the interest, and in what.")
    if who == FUNDER:
        exclude(app, app.proposal(proposal_id).id, {"kind": "interest", "reason": form["reason"]})
    else:
        _set(app, proposal_id, who, form["reason"], "Recorded. Their scores on it count nowhere.")


@action
def lift(app: App, proposal_id: str, reviewer: str) -> None:
    app.change(
        {proposal_id: {interest_field(reviewer): None}}, "The conflict of interest is lifted."
    )
    app.view.focus = "main"
