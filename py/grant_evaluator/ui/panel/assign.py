"""Sharing the proposals out, and changing who has which by hand."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.assigning import Shortfall, shortfalls
from grant_evaluator.core.panel.roster import (
    available,
    has_assignments,
    is_started,
    reviews_each,
    workloads,
)
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.finding import Finding, finding_tools, found, paging
from grant_evaluator.ui.panel.stages import name_of, not_yet, onward, stage
from grant_evaluator.ui.view import View

_LEAD = (
    "Proposals are shared out evenly, around conflicts of interest, and so that each reviewer is "
    "paired with many others. Assigning again only fills gaps."
)
_MOST_EXPLAINED = 8


def screen(view: View) -> Node:
    if not view.round.in_the_running:
        bring = c.button("Bring a spreadsheet", "view.pick_files", look="primary")
        body: Node = not_yet("There are no proposals to share out yet. Add or import some.", bring)
    elif has_assignments(view.round):
        body = [_form(view, again=True), _gaps(view), _loads(view), _by_hand(view)]
    else:
        body = [_form(view, again=False), _by_hand(view)]
    return stage(view, "Assign", "Assign proposals", _LEAD, body)


def _form(view: View, *, again: bool) -> Node:
    round_ = view.round
    proposals = words.count(len(round_.in_the_running), "proposal")
    hint = f"For {proposals} and {words.count(len(available(round_)), 'reviewer')}."
    each = c.text_field(
        view,
        "Reviews per proposal",
        "assign-each",
        str(reviews_each(round_)),
        hint=hint,
        type="number",
        min=1,
        name="each",
        class_="number",
    )
    afresh = h.label(".tick")[
        h.input(
            id="assign-afresh",
            type="checkbox",
            name="afresh",
            data_hold="assign-afresh",
            checked=bool(c.held(view, "assign-afresh", "")),
            autocomplete="off",
        ),
        "Start afresh: also move reviews for which nothing has come back yet",
    ]
    buttons = h.div(".row")[
        c.submit("Assign reviewers", "" if again else "primary"),
        again and onward("Next: send the packets", "Send", "primary"),
    ]
    return h.div(".card")[
        c.form(view, "assign", ["panel.assigning.assign"], each, again and afresh, buttons)
    ]


def _gaps(view: View) -> Node:
    short = shortfalls(view.round)
    if not short:
        return None
    stuck = [gap for gap in short if gap.barred]
    each = words.count(reviews_each(view.round), "reviewer")
    advice = [
        len(stuck) < len(short) and "Choose “Assign reviewers” to fill the gaps. ",
        bool(stuck)
        and "Where conflicts of interest leave too few, add a reviewer or go on with fewer.",
    ]
    lead = f"{words.count(len(short), 'proposal has', 'proposals have')} fewer than {each}. "
    return parts.notice(
        h.div(".grow.stack.tight")[
            h.p[h.b[lead], advice],
            bool(stuck) and h.ul(".remarks")[[_why(view, gap) for gap in stuck[:_MOST_EXPLAINED]]],
        ],
        look="ask",
    )


def _why(view: View, gap: Shortfall) -> Node:
    names = words.listed([name_of(view, reviewer) for reviewer in gap.barred])
    return h.li[f"{words.quoted(gap.proposal.title)} has {gap.assigned}. Ruled out: {names}."]


def _loads(view: View) -> Node:
    pool = available(view.round)
    return h.ul(".loads", aria_label="Proposals for each reviewer")[
        [
            h.li[f"{name_of(view, reviewer)} ", h.b[f"{len(load.assigned):,}"]]
            for reviewer, load in workloads(view.round).items()
            if load.assigned or reviewer in pool
        ]
    ]


def _by_hand(view: View) -> Node:
    proposals = [proposal for proposal in found(view) if proposal.exclusion is None]
    shown = proposals[: view.state(Finding).most]
    return h.section(".card.stack")[
        h.div(".heading")[h.h2["Who reviews what"], h.div(".row.no-print")[finding_tools(view)]],
        h.ul(".lines")[[_team(view, proposal) for proposal in shown]],
        paging(len(shown), len(proposals)),
    ]


def _team(view: View, proposal: Proposal) -> Node:
    team = sorted(name_of(view, r.reviewer) for r in proposal.counted_reviews if r.assigned)
    summary = [", ".join(team) or "Nobody yet", parts.unseen(f": change for {proposal.title}")]
    return h.li(".team", id=c.field_id(proposal.id, "team"))[
        h.p[parts.proposal_link(proposal)],
        c.disclosure(
            view,
            c.field_id(proposal.id, "assigned"),
            summary,
            lambda: h.div[[_tick(view, proposal, reviewer) for reviewer in view.round.reviewers]],
        ),
    ]


def _tick(view: View, proposal: Proposal, reviewer: str) -> Node:
    review = proposal.review(reviewer)
    remark = words.count(len(workloads(view.round)[reviewer].assigned), "proposal")
    if not review.counts:
        remark = "conflict of interest"
    elif is_started(review):
        remark += "; their scores here count either way"
    return c.checkbox(
        h.span[name_of(view, reviewer), h.small[f" ({remark})"]],
        ["panel.assigning.set_assigned", proposal.id, reviewer],
        checked=review.assigned and review.counts,
        disabled=not review.counts,
    )
