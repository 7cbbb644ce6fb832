"""The list of proposals beside the one being scored."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import weigh
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.ui.controls import button, is_open
from grant_evaluator.ui.finding import PAGE, Finding, finding_tools, found, paging
from grant_evaluator.ui.parts import flags, marks, range_bar
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.trusted import drawn, region, remembered
from grant_evaluator.ui.view import View

LIST = "proposal-list"


def proposal_list(view: View, current: Proposal) -> Node:
    proposals, most = found(view), view.state(Finding).most
    # The open proposal is always shown, and so is the one after it.
    place = proposals.index(current) if current in proposals else 0
    start = 0 if place + 1 < most else max(min(place - PAGE // 2, len(proposals) - most), 0)
    shown = proposals[start : start + most]
    is_one_of_many = len(view.round.proposals) > 1
    # The list is folded away on a narrow screen.
    unfolded = is_open(view, LIST)
    label = f"{'Hide' if unfolded else 'Show'} the list of {len(view.round.proposals):,}"
    return h.nav(class_=["proposals", {"unfolded": unfolded}], id=LIST, aria_label="Proposals")[
        is_one_of_many
        and h.div(".row")[
            button(label, "view.toggle", LIST, look="unfold", aria_expanded=str(unfolded).lower()),
            button("Next unscored", "scoring.next_unscored", current.id),
        ],
        is_one_of_many and h.div(".finding")[finding_tools(view)],
        h.div(".items")[
            drawn([_item(p, view.round.rubric, p is current) for p in shown]),
            paging(len(shown), len(proposals)),
        ],
    ]


@remembered
def _item(proposal: Proposal, rubric: Rubric, is_current: bool) -> Node:
    result = weigh(proposal.scores(rubric), rubric)
    if not result.answered:
        state = "Not started"
    elif not result.is_complete:
        state = f"{words.range_text(result)} · {words.progress_text(result)}"
    else:
        unknown = len(result.unknowns)
        state = words.range_text(result) + (f" · {unknown} unknown" if unknown else "")
    item_id = f"item-{proposal.id}"
    link = h.a(
        ".item", id=item_id, href=href("score", proposal.id), aria_current=is_current and "true"
    )
    title = h.span[words.clipped(proposal.title, 120)]
    return region(
        item_id,
        link[
            title,
            result.answered > 0 and range_bar(result),
            h.small[state],
            flags(result),
            marks(proposal),
        ],
    )
