"""Asking why a score changes after a decision."""

from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from grant_evaluator.core.round import Changes
from grant_evaluator.ui.controls import cancel_dialog, dialog, form, submit, text_field
from grant_evaluator.ui.view import View


@dataclass
class Correction:
    """The change that waits for its reason."""

    changes: Changes = field(default_factory=dict)
    done: str = ""

    def hold(self, changes: Changes, done: str) -> None:
        self.changes, self.done = changes, done


def correction_dialog(view: View) -> Node:
    return dialog(
        "Why does this score change?",
        h.p[
            "A decision was made on the old score. The memo will list the change with your reason."
        ],
        form(
            view,
            "dialog-correction",
            ["history.correct"],
            text_field(view, "Reason for the change", "dialog-correction-why", "", name="why"),
            h.div(".row")[submit("Change the score"), cancel_dialog()],
        ),
    )
