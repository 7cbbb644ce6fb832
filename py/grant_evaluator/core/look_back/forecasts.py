"""Scoring funding forecasts by FundingBench's method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum, log10
from typing import NamedTuple

from grant_evaluator.core.exact import CENTS
from grant_evaluator.core.look_back.correlation import Correlation, spearman
from grant_evaluator.core.look_back.guesses import (
    actuals_of,
    ask_year,
    end_year,
    guesses_of,
    guesses_to_score,
)
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round

# A total under this counts as this, so that nothing is divided by zero.
FLOOR = 1000 * CENTS
# An error of this many powers of ten earns no points.
_HOPELESS = 3


class Forecast(NamedTuple):
    """One forecaster's total for one project, standing in for one funder."""

    proposal: Proposal
    forecaster: str
    funder: str
    guessed: int
    actual: int

    @property
    def error(self) -> float:
        smaller, larger = sorted([max(self.guessed, FLOOR), max(self.actual, FLOOR)])
        return log10(larger / smaller)

    @property
    def points(self) -> float:
        return 100 * max(0, 1 - self.error / _HOPELESS)


class AsFunder(NamedTuple):
    funder: str
    median_error: float
    correlation: Correlation


class Forecaster(NamedTuple):
    id: str
    forecasts: Sequence[Forecast]
    # None until one of its forecasts is scored.
    score: float | None
    funders: Sequence[AsFunder]


@dataclass(frozen=True, eq=False)
class Accuracy:
    end_year: int
    # The best first.
    forecasters: Sequence[Forecaster]
    forecasts: Sequence[Forecast]
    # Projects with a forecast, and no actual amount in its years.
    waiting: int
    # Scored projects that lack an actual amount for a year that someone guessed.
    incomplete: int
    # Guesses that were made or changed after the freeze.
    late: int
    # Guesses and actual amounts for years before the ask or after the end.
    outside: int


def counted_years(round_: Round, proposal: Proposal) -> range:
    return range(ask_year(proposal) or 0, end_year(round_) + 1)


@lru_cache(maxsize=1)
def accuracy(round_: Round) -> Accuracy:
    by_forecaster: dict[str, list[Forecast]] = {}
    waiting = incomplete = late = outside = 0
    for proposal in round_.in_the_running:
        standing, frozen = guesses_of(proposal), guesses_to_score(proposal)
        if not (standing or frozen):
            continue
        for guess in [*standing, *frozen]:
            by_forecaster.setdefault(guess.forecaster, [])
        years = counted_years(round_, proposal)
        guesses = [guess for guess in frozen if guess.year in years]
        entered = actuals_of(proposal)
        actuals = [actual for actual in entered if actual.year in years]
        late += len({*standing} - {*frozen})
        outside += len(frozen) - len(guesses) + len(entered) - len(actuals)
        if not actuals:
            waiting += bool(guesses)
            continue
        incomplete += bool({g.year for g in guesses} - {a.year for a in actuals})
        totals: dict[tuple[str, str], int] = {}
        for forecaster, funder, _, amount in guesses:
            totals[forecaster, funder] = totals.get((forecaster, funder), 0) + amount
        raised = sum(actual.amount for actual in actuals)
        for (forecaster, funder), total in totals.items():
            by_forecaster[forecaster].append(Forecast(proposal, forecaster, funder, total, raised))
    forecasters = _best_first(by_forecaster)
    forecasts = [forecast for each in forecasters for forecast in each.forecasts]
    return Accuracy(end_year(round_), forecasters, forecasts, waiting, incomplete, late, outside)


def _best_first(by_forecaster: Mapping[str, Sequence[Forecast]]) -> list[Forecaster]:
    found = [
        Forecaster(who, own, fsum(f.points for f in own) / len(own) if own else None, _funders(own))
        for who, own in by_forecaster.items()
    ]
    return sorted(found, key=lambda each: (each.score is None, -(each.score or 0), each.id))


def _funders(forecasts: Sequence[Forecast]) -> list[AsFunder]:
    by_funder: dict[str, list[Forecast]] = {}
    for forecast in forecasts:
        by_funder.setdefault(forecast.funder, []).append(forecast)
    return [
        AsFunder(
            funder, _median([f.error for f in own]), spearman([(f.guessed, f.actual) for f in own])
        )
        for funder, own in sorted(by_funder.items())
    ]


def _median(errors: Sequence[float]) -> float:
    ordered = sorted(errors)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def forecaster_name(round_: Round, forecaster: str) -> str:
    return round_.reviewer_name(forecaster) if forecaster in round_.reviewers else forecaster
