"""Recording the scores that a panel agrees. The reviewers' own scores stay as they are."""

from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.typing import required_reason
from grant_evaluator.core import words
from grant_evaluator.core.exact import plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import agreed_field
from grant_evaluator.files.numbers import read_number
from grant_evaluator.ui.panel.agreement import Subtracting
from grant_evaluator.ui.panel.discussion import agreeing_id


@action
def agree(app: App, proposal_id: str, dimension_id: str, form: Mapping[str, str]) -> None:
    scale, text = app.round.rubric.scale, form["score"].strip()
    # A panel may settle between two steps, as a mean does.
    score = round(read_number(text), 3) if text else None
    if score is None or not scale.holds(score):
        cause = f"{words.clipped(text, 20)} is not on the scale." if text else "A score is needed."
        raise Problem(cause, f"Give a number from {scale.min} to {scale.max}.")
    reason = required_reason(form["reason"], "Say in a few words what settled it.")
    agreed = {agreed_field(dimension_id): {"score": plain(score), "reason": reason}}
    done = f"Agreed {words.short(score)}. The reviewers' own scores stay on record."
    app.change({app.proposal(proposal_id).id: agreed}, done, words.clipped(reason, 200))
    _show(app, proposal_id, dimension_id)


@action
def reopen(app: App, proposal_id: str, dimension_id: str) -> None:
    app.change({proposal_id: {agreed_field(dimension_id): None}}, "The mean counts again.")
    _show(app, proposal_id, dimension_id)


def _show(app: App, proposal_id: str, dimension_id: str) -> None:
    element_id = agreeing_id(proposal_id, dimension_id)
    app.view.opened.pop(element_id, None)
    app.view.focus = f"{element_id}-card"


@action
def subtract(app: App, reviewer: str) -> None:
    app.view.state(Subtracting).reviewer = reviewer
