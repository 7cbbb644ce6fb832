"""The figures that looking back adds to a record."""

from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.look_back.correlation import Correlation
from grant_evaluator.core.look_back.forecasts import Forecaster, accuracy, forecaster_name
from grant_evaluator.core.look_back.tracking import Tracking, tracking
from grant_evaluator.core.round import Round


def figures(round_: Round) -> dict[str, Value]:
    found: dict[str, Value] = {}
    if round_.packet_for:
        return found
    if (tracked := tracking(round_)).pairs:
        found["look_back_figures"] = _tracking(tracked)
    if forecasters := accuracy(round_).forecasters:
        found["forecasters"] = [_forecaster(round_, each) for each in forecasters]
    return found


def _correlation(correlation: Correlation) -> dict[str, Value]:
    return {"correlation": correlation.value, "n": correlation.n}


def _tracking(found: Tracking) -> Value:
    return {
        "good_sign": found.good_sign,
        "low": _correlation(found.low),
        "high": _correlation(found.high),
        "known": _correlation(found.known),
        "dimensions": [
            {"id": dimension.id, "name": dimension.name, **_correlation(correlation)}
            for dimension, correlation in found.dimensions
        ],
        "surprises": [
            {
                "proposal": surprise.pair.proposal.id,
                "places_by_result": [*surprise.by_result],
                "places_by_outcome": [*surprise.by_outcome],
            }
            for surprise in found.surprises
        ],
    }


def _forecaster(round_: Round, forecaster: Forecaster) -> Value:
    return {
        "name": forecaster_name(round_, forecaster.id),
        "score": forecaster.score,
        "count": len(forecaster.forecasts),
        "funders": [
            {"name": funder, "median_error": median_error, **_correlation(correlation)}
            for funder, median_error, correlation in forecaster.funders
        ],
        "forecasts": [
            {
                "proposal": forecast.proposal.id,
                "funder": forecast.funder,
                "guessed": major(forecast.guessed),
                "actual": major(forecast.actual),
                "error": forecast.error,
                "points": forecast.points,
            }
            for forecast in forecaster.forecasts
        ],
    }
