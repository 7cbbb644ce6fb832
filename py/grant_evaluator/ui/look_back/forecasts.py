"""The Forecasts screen: guesses, actual amounts, or how close the two came."""

from htpy import Node

from grant_evaluator.core.look_back.guesses import forecasts_are_on
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.accuracy import how_close
from grant_evaluator.ui.look_back.actuals import actuals
from grant_evaluator.ui.look_back.guesses import guesses
from grant_evaluator.ui.view import Screen, View

_PAGES: dict[tuple[str, ...], Screen] = {tabs.GUESSES: guesses, tabs.ACTUALS: actuals}


def screen(view: View) -> Node:
    if not forecasts_are_on(view.round):
        advice = "Guess what each project will raise, and see later who came closest."
        turn_on = button("Turn on funding forecasts", "look_back.forecasts.turn_on", look="primary")
        return tabs.page(view, tabs.ACCURACY, tabs.invitation("Forecasts are off", advice, turn_on))
    return _PAGES.get(view.route[:2], how_close)(view)
