"""All proposals in one table."""

import htpy as h
from htpy import Node

from grant_evaluator.core.decide.line_words import left_out_sentences, provisional
from grant_evaluator.ui import parts
from grant_evaluator.ui.compare import budget, weights
from grant_evaluator.ui.compare.arrangement import Arrangement, Trial, arranged
from grant_evaluator.ui.compare.order import MOST_PICKED, Comparing
from grant_evaluator.ui.compare.table import table
from grant_evaluator.ui.compare.window import drawn, window
from grant_evaluator.ui.controls import button, disclosure
from grant_evaluator.ui.finding import Finding, finding_tools, found, paging
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.score.screen import example_notice
from grant_evaluator.ui.trusted import region
from grant_evaluator.ui.view import View

# Drawing rows is most of the wait, and few are in sight under the weights.
_ROWS_WHILE_TRYING = 18
_LEGEND = (
    "? unknown",
    "– not answered",
    "* fewer than three scores",
    "A rank such as 3–5 is the best and the worst place it can take",
)


def screen(view: View) -> Node:
    round_ = view.round
    if not round_.proposals:
        advice = "Add a proposal or import a spreadsheet, and every one appears here in one table."
        return parts.empty(
            "Nothing to compare yet",
            advice,
            not round_.packet_for and button("Add a proposal", "proposals.new", look="primary"),
        )
    arrangement, wanted = arranged(view), found(view)
    rows = arrangement.rows
    if len(wanted) < len(rows):
        ids = {proposal.id for proposal in wanted}
        rows = [row for row in rows if row.proposal.id in ids]
    trial = view.state(Trial)
    is_brief = trial.is_open and not trial.shows_more and len(rows) > 2 * _ROWS_WHILE_TRYING
    shown = window(arrangement, rows, _ROWS_WHILE_TRYING if is_brief else view.state(Finding).most)
    can_decide = round_.packet_for is None
    return h.div(".compare.stack")[
        parts.heading(
            "Compare", finding_tools(view), can_decide and weights.opener(view), _downloads(view)
        ),
        round_.has_example and example_notice(),
        can_decide and _deciding(view, arrangement),
        h.div(".row.spread")[_sorted_by(view, arrangement), _picking(view)],
        h.div(".card.flush")[
            parts.scrolling("Table of proposals", table(view, arrangement, shown))
        ],
        region(
            "paging", h.div("#paging")[_brief() if is_brief else paging(drawn(shown), len(rows))]
        ),
        h.div(".legend")[
            h.span(".earned")["Earned"],
            h.span(".possible")["What the unknowns could add"],
            [h.span[text] for text in _LEGEND],
        ],
    ]


def _deciding(view: View, arrangement: Arrangement) -> Node:
    round_, has_line = view.round, bool(arrangement.groups)
    warning = " ".join(filter(None, [provisional(round_), *left_out_sentences(round_)]))
    links = h.div(".row.onward.no-print")[
        h.a(href=href("ask"))["Ask next"],
        h.a(href=href("pack"))["Board pack"],
        h.a(href=href("letters"))["Feedback letters"],
    ]
    return [
        region("money", budget.cards(view, arrangement))
        if has_line
        else h.div(".row.spread.no-print")[budget.invitation(view), links],
        warning and parts.notice(h.p[warning], look="ask"),
        weights.panel(view, arrangement),
        has_line
        and [
            region("stop", budget.stop(view, arrangement)),
            h.div(".row.spread.top-aligned")[weights.check(view), links],
        ],
    ]


def _brief() -> Node:
    text = "The table is cut short while you try weights. "
    return h.p(".paging.no-print")[text, button("Show more", "decide.trying.show_more")]


def _sorted_by(view: View, arrangement: Arrangement) -> Node:
    order = arrangement.order
    first = order.last if view.state(Comparing).is_reversed else order.first
    within = " in each group" if arrangement.is_grouped else ""
    return h.small[f"Sorted by {order.name}: {first} first{within}."]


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
