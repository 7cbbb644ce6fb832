"""The table of all proposals."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.core.standing import Row
from grant_evaluator.ui import parts
from grant_evaluator.ui.compare.order import MOST_PICKED, Comparing, orders
from grant_evaluator.ui.controls import button, checkbox
from grant_evaluator.ui.trusted import remembered
from grant_evaluator.ui.view import View


def table(view: View, rows: list[Row]) -> Node:
    body = h.tbody[[_row(view, row) for row in rows]]
    return h.table(".proposals-table", aria_label="Proposals")[_head(view), body]


def _head(view: View) -> Node:
    state, rubric, known = view.state(Comparing), view.round.rubric, orders(view.round)

    def column(key: str, label: Node, look: str = "", name: str | None = None) -> Node:
        falling = known[key].falls != state.is_reversed
        direction = ("descending" if falling else "ascending") if key == state.sort else None
        sorter = button(label, "comparing.sort", key, look="plain", aria_label=name, title=name)
        return h.th(scope="col", class_=look or None, aria_sort=direction)[sorter]

    return h.thead[
        h.tr[
            column("rank", "Rank"),
            column("title", "Proposal"),
            column("ask", "Asks", "num"),
            column("best", parts.axis(rubric.scale), "range", "Range, by its best end"),
            column("result", "Result", "num"),
            [
                column(f"dimension:{d.id}", d.short or d.name, "dim", d.name)
                for d in rubric.dimensions
            ],
            column("known", "On what is known", "num known"),
        ]
    ]


def _row(view: View, row: Row) -> Node:
    proposal, result, picked = row.proposal, row.result, view.state(Comparing).picked
    is_picked = proposal.id in picked
    return h.tr(id=f"row-{proposal.id}", class_={"excluded": row.rank is None})[
        h.td(".rank")[str(row.rank or words.NOTHING)],
        h.th(scope="row")[
            _name(proposal, is_picked, not is_picked and len(picked) >= MOST_PICKED),
            parts.flags(result),
        ],
        h.td(".num.asks")[view.money(proposal.ask, proposal)],
        h.td(".range")[parts.range_bar(result, "big")],
        h.td(".num.outcome")[h.b[words.range_text(result)]],
        _chips(proposal, view.round.rubric),
        h.td(".num.quiet.known")[
            words.known_text(result), h.small[f" {words.coverage_text(result)}"]
        ],
    ]


@remembered
def _name(proposal: Proposal, is_picked: bool, is_barred: bool) -> Node:
    pick = checkbox(
        None,
        ["comparing.pick", proposal.id],
        checked=is_picked,
        disabled=is_barred,
        aria_label=f"Pick {proposal.title}",
    )
    about = [parts.proposal_link(proposal), h.small[proposal.applicant], parts.marks(proposal)]
    return h.div(".named")[pick, h.div[about]]


@remembered
def _chips(proposal: Proposal, rubric: Rubric) -> Node:
    return [h.td(".dim")[parts.score_chip(s, rubric.scale)] for s in proposal.scores(rubric).given]
