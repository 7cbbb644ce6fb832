"""Weighing the dimensions."""

from fractions import Fraction

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.core.exact import plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.core.rubric import weight_field
from grant_evaluator.files.numbers import read_number
from grant_evaluator.ui.controls import field_id

_HEAVIEST = 1_000_000
ALL_ZERO = Problem("Every weight would be 0.", "Give another dimension a weight first.")


def read_weight(text: str) -> Fraction:
    way_out = "Enter a number such as 2 or 1.5, or 0 to leave the dimension out."
    if not text.strip():
        raise Problem("The weight is empty.", way_out)
    try:
        # A number field gives a plain decimal, in which "1.125" cannot mean a thousand.
        weight = Fraction(text) if len(text) < 20 and "e" not in text.lower() else read_number(text)
    except (ValueError, ZeroDivisionError):
        weight = read_number(text)
    if not 0 <= weight <= _HEAVIEST or (weight * 10**6).denominator > 1:
        raise Problem(f"A weight is from 0 to {_HEAVIEST:,}, with at most six decimals.", way_out)
    return weight


@action
def set_weight(app: App, dimension_id: str, text: str) -> None:
    weight = read_weight(text)
    if not any(d.weight for d in app.round.rubric.weighted({dimension_id: weight}).dimensions):
        raise ALL_ZERO
    app.change({SETTINGS: {weight_field(dimension_id): plain(weight)}})


@action
def reset(app: App) -> None:
    app.drop_drafts([field_id("weight", i) for i in app.round.rubric.by_id])
    equal = {weight_field(dimension_id): 1 for dimension_id in app.round.rubric.by_id}
    app.change({SETTINGS: equal}, "The weights are equal again.")
