"""One dimension to score: its guides as the choices, with a note."""

from fractions import Fraction

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import UNKNOWN, Score, note_field, score_field
from grant_evaluator.core.rubric import Dimension, Rubric, Scale
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.decide import score_parts as deciding
from grant_evaluator.ui.panel import score_parts as panel
from grant_evaluator.ui.parts import unseen
from grant_evaluator.ui.trusted import region, remembered
from grant_evaluator.ui.view import View


def group_id(proposal_id: str, reviewer: str, dimension_id: str) -> str:
    return c.field_id(proposal_id, score_field(reviewer, dimension_id))


def dimension_card(view: View, proposal: Proposal, number: int, dimension: Dimension) -> Node:
    rubric, review = view.round.rubric, proposal.review(view.me)
    score = review.scores.get(dimension.id)
    group = group_id(proposal.id, view.me, dimension.id)
    call = ("scoring.give", proposal.id, dimension.id)
    notes = note_field(view.me, dimension.id)
    card = h.fieldset(".card.dimension", id=group, tabindex="-1", disabled=view.saving.read_only)[
        _heading(rubric, dimension.id, number),
        _number_field(view, dimension, score, group, call)
        if rubric.scale.is_long
        else _choices(rubric, dimension.id, score, group, call),
        c.text_input(
            view,
            c.field_id(proposal.id, notes),
            review.notes.get(dimension.id, ""),
            c.saves_text(proposal.id, notes),
            rows=2,
            aria_label=f"Notes on {dimension.name}",
            placeholder="Notes: what you saw, and where",
        ),
        panel.under_a_dimension(view, proposal, dimension),
        h.div(".afterword")[
            deciding.under_a_dimension(view, proposal, dimension),
            score is not None
            and c.button(
                ["Clear score", unseen(f" on {dimension.name}")], *call, "", look="plain clear"
            ),
        ],
    ]
    return region(group, card)


@remembered
def _heading(rubric: Rubric, dimension_id: str, number: int) -> Node:
    dimension = rubric.by_id[dimension_id]
    return [
        h.legend[h.h2[f"{number}. {dimension.name}"]],
        h.small(".share")[f"{words.percent(rubric.shares[dimension_id])} of the result"],
        dimension.question and h.p(".quiet.question")[dimension.question],
    ]


@remembered
def _choices(rubric: Rubric, dimension_id: str, chosen: Score, group: str, call: c.Call) -> Node:
    dimension, scale = rubric.by_id[dimension_id], rubric.scale
    options = []
    for score in scale.scores:
        text = words.short(score, 3)
        guide = dimension.guide(score) or _end_name(score, scale)
        options.append(_option(group, text, [h.b[text], " ", h.span[guide]], is_on=score == chosen))
    look = "options" if dimension.guides else "options bare"
    return h.div(c.on_change(*call), class_=look)[options, _unknown(group, chosen)]


def _end_name(score: Fraction, scale: Scale) -> str:
    return "best" if score == scale.best else "worst" if score == scale.worst else ""


def _option(group: str, value: str, label: Node, *, is_on: bool) -> Node:
    radio = h.input(type="radio", name=group, value=value, checked=is_on, autocomplete="off")
    return h.label(class_=["option", {"unknown": value == UNKNOWN.value}])[radio, label]


def _unknown(group: str, chosen: Score) -> Node:
    label = [h.b(aria_hidden="true")["?"], h.span["Unknown: I would have to ask"]]
    return _option(group, UNKNOWN.value, label, is_on=chosen is UNKNOWN)


def _number_field(view: View, dimension: Dimension, score: Score, group: str, call: c.Call) -> Node:
    scale = view.round.rubric.scale
    return [
        bool(dimension.guides)
        and h.dl(".guides")[
            [[h.dt[words.short(s, 3)], h.dd[text]] for s, text in dimension.guides]
        ],
        c.text_field(
            view,
            f"Score, {words.scale_text(scale)}",
            f"{group}-number",
            words.short(score, 3) if isinstance(score, Fraction) else "",
            call,
            type="number",
            min=scale.min,
            max=scale.max,
            step=words.short(scale.step, 3),
            class_="number",
        ),
        h.div(".options", c.on_change(*call))[_unknown(group, score)],
    ]


def still_to_answer(view: View, proposal: Proposal) -> Node:
    """At the foot of a review that was begun, point back to whatever was skipped."""
    answered = proposal.review(view.me).scores
    gaps = [d for d in view.round.rubric.dimensions if d.id not in answered] if answered else []
    back = [
        c.button(d.name, "view.focus", group_id(proposal.id, view.me, d.id), look="plain")
        for d in gaps
    ]
    return region("gaps", h.div("#gaps.row.no-print")[bool(gaps) and h.b["Still to answer:"], back])
