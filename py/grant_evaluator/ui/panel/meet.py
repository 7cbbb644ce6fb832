"""The meeting's agenda: what to discuss, widest split first."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.agenda import Item, agenda
from grant_evaluator.core.panel.overlap import known_scores, overlap
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import outstanding_reviews
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.panel.discussion import discussion
from grant_evaluator.ui.panel.stages import not_yet, onward, stage
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View

_LEAD = (
    "Where reviewers are half the scale or more apart, widest split first. A mean would hide these."
)


def screen(view: View) -> Node:
    if len(view.route) > 1:
        proposal = view.routed_proposal
        return discussion(view, proposal) if proposal else parts.no_such_proposal()
    round_, items = view.round, agenda(view.round)
    if not any(overlap(round_).units.values()):
        advice = "The agenda appears once two reviewers have scored the same proposal."
        start = (
            onward("See who still owes what", "Progress")
            if round_.has_panel
            else onward("Add reviewers", "Reviewers")
        )
        return stage(view, "Meet", "Agenda", _LEAD, not_yet(advice, start))
    owed = outstanding_reviews(round_)
    waiting = f"{words.count(owed, 'review is', 'reviews are')} still to come, so this may change."
    return stage(
        view,
        "Meet",
        "Agenda",
        _LEAD,
        owed > 0 and parts.notice(h.p[waiting], look="ask"),
        _items(view, items)
        if items
        else h.p(".card")["Nothing to discuss: no split is that wide."],
        _the_rest(view, items),
        tools=c.button("Print", "view.print_page"),
    )


def _link(proposal: Proposal) -> Node:
    return h.a(href=href("meet", proposal.id))[proposal.title]


def _items(view: View, items: list[Item]) -> Node:
    shown = items[: view.state(Finding).most]
    left = sum(bool(item.open_splits) for item in items)
    return [
        h.p[
            h.b[f"{words.count(len(items), 'proposal')} to discuss"],
            f", {len(items) - left:,} agreed",
        ],
        h.ol(".lines.card.agenda", aria_label="To discuss")[
            [
                h.li[
                    h.div[
                        h.b[_link(item.proposal)],
                        _result(view.round.result(item.proposal)),
                    ],
                    h.div(".row")[[_split(view, item.proposal, d) for d in item.splits]],
                ]
                for item in shown
            ]
        ],
        paging(len(shown), len(items)),
    ]


def _result(result: Result) -> Node:
    return [h.small[f"Result {words.range_text(result)}"], parts.flags(result)]


def _split(view: View, proposal: Proposal, dimension: Dimension) -> Node:
    scores = sorted(known_scores(proposal, dimension.id, view.round.rubric.scale).values())
    text = f"{dimension.name}: {', '.join(map(words.short, scores))}"
    agreed = proposal.agreed.get(dimension.id)
    return (
        parts.tag(f"{text}; agreed {words.short(agreed.score)}", "good")
        if agreed
        else parts.tag(text, "ask")
    )


def _the_rest(view: View, items: list[Item]) -> Node:
    listed = {item.proposal.id for item in items}
    rest = [proposal for proposal in view.round.in_the_running if proposal.id not in listed]

    def body() -> Node:
        shown = rest[: view.state(Finding).most]
        return [h.ul(".remarks")[[h.li[_link(p)] for p in shown]], paging(len(shown), len(rest))]

    summary = f"{words.count(len(rest), 'proposal')} with no wide split"
    return bool(rest) and c.disclosure(view, "no-split", summary, body, at_first=not items)
