"""Starting, switching and archiving rounds."""

from collections.abc import Mapping, Sequence

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import download_json
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Round, reviewer_field
from grant_evaluator.core.rubric import WEIGHTS
from grant_evaluator.files import json_text
from grant_evaluator.files.download import Download
from grant_evaluator.files.new_round import is_as_made, is_untouched, new_round
from grant_evaluator.files.record import FORMAT
from grant_evaluator.files.record_reading import read_record
from grant_evaluator.ui.header import round_title
from grant_evaluator.ui.rounds import archive_dialog

_CARRIED_OVER = ("rubric/", f"{WEIGHTS}/", "templates/", "currency")


@action
def create(app: App, form: Mapping[str, str]) -> None:
    app.require_writable()
    name = words.one_line(checked_text(form["name"]))
    if not name:
        raise Problem("A round needs a name.", "Give it one such as “Spring round”.")
    earlier = app.rounds.settings(form["from"]).log.values if form.get("from") else {}
    settings = {f: value for f, value in earlier.items() if f.startswith(_CARRIED_OVER)}
    me, left = app.new_id(), app.round
    app.add_round(new_round(app.new_id(), me, app.now, {**settings, "name": name}), me)
    if is_untouched(left):
        app.discard_round(left.key)
    app.go("score")
    app.say(f"“{name}” is open.")


@action
def switch(app: App, round_key: str) -> None:
    app.open_round(round_key)
    # The rest of the address names a proposal of the round that was left.
    app.go(*app.view.route[:1], replace=True)


@action
def name_me(app: App, text: str) -> None:
    app.change({SETTINGS: {reviewer_field(app.me): words.one_line(checked_text(text))}})


@action
def set_currency(app: App, currency: str) -> None:
    app.change(
        {SETTINGS: {"currency": currency}}, f"Amounts are now in {currency}. None was converted."
    )


@action
def archive(app: App) -> Steps:
    yield from download_json(app)
    app.open_dialog(archive_dialog)


@action
def check_archive(app: App, files: Sequence[Download | Problem]) -> Steps:
    """Free the round's space only once the file on disk has proved to hold every edit."""
    file = files[0]
    if isinstance(file, Problem):
        raise file
    yield "Checking the file"
    way_out = "Nothing was removed. Choose the file that was just downloaded, or download it again."
    document = json_text.parse(file.data)
    is_record = isinstance(document, dict) and document.get("format") == FORMAT
    if not (is_record and _holds_all(read_record(document).round, app.round)):
        raise Problem("It does not hold all of this round.", way_out, file=file.name)
    _remove(
        app,
        f"“{round_title(app.round)}” is archived in {file.name}. Import that file to reopen it.",
    )


def _holds_all(archived: Round, round_: Round) -> bool:
    return archived.key == round_.key and archived.merged(round_.logs) is archived


@action
def remove_empty(app: App) -> None:
    if not is_as_made(app.round):
        raise Problem("This round is not empty.", "Archive it instead.")
    _remove(app, "The empty round is removed.")


def _remove(app: App, done: str) -> None:
    app.require_writable()
    if not app.discard_round(app.round_key):
        raise Problem("The browser would not remove the round.", "Reload the page and try again.")
    app.rounds.retry()
    app.open_any_round()
    app.say(done)
