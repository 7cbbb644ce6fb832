"""One proposal to score, between the list of all and its result."""

from functools import partial

import htpy as h
from htpy import Node

from grant_evaluator.ui.controls import button
from grant_evaluator.ui.panel import score_parts as panel
from grant_evaluator.ui.parts import no_such_proposal, notice
from grant_evaluator.ui.score.details import application, details, housekeeping
from grant_evaluator.ui.score.dimension import dimension_card, still_to_answer
from grant_evaluator.ui.score.proposal_list import proposal_list
from grant_evaluator.ui.score.result import beside_the_result, result_card
from grant_evaluator.ui.score.unchanged import Unchanged
from grant_evaluator.ui.score.welcome import welcome
from grant_evaluator.ui.view import View

_KEYS = "With a dimension in focus, press a score's key, or U for unknown."


def screen(view: View) -> Node:
    round_, rubric = view.round, view.round.rubric
    if not round_.proposals:
        return welcome(view)
    is_gone = len(view.route) > 1 and view.route[1] not in round_.on_record
    if is_gone:
        return no_such_proposal()
    proposal = view.routed_proposal or round_.proposals[0]
    can_score = proposal.review(view.me).counts
    part = Unchanged(view, proposal).part
    cards = (
        part(f"card {d.id}", partial(dimension_card, view, proposal, number, d), d.id)
        for number, d in enumerate(rubric.dimensions, 1)
    )
    return h.div(class_=["score", {"with-application": bool(proposal.application)}])[
        proposal_list(view, proposal),
        h.div(".stack.sheet", id=f"sheet-{proposal.id}")[
            proposal.is_example and example_notice(),
            part("details", partial(details, view, proposal)),
            panel.above_the_scores(view, proposal),
            part("inline", partial(application, view, proposal, "application-inline")),
            can_score and not rubric.scale.is_long and h.small(".keys")[_KEYS],
            can_score and [*cards, still_to_answer(view, proposal)],
            part("housekeeping", partial(housekeeping, view, proposal)),
        ],
        h.div(".beside")[
            result_card(view, proposal),
            part("beside", partial(application, view, proposal, "application-beside")),
            beside_the_result(view, proposal),
            button("↑ Proposal", "view.focus", "main", look="plain to-top"),
        ],
    ]


def example_notice() -> Node:
    text = "This is a made-up example. Change anything you like."
    return notice(h.p[text], button("Remove the example", "proposals.remove_example"))
