"""Trying weights, and then keeping or discarding them."""

from fractions import Fraction

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.weights import ALL_ZERO, read_weight
from grant_evaluator.core.decide.other_weights import movers
from grant_evaluator.core.exact import plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.core.rubric import weight_field
from grant_evaluator.ui.compare.arrangement import Trial, tried_weights
from grant_evaluator.ui.compare.order import Comparing
from grant_evaluator.ui.compare.weights import CHECK, MOVERS, OPENER


@action
def start(app: App) -> None:
    app.view.state(Trial).is_open = True


@action
def show_more(app: App) -> None:
    app.view.state(Trial).shows_more = True


@action
def close(app: App) -> None:
    app.view.forget(Trial)
    app.view.focus = OPENER


@action
def try_weight(app: App, dimension_id: str, text: str) -> None:
    """A field that cannot be read leaves the table on its last good weight."""
    trial, dimensions = app.view.state(Trial), app.round.rubric.dimensions
    trial.typed[dimension_id] = text
    trial.problems = {}
    for typed_id, typed in trial.typed.items():
        if dimension := app.round.rubric.by_id.get(typed_id):
            try:
                trial.weights[typed_id] = read_weight(typed)
            except Problem as problem:
                trial.problems[typed_id] = problem.within(place=dimension.name)
    if not any(trial.weights.get(d.id, d.weight) for d in dimensions):
        trial.problems[dimension_id] = ALL_ZERO


@action
def try_equal(app: App) -> None:
    trial, ids = app.view.state(Trial), app.round.rubric.by_id
    trial.typed, trial.weights = dict.fromkeys(ids, "1"), dict.fromkeys(ids, Fraction(1))
    trial.problems = {}


@action
def keep(app: App) -> None:
    if problems := app.view.state(Trial).problems:
        raise next(iter(problems.values()))
    weights = {weight_field(i): plain(weight) for i, weight in tried_weights(app.view).items()}
    app.change({SETTINGS: weights}, "The weights are kept.")
    close(app)


@action
def check(app: App) -> Steps:
    yield "Halving and doubling each weight"
    movers(app.round)  # Worked out now, while the progress shows.
    app.view.state(Comparing).checked = app.round
    app.view.opened[MOVERS], app.view.focus = True, CHECK
