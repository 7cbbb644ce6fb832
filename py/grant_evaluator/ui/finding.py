"""Searching, filtering and paging a list of proposals. None of it changes a figure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.roster import is_finished
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui.controls import button, on_input, select
from grant_evaluator.ui.view import View

# A usual round fits on one page.
PAGE = 100
# With fewer proposals than this, all are in sight and a filter is only clutter.
_FEWEST_TO_FILTER = 4


@dataclass
class Finding:
    search: str = ""
    filter: str = ""
    most: int = PAGE


def is_unfinished(view: View, proposal: Proposal) -> bool:
    """Say whether the user still has dimensions to answer on a proposal."""
    mine = proposal.review(view.me)
    is_others = not mine.assigned and any(r.assigned for r in proposal.reviews.values())
    if proposal.exclusion or not mine.counts or is_others:
        return False
    return not is_finished(mine, view.round.rubric)


class Filter(NamedTuple):
    label: str
    keeps: Callable[[View, Proposal], bool]


FILTERS = {
    "": Filter("All proposals", lambda _view, _proposal: True),
    "unfinished": Filter("Left for me to finish", is_unfinished),
    "unknowns": Filter("With unknowns", lambda view, p: view.round.result(p).is_range),
    "flagged": Filter("Flagged", lambda view, p: bool(view.round.result(p).flags)),
    "undecided": Filter("Not decided", lambda _, p: not (p.decision or p.exclusion)),
    "decided": Filter("Decided", lambda _, p: p.decision is not None),
    "excluded": Filter("Out of the ranking", lambda _, p: p.exclusion is not None),
}


def found(view: View) -> Sequence[Proposal]:
    finding = view.state(Finding)
    proposals = view.round.proposals
    for word in finding.search.casefold().split():
        proposals = [proposal for proposal in proposals if word in proposal.search_text]
    if finding.filter:
        keeps = FILTERS[finding.filter].keeps
        proposals = [proposal for proposal in proposals if keeps(view, proposal)]
    return proposals


def finding_tools(view: View) -> Node:
    finding, total = view.state(Finding), len(view.round.proposals)
    labels = {name: kind.label for name, kind in FILTERS.items()}
    return [
        h.input(
            "#search",
            on_input("view.search"),
            type="search",
            aria_label="Search",
            placeholder=f"Search {words.count(total, 'proposal')}",
            value=finding.search,
            autocomplete="off",
        ),
        (total >= _FEWEST_TO_FILTER or bool(finding.filter))
        and select("filter", labels, finding.filter, ["view.filter_by"], aria_label="Filter"),
    ]


def paging(shown: int, total: int) -> Node:
    """Say what a list leaves out, and offer the rest."""
    if not total:
        return h.p(".paging")[
            "Nothing matches. ", button("Show everything", "view.show_everything")
        ]
    return (
        shown < total
        and h.p(".paging.no-print")[
            f"Showing {shown:,} of {total:,}. ",
            shown + PAGE < total and button("Show more", "view.show_more", str(shown + PAGE)),
            button("Show all", "view.show_more", str(total)),
        ]
    )
