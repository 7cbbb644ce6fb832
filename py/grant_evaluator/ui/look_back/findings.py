"""Whether the scores tracked what happened."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back import wording
from grant_evaluator.core.look_back.correlation import FEWEST_PAIRS, Correlation
from grant_evaluator.core.look_back.guesses import forecasts_are_on
from grant_evaluator.core.look_back.outcomes import outcome_text
from grant_evaluator.core.look_back.tracking import Pair, Tracking, tracking
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, disclosure
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.header import round_title
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.outcome_plot import outcome_plot
from grant_evaluator.ui.look_back.outcomes import from_a_column, from_a_sheet
from grant_evaluator.ui.look_back.pooling import pooled, pooling
from grant_evaluator.ui.look_back.tables import table
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View


def findings(view: View) -> Node:
    found = tracking(view.round, *pooled(view))
    return tabs.page(
        view,
        tabs.FINDINGS,
        pooling(view),
        _found(view, found) if found.pairs else _nothing_yet(view, found),
        not forecasts_are_on(view.round) and _offer_of_forecasts(),
        tools=bool(found.pairs) and button("Print", "view.print_page"),
    )


def _nothing_yet(view: View, found: Tracking) -> Node:
    if found.unscored:
        advice = "The proposals that have an outcome have no scores yet. Give or import them."
        onward = parts.link_button("Go to the proposals", "score", look="primary")
        return tabs.invitation("Nothing to set the outcomes against", advice, onward)
    advice = (
        "A rubric is a claim about the future. Record how each grant turned out, as a rating or "
        "any number, and see which dimensions foresaw it. Type the outcomes, or import a sheet "
        "with a Title and an Outcome column."
    )
    record = parts.link_button("Record outcomes", *tabs.OUTCOMES, look="primary")
    tools = [bool(view.round.proposals) and record, from_a_sheet()]
    return [
        tabs.invitation("Did the scores track what happened?", advice, tools),
        from_a_column(view),
    ]


def _found(view: View, found: Tracking) -> Node:
    names = words.listed([round_title(each) for each in found.rounds], most=20)
    return [
        h.p(".verdict")[wording.verdict(found)],
        len(found.rounds) > 1 and h.p(".quiet")[f"Pooled: {names}."],
        h.div(".look-back-halves")[
            h.section(".card.stack")[
                h.h2["Results against outcomes"],
                outcome_plot(found),
                disclosure(view, "pairs", "Read the plot as a table", lambda: _pairs(view, found)),
            ],
            _correlations(found),
            _surprises(view, found),
            h.section(".card.stack")[
                h.h2["Read with care"],
                parts.remarks(wording.caveats(found)),
            ],
        ],
    ]


def _correlations(found: Tracking) -> Node:
    def row(name: Node, correlation: Correlation) -> list[Node]:
        return [
            name,
            h.b[wording.correlation_text(correlation)],
            f"{correlation.n:,}",
            h.small[wording.reading(correlation, found.good_sign)],
        ]

    rows = [row(h.b[name], each) for name, each in wording.result_correlations(found)]
    rows += [row(dimension.name, each) for dimension, each in found.dimensions]
    return h.section(".card.stack")[
        h.h2["What tracked the outcome"],
        h.small[f"Spearman's rank correlation, over n proposals. {wording.direction(found)}"],
        table("Correlations", ["Figure", "Correlation", "n", "Reading"], "lrrl", rows),
        h.small(".no-print")[h.a(href=href(*tabs.OUTCOMES))["Change which way the outcome runs"]],
    ]


def _surprises(view: View, found: Tracking) -> Node:
    items = [
        h.li[
            h.div(".row.spread")[
                _review_link(view, each.pair),
                parts.tag(wording.surprise_kind(each), "good" if each.did_better else "ask"),
            ],
            h.small[f"{wording.surprise_text(each)} {wording.pair_text(each.pair)}"],
            each.pair.outcome.note and h.p(".note")[words.clipped(each.pair.outcome.note, 300)],
        ]
        for each in found.surprises
    ]
    nothing = "None so far: no outcome is out of the order that the results allowed for."
    if len(found.pairs) < FEWEST_PAIRS:
        nothing = "These show once three proposals have an outcome."
    return h.section(".card.stack")[
        h.h2["Biggest surprises"], h.ol(".surprises")[items] if items else h.p(".quiet")[nothing]
    ]


def _pairs(view: View, found: Tracking) -> Node:
    pairs = sorted(found.pairs, key=lambda pair: -found.scale.merit(pair.result.at_worst))
    shown = pairs[: view.state(Finding).most]
    rows = [
        [_review_link(view, p), words.range_text(p.result), outcome_text(p.outcome.value)]
        for p in shown
    ]
    return [
        table("Results and outcomes", ["Proposal", "Result", "Outcome"], "lrr", rows),
        paging(len(shown), len(pairs)),
    ]


def _review_link(view: View, pair: Pair) -> Node:
    if pair.round.key == view.round.key:
        return parts.proposal_link(pair.proposal)
    label = [pair.proposal.title, h.small[f" in {round_title(pair.round)}"]]
    call = ["look_back.findings.open_review", pair.round.key, pair.proposal.id]
    return button(label, *call, look="plain elsewhere")


def _offer_of_forecasts() -> Node:
    return h.div(".row.no-print")[
        h.small["You can also guess what each project will raise, and see later who came closest."],
        button("Turn on funding forecasts", "look_back.forecasts.turn_on"),
    ]
