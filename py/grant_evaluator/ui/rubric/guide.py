"""The rubric on one page, to print for reviewers."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Dimension, Rubric
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    rubric = view.round.rubric
    return h.div(".guide.stack")[
        parts.heading(
            f"Scoring guide: {rubric.name}" if rubric.name else "Scoring guide",
            not view.round.packet_for and parts.back_link("Back to the weights", "rubric"),
            button("Print", "view.print_page", look="primary"),
        ),
        h.p(".quiet")[
            f"Score each dimension {words.scale_text(rubric.scale)}, on what the proposal shows. "
            "The worst score is a finding, never a lack of information: if you cannot tell, mark "
            "it unknown and ask."
        ],
        h.div(".guide-cards")[[_card(rubric, n, d) for n, d in enumerate(rubric.dimensions, 1)]],
    ]


def _card(rubric: Rubric, number: int, dimension: Dimension) -> Node:
    floor = "" if dimension.floor is None else f" · floor {words.short(dimension.floor)}"
    return h.section(".card.stack.tight")[
        h.h2[f"{number}. {dimension.name}"],
        h.small[f"{words.percent(rubric.shares[dimension.id])} of the result{floor}"],
        dimension.question and h.p[dimension.question],
        h.dl(".guides")[
            [[h.dt[words.short(score, 3)], h.dd[text]] for score, text in dimension.guides],
            h.dt["?"],
            h.dd(".quiet")[f"Ask: {dimension.question_to_ask}"],
        ],
    ]
