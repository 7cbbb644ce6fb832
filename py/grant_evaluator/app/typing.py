"""Saving what was typed into a field."""

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem


def checked_text(text: str) -> str:
    """Refuse what a backup could not bring back."""
    if len(text) > limits.TEXT_LENGTH:
        cause = f"This has {len(text):,} characters, and {limits.TEXT_LENGTH:,} is the limit."
        raise Problem(cause, "Shorten it.")
    return text.encode("utf-8", "replace").decode()


def required_reason(text: str, way_out: str) -> str:
    if reason := checked_text(text).strip():
        return reason
    raise Problem("A reason is needed.", way_out)


@action
def set_text(app: App, subject: str, field: str, text: str) -> None:
    app.change({subject: {field: checked_text(text) if text.strip() else None}})
