"""Giving scores."""

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import UNKNOWN, Score, score_field, score_value
from grant_evaluator.core.rubric import Scale
from grant_evaluator.files.numbers import read_number
from grant_evaluator.ui.finding import is_unfinished
from grant_evaluator.ui.score.dimension import group_id


def read_score(text: str, scale: Scale) -> Score:
    """Read a score as it was chosen or typed. Nothing is "not answered"."""
    text = text.strip().casefold()
    if not text:
        return None
    if text in {UNKNOWN.value, "?", "u"}:
        return UNKNOWN
    score = read_number(text)
    if not scale.allows(score):
        steps = "a whole number" if scale.step == 1 else f"steps of {words.short(scale.step, 3)}"
        cause = f"{words.clipped(text, 20)} is not on the scale."
        raise Problem(cause, f"Use {steps} from {scale.min} to {scale.max}.")
    return score


@action
def give(app: App, proposal_id: str, dimension_id: str, text: str) -> None:
    score = read_score(text, app.round.rubric.scale)
    app.change({proposal_id: {score_field(app.me, dimension_id): score_value(score)}})


@action
def next_unscored(app: App, after_id: str) -> None:
    proposals = app.round.proposals
    start = next((n + 1 for n, p in enumerate(proposals) if p.id == after_id), 0)
    for proposal in proposals[start:] + proposals[:start]:
        if is_unfinished(app.view, proposal):
            answered = proposal.review(app.me).scores
            gap = next(i for i in app.round.rubric.by_id if i not in answered)
            # One that was begun opens where it was left.
            app.go(
                "score",
                proposal.id,
                focus=group_id(proposal.id, app.me, gap) if answered else "main",
            )
            app.view.toast = None
            if proposal.id == after_id:
                app.say("This is the only one left to finish.")
            return
    if app.round.packet_for:
        app.go("packet")
    app.say("You have answered everything on every proposal.")
