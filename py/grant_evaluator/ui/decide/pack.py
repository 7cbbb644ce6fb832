"""The board pack as it will print."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row
from grant_evaluator.files import pack
from grant_evaluator.files.decide.chart import chart
from grant_evaluator.files.memo import page_in_a_pack
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.trusted import rendered
from grant_evaluator.ui.view import View

# A reload lays out this many unasked. More than that takes long enough to need a line of progress.
_MOST_TO_LAY_OUT_AT_ONCE = 100


@dataclass
class Layout:
    """The pages as last laid out, and the state of the round that they show."""

    round: Round | None = None
    pages: list[Node] = field(default_factory=list)
    is_under_way: bool = False


def pages(round_: Round, now: datetime) -> Iterator[Node]:
    yield rendered(pack.opening(round_, now))
    yield bool(round_.in_the_running) and _chart(round_).__html__()
    yield from map(rendered, pack.findings(round_))
    for row in pack.pack_order(round_):
        page = rendered(page_in_a_pack(round_, row.proposal, now))
        yield h.div(".proposal-page", id=f"page-{row.proposal.id}")[page]


def screen(view: View) -> Node:
    round_, layout = view.round, view.state(Layout)
    back = parts.back_link("Back to the table", "compare")
    if not round_.proposals:
        return parts.empty("Nothing for a board yet", "Add or import proposals first.", back)
    is_small = len(round_.proposals) <= _MOST_TO_LAY_OUT_AT_ONCE
    if layout.round is not round_ and is_small and not layout.is_under_way:
        layout.round, layout.pages = round_, list(pages(round_, view.now))
    is_ready = layout.round is round_
    return h.div(".narrow.stack")[
        h.div(".row.no-print")[
            back,
            button("Download board pack", "decide.packing.download", look="push"),
            is_ready and button("Print", "view.print_page", look="primary"),
        ],
        h.article("#pack.card.document.pack")[layout.pages] if is_ready else _waiting(view),
    ]


def _waiting(view: View) -> Node:
    if view.state(Layout).is_under_way:
        return parts.empty("Board pack", "The pages are being laid out.")
    count = words.count(len(view.round.proposals), "proposal")
    advice = f"It has a page for each of {count}, so it takes a moment."
    return parts.empty(
        "Board pack", advice, button("Lay out the pages", "decide.packing.lay_out", look="primary")
    )


def _chart(round_: Round) -> h.Element:
    drawn, scale = chart(round_), round_.rubric.scale
    line = None if drawn.line is None else f"--line:{float(scale.merit(drawn.line)):.1%}"
    headings = ["Proposal", [parts.unseen("Range"), parts.axis(scale)], "Result"]
    return h.div[
        h.h2[pack.CHART_TITLE],
        h.p[drawn.caption],
        h.table(
            class_=["chart", {"with-line": bool(line)}], style=line, aria_label=pack.CHART_TITLE
        )[
            h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
            [
                h.tbody[
                    name and h.tr(".group")[h.th(scope="rowgroup", colspan=3)[name]],
                    [_bar(row) for row in rows],
                ]
                for name, rows in drawn.groups.items()
            ],
        ],
    ]


def _bar(row: Row) -> Node:
    return h.tr[
        h.th(scope="row")[words.clipped(row.proposal.title), bool(row.result.flags) and " ⚑"],
        h.td(".range")[parts.range_bar(row.result)],
        h.td(".num")[words.range_text(row.result)],
    ]
