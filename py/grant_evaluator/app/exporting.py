"""Downloading memos and backups."""

import json

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.files.archive import archive
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.files.memo import memo_file
from grant_evaluator.files.record import record_json
from grant_evaluator.store.shelf import StorageError


def round_file_name(app: App, ending: str) -> str:
    """Name a download after the round and the day: round_file_name(app, " table.csv")."""
    return _named(app, app.round, ending)


def _named(app: App, round_: Round, ending: str) -> str:
    return file_name(round_.name or "Grant round", f" {app.clock():%Y-%m-%d}{ending}")


@action
def download_json(app: App) -> Steps:
    yield "Writing the record"
    download_backup(app, app.round, round_file_name(app, ".json"))


@action
def download_unsaved(app: App) -> Steps:
    """Download each round that storage has refused, also one that is not open."""
    yield "Writing the record"
    for round_ in app.rounds.unsaved or [app.round]:
        download_backup(app, round_, _named(app, round_, ".json"))


def download_backup(app: App, round_: Round, name: str) -> None:
    app.host.download(Download(name, record_json(round_, app.now)))
    app.local.set_backup(round_, app.now)


@action
def download_memo(app: App, proposal_id: str) -> None:
    app.host.download(memo_file(app.round, app.proposal(proposal_id), app.clock()))


@action
def download_memos(app: App) -> Steps:
    round_, memos = app.round, []
    for number, proposal in enumerate(round_.proposals):
        if number % 50 == 0:
            yield f"Writing memo {number + 1:,} of {len(round_.proposals):,}"
        memos.append(memo_file(round_, proposal, app.clock()))
    app.host.download(Download(round_file_name(app, " memos.zip"), archive(memos, app.clock())))
    app.say(f"Downloaded {words.count(len(memos), 'memo')}.")


@action
def download_damaged(app: App) -> None:
    text = json.dumps(app.rounds.damaged, indent=2)
    app.host.download(Download("Damaged Grant Evaluator data.json", text.encode()))


@action
def discard_damaged(app: App) -> None:
    download_damaged(app)
    try:
        app.rounds.dismiss_damaged()
    except StorageError:
        raise Problem("The browser would not remove it.", "Reload and try again.") from None


@action
def choose_backup_file(app: App) -> None:
    app.host.backup_files.choose(app.round_key, file_name(app.round.name or "Grant round", ".json"))


@action
def resume_backup_file(app: App) -> None:
    app.host.backup_files.resume(app.round_key)


@action
def stop_backup_file(app: App) -> None:
    app.host.backup_files.stop(app.round_key)
