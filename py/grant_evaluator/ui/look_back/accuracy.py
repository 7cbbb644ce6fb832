"""How close each forecaster came."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back import forecast_wording, wording
from grant_evaluator.core.look_back.forecasts import Accuracy, Forecast, accuracy, forecaster_name
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, select
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.forecast_plot import forecast_plot
from grant_evaluator.ui.look_back.guesses import end_year_field, from_a_sheet
from grant_evaluator.ui.look_back.state import Forecasting
from grant_evaluator.ui.look_back.tables import table
from grant_evaluator.ui.view import View


def how_close(view: View) -> Node:
    found = accuracy(view.round)
    if not found.forecasts:
        return tabs.page(view, tabs.ACCURACY, _nothing_yet(view, found))
    wanted = view.state(Forecasting).shown
    shown = [f for f in found.forecasts if f.forecaster == wanted] or found.forecasts
    return tabs.page(
        view,
        tabs.ACCURACY,
        h.div(".look-back-halves")[
            _forecasters(view, found),
            h.section(".card.stack")[
                h.div(".row.spread")[h.h2["Guessed against actual"], _whose(view, found)],
                forecast_plot(shown),
            ],
        ],
        _by_funder(view, found),
        _each(view, shown),
        tools=button("Print", "view.print_page"),
    )


def _nothing_yet(view: View, found: Accuracy) -> Node:
    if not found.forecasters:
        advice = (
            "Guess what each project will raise, or import a sheet with the columns Project, "
            "Forecaster, Funder, Year, Guess and Actual."
        )
        onward = parts.link_button("Make guesses", *tabs.GUESSES, look="primary")
        return tabs.invitation("No forecasts yet", advice, onward, from_a_sheet())
    names = words.listed([_name(view, each.id) for each in found.forecasters])
    advice = f"Guesses are in from: {names}. They earn points once the actual amounts are entered."
    onward = parts.link_button("Enter actual amounts", *tabs.ACTUALS, look="primary")
    return [
        tabs.invitation("No forecast can be scored yet", advice, onward),
        _caveats(found),
        bool(found.outside) and h.div(".row")[end_year_field(view)],
    ]


def _name(view: View, forecaster: str) -> str:
    is_unnamed_user = forecaster == view.me and not view.round.reviewers.get(forecaster)
    return "You" if is_unnamed_user else forecaster_name(view.round, forecaster)


def _caveats(found: Accuracy) -> Node:
    said = forecast_wording.caveats(found)
    return bool(said) and parts.remarks(said)


def _forecasters(view: View, found: Accuracy) -> Node:
    rows: list[list[Node]] = [
        [
            _name(view, each.id),
            h.b[forecast_wording.points_text(each.score)],
            f"{len(each.forecasts):,}",
        ]
        for each in found.forecasters
    ]
    return h.section(".card.stack")[
        h.h2["Who came closest"],
        table("Forecasters", ["Forecaster", "Score", "Forecasts"], "lrr", rows),
        h.small[f"{forecast_wording.method(found)} {forecast_wording.POINTS}"],
        _caveats(found),
        h.div(".row.no-print")[end_year_field(view)],
    ]


def _whose(view: View, found: Accuracy) -> Node:
    names = {each.id: _name(view, each.id) for each in found.forecasters if each.forecasts}
    chosen, call = view.state(Forecasting).shown, ["look_back.forecasts.show"]
    options = {"": "All forecasters"} | names
    return len(names) > 1 and select("whose", options, chosen, call, aria_label="Forecaster shown")


def _by_funder(view: View, found: Accuracy) -> Node:
    rows: list[list[Node]] = [
        [
            _name(view, each.id),
            funder or forecast_wording.NO_FUNDER,
            forecast_wording.error_text(error),
            wording.correlation_text(correlation),
            [f"{correlation.n:,} ", h.small[wording.doubt(correlation)]],
        ]
        for each in found.forecasters
        for funder, error, correlation in each.funders
    ]
    headings = ["Forecaster", "Standing in for", "Median error", "Rank correlation", "n"]
    return h.section(".card.stack")[
        h.h2["By forecaster and funder"],
        table("By forecaster and funder", headings, "lllrl", rows),
    ]


def _each(view: View, forecasts: Sequence[Forecast]) -> Node:
    shown = forecasts[: view.state(Finding).most]
    rows: list[list[Node]] = [
        [
            parts.proposal_link(f.proposal),
            [_name(view, f.forecaster), f.funder and h.small[f" as {f.funder}"]],
            view.money(f.guessed, f.proposal),
            view.money(f.actual, f.proposal),
            forecast_wording.error_text(f.error),
            h.b[forecast_wording.points_text(f.points)],
        ]
        for f in shown
    ]
    headings = ["Project", "Forecaster", "Guessed", "Actual", "Error", "Points"]
    return h.section(".card.stack.long")[
        h.h2["Each forecast"],
        table("Each forecast", headings, "llrrlr", rows),
        paging(len(shown), len(forecasts)),
    ]
