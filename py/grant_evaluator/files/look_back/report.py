"""The look back as a Markdown report, whole or fit to post in public."""

from collections.abc import Sequence
from datetime import datetime

from grant_evaluator.core import words
from grant_evaluator.core.look_back import forecast_wording, wording
from grant_evaluator.core.look_back.correlation import Correlation
from grant_evaluator.core.look_back.forecasts import Accuracy, accuracy
from grant_evaluator.core.look_back.guesses import forecasts_are_on
from grant_evaluator.core.look_back.tracking import Surprise, Tracking, tracking
from grant_evaluator.core.names import shown_names
from grant_evaluator.core.round import Round
from grant_evaluator.files import markdown_text as md

_METHOD = (
    "A result is a weighted mean, taken once with every unknown score at the low end of the scale "
    "and once at the high end. Each figure is Spearman's rank correlation with the outcome, with "
    "ties at their mean rank, over the n proposals that have both."
)


def report(round_: Round, now: datetime, pooled: Sequence[Round] = (), *, public: bool) -> str:
    """A public report is built only from figures, the rubric's dimensions and our own words."""
    names = [md.inline(each.name or "Unnamed round") for each in (round_, *pooled)]
    about = (
        "Names, titles, amounts, notes and the outcomes themselves are left out."
        if public
        else f"{words.listed(names, most=20)}. Written on {words.day(now)}."
    )
    return md.document(["# Look back", about, *_blocks(round_, pooled, "##", public=public)])


def sections(round_: Round) -> list[str]:
    """Return the look back as part of a longer document, or nothing if there is none."""
    blocks = _blocks(round_, (), "###", public=False)
    return ["## Look back", *blocks] if blocks else []


def has_findings(round_: Round, pooled: Sequence[Round]) -> bool:
    return bool(tracking(round_, *pooled).pairs) or _has_scored_forecasts(round_)


def _has_scored_forecasts(round_: Round) -> bool:
    return forecasts_are_on(round_) and bool(accuracy(round_).forecasts)


def _blocks(round_: Round, pooled: Sequence[Round], level: str, *, public: bool) -> list[str]:
    found = tracking(round_, *pooled)
    blocks = _outcomes(found, level, public=public) if found.pairs else []
    if _has_scored_forecasts(round_):
        blocks += _forecasts(round_, accuracy(round_), level, public=public)
    return blocks


def _outcomes(found: Tracking, level: str, *, public: bool) -> list[str]:
    def cells(correlation: Correlation) -> list[str]:
        reading = wording.reading(correlation, found.good_sign)
        return [wording.correlation_text(correlation), f"{correlation.n:,}", reading]

    shares = found.rounds[0].rubric.shares
    results = [[name, "", *cells(each)] for name, each in wording.result_correlations(found)]
    dimensions = [
        [d.name, words.percent(shares[d.id]) if d.id in shares else words.NOTHING, *cells(each)]
        for d, each in found.dimensions
    ]
    facts = [
        f"Scores run from {found.scale.min} to {found.scale.max}.",
        "" if public else f"The outcome is “{md.inline(found.measure.name)}”.",
        f"{len(found.rounds)} rounds are pooled." if len(found.rounds) > 1 else "",
        wording.direction(found),
    ]
    headings = ["Set against the outcome", "Weight today", "Correlation", "n", "Reading"]
    return [
        f"{level} Did the scores track what happened?",
        f"**{wording.verdict(found)}**",
        " ".join(filter(None, facts)),
        md.table(headings, results + dimensions, "lrrrl"),
        _METHOD,
        f"{level} Biggest surprises" if found.surprises else "",
        md.numbered(_surprise(each, public=public) for each in found.surprises),
        f"{level} Read with care",
        md.bullets(wording.caveats(found)),
    ]


def _surprise(surprise: Surprise, *, public: bool) -> str:
    pair = surprise.pair
    said = f"{wording.surprise_kind(surprise)}. {wording.surprise_text(surprise)}"
    if public:
        return said
    title, note = md.inline(pair.proposal.title), md.inline(pair.outcome.note)
    return f"**{title}**: {said} {wording.pair_text(pair)} {note}".rstrip()


def _forecasts(round_: Round, found: Accuracy, level: str, *, public: bool) -> list[str]:
    scored = [each for each in found.forecasters if each.forecasts]
    # Numbered as they come, best first: an alphabetical order would hint at the names.
    named = dict.fromkeys(f.funder for f in found.forecasts if f.funder)
    funders = {name: f"Funder {n}" if public else name for n, name in enumerate(named, 1)}
    reviewers = shown_names(round_)
    names = {
        each.id: f"Forecaster {n}" if public else reviewers.get(each.id, each.id)
        for n, each in enumerate(scored, 1)
    }
    scores = [
        [names[e.id], forecast_wording.points_text(e.score), f"{len(e.forecasts):,}"]
        for e in scored
    ]
    by_funder = [
        [
            names[each.id],
            funders.get(funder, forecast_wording.NO_FUNDER),
            forecast_wording.error_text(error),
            wording.correlation_text(correlation),
            f"{correlation.n:,}",
            wording.doubt(correlation),
        ]
        for each in scored
        for funder, error, correlation in each.funders
    ]
    headings = ["Forecaster", "Standing in for", "Median error", "Correlation", "n", "Remark"]
    return [
        f"{level} Funding forecasts",
        f"{forecast_wording.method(found)} {forecast_wording.POINTS}",
        md.table(["Forecaster", "Score", "Forecasts"], scores, "lrr"),
        md.table(headings, by_funder, "lllrrl"),
        md.bullets(forecast_wording.caveats(found)),
    ]
