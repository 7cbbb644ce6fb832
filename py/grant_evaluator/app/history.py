"""Going back over edits: undo, a reason for a correction, a choice in a conflict."""

from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.typing import checked_text, required_reason
from grant_evaluator.core.edits import Stamp
from grant_evaluator.ui.correction import Correction


@action
def undo(app: App) -> None:
    if not app.steps:
        app.say("There is nothing to undo.")
        return
    app.require_writable()
    step = app.steps.pop()
    stamp = Stamp(app.me, app.now, step.why)
    app.keep(app.round.edited(step.reversal(app.round), app.new_id(), stamp), why_undone=None)
    app.say("Undone.")


@action
def correct(app: App, form: Mapping[str, str]) -> None:
    why = required_reason(form["why"], "Say in a few words what changed.")
    held = app.view.state(Correction)
    app.view.dialog = None
    app.change(held.changes, held.done, why)


@action
def settle(app: App, subject: str, field: str, number: str) -> None:
    rivals = app.round.log_of(subject).conflicts.get(field, [])
    if number == "both":
        value = checked_text("\n\n".join(edit.value for edit in rivals if edit.value))
    elif int(number) < len(rivals):
        value = rivals[int(number)].value
    else:
        return  # Another tab has settled it.
    app.change({subject: {field: value}}, "Settled.", "Chosen in a conflict")
    app.view.focus = "main"
