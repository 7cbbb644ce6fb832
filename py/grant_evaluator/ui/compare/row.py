"""One proposal's row. A new weight redraws a hundred, so what it leaves alone is remembered."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import weigh
from grant_evaluator.core.review import Score
from grant_evaluator.core.rubric import Rubric, Scale
from grant_evaluator.core.standing import Row
from grant_evaluator.ui import parts
from grant_evaluator.ui.compare.arrangement import Arrangement
from grant_evaluator.ui.compare.order import MOST_PICKED, Comparing
from grant_evaluator.ui.controls import button, checkbox, field_id
from grant_evaluator.ui.decide.decision import decision_tags, side_tag
from grant_evaluator.ui.trusted import remembered
from grant_evaluator.ui.view import View


def decide_button_id(proposal_id: str) -> str:
    return field_id(proposal_id, "decide")


@cache
def _blank_row(has_line: bool) -> Markup:
    """Filling in blanks, which escapes what goes in, is far quicker than building elements."""
    return h.tr(id="row-%(id)s", class_="%(look)s")[
        h.td(".rank")["%(rank)s"],
        h.th(scope="row")["%(name)s%(side)s"],
        h.td(".num.asks")["%(ask)s"],
        has_line and h.td(".num.running")["%(running)s"],
        h.td(".range")["%(bar)s"],
        h.td(".num.outcome")[h.b["%(result)s"]],
        "%(chips)s",
        h.td(".num.quiet.known")["%(known)s", h.small[" %(coverage)s"]],
        has_line and h.td(".decide.no-print")["%(tools)s"],
    ].__html__()


def proposal_row(view: View, arrangement: Arrangement, row: Row) -> Node:
    proposal, result, state = row.proposal, row.result, view.state(Comparing)
    round_, has_line = view.round, bool(arrangement.groups)
    is_picked = proposal.id in state.picked
    is_barred = not is_picked and len(state.picked) >= MOST_PICKED
    running = arrangement.spent.running.get(proposal.id)
    is_over = running is not None and running > (round_.budget or 0)
    return _blank_row(has_line) % {
        "id": proposal.id,
        "look": "excluded" if row.rank is None else "over" if is_over else "",
        "rank": str(row.rank or words.NOTHING),
        "name": _name(proposal, round_.rubric, round_.currency, is_picked, is_barred),
        "side": _side(row.side) if has_line and not arrangement.is_grouped else "",
        "ask": view.money(proposal.ask, proposal),
        "running": view.money(running),
        "bar": parts.range_bar(result, "big"),
        "result": words.range_text(result),
        "chips": _chips(proposal, round_.rubric),
        "known": words.known_text(result),
        "coverage": words.coverage_text(result),
        "tools": _tools(proposal, proposal.id in state.explained) if has_line else "",
    }


@remembered
def _name(
    proposal: Proposal, rubric: Rubric, currency: str, is_picked: bool, is_barred: bool
) -> Node:
    result = weigh(proposal.scores(rubric), rubric)
    pick = checkbox(
        None,
        ["comparing.pick", proposal.id],
        checked=is_picked,
        disabled=is_barred,
        aria_label=f"Pick {proposal.title}",
    )
    about = [
        parts.proposal_link(proposal),
        proposal.applicant and h.small[proposal.applicant],
        parts.marks(proposal),
        parts.flags(result),
        decision_tags(proposal, result, proposal.text("currency") or currency),
    ]
    return h.div(".named")[pick, h.div[about]]


_side = remembered(side_tag)


@remembered
def _chips(proposal: Proposal, rubric: Rubric) -> Node:
    return [_chip(score, rubric.scale) for score in proposal.scores(rubric).given]


@remembered
def _chip(score: Score, scale: Scale) -> Node:
    return h.td(".dim")[parts.score_chip(score, scale)]


@remembered
def _tools(proposal: Proposal, is_explained: bool) -> Node:
    title, verb = words.clipped(proposal.title), "Change" if proposal.decision else "Decide"
    return [
        button(
            "Why?",
            "comparing.explain",
            proposal.id,
            look="plain",
            aria_label=f"Why is {title} here?",
            aria_expanded=str(is_explained).lower(),
        ),
        button(
            verb,
            "decide.decisions.open_form",
            proposal.id,
            look="plain deciding",
            id=decide_button_id(proposal.id),
            aria_label=f"Change the decision on {title}"
            if proposal.decision
            else f"Decide on {title}",
        ),
    ]
