"""How far the reviewers agree, and how generous each is."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.names import hides_names
from grant_evaluator.core.panel import agreement, leniency
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.panel.stages import name_of, not_yet, onward, stage
from grant_evaluator.ui.view import View

_SIDES = {"above": "Above", "depends": "Depends", "below": "Below", None: words.NOTHING}


@dataclass
class Subtracting:
    # Empty for every reviewer at once.
    reviewer: str = ""


def screen(view: View) -> Node:
    if leniency.leniencies(view.round):
        body: Node = [_agreement(view), _leniency(view)]
    else:
        advice = "These figures appear once two reviewers have scored the same proposal."
        body = not_yet(advice, onward("See who still owes what", "Progress"))
    printing = c.button("Print", "view.print_page")
    return stage(
        view, "Agreement", "How far the panel agrees", "", body, names_switch(view), tools=printing
    )


def names_switch(view: View) -> Node:
    return h.section(".card.stack.tight.no-print")[
        h.h2["Names in documents"],
        c.checkbox(
            "Show reviewers as numbers in memos, the board pack and spreadsheets",
            ["panel.roster.hide_names"],
            checked=hides_names(view.round),
        ),
        h.small["Notes are shown as they were written, and a JSON backup always has the names."],
    ]


def _table(label: str, headings: list[str], rows: list[list[Node]]) -> Node:
    """Draw rows of a name, two figures and their meaning."""
    looks = [None, "num", "num", "meaning"]
    head = [
        h.th(scope="col", class_=look)[text] for text, look in zip(headings, looks, strict=True)
    ]
    body = [
        h.tr[
            h.th(scope="row")[name],
            h.td(".num")[h.b[figure]],
            h.td(".num")[n],
            h.td(".meaning")[meaning],
        ]
        for name, figure, n, meaning in rows
    ]
    return h.table(".explained", aria_label=label)[h.thead[h.tr[head]], h.tbody[body]]


def _agreement(view: View) -> Node:
    rows: list[list[Node]] = [
        [found.dimension.name, found.figure, f"{found.proposals:,}", found.meaning]
        for found in agreement.agreement(view.round)
    ]
    return h.section(".card.stack")[
        h.h2["Agreement on each dimension"],
        h.p(".quiet")[f"{agreement.EXPLANATION} Statisticians call it Krippendorff's alpha."],
        _table("Agreement", ["Dimension", "Agreement", "Proposals", "What it means"], rows),
    ]


def _leniency(view: View) -> Node:
    found, scale = leniency.leniencies(view.round), view.round.rubric.scale
    most_generous_first = sorted(
        found.items(), key=lambda pair: pair[1].difference, reverse=not scale.lower_is_better
    )
    rows: list[list[Node]] = [
        [name_of(view, reviewer), each.figure, f"{each.scores:,}", each.meaning(scale)]
        for reviewer, each in most_generous_first
    ]
    return h.section(".card.stack")[
        h.h2["Each reviewer's leniency"],
        h.p(".quiet")[f"{leniency.EXPLANATION} No score is ever adjusted for it."],
        _table("Leniency", ["Reviewer", "Leniency", "Scores", "What it means"], rows),
        c.disclosure(
            view, "shifts", "What would change if it were subtracted?", lambda: _shifts(view)
        ),
    ]


def _shifts(view: View) -> Node:
    options = {"": "Every reviewer's"} | {
        r: name_of(view, r) for r in leniency.leniencies(view.round)
    }
    chosen = view.state(Subtracting).reviewer
    chosen = chosen if chosen in options else ""
    moved = leniency.shifts(view.round, chosen)
    shown = moved[: view.state(Finding).most]
    has_line = view.round.budget is not None
    headings = ["Proposal", "Rank now", "Rank then", *(["Budget line"] if has_line else [])]
    table = h.table[
        h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]],
        h.tbody[[_shift(shift, has_line=has_line) for shift in shown]],
    ]
    return [
        c.labelled(
            "Whose leniency",
            "whose",
            c.select("whose", options, chosen, ["panel.meeting.subtract"]),
        ),
        h.p[leniency.shifts_text(moved)],
        bool(moved)
        and [parts.scrolling("What would change", table), paging(len(shown), len(moved))],
    ]


def _shift(shift: leniency.Shift, *, has_line: bool) -> Node:
    was, then = _SIDES[shift.row.side], _SIDES[shift.side]
    return h.tr[
        h.th(scope="row")[parts.proposal_link(shift.row.proposal)],
        h.td[str(shift.row.rank)],
        h.td[str(shift.rank)],
        has_line and h.td[was if was == then else parts.tag(f"{was}, then {then.lower()}", "ask")],
    ]
