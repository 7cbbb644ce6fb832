"""One proposal at the meeting: its reviews side by side, and the scores that the panel agrees."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.decision_words import decision_text
from grant_evaluator.core.panel.agenda import agenda, is_split
from grant_evaluator.core.panel.overlap import known_scores
from grant_evaluator.core.panel.roster import interests_in, taking_part
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import Review, Score
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.panel.dot_plot import dot_plot
from grant_evaluator.ui.panel.score_parts import opinion
from grant_evaluator.ui.panel.stages import name_of, stage
from grant_evaluator.ui.view import View


def agreeing_id(proposal_id: str, dimension_id: str) -> str:
    return c.field_id(proposal_id, "agree", dimension_id)


def discussion(view: View, proposal: Proposal) -> Node:
    result = view.round.result(proposal)
    reviews = sorted(taking_part(proposal), key=lambda review: name_of(view, review.reviewer))
    splits = next((item.splits for item in agenda(view.round) if item.proposal is proposal), [])
    scores = dict(result.by_dimension)
    in_order = [*splits, *(dimension for dimension in scores if dimension not in splits)]
    asks = view.asks(proposal)
    return stage(
        view,
        "Meet",
        proposal.title,
        " · ".join(fact for fact in (proposal.applicant, asks) if fact),
        _interests(view, proposal),
        _results(view, proposal, reviews),
        [_dimension(view, proposal, d, scores[d], reviews) for d in in_order],
        h.div(".row.no-print")[
            parts.link_button("Open the proposal", "score", proposal.id),
            parts.link_button("Read the memo", "memo", proposal.id),
            proposal.decision is None
            and c.button("Record a decision", "decide.decisions.open_form", proposal.id),
        ],
        tools=_turning(view, proposal),
    )


def _turning(view: View, proposal: Proposal) -> Node:
    order = [item.proposal.id for item in agenda(view.round)]
    if proposal.id not in order:
        return parts.link_button("Back to the agenda", "meet")
    at = order.index(proposal.id)
    return [
        h.small[f"Item {at + 1:,} of {len(order):,}"],
        at > 0 and parts.link_button("Previous item", "meet", order[at - 1]),
        parts.link_button("Next item", "meet", order[at + 1], look="primary")
        if at + 1 < len(order)
        else parts.link_button("Back to the agenda", "meet"),
    ]


def _interests(view: View, proposal: Proposal) -> Node:
    names = [name_of(view, i.reviewer) for i in interests_in(proposal) if i.reviewer]
    text = f"{words.listed(names, most=50)}. Their scores count nowhere here, and are not shown."
    return bool(names) and parts.notice(h.p[h.b["Conflict of interest: "], text], look="ask")


def _results(view: View, proposal: Proposal, reviews: list[Review]) -> Node:
    round_ = view.round
    result = round_.result(proposal)
    own = [(name_of(view, r.reviewer), round_.own_result(proposal, r.reviewer)) for r in reviews]
    return h.div(".card.halves")[
        h.div(".stack.tight")[
            h.small[f"The panel's result, {words.scale_text(round_.rubric.scale)}"],
            h.p(".figure")[words.range_text(result)],
            parts.range_bar(result, "big"),
            parts.flags(result),
            parts.marks(proposal),
            proposal.decision is not None
            and h.p[
                h.b["Decision: "],
                decision_text(proposal.decision, proposal.ask, round_.currency_of(proposal)),
            ],
        ],
        h.div(".own-results")[
            [
                [
                    h.span[name],
                    parts.range_bar(each),
                    h.span(".num")[words.range_text(each) if each.answered else "Nothing yet"],
                ]
                for name, each in own
            ]
        ],
    ]


def _dimension(
    view: View, proposal: Proposal, dimension: Dimension, score: Score, reviews: list[Review]
) -> Node:
    scale = view.round.rubric.scale
    known = known_scores(proposal, dimension.id, scale)
    agreed = proposal.agreed.get(dimension.id)
    is_open = agreed is None and is_split(known.values(), scale)
    basis = "agreed" if agreed else f"{len(known)} of {len(reviews)} scored"
    dots = [(name_of(view, reviewer), given) for reviewer, given in known.items()]
    element_id = agreeing_id(proposal.id, dimension.id)
    return h.section(
        ".card.stack", id=f"{element_id}-card", aria_label=dimension.name, tabindex="-1"
    )[
        h.div(".halves")[
            h.div(".stack.tight")[
                h.div(".row")[h.h2[dimension.name], is_open and parts.tag("To discuss", "ask")],
                h.p[h.b[words.score_text(score)], h.small[f" ({basis})"]],
            ],
            bool(dots) and dot_plot(dots, scale, agreed.score if agreed else None),
        ],
        h.div(".opinions")[[opinion(view, review, dimension) for review in reviews]],
        agreed is not None
        and parts.notice(
            h.p(".as-typed")[h.b[f"Agreed: {words.short(agreed.score)}. "], agreed.reason],
            c.button("Go back to the mean", "panel.meeting.reopen", proposal.id, dimension.id),
        ),
        c.disclosure(
            view,
            element_id,
            "Change the agreed score" if agreed else "Agree a score",
            lambda: _form(view, proposal, dimension),
            look="no-print",
            at_first=is_open,
        ),
    ]


def _form(view: View, proposal: Proposal, dimension: Dimension) -> Node:
    form_id = f"{agreeing_id(proposal.id, dimension.id)}-form"
    agreed = proposal.agreed.get(dimension.id)
    score, reason = (words.short(agreed.score, 3), agreed.reason) if agreed else ("", "")
    guides = [[h.dt[words.short(at, 3)], h.dd[text]] for at, text in dimension.guides]
    return c.form(
        view,
        form_id,
        ["panel.meeting.agree", proposal.id, dimension.id],
        bool(dimension.guides) and h.dl(".guides.quiet")[guides],
        h.div(".agreeing")[
            c.text_field(
                view, "Agreed score", f"{form_id}-score", score, name="score", inputmode="decimal"
            ),
            c.text_field(view, "Reason", f"{form_id}-reason", reason, name="reason"),
            c.submit("Record it"),
        ],
    )
