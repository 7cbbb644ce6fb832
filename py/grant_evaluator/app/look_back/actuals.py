"""Entering what projects really raised."""

from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.app.look_back.forecasts import typed_amount
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core.edits import Value
from grant_evaluator.core.look_back.guesses import (
    FROZEN,
    actual_field,
    actuals_of,
    freezing,
    guesses_to_score,
    is_frozen,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.download import Download
from grant_evaluator.files.look_back.forecast_rows import read_name, read_year, spelled_as
from grant_evaluator.files.look_back.templates import actuals_template
from grant_evaluator.ui.look_back.actuals import actual_dialog


@action
def open_form(app: App, proposal_id: str) -> None:
    proposal = app.proposal(proposal_id)
    app.open_dialog(lambda view: actual_dialog(view, proposal.id))


@action
def add(app: App, proposal_id: str, form: Mapping[str, str]) -> None:
    proposal = app.proposal(proposal_id)
    if not form["amount"].strip():
        raise Problem("The amount is empty.", "Write what it raised, or 0 for nothing.")
    amount, year = typed_amount(app, proposal, form["amount"]), read_year(form["year"])
    known = [actual.source for actual in actuals_of(proposal)]
    field = actual_field(year, spelled_as(read_name(checked_text(form["source"])), known))
    done = "Replaced the amount." if field in proposal.log.values else "Saved the amount."
    if not is_frozen(proposal):
        done += " This project's forecasts are now frozen."
    app.change({proposal_id: {field: amount, **freezing(proposal)}}, done)
    app.view.dialog = None


@action
def remove(app: App, proposal_id: str, year: str, source: str) -> None:
    """Frozen guesses stay frozen, or removing an amount would be a way to guess again."""
    proposal = app.proposal(proposal_id)
    fields: dict[str, Value] = {actual_field(int(year), source): None, **freezing(proposal)}
    if (
        len(actuals_of(proposal)) == 1
        and not guesses_to_score(proposal)
        and FROZEN not in proposal.log.conflicts
    ):
        fields[FROZEN] = None
    app.change({proposal_id: fields}, "Removed the amount.")
    app.view.focus = f"add-actual-{proposal_id}"


@action
def download_template(app: App) -> None:
    sheet = actuals_template(app.round, app.clock().year)
    app.host.download(Download(round_file_name(app, " actual amounts.csv"), sheet))
