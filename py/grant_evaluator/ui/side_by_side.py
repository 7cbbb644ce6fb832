"""Two to four proposals in columns, with their notes."""

from fractions import Fraction

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.ui import parts, trusted
from grant_evaluator.ui.compare.order import MOST_PICKED
from grant_evaluator.ui.panel.stages import name_of
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    by_id = standing(view.round).by_id
    rows = [by_id[i] for i in dict.fromkeys(view.route[1:]) if i in by_id][:MOST_PICKED]
    back = parts.back_link("Back to the table", "compare")
    if not rows:
        return parts.empty("Nothing is picked", "Tick two to four proposals in the table.", back)
    table = h.table(".side-by-side", aria_label="Side by side")[
        h.thead[h.tr[h.td, [h.th(scope="col")[_name(view, row)] for row in rows]]],
        h.tbody[
            h.tr[h.th(scope="row")["Result"], [h.td[_result(row)] for row in rows]],
            [
                h.tr[h.th(scope="row")[dimension.name], [h.td[_cell(view, row, n)] for row in rows]]
                for n, dimension in enumerate(view.round.rubric.dimensions)
            ],
        ],
    ]
    return h.div(".stack")[
        parts.heading("Side by side", back),
        h.div(".card.flush")[parts.scrolling("The picked proposals", table)],
    ]


def _name(view: View, row: Row) -> Node:
    proposal = row.proposal
    asks = view.asks(proposal)
    return h.div(".stack.tight")[
        parts.proposal_link(proposal),
        h.small[" · ".join(filter(None, [proposal.applicant, asks]))],
        h.small[words.clipped(proposal.summary, 400)],
        parts.marks(proposal),
    ]


def _result(row: Row) -> Node:
    result = row.result
    known = f"On what is known: {words.known_text(result)} ({words.coverage_text(result)})"
    return h.div(".stack.tight")[
        h.p(".figure")[words.range_text(result)],
        parts.range_bar(result, "big"),
        h.small[row.rank and f"Rank {row.rank} · ", known],
        parts.flags(result),
    ]


def _cell(view: View, row: Row, index: int) -> Node:
    round_ = view.round
    dimension, score = round_.rubric.dimensions[index], row.result.scores.given[index]
    meaning = dimension.guide(score) if isinstance(score, Fraction) else words.score_text(score)
    return h.div(".stack.tight")[
        h.div(".scored")[parts.score_chip(score, round_.rubric.scale), h.small[meaning]],
        [
            h.div(".note")[
                round_.has_panel and h.small[name_of(view, review.reviewer)],
                trusted.note(review.notes[dimension.id]),
            ]
            for review in row.proposal.counted_reviews
            if review.notes.get(dimension.id)
        ],
    ]
