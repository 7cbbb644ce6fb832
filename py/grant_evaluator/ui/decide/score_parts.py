"""What deciding adds to the Score screen."""

import htpy as h
from htpy import Node

from grant_evaluator.core.decide.answer import answer_on
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import score_field, source_field
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.decide.sources import answer_given, linked, who
from grant_evaluator.ui.view import View

# The side of the line takes the whole round to work out, so in a larger one it waits to be opened.
_MOST_TO_PLACE_AT_EACH_CLICK = 150


def under_a_dimension(view: View, proposal: Proposal, dimension: Dimension) -> Node:
    answer = answer_on(proposal, dimension.id)
    source = proposal.text(source_field(view.me, dimension.id))
    given = _given(view, proposal, dimension)
    is_new_source = bool(source) and not (answer and answer.source == source)
    return [
        answer and answer_given(answer),
        is_new_source and h.p(".source.quiet")["Source: ", linked(source)],
        given and h.span(".quiet")[given],
        bool(given or source) and _source_field(view, proposal, dimension, source),
    ]


def _given(view: View, proposal: Proposal, dimension: Dimension) -> str:
    edit = proposal.log.latest(score_field(view.me, dimension.id))
    if edit is None or edit.value is None:
        return ""
    return f"Given by {who(view, edit.stamp.by)}, {view.day(edit.stamp.at)}"


def _source_field(view: View, proposal: Proposal, dimension: Dimension, source: str) -> Node:
    field = source_field(view.me, dimension.id)
    element_id = c.field_id(proposal.id, field)

    def editor() -> Node:
        return c.text_input(
            view,
            element_id,
            source,
            c.saves_text(proposal.id, field),
            aria_label=f"Source for {dimension.name}",
            placeholder="A page of the application, a call, a web address",
        )

    label = "Change the source" if source else "Add a source"
    return c.disclosure(view, f"{element_id}-open", label, editor, look="sourcing")


def beside_the_result(view: View, proposal: Proposal) -> Node:
    round_ = view.round
    if round_.packet_for:
        return None
    if round_.budget is None and proposal.decision is None:
        is_begun = any(review.scores for review in proposal.reviews.values())
        return is_begun and _decide(proposal, "plain")
    # Not needed to start, nor ever by someone who only scores.
    from grant_evaluator.ui.decide import decision

    return h.div(".card.stack")[
        round_.budget is not None
        and c.disclosure(
            view,
            "side-of-the-line",
            h.h2["Where it stands"],
            lambda: decision.where_it_stands(view, proposal),
            at_first=len(round_.proposals) <= _MOST_TO_PLACE_AT_EACH_CLICK,
        ),
        proposal.decision is not None
        and [h.h2["Decision"], decision.decision_made(view, proposal)],
        _decide(proposal, ""),
    ]


def _decide(proposal: Proposal, look: str) -> Node:
    label = "Change the decision" if proposal.decision else "Record a decision"
    return c.button(label, "decide.decisions.open_form", proposal.id, look=look)
