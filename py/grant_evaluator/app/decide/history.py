"""Restoring an old value from a proposal's history."""

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.core.decide.changes import changes_in
from grant_evaluator.core.describing import field_name
from grant_evaluator.core.problem import Problem
from grant_evaluator.ui.decide.history import can_restore


@action
def restore(app: App, proposal_id: str, field: str, edit_id: str) -> None:
    """Bring back the value that an edit replaced."""
    for edit, old in changes_in(app.proposal(proposal_id).log):
        if (edit.id, edit.field) == (edit_id, field) and can_restore(app.view, field):
            app.change({proposal_id: {field: old}}, f"Restored: {field_name(app.round, field)}.")
            if app.view.dialog is None:
                app.view.focus = "main"
            return
    raise Problem("That value cannot be restored here.", "Enter it again by hand.")
