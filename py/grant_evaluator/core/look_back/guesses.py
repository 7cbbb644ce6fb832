"""What a project was guessed to raise and what it did raise, as a proposal stores them."""

from typing import NamedTuple

from grant_evaluator.core.edits import Value, path
from grant_evaluator.core.exact import cents, major
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round

FORECASTS = "look_back/forecasts"
END_YEAR = "look_back/end_year"
GUESSES = "guesses"
ACTUALS = "actuals"
FROZEN = "frozen_guesses"
ASK_YEAR = "ask_year"

DEFAULT_END_YEAR = 2026
YEARS = range(1000, 3000)

_MOST_YEARS_OFFERED = 30


class Guess(NamedTuple):
    # A reviewer's id, or else a model's name.
    forecaster: str
    # Empty when the forecaster stands in for nobody.
    funder: str
    year: int
    # In minor units, as is every amount here.
    amount: int


class Actual(NamedTuple):
    year: int
    source: str
    amount: int


def guess_field(forecaster: str, funder: str, year: int) -> str:
    return path(GUESSES, forecaster, funder, str(year))


def actual_field(year: int, source: str) -> str:
    return path(ACTUALS, str(year), source)


def forecasts_are_on(round_: Round) -> bool:
    return bool(round_.log.values.get(FORECASTS))


def end_year(round_: Round) -> int:
    return _year(round_.log.values.get(END_YEAR)) or DEFAULT_END_YEAR


def ask_year(proposal: Proposal) -> int | None:
    """The year of the ask: as entered, or else the first that anyone guessed for."""
    entered = _year(proposal.log.values.get(ASK_YEAR))
    return entered or min((guess.year for guess in guesses_to_score(proposal)), default=None)


def years_to_guess(round_: Round, proposal: Proposal, this_year: int) -> range:
    """Return the years to offer, which must not shrink when a later one is filled in first."""
    last = end_year(round_)
    entered = _year(proposal.log.values.get(ASK_YEAR))
    first = min(entered or min(ask_year(proposal) or this_year, this_year), last)
    return range(first, last + 1)[:_MOST_YEARS_OFFERED]


def guesses_of(proposal: Proposal) -> list[Guess]:
    return sorted(
        Guess(forecaster, funder, int(year), cents(amount))
        for (forecaster, funder, year), amount in proposal.log.under(GUESSES)
    )


def actuals_of(proposal: Proposal) -> list[Actual]:
    found = proposal.log.under(ACTUALS)
    return sorted(Actual(int(year), source, cents(amount)) for (year, source), amount in found)


def is_frozen(proposal: Proposal) -> bool:
    return _keeps_frozen_guesses(proposal) or any(proposal.log.under(ACTUALS))


def _keeps_frozen_guesses(proposal: Proposal) -> bool:
    return FROZEN in proposal.log.values or FROZEN in proposal.log.conflicts


def guesses_to_score(proposal: Proposal) -> list[Guess]:
    """Return the frozen guesses, or those that would freeze now."""
    if not _keeps_frozen_guesses(proposal):
        return guesses_of(proposal)
    return [
        Guess(each["forecaster"], each["funder"], int(each["year"]), cents(each["amount"]))
        for each in proposal.log.values.get(FROZEN, [])
    ]


def freezing(proposal: Proposal) -> dict[str, Value]:
    """Return the field that freezes the guesses as they stand, unless that has been done."""
    if _keeps_frozen_guesses(proposal):
        return {}
    return {FROZEN: [g._asdict() | {"amount": major(g.amount)} for g in guesses_of(proposal)]}


def _year(value: Value) -> int | None:
    return int(value) if value in YEARS else None
