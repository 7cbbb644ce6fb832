"""The dialog in which an applicant's answer is recorded and scored."""

from fractions import Fraction

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.answer import Answer, answer_on
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.decide.decision_form import gone_dialog
from grant_evaluator.ui.view import View


def answer_dialog(view: View, proposal_id: str, dimension_id: str) -> Node:
    proposal = view.round.proposal(proposal_id)
    dimension = view.round.rubric.by_id.get(dimension_id)
    if proposal is None or dimension is None:
        return gone_dialog()
    form_id = f"dialog-answer-{c.field_id(proposal.id, dimension.id)}"
    answer = answer_on(proposal, dimension.id) or Answer(date=f"{view.now:%Y-%m-%d}")
    can_score = proposal.review(view.me).counts

    def field(label: str, name: str, value: str, hint: str = "", kind: str = "text") -> Node:
        return c.text_field(
            view, label, f"{form_id}-{name}", value, hint=hint, name=name, type=kind
        )

    return c.dialog(
        f"{words.clipped(proposal.title)}: {dimension.name}",
        h.p(".quiet")[dimension.question_to_ask],
        c.form(
            view,
            form_id,
            ["decide.asking.record", proposal.id, dimension.id],
            c.text_field(view, "Answer", f"{form_id}-text", answer.text, rows=3, name="text"),
            h.div(".source-and-date")[
                field("Source", "source", answer.source, "Who said it, or a web address"),
                field("Date", "date", answer.date, "When it came", "date"),
            ],
            _score(view, proposal, dimension, f"{form_id}-score")
            if can_score
            else h.small["You declared a conflict of interest, so someone else must score it."],
            can_score
            and proposal.decision is not None
            and field("Reason for the change", "why", "", "A decision was made on the old score."),
            h.div(".row")[c.submit("Save the answer"), c.cancel_dialog()],
        ),
    )


def _score(view: View, proposal: Proposal, dimension: Dimension, element_id: str) -> Node:
    scale, mine = view.round.rubric.scale, proposal.review(view.me).scores.get(dimension.id)
    given = words.short(mine, 3) if isinstance(mine, Fraction) else ""
    label = f"Score, {words.scale_text(scale)}"
    if scale.is_long:
        hint = "Leave it empty to score it later."
        return c.text_field(
            view, label, element_id, given, hint=hint, name="score", inputmode="decimal"
        )
    options = {}
    for score in scale.scores:
        figure, guide = words.short(score, 3), dimension.guide(score)
        options[figure] = f"{figure}: {guide}" if guide else figure
    options[""] = "Leave it as it is" if given else "Still unknown"
    return c.radios(label, element_id, options, c.held(view, element_id, given), name="score")
