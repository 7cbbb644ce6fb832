"""What looking back adds to the Score screen."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back.guesses import forecasts_are_on, is_frozen
from grant_evaluator.core.look_back.outcomes import measure_of, outcome_of, outcome_text
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui.look_back.guess_fields import (
    chosen_funder,
    funder_choice,
    guess_fields,
    own_guesses,
)
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View


def beside_the_result(view: View, proposal: Proposal) -> Node:
    can_forecast = forecasts_are_on(view.round) and proposal.review(view.me).counts
    return [can_forecast and _forecast(view, proposal), _outcome(view, proposal)]


def _forecast(view: View, proposal: Proposal) -> Node:
    own = own_guesses(view, proposal)
    fields = h.div(".guess-years")[guess_fields(view, proposal, chosen_funder(view, own))]
    advice = h.small["What will this project raise each year, from all sources?"]
    return h.section(".card.stack", aria_label="Your forecast")[
        h.h2["Your forecast"],
        fields if is_frozen(proposal) else [advice, fields, funder_choice(view, own)],
    ]


def _outcome(view: View, proposal: Proposal) -> Node:
    outcome = outcome_of(proposal)
    if outcome is None or view.round.packet_for:
        return None
    return h.section(".card.stack.tight")[
        h.h2["How it turned out"],
        h.p[
            f"{words.clipped(measure_of(view.round).name)}: ",
            h.b[outcome_text(outcome.value)],
            outcome.date and h.small[f" on {view.day(outcome.date)}"],
        ],
        outcome.note and h.p(".as-typed.note")[outcome.note],
        h.a(href=href("look-back"))["See the findings"],
    ]
