"""Recording outcomes."""

from collections.abc import Mapping

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.look_back.outcomes import (
    BETTER,
    OUTCOME,
    OUTCOME_NAME,
    Outcome,
    measure_of,
    outcome_of,
    revalued,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.download import Download
from grant_evaluator.files.look_back.outcome_figures import application_outcomes, read_outcome
from grant_evaluator.files.look_back.templates import outcome_template
from grant_evaluator.files.sheets.cells import written_date
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.outcomes import outcome_id


@action
def set_value(app: App, proposal_id: str, text: str) -> None:
    proposal = app.proposal(proposal_id)
    if not text.strip():
        done = f"Removed the outcome of {words.quoted(proposal.title)}."
        app.change({proposal_id: {OUTCOME: None}}, done)
        return
    _save(app, proposal_id, revalued(proposal, read_outcome(text)))
    # A date or a note that was typed first has been waiting for this figure.
    for field in (outcome_id(proposal_id, "date"), outcome_id(proposal_id, "note")):
        if field in app.view.errors and (draft := app.view.drafts.get(field)):
            app.perform([*draft.call, draft.text], [field])


@action
def set_date(app: App, proposal_id: str, text: str) -> None:
    days = {*written_date(text).values()} if text.strip() else set()
    if len(days) > 1:
        cause = f"{words.quoted(text)} could have the day or the month first."
        raise Problem(cause, "Write it as 2026-03-31.")
    _describe(app, proposal_id, date="".join(day.isoformat() for day in days))


@action
def set_note(app: App, proposal_id: str, text: str) -> None:
    _describe(app, proposal_id, note=checked_text(text) if text.strip() else "")


def _describe(
    app: App, proposal_id: str, *, date: str | None = None, note: str | None = None
) -> None:
    if old := outcome_of(app.proposal(proposal_id)):
        new = Outcome(
            old.value, old.date if date is None else date, old.note if note is None else note
        )
        _save(app, proposal_id, new)
    elif date or note:
        raise Problem("This is saved with the outcome.", "Enter that too.")


def _save(app: App, proposal_id: str, outcome: Outcome) -> None:
    # Storing the direction is also what puts Look back in the header.
    settings = {BETTER: measure_of(app.round).better}
    app.change({SETTINGS: settings, proposal_id: {OUTCOME: outcome.stored}})


@action
def set_direction(app: App, better: str) -> None:
    app.change({SETTINGS: {BETTER: better}})


@action
def take_column(app: App, form: Mapping[str, str]) -> Steps:
    heading = form["heading"]
    yield "Reading the column"
    figures = application_outcomes(app.round, heading)
    changes = {i: {OUTCOME: revalued(app.proposal(i), n).stored} for i, n in figures.items()}
    # Figures left from another measure would be ranked among these.
    stale = [p.id for p in app.round.proposals if outcome_of(p) and p.id not in figures]
    done = f"Took {words.count(len(figures), 'outcome')} from {words.quoted(heading)}."
    if without := len(app.round.proposals) - len(figures):
        done += f" It has no figure for {words.count(without, 'proposal')}."
    if earlier := sum(outcome_of(proposal) is not None for proposal in app.round.proposals):
        done += f" They replace the {earlier:,} that were here."
    settings = {SETTINGS: {OUTCOME_NAME: heading, BETTER: form["better"]}}
    app.change(settings | changes | {i: {OUTCOME: None} for i in stale}, done)
    app.go(*tabs.FINDINGS)


@action
def download_template(app: App) -> None:
    app.host.download(Download(round_file_name(app, " outcomes.csv"), outcome_template(app.round)))
