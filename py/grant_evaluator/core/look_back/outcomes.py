"""How a proposal turned out, and what a round measures that by."""

from fractions import Fraction
from math import floor, log10
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.round import Round

OUTCOME = "outcome"
OUTCOME_NAME = "look_back/outcome_name"
BETTER = "look_back/better"
HIGHER, LOWER = "higher", "lower"
DIRECTIONS = {HIGHER: "Higher is better", LOWER: "Lower is better"}

_LARGEST = 10**15


class Outcome(NamedTuple):
    value: float
    date: str = ""
    note: str = ""

    @property
    def stored(self) -> Value:
        return {name: part for name, part in self._asdict().items() if part != ""}


class Measure(NamedTuple):
    """What a round's outcomes are."""

    name: str
    better: str


def outcome_of(proposal: Proposal) -> Outcome | None:
    value = proposal.log.values.get(OUTCOME)
    if value is None:
        return None
    return Outcome(value["value"], value.get("date", ""), value.get("note", ""))


def result_at_decision(round_: Round, proposal: Proposal) -> Result:
    """With no decision, it is the result as it stands."""
    return proposal.decision.made_on if proposal.decision else round_.result(proposal)


def outcome_text(value: float) -> str:
    """Show two decimals, or three figures of a number under one: 1,250.5 or 0.00123."""
    places = 2 - min(floor(log10(abs(value))), 0) if value else 2
    whole, point, rest = words.short(abs(value), min(places, 20)).partition(".")
    return f"{'-' * (value < 0)}{int(whole):,}{point}{rest}"


def revalued(proposal: Proposal, number: Fraction) -> Outcome:
    """Return a proposal's outcome with a new figure, keeping its date and note."""
    return (outcome_of(proposal) or Outcome(0))._replace(value=plain(checked_outcome(number)))


def checked_outcome(number: Fraction) -> Fraction:
    if abs(number) > _LARGEST:
        raise Problem("The outcome is too large.", "Give it in thousands or in millions.")
    return number


def measure_of(round_: Round) -> Measure:
    values = round_.log.values
    return Measure(values.get(OUTCOME_NAME, "").strip() or "Outcome", values.get(BETTER, HIGHER))
