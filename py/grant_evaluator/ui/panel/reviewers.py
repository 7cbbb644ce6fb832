"""Listing the reviewers and the conflicts of interest that are known."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.roster import Interest, interests, sitting_out
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.panel.stages import name_of, onward, stage
from grant_evaluator.ui.parts import notice, proposal_link, unseen
from grant_evaluator.ui.view import View

# Not a possible reviewer id.
FUNDER = "+"
NEW_NAMES = "add-reviewers-names"

_LEAD = (
    "Each reviewer gets one file with their proposals, scores them, and sends a file back. Nobody "
    "needs an account, and no reviewer is sent another's scores."
)


def screen(view: View) -> Node:
    has_panel = view.round.has_panel
    return stage(
        view,
        "Reviewers",
        "Reviewers" if has_panel else "Review with other people",
        _LEAD,
        has_panel and _list(view),
        _adding(view),
        has_panel and bool(view.round.proposals) and _conflicts(view),
        has_panel and h.div(".row")[onward("Next: share out the proposals", "Assign", "primary")],
    )


def _list(view: View) -> Node:
    out = sitting_out(view.round)
    reviewers = sorted(view.round.reviewers, key=lambda reviewer: reviewer != view.me)
    lines = h.ul(".lines.card")[[_reviewer(view, r, reviews=r not in out) for r in reviewers]]
    return [lines, view.me in out and _own_scores(view)]


def _own_scores(view: View) -> Node:
    """An officer who only tried the rubric out may not expect those scores to count."""
    scored = sum(bool(proposal.review(view.me).scores) for proposal in view.round.proposals)
    text = f"Your own scores on {words.count(scored, 'proposal')} count in the panel's results."
    clear = c.button("Clear my scores", "panel.roster.clear_my_scores")
    return scored > 0 and notice(h.p[text], clear, look="ask")


def _reviewer(view: View, reviewer: str, *, reviews: bool) -> Node:
    name, is_me = name_of(view, reviewer), reviewer == view.me
    return h.li(".row.reviewer", id=c.field_id("reviewer", reviewer))[
        h.div(".grow")[
            c.text_input(
                view,
                c.field_id("reviewer", reviewer, "name"),
                view.round.reviewers[reviewer],
                ["panel.roster.rename", reviewer],
                aria_label="Your name" if is_me else f"Name of {name}",
                placeholder="Your name" if is_me else "Name",
            )
        ],
        c.checkbox(
            "I review too" if is_me else ["Takes assignments", unseen(f": {name}")],
            ["panel.roster.set_reviewing", reviewer],
            checked=reviews,
        ),
        h.small(".last")["This is you"]
        if is_me
        else c.button(
            ["Remove", unseen(f" {name}")], "panel.roster.remove", reviewer, look="plain last"
        ),
    ]


def _adding(view: View) -> Node:
    hint = "One to a line. You can paste them from a list."
    return h.div(".card")[
        c.form(
            view,
            "add-reviewers",
            ["panel.roster.add"],
            c.text_field(view, "Reviewers to add", NEW_NAMES, "", hint=hint, rows=3, name="names"),
            h.div(".row")[c.submit("Add reviewers", "" if view.round.has_panel else "primary")],
        )
    ]


def _conflicts(view: View) -> Node:
    found = interests(view.round)
    shown = found[: view.state(Finding).most]
    return h.section(".card.stack")[
        h.h2["Conflicts of interest"],
        h.p(".quiet")[
            "A reviewer with a conflict is not sent the proposal, and their scores on it count "
            "nowhere. They can also declare one themselves. A proposal in which the funder has an "
            "interest leaves every ranking."
        ],
        bool(found)
        and [h.ul(".lines")[[_interest(view, i) for i in shown]], paging(len(shown), len(found))],
        c.disclosure(view, "known-conflict", "Record a conflict of interest", lambda: _form(view)),
    ]


def _interest(view: View, interest: Interest) -> Node:
    proposal, reviewer, reason = interest
    who = name_of(view, reviewer) if reviewer else "The funder"
    call = (
        ("panel.interests.lift", proposal.id, reviewer)
        if reviewer
        else ("proposals.include", proposal.id)
    )
    return h.li(".row")[
        h.div(".grow")[
            h.p[f"{who}, in ", proposal_link(proposal)], reason and h.small(".as-typed")[reason]
        ],
        c.button(["Lift", unseen(f": {who}, in {proposal.title}")], *call, look="plain"),
    ]


def _form(view: View) -> Node:
    def choice(label: str, name: str, options: dict[str, str]) -> Node:
        element_id = f"record-conflict-{name}"
        held = c.held(view, element_id, "")
        chosen = held if held in options else None
        return c.labelled(label, element_id, c.select(element_id, options, chosen, (), name=name))

    people = {r: name_of(view, r) for r in view.round.reviewers} | {FUNDER: "The funder itself"}
    proposals = {
        p.id: " · ".join(words.clipped(text) for text in (p.title, p.applicant) if text)
        for p in sorted(view.round.in_the_running, key=lambda p: p.title.casefold())
    }
    return c.form(
        view,
        "record-conflict",
        ["panel.interests.record"],
        choice("Who has the interest", "who", people),
        choice("In which proposal", "proposal", proposals),
        c.text_field(view, "What it is (optional)", "record-conflict-reason", "", name="reason"),
        h.div(".row")[c.submit("Record the conflict", "")],
    )
