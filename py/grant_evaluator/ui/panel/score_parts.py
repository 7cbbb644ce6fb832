"""What a panel adds to the Score screen. Others' scores stay folded away, so as not to anchor."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import Review
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.decide.sources import linked
from grant_evaluator.ui.panel.stages import name_of
from grant_evaluator.ui.parts import notice, score_chip
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.trusted import note
from grant_evaluator.ui.view import View


def declaring_id(proposal_id: str) -> str:
    return c.field_id(proposal_id, "declare")


def above_the_scores(view: View, proposal: Proposal) -> Node:
    mine = proposal.review(view.me)
    if not (view.round.has_panel or view.round.packet_for or not mine.counts):
        return None
    return [
        view.round.has_panel and _team(view, proposal),
        c.disclosure(
            view,
            declaring_id(proposal.id),
            "Declare a conflict of interest",
            lambda: _declaring(view, proposal),
            look="no-print",
        )
        if mine.counts
        else _declared(view, proposal, mine),
    ]


def _team(view: View, proposal: Proposal) -> Node:
    def names(reviews: list[Review]) -> str:
        return words.listed(sorted(name_of(view, review.reviewer) for review in reviews))

    assigned = names([review for review in proposal.counted_reviews if review.assigned])
    barred = names([review for review in proposal.reviews.values() if not review.counts])
    return h.p(".quiet")[
        assigned and f"Assigned to {assigned}. ",
        barred and f"Conflict of interest: {barred}. ",
        proposal.review(view.me).counts
        and h.a(href=href("meet", proposal.id))["Read the reviews together"],
    ]


def _declaring(view: View, proposal: Proposal) -> Node:
    form_id = f"{declaring_id(proposal.id)}-form"
    hint = "You will not score this proposal, and any scores that you gave it will count nowhere."
    return h.div(".card")[
        c.form(
            view,
            form_id,
            ["panel.interests.declare", proposal.id],
            c.text_field(
                view, "What is your interest?", f"{form_id}-reason", "", hint=hint, name="reason"
            ),
            h.div(".row")[c.submit("Declare it")],
        )
    ]


def _declared(view: View, proposal: Proposal, mine: Review) -> Node:
    after = " Once you have sent it back, only the organiser can lift it."
    return notice(
        h.p[
            h.b["You have a conflict of interest"],
            f" ({mine.interest})" if mine.interest else "",
            ", so you do not score this proposal.",
            view.round.packet_for and after,
        ],
        c.button("It was a mistake", "panel.interests.lift", proposal.id, view.me),
        look="ask",
    )


def under_a_dimension(view: View, proposal: Proposal, dimension: Dimension) -> Node:
    others = [
        review
        for review in proposal.counted_reviews
        if review.reviewer != view.me
        and (dimension.id in review.scores or dimension.id in review.notes)
    ]
    agreed = proposal.agreed.get(dimension.id)
    if not (others or agreed):
        return None

    def body() -> Node:
        return [
            agreed is not None
            and h.p(".as-typed")[h.b[f"Agreed: {words.short(agreed.score)}. "], agreed.reason],
            h.div(".opinions")[[opinion(view, review, dimension) for review in others]],
        ]

    summary = words.count(len(others), "other review") + (
        ", and the agreed score" if agreed else ""
    )
    return c.disclosure(
        view, c.field_id(proposal.id, "others", dimension.id), summary, body, look="others"
    )


def opinion(view: View, review: Review, dimension: Dimension) -> Node:
    text, source = review.notes.get(dimension.id), review.sources.get(dimension.id)
    return h.div(".stack.tight")[
        h.div(".scored")[
            score_chip(review.scores.get(dimension.id), view.round.rubric.scale),
            h.b[name_of(view, review.reviewer)],
        ],
        text and h.div(".note")[note(text)],
        source and h.small(".as-typed")["Source: ", linked(source)],
    ]
