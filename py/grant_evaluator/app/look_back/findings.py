"""Pooling rounds, and taking the findings away."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.download import Download
from grant_evaluator.ui.look_back.share import report_text
from grant_evaluator.ui.look_back.state import LookingBack

# A round's name, or the day, could give away who posted it.
_PUBLIC_NAME = "Look back.md"


@action
def pool(app: App, round_key: str, ticked: str) -> Steps:
    pooled = app.view.state(LookingBack).pooled
    if not ticked:
        pooled.pop(round_key, None)
        return
    yield "Reading the other round"
    pooled[round_key] = app.seat(_still_here(app, round_key)).round


@action
def open_review(app: App, round_key: str, proposal_id: str) -> None:
    app.open_round(_still_here(app, round_key))
    app.go("score", proposal_id)


def _still_here(app: App, round_key: str) -> str:
    if round_key not in app.rounds.others(app.round_key):
        raise Problem("That round is no longer in this browser.", "Import its backup.")
    return round_key


@action
def make_public(app: App, ticked: str) -> None:
    app.view.state(LookingBack).is_public = bool(ticked)


@action
def download_report(app: App) -> None:
    is_public = app.view.state(LookingBack).is_public
    name = _PUBLIC_NAME if is_public else round_file_name(app, " look back.md")
    app.host.download(Download(name, report_text(app.view).encode()))


@action
def copy_report(app: App) -> None:
    app.host.copy(report_text(app.view))
    app.say("Copied the report.")
