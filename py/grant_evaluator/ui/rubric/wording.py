"""The form that rewords, moves or removes one dimension."""

from fractions import Fraction

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Dimension, Scale
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.view import View

GUIDE = "guide:"
# Labels, by the name of the text in a rubric file.
TEXTS = {
    "name": "Name",
    "short": "Short name, for the table",
    "question": "Question for the reviewer",
    "guards_against": "The failing that it guards against",
    "ask": "Question for the applicant, when it is unknown",
    "remark": "Remark beside its weight",
}


def wording_form(view: View, dimension: Dimension) -> Node:
    form_id, scale = c.field_id("reword", dimension.id), view.round.rubric.scale

    def text(name: str) -> Node:
        return c.text_field(
            view, TEXTS[name], f"{form_id}-{name}", getattr(dimension, name), name=name
        )

    def guide(score: Fraction) -> Node:
        key = words.short(score, 3)
        element_id = c.field_id("reword", dimension.id, "guide", key)
        return c.text_field(
            view, f"Guide for {key}", element_id, dimension.guide(score), name=GUIDE + key
        )

    given = sum(dimension.id in r.scores for p in view.round.proposals for r in p.reviews.values())
    floor = "" if dimension.floor is None else words.short(dimension.floor, 3)
    return c.form(
        view,
        form_id,
        ["rubric.reword", dimension.id],
        h.div(".pair")[text("name"), text("short")],
        text("question"),
        [guide(score) for score in _guided_scores(dimension, scale)],
        [text(name) for name in ("ask", "guards_against", "remark")],
        c.text_field(
            view,
            "Floor",
            f"{form_id}-floor",
            floor,
            hint="A worse score flags the proposal, and changes no figure. Empty for none.",
            name="floor",
            inputmode="decimal",
            class_="number",
        ),
        given > 0
        and h.small[
            f"{words.count(given, 'score')} given under the present wording will stand as given. "
            "If the meaning changes, look at them again."
        ],
        h.div(".row")[
            c.submit("Save the wording"),
            c.button(
                "Move up",
                "rubric.move",
                dimension.id,
                "-1",
                id=c.field_id("move", dimension.id, "-1"),
            ),
            c.button(
                "Move down",
                "rubric.move",
                dimension.id,
                "1",
                id=c.field_id("move", dimension.id, "1"),
            ),
            c.button("Remove this dimension", "rubric.remove", dimension.id, look="danger push"),
        ],
    )


def _guided_scores(dimension: Dimension, scale: Scale) -> list[Fraction]:
    """A long scale takes guides at a few marks along it, and wherever it has one already."""
    marks = (
        [scale.scores[scale.steps * n // 4] for n in range(5)] if scale.is_long else scale.scores
    )
    return sorted({*marks, *(score for score, _ in dimension.guides)})
