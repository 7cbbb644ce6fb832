"""The board pack: a whole round as one Markdown document."""

from collections.abc import Iterator
from datetime import datetime

from grant_evaluator.core import words
from grant_evaluator.core.decide.groups import grouped, in_group_order
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, is_funded, is_waiting, standing
from grant_evaluator.files import markdown_text as md
from grant_evaluator.files.decide import pack_sections as sections
from grant_evaluator.files.decide import pack_summary
from grant_evaluator.files.decide.chart import chart, chart_text
from grant_evaluator.files.decide.proposal_page import proposal_page
from grant_evaluator.files.look_back import report as look_back
from grant_evaluator.files.memo import caveats
from grant_evaluator.files.panel import memo_parts as panel

CHART_TITLE = "All ranges"
# Whose pages follow the part about the whole round.
WHOSE = {"all": "Every proposal", "live": "Funded and undecided", "none": "None: summary only"}


def pack(round_: Round, now: datetime) -> str:
    return "\n".join(pack_parts(round_, now))


def pack_parts(round_: Round, now: datetime, whose: str = "all") -> Iterator[str]:
    yield opening(round_, now)
    if round_.in_the_running:
        yield md.document([f"## {CHART_TITLE}", *chart_text(chart(round_))])
    yield from findings(round_)
    for row in with_a_page(round_, whose):
        yield proposal_page(round_, row, now)


def with_a_page(round_: Round, whose: str) -> list[Row]:
    rows = [] if whose == "none" else pack_order(round_)
    return [r for r in rows if whose == "all" or is_funded(r.proposal) or is_waiting(r.proposal)]


def pack_order(round_: Round) -> list[Row]:
    rows = standing(round_).rows
    return rows if round_.budget is None else in_group_order(grouped(round_, rows))


def opening(round_: Round, now: datetime) -> str:
    """Write all that comes before the chart."""
    title = f"Board pack: {md.inline(round_.name)}" if round_.name else "Board pack"
    rows = pack_order(round_)
    return md.document(
        [
            f"# {title}",
            words.day(now),
            *pack_summary.summary(round_),
            *pack_summary.awards(round_, rows),
            *pack_summary.budget(round_, rows),
        ]
    )


def findings(round_: Round) -> Iterator[str]:
    """Write the sections between the chart and the proposals' pages, one at a time."""
    if round_.proposals:
        rows = pack_order(round_)
        yield md.document(sections.table(round_, rows))
        yield md.document([*sections.flags(rows), *sections.questions(round_)])
    yield md.document([*sections.weights(round_), *panel.about_the_round(round_, "##")])
    if looking_back := look_back.sections(round_):
        yield md.document(looking_back)
    yield md.document(["## How to read this", _how_results_are_made(round_), caveats()])


def _how_results_are_made(round_: Round) -> str:
    text = (
        "A result is the weighted mean of a proposal's scores. A mean can hide a danger, so look "
        "at any flag first."
    )
    return f"{text} {panel.HOW_SCORES_COMBINE} {panel.KEY}" if round_.has_panel else text
