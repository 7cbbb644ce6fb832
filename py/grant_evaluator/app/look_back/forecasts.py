"""Making funding forecasts."""

from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.look_back.guesses import (
    ASK_YEAR,
    END_YEAR,
    FORECASTS,
    ask_year,
    end_year,
    guess_field,
    guesses_of,
    is_frozen,
    years_to_guess,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.download import Download
from grant_evaluator.files.look_back.forecast_rows import read_name, read_year, spelled_as
from grant_evaluator.files.look_back.templates import forecast_template
from grant_evaluator.files.numbers import read_amount
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.guess_fields import FUNDER_ID
from grant_evaluator.ui.look_back.state import Forecasting


def typed_amount(app: App, proposal: Proposal, text: str) -> float:
    """Read an amount in a proposal's own currency, as it is stored."""
    amount, currency = read_amount(text)
    if currency not in {None, own := app.round.currency_of(proposal)}:
        raise Problem(f"This is in {currency}, and the project is in {own}.", f"Give it in {own}.")
    return major(amount)


@action
def turn_on(app: App) -> None:
    settings: dict[str, Value] = {FORECASTS: True}
    # Once the usual end year is past, there would be no year left to guess.
    is_fresh = not any(map(guesses_of, app.round.proposals))
    if is_fresh and (this_year := app.clock().year) > end_year(app.round):
        settings[END_YEAR] = this_year
    app.change({SETTINGS: settings})
    app.go(*tabs.GUESSES)


@action
def turn_off(app: App) -> None:
    app.change({SETTINGS: {FORECASTS: None}}, "Forecasts are out of sight. Nothing is deleted.")
    app.go(*tabs.FINDINGS)


@action
def set_end_year(app: App, text: str) -> None:
    app.change({SETTINGS: {END_YEAR: read_year(text) if text.strip() else None}})


@action
def set_ask_year(app: App, proposal_id: str, text: str) -> None:
    year, last = read_year(text) if text.strip() else None, end_year(app.round)
    if year and year > last:
        raise Problem(f"{year} is after the last year counted, {last}.", "Change that first.")
    app.change({_unfrozen(app, proposal_id).id: {ASK_YEAR: year}})


@action
def set_guess(app: App, proposal_id: str, funder: str, year: str, text: str) -> None:
    proposal = _unfrozen(app, proposal_id)
    amount = typed_amount(app, proposal, text) if text.strip() else None
    fields: dict[str, Value] = {guess_field(app.me, funder, int(year)): amount}
    # Left to itself the year of the ask is the first one guessed, not the first one on screen.
    first = years_to_guess(app.round, proposal, app.clock().year).start
    if int(year) > first and ask_year(proposal) != first and not app.round.packet_for:
        fields[ASK_YEAR] = first
    app.change({proposal_id: fields})


def _unfrozen(app: App, proposal_id: str) -> Proposal:
    proposal = app.proposal(proposal_id)
    if is_frozen(proposal):
        cause = "This project's forecasts froze when an actual amount was entered."
        raise Problem(cause, "If that amount was a slip, undo it.")
    return proposal


@action
def stand_in_for(app: App, funder: str) -> None:
    state = app.view.state(Forecasting)
    state.funder = funder
    if funder not in state.funders:
        state.funders.append(funder)


@action
def add_funder(app: App, form: Mapping[str, str]) -> None:
    name = read_name(checked_text(form["name"]))
    if not name:
        raise Problem("The funder has no name.", "Type one.")
    known = {guess.funder for proposal in app.round.proposals for guess in guesses_of(proposal)}
    stand_in_for(app, spelled_as(name, [*known, *app.view.state(Forecasting).funders]))
    app.view.opened["funder-form"], app.view.focus = False, FUNDER_ID


@action
def show(app: App, forecaster: str) -> None:
    app.view.state(Forecasting).shown = forecaster


@action
def download_template(app: App) -> None:
    sheet = forecast_template(app.round, app.clock().year)
    app.host.download(Download(round_file_name(app, " forecasts.csv"), sheet))
