"""Entering what each project really raised, by year and source."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back.forecasts import counted_years
from grant_evaluator.core.look_back.guesses import (
    Actual,
    actuals_of,
    guesses_to_score,
    is_frozen,
    years_to_guess,
)
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.view import View

_ADVICE = (
    "A project's first actual amount freezes its forecasts as they stand, and those are the ones "
    "scored. Enter 0 for a project that raised nothing: one left empty is unknown, and left out."
)


def actuals(view: View) -> Node:
    return tabs.page(
        view,
        tabs.ACTUALS,
        parts.notice(h.p[_ADVICE]),
        tabs.proposal_list(view, lambda proposal: _row(view, proposal)),
        tools=[
            c.button("Download actuals template", "look_back.actuals.download_template"),
            c.button("Import a sheet", "view.pick_files"),
        ],
    )


def _row(view: View, proposal: Proposal) -> Node:
    name, years = words.clipped(proposal.title), counted_years(view.round, proposal)
    add = c.button(
        "Add an amount",
        "look_back.actuals.open_form",
        proposal.id,
        id=f"add-actual-{proposal.id}",
        aria_label=f"Add an amount for {name}",
    )
    return h.li(".entry", id=f"actuals-of-{proposal.id}")[
        h.div[parts.proposal_link(proposal), h.small[_forecasts(proposal)], parts.marks(proposal)],
        h.div(".row")[
            [_amount(view, proposal, each, years) for each in actuals_of(proposal)],
            h.span(".push")[add],
        ],
    ]


def _forecasts(proposal: Proposal) -> str:
    made = {(guess.forecaster, guess.funder) for guess in guesses_to_score(proposal)}
    how_many = words.count_in_words(len(made), "forecast").capitalize()
    return f"{how_many}, frozen" if is_frozen(proposal) else f"{how_many} so far"


def _amount(view: View, proposal: Proposal, actual: Actual, years: range) -> Node:
    year, source, amount = actual
    what = f"in {year}" + (f" from {words.clipped(source, 40)}" if source else "")
    call = ["look_back.actuals.remove", proposal.id, str(year), source]
    name = f"Remove the amount {what} for {words.clipped(proposal.title)}"
    return h.span(".actual")[
        h.span[
            h.b[view.money(amount, proposal)],
            f" {what}",
            year not in years and h.small[" (outside the years counted)"],
        ],
        c.button("×", *call, look="plain", aria_label=name, title="Remove"),
    ]


def actual_dialog(view: View, proposal_id: str) -> Node:
    proposal = view.round.on_record[proposal_id]
    years, entered = years_to_guess(view.round, proposal, view.now.year), actuals_of(proposal)
    year = min({*years} - {actual.year for actual in entered}, default=years[-1])
    amount = f"Amount ({view.round.currency_of(proposal)})"
    hint = "Optional. An amount replaces the one with the same year and source."
    freeze = f"{_forecasts(proposal)}. Once this is saved, no later guess will be scored."
    return c.dialog(
        f"What did {words.quoted(proposal.title)} raise?",
        c.form(
            view,
            "dialog-actual",
            ["look_back.actuals.add", proposal.id],
            c.text_field(
                view, amount, "dialog-actual-amount", "", name="amount", inputmode="decimal"
            ),
            c.text_field(
                view, "Year", "dialog-actual-year", str(year), name="year", inputmode="numeric"
            ),
            c.text_field(view, "Source", "dialog-actual-source", "", name="source", hint=hint),
            not is_frozen(proposal) and parts.notice(h.p[freeze], look="ask"),
            h.div(".row")[c.submit("Save the amount"), c.cancel_dialog()],
        ),
    )
