"""The user's guesses for every project, with no actual amount in sight."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back.guesses import end_year, guesses_of, is_frozen, years_to_guess
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.guess_fields import chosen_funder, funder_choice, guess_fields
from grant_evaluator.ui.view import View


def guesses(view: View) -> Node:
    every = [guess for proposal in view.round.proposals for guess in guesses_of(proposal)]
    own = [guess for guess in every if guess.forecaster == view.me]
    funder = chosen_funder(view, own)
    advice = (
        "Guess what each project will raise each year, from all sources. Reviewers guess beside "
        "each proposal's result, and a model's guesses come in from a sheet."
    )
    return tabs.page(
        view,
        tabs.GUESSES,
        h.div(".card.stack")[
            h.p[advice],
            h.div(".row.at-foot")[end_year_field(view), funder_choice(view, own, every)],
        ],
        tabs.proposal_list(view, lambda proposal: _row(view, proposal, funder)),
        h.div(".row")[c.button("Turn off forecasts", "look_back.forecasts.turn_off")],
        tools=from_a_sheet(),
    )


def from_a_sheet() -> Node:
    return [
        c.button("Download forecast template", "look_back.forecasts.download_template"),
        c.button("Import a sheet", "view.pick_files"),
    ]


def end_year_field(view: View) -> Node:
    return c.text_field(
        view,
        "Last year counted",
        "end-year",
        str(end_year(view.round)),
        ["look_back.forecasts.set_end_year"],
        inputmode="numeric",
        class_="number",
    )


def _row(view: View, proposal: Proposal, funder: str) -> Node:
    asks = proposal.ask is not None and h.small[f"Asks {view.money(proposal.ask, proposal)}"]
    ask_year = not is_frozen(proposal) and c.text_field(
        view,
        "Year of the ask",
        c.field_id(proposal.id, "ask-year"),
        str(years_to_guess(view.round, proposal, view.now.year).start),
        ["look_back.forecasts.set_ask_year", proposal.id],
        inputmode="numeric",
    )
    return h.li(".entry", id=f"guesses-of-{proposal.id}")[
        h.div[parts.proposal_link(proposal), asks, parts.marks(proposal)],
        h.div(".guess-years", role="group", aria_label=words.clipped(proposal.title))[
            ask_year, guess_fields(view, proposal, funder)
        ],
    ]
