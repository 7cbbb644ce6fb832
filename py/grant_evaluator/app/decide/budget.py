"""Setting the budget."""

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.core.exact import major
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.numbers import read_amount


@action
def set_budget(app: App, text: str) -> None:
    round_ = app.round
    if not text.strip():
        app.change({SETTINGS: {"budget": None}}, "The budget is removed.")
        return
    amount, currency = read_amount(text)
    if currency in {None, round_.currency}:
        app.change({SETTINGS: {"budget": major(amount)}})
    elif any(
        not p.text("currency") and (p.ask is not None or p.decision) for p in round_.proposals
    ):
        cause = f"This is in {currency} and the asks are in {round_.currency}."
        raise Problem(cause, f"Give it in {round_.currency}: currencies are never converted.")
    else:
        app.change({SETTINGS: {"budget": major(amount), "currency": currency}})
