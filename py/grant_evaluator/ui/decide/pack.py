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
from grant_evaluator.files.decide.proposal_page import proposal_page
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, radios
from grant_evaluator.ui.trusted import rendered
from grant_evaluator.ui.view import View

# A reload lays out this many unasked. More than that takes long enough to need a line of progress.
_MOST_TO_LAY_OUT_AT_ONCE = 100


@dataclass
class Layout:
    """The pages as last laid out, with the state of the round and the choice that they show."""

    whose: str = "all"
    shows: tuple[Round, str] | None = None
    pages: list[Node] = field(default_factory=list)
    is_under_way: bool = False

    def is_ready(self, round_: Round) -> bool:
        return self.shows is not None and self.shows[0] is round_ and self.shows[1] == self.whose


def pages(round_: Round, now: datetime, whose: str) -> Iterator[Node]:
    yield rendered(pack.opening(round_, now))
    yield bool(round_.in_the_running) and _chart(round_).__html__()
    yield from map(rendered, pack.findings(round_))
    for row in pack.with_a_page(round_, whose):
        page = rendered(proposal_page(round_, row, now))
        yield h.div(".proposal-page", id=f"page-{row.proposal.id}")[page]


def screen(view: View) -> Node:
    round_, layout = view.round, view.state(Layout)
    back = parts.back_link("Back to the table", "compare")
    if not round_.proposals:
        return parts.empty("Nothing for a board yet", "Add or import proposals first.", back)
    is_small = len(round_.proposals) <= _MOST_TO_LAY_OUT_AT_ONCE
    if is_small and not (layout.is_ready(round_) or layout.is_under_way):
        layout.pages = list(pages(round_, view.now, layout.whose))
        layout.shows = round_, layout.whose
    is_ready = layout.is_ready(round_)
    return h.div(".narrow.stack")[
        h.div(".row.no-print")[
            back,
            button("Download board pack", "decide.packing.download", look="push"),
            is_ready and button("Print", "view.print_page", look="primary"),
        ],
        h.div(".no-print")[_choice(view)],
        h.article("#pack.card.document.pack")[layout.pages] if is_ready else _waiting(view),
    ]


def _choice(view: View) -> Node:
    options = {
        whose: f"{name} ({len(rows):,})" if (rows := pack.with_a_page(view.round, whose)) else name
        for whose, name in pack.WHOSE.items()
    }
    chosen = view.state(Layout).whose
    return radios("Pages to include", "pack-pages", options, chosen, ["decide.packing.choose"])


def _waiting(view: View) -> Node:
    if view.state(Layout).is_under_way:
        return parts.empty("Board pack", "The pages are being laid out.")
    count = words.count(len(view.round.proposals), "proposal")
    advice = f"It covers {count}, so it takes a moment."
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
        h.table(".chart", style=line, aria_label=pack.CHART_TITLE)[
            h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
            [
                h.tbody[
                    name and h.tr(".group")[h.th(scope="rowgroup", colspan=3)[name]],
                    [_bar(row, has_line=bool(line and row.place)) for row in rows],
                ]
                for name, rows in drawn.groups.items()
            ],
        ],
    ]


def _bar(row: Row, *, has_line: bool) -> Node:
    return h.tr[
        h.th(scope="row")[words.clipped(row.proposal.title), bool(row.result.flags) and " ⚑"],
        h.td(class_=["range", {"with-line": has_line}])[parts.range_bar(row.result)],
        h.td(".num")[words.range_text(row.result)],
    ]
