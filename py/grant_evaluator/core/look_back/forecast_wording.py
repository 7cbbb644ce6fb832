"""Forecasts' figures in words, the same on screen and in the report."""

from math import floor

from grant_evaluator.core import words
from grant_evaluator.core.look_back.forecasts import Accuracy

NO_FUNDER = "No funder named"
POINTS = (
    "An exact forecast earns 100 points, one 10× off 66.67, one 100× off 33.33, and one a "
    "thousandfold off or more earns none."
)


def method(found: Accuracy) -> str:
    return (
        "By FundingBench's method, guesses and actual amounts are each summed from the year of the "
        f"ask to {found.end_year}. The error is the powers of ten between the two totals."
    )


def times_off(error: float) -> str:
    """Say a log error as a multiple: 0.48 is "about 3× off"."""
    times = 10**error
    if times < 1.05:
        return "almost exact" if error else "exact"
    rounded = (
        words.short(times, 1) if times < 3 else f"{round(times, min(1 - floor(error), 0)):,.0f}"
    )
    return f"about {rounded}× off"


def error_text(error: float) -> str:
    return f"{words.decimals(error)} ({times_off(error)})"


def points_text(points: float | None) -> str:
    return words.NOTHING if points is None else words.decimals(points)


def caveats(found: Accuracy) -> list[str]:
    said = []
    if found.waiting:
        projects = words.count(found.waiting, "project")
        said.append(f"Left out until an actual amount is entered: {projects}.")
    if found.incomplete:
        said.append(
            "Scored although a guessed year has no actual amount yet, so the total may be short: "
            f"{words.count(found.incomplete, 'project')}."
        )
    if found.late:
        guesses = words.count(found.late, "guess", "guesses")
        said.append(f"Made or changed after the freeze, and not scored: {guesses}.")
    if found.outside:
        amounts = words.count(found.outside, "amount")
        said.append(
            f"For years before the ask or after {found.end_year}, and not counted: {amounts}."
        )
    covered = {frozenset(f.proposal.id for f in each.forecasts) for each in found.forecasters}
    if len(covered - {frozenset()}) > 1:
        said.append(
            "The forecasters did not all cover the same projects, so compare them with care."
        )
    return said
