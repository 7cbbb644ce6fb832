"""The frame that the look back's pages share."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from grant_evaluator.core.look_back.guesses import forecasts_are_on
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.finding import Finding, finding_tools, found, paging
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View

FINDINGS = ("look-back",)
OUTCOMES = ("look-back", "outcomes")
SHARE = ("look-back", "share")
ACCURACY = ("forecasts",)
GUESSES = ("forecasts", "guesses")
ACTUALS = ("forecasts", "actuals")

_ALWAYS = {FINDINGS: "Findings", OUTCOMES: "Outcomes"}
_WITH_FORECASTS = {GUESSES: "Your guesses", ACTUALS: "Actual amounts", ACCURACY: "Forecasts"}


def page(view: View, here: tuple[str, ...], *children: Node, tools: Node = None) -> Node:
    extra = _WITH_FORECASTS if forecasts_are_on(view.round) else {}
    links = [
        h.a(href=href(*route), aria_current="page" if route == here else None)[label]
        for route, label in {**_ALWAYS, **extra, SHARE: "Share"}.items()
    ]
    return h.div(".look-back.stack")[
        parts.heading("Look back", tools),
        h.nav(".look-back-pages.no-print", aria_label="Look back")[links],
        children,
    ]


def invitation(title: str, advice: str, *tools: Node) -> Node:
    """What a page shows while it has nothing to work on."""
    return h.section(".card.stack.invitation")[h.h2[title], h.p[advice], h.div(".row")[tools]]


def proposal_list(view: View, row: Callable[[Proposal], Node], remark: str = "") -> Node:
    """List the proposals for filling in. What was funded comes first: it has most to report."""
    if not view.round.proposals:
        add = button("Add a proposal", "proposals.new", look="primary")
        return invitation("No proposals yet", "Add one, or import a sheet that names them.", add)
    proposals = sorted(found(view), key=lambda p: not (p.decision and p.decision.kind == "fund"))
    shown = proposals[: view.state(Finding).most]
    return [
        h.div(".row.spread")[h.small[remark], h.div(".row.no-print")[finding_tools(view)]],
        bool(shown) and h.ul(".lines.card.long")[[row(proposal) for proposal in shown]],
        paging(len(shown), len(proposals)),
    ]
