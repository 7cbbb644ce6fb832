"""Writing to applicants."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.archive import archive
from grant_evaluator.files.decide import letters, templates
from grant_evaluator.files.download import Download
from grant_evaluator.ui.controls import field_id
from grant_evaluator.ui.finding import found


@action
def set_template(app: App, kind: str, text: str) -> None:
    """An empty template is the standard one."""
    field = templates.template_field(kind)
    if text.strip():
        app.change({SETTINGS: {field: templates.checked_template(checked_text(text))}})
    else:
        app.change({SETTINGS: {field: None}}, "The standard wording is back.")
        app.drop_drafts([field_id(field)])


@action
def copy(app: App, proposal_id: str) -> None:
    app.host.copy(letters.letter(app.round, app.proposal(proposal_id), app.clock()))
    app.say("Copied. Paste it into an email.")


@action
def download(app: App, proposal_id: str) -> None:
    app.host.download(letters.letter_file(app.round, app.proposal(proposal_id), app.clock()))


@action
def download_all(app: App) -> Steps:
    yield "Writing the letters"
    now, proposals = app.clock(), letters.one_for_each_applicant(app.round, found(app.view))
    files = [letters.in_its_folder(app.round, proposal, now) for proposal in proposals]
    app.host.download(Download(round_file_name(app, " letters.zip"), archive(files, now)))
    app.say(f"Downloaded {words.count(len(files), 'letter')}, in a folder for each decision.")
