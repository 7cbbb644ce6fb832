"""The fields in which users guess what a project will raise. They never show an actual amount."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back.guesses import (
    Guess,
    guesses_of,
    guesses_to_score,
    is_frozen,
    years_to_guess,
)
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.look_back.state import Forecasting
from grant_evaluator.ui.view import View

FUNDER_ID = "standing-in"


def own_guesses(view: View, proposal: Proposal) -> list[Guess]:
    return [guess for guess in guesses_of(proposal) if guess.forecaster == view.me]


def chosen_funder(view: View, own: Sequence[Guess]) -> str:
    chosen = view.state(Forecasting).funder
    return next((guess.funder for guess in own), "") if chosen is None else chosen


def funder_choice(view: View, own: Sequence[Guess], others: Sequence[Guess] = ()) -> Node:
    names = {*view.state(Forecasting).funders, *(guess.funder for guess in [*own, *others])} - {""}
    options = {"": "No funder in particular"} | {n: words.clipped(n) for n in sorted(names)}
    call = ["look_back.forecasts.stand_in_for"]
    choice = c.select(FUNDER_ID, options, chosen_funder(view, own), call)
    form = c.form(
        view,
        "new-funder",
        ["look_back.forecasts.add_funder"],
        h.div(".row.at-foot")[
            c.text_field(view, "Funder's name", "new-funder-name", "", name="name"),
            c.submit("Add funder", look=""),
        ],
    )
    summary = "Stand in for another funder" if names else "Stand in for a named funder"
    return [
        bool(names) and c.labelled("Standing in for", FUNDER_ID, choice),
        c.disclosure(view, "funder-form", summary, form),
    ]


def guess_fields(view: View, proposal: Proposal, funder: str) -> Node:
    if is_frozen(proposal):
        return _frozen(view, proposal)
    made = {g.year: g.amount for g in own_guesses(view, proposal) if g.funder == funder}
    years = sorted({*years_to_guess(view.round, proposal, view.now.year), *made})
    currency = view.round.currency_of(proposal)
    return [
        c.text_field(
            view,
            f"Guess for {year} ({currency})",
            c.field_id(proposal.id, "guess", view.me, funder, str(year)),
            words.amount_text(made[year]) if year in made else "",
            ["look_back.forecasts.set_guess", proposal.id, funder, str(year)],
            inputmode="decimal",
        )
        for year in years
    ]


def _frozen(view: View, proposal: Proposal) -> Node:
    own = [
        f"{view.money(g.amount, proposal)} in {g.year}" + (f" as {g.funder}" if g.funder else "")
        for g in guesses_to_score(proposal)
        if g.forecaster == view.me
    ]
    yours = f"You guessed {words.listed(own)}." if own else "You had made none."
    return h.p(".quiet.frozen")[f"Frozen when an actual amount was entered. {yours}"]
