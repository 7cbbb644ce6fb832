"""Sorting the table, and choosing rows to read more closely."""

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.ui.compare.order import MOST_PICKED, Comparing


@action
def sort(app: App, key: str) -> None:
    state = app.view.state(Comparing)
    state.is_reversed = key == state.sort and not state.is_reversed
    state.sort = key


@action
def pick(app: App, proposal_id: str, ticked: str) -> None:
    state = app.view.state(Comparing)
    others = [i for i in state.picked if i != proposal_id and app.round.proposal(i)]
    state.picked = [*others, proposal_id][:MOST_PICKED] if ticked else others


@action
def unpick_all(app: App) -> None:
    app.view.state(Comparing).picked = []


@action
def explain(app: App, proposal_id: str) -> None:
    app.view.state(Comparing).explained ^= {proposal_id}
