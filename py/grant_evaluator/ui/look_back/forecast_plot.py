"""Guessed against actual totals, on tenfold steps."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.exact import CENTS
from grant_evaluator.core.look_back import forecast_wording
from grant_evaluator.core.look_back.forecasts import FLOOR, Forecast
from grant_evaluator.ui.look_back.plot import Axis, plot, tenfold_ticks

_TENFOLD = 10


def forecast_plot(forecasts: Sequence[Forecast]) -> Node:
    totals = [_placed(total) for f in forecasts for total in (f.guessed, f.actual)]
    ticks = tenfold_ticks(min(totals), max(*totals, min(totals) * _TENFOLD**2))
    x, y = (Axis(title, ticks, is_logarithmic=True) for title in ("Actual total", "Guessed total"))
    summary = _summary(forecasts)
    marks = [_mark(forecast, x, y) for forecast in forecasts]
    return h.figure(".stack.tight")[
        plot(f"Plot of guessed against actual totals. {summary}", x, y, marks, under=_band(x)),
        h.figcaption(".stack.tight")[
            h.div(".legend")[
                h.span(".key-exact")["Exact"],
                h.span(".key-band")["Within 10×"],
                h.span["Totals under 1,000 count as 1,000"],
            ],
            h.p[summary],
        ],
    ]


def _placed(total: int) -> float:
    return max(total, FLOOR) / CENTS


def _summary(forecasts: Sequence[Forecast]) -> str:
    far = [forecast for forecast in forecasts if forecast.error > 1]
    high = sum(forecast.guessed > forecast.actual for forecast in far)
    near = f"{len(forecasts) - len(far):,} of {len(forecasts):,} came within 10×."
    return (
        f"{near} Further off: {high:,} too high and {len(far) - high:,} too low." if far else near
    )


def _band(axis: Axis) -> Node:
    """Drawn on a square that is stretched to the plot, as a polygon takes no per cent."""
    step = round(100 * axis.share(axis.ticks[0] * _TENFOLD), 1)
    corners = f"0,100 0,{100 - step} {100 - step},0 100,0 100,{step} {step},100"
    return h.svg(viewBox="0 0 100 100", preserveAspectRatio="none")[
        h.polygon(".band", points=corners),
        h.path(".band-edge", d=f"M0,{100 - step} {100 - step},0 M100,{step} {step},100"),
        h.path(".exact", d="M0,100 100,0"),
    ]


def _mark(forecast: Forecast, x: Axis, y: Axis) -> Node:
    across, up = x.across(_placed(forecast.actual)), y.up(_placed(forecast.guessed))
    text = f"{words.clipped(forecast.proposal.title)}: {forecast_wording.times_off(forecast.error)}"
    return h.circle(".dot", cx=across, cy=up, r="4.5")[h.title[text]]
