"""All proposals in one table."""

import htpy as h
from htpy import Node

from grant_evaluator.core.standing import standing
from grant_evaluator.ui import parts
from grant_evaluator.ui.compare.order import DEFAULT, MOST_PICKED, Comparing, in_order, orders
from grant_evaluator.ui.compare.table import table
from grant_evaluator.ui.controls import button, disclosure
from grant_evaluator.ui.finding import Finding, finding_tools, found, paging
from grant_evaluator.ui.score.screen import example_notice
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    round_, state = view.round, view.state(Comparing)
    if not round_.proposals:
        advice = "Add a proposal or import a spreadsheet, and every one appears here in one table."
        return parts.empty(
            "Nothing to compare yet",
            advice,
            button("Add a proposal", "proposals.new", look="primary"),
        )
    known = orders(round_)
    order = known.get(state.sort, known[DEFAULT])
    wanted = {proposal.id for proposal in found(view)}
    rows = in_order(standing(round_).rows, order, is_reversed=state.is_reversed)
    rows = [row for row in rows if row.proposal.id in wanted]
    shown = rows[: view.state(Finding).most]
    first = order.last if state.is_reversed else order.first
    return h.div(".compare.stack")[
        parts.heading("Compare", finding_tools(view), _downloads(view)),
        any(proposal.is_example for proposal in round_.proposals) and example_notice(),
        h.div(".row.spread")[h.small[f"Sorted by {order.name}: {first} first."], _picking(view)],
        h.div(".card.flush")[parts.scrolling("Table of proposals", table(view, shown))],
        paging(len(shown), len(rows)),
        h.div(".legend")[
            h.span(".earned")["Earned"],
            h.span(".possible")["What the unknowns could add"],
            h.span["? unknown"],
            h.span["– not answered"],
            h.span["* fewer than three scores"],
            h.span["A rank such as 3–5 is the best and the worst place it can take"],
        ],
    ]


def _downloads(view: View) -> Node:
    others = [
        button("Download workbook", "tables.download_workbook", look="plain"),
        button("Download all memos", "exporting.download_memos", look="plain"),
    ]
    return [
        button("Download table", "tables.download_csv"),
        disclosure(view, "downloads", "Other formats", others, look="menu boxed"),
    ]


def _picking(view: View) -> Node:
    picked = [i for i in view.state(Comparing).picked if view.round.proposal(i)]
    if len(picked) < 2:
        return h.small(".no-print")[f"Tick 2 to {MOST_PICKED} to read them side by side."]
    label = f"Read {len(picked)} side by side"
    return h.div(".row.picking.no-print")[
        parts.link_button(label, "side-by-side", *picked, look="primary"),
        button("Untick all", "comparing.unpick_all"),
    ]
