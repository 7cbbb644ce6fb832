"""The rubric: its weights at a glance, with every part of it open to change."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.rubric.changing import whole_rubric
from grant_evaluator.ui.rubric.wording import wording_form
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    rubric = view.round.rubric
    return h.div(".rubric.narrow.stack")[
        parts.heading(
            "Rubric",
            c.button("Reset weights", "weights.reset"),
            parts.link_button("One-page guide", "guide"),
            c.button("Download rubric", "rubric.download"),
        ),
        h.p(".quiet")[
            f"Every proposal is scored {words.scale_text(rubric.scale)} on each dimension. A "
            "weight says how much a dimension counts, for all proposals alike: 2 counts double, "
            "and 0 leaves it out."
        ],
        h.ol(".card.lines")[[_dimension(view, n, d) for n, d in enumerate(rubric.dimensions, 1)]],
        whole_rubric(view),
    ]


def _dimension(view: View, number: int, dimension: Dimension) -> Node:
    share = view.round.rubric.shares[dimension.id]
    floor = (
        dimension.floor is not None
        and f"A score worse than {words.short(dimension.floor)} raises a flag."
    )
    return h.li(".weighed", id=c.field_id("dimension", dimension.id))[
        h.div(".stack.tight")[
            h.h2[f"{number}. {dimension.name}"],
            dimension.question and h.p[dimension.question],
            dimension.guards_against and h.small[h.b["Guards against: "], dimension.guards_against],
            dimension.remark and h.small[dimension.remark],
            floor and h.small[floor],
        ],
        h.div(".weight")[
            h.small(aria_hidden="true")["Weight"],
            c.text_input(
                view,
                c.field_id("weight", dimension.id),
                words.short(dimension.weight, 6),
                ["weights.set_weight", dimension.id],
                type="number",
                min=0,
                step="any",
                aria_label=f"Weight of {dimension.name}",
            ),
            h.div(".bar", style=f"--earned:{float(share):.1%};--possible:0%", aria_hidden="true"),
            h.small[f"{words.percent(share)} of the result"],
        ],
        c.disclosure(
            view,
            c.field_id("wording", dimension.id),
            ["Guides and wording", parts.unseen(f" of {dimension.name}")],
            lambda: wording_form(view, dimension),
        ),
    ]
