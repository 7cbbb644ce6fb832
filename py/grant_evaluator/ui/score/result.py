"""The result as it moves, and the questions that the unknowns become."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.decide import score_parts as deciding
from grant_evaluator.ui.look_back import score_parts as looking_back
from grant_evaluator.ui.parts import axis, flags, link_button, range_bar
from grant_evaluator.ui.trusted import region
from grant_evaluator.ui.view import View


def result_card(view: View, proposal: Proposal) -> Node:
    round_ = view.round
    result, scale = round_.result(proposal), round_.rubric.scale
    is_shared = any(r.scores and r.reviewer != view.me for r in proposal.counted_reviews)
    own = round_.own_result(proposal, view.me) if is_shared else None
    whose = "The panel's result" if is_shared else "Result"
    card = h.div("#result.card.result", role="status", aria_label="Result")[
        h.small(".scale")[f"{whose}, {words.scale_text(scale)}"],
        h.p(".figure")[words.range_text(result)],
        h.div(".measure")[range_bar(result, "big"), axis(scale)],
        flags(result),
        h.small(".meaning")[words.range_meaning(result)],
        h.p(".known")[
            "On what is known: ",
            h.b[words.known_text(result)],
            h.small[f" ({words.coverage_text(result)} scored{words.known_caveat(result)})"],
        ],
        h.small(".progress")[words.progress_text(result)],
        own and own.answered > 0 and h.small[f"Your own scores give {words.range_text(own)}."],
    ]
    return region("result", card)


def beside_the_result(view: View, proposal: Proposal) -> Node:
    return region(
        "beside",
        h.div("#beside.stack")[
            _questions(view.round.result(proposal)),
            h.div(".row.fill")[
                button("Download memo", "exporting.download_memo", proposal.id),
                link_button("Preview and print", "memo", proposal.id),
            ],
            deciding.beside_the_result(view, proposal),
            looking_back.beside_the_result(view, proposal),
        ],
    )


def _questions(result: Result) -> Node:
    """Before any answer every dimension is a question, which would only be noise."""
    if not result.answered or not result.unknowns:
        return None
    unanswered = {dimension.id for dimension, score in result.by_dimension if score is None}
    return h.section(".card.stack")[
        h.h2["Ask before deciding"],
        h.ol(".questions")[
            [
                h.li(class_={"quiet": d.id in unanswered})[
                    h.b[f"{d.name}. "],
                    d.question_to_ask,
                    d.id in unanswered and h.small[" (not answered yet)"],
                ]
                for d in result.unknowns
            ]
        ],
    ]
