"""Funding, declining and deferring."""

from collections.abc import Mapping
from itertools import pairwise

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.typing import checked_text, required_reason
from grant_evaluator.app.view import close_dialog
from grant_evaluator.core import words
from grant_evaluator.core.decide.decision_words import decision_text
from grant_evaluator.core.decision import DECIDED, DECISION, Decision, frozen
from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.standing import standing
from grant_evaluator.files.numbers import read_amount
from grant_evaluator.ui.compare.arrangement import arranged
from grant_evaluator.ui.compare.row import decide_button_id
from grant_evaluator.ui.decide.decision_form import decision_dialog, group_dialog
from grant_evaluator.ui.finding import found


@action
def open_form(app: App, proposal_id: str, offer: str = "") -> None:
    app.open_dialog(lambda view: decision_dialog(view, proposal_id, int(offer) if offer else None))


@action
def record(app: App, proposal_id: str, form: Mapping[str, str]) -> None:
    proposal, kind = app.proposal(proposal_id), form["kind"]
    award = _award(app, proposal, form.get("award", "")) if kind == "fund" else None
    value = _decision(app, proposal, kind, award, form)
    if proposal.decision and form.get("basis") == "then":
        value["made_on"] = proposal.log.values[DECISION]["made_on"]
    following = _next_in_the_table(app, proposal)
    what = decision_text(Decision.of(value), proposal.ask, app.round.currency_of(proposal))
    _keep(app, {proposal_id: value}, f"{words.quoted(proposal.title)}. {what}.")
    if following:
        # The row moves to another group, and whoever is going down the table should not.
        app.view.focus = decide_button_id(following.id)


@action
def take_back(app: App, proposal_id: str) -> None:
    _keep(app, {proposal_id: None}, "The decision is taken back. The history still shows it.")


@action
def open_for_all(app: App, kind: str) -> None:
    """Take only those that a search leaves in the table, and never overrule a deferral."""
    side = "above" if kind == "fund" else "below"
    wanted = {proposal.id for proposal in found(app.view) if proposal.decision is None}
    rows = standing(app.round).rows
    ids = [row.proposal.id for row in rows if row.side == side and row.proposal.id in wanted]
    if not ids:
        raise Problem("These have all been deferred.", "Change each decision by itself.")
    app.open_dialog(lambda view: group_dialog(view, kind, ids))


@action
def record_for_all(app: App, kind: str, proposal_ids: str, form: Mapping[str, str]) -> None:
    proposals = [p for i in proposal_ids.split() if (p := app.round.proposal(i)) and not p.decision]
    values = {
        p.id: _decision(app, p, kind, p.ask if kind == "fund" else None, form) for p in proposals
    }
    _keep(app, values, f"{DECIDED[kind]} {words.count(len(values), 'proposal')}.")
    app.view.focus = "main"


def _award(app: App, proposal: Proposal, text: str) -> int:
    if not text.strip():
        raise Problem("The award is empty.", "Enter the amount to give.")
    amount, currency = read_amount(text)
    asked_in = app.round.currency_of(proposal)
    if currency not in {None, asked_in}:
        cause = f"The award is in {currency} and the ask is in {asked_in}."
        raise Problem(cause, f"Give it in {asked_in}.")
    if not amount:
        raise Problem("The award is 0.", "Enter the amount to give, or choose Decline.")
    return amount


def _decision(
    app: App, proposal: Proposal, kind: str, award: int | None, form: Mapping[str, str]
) -> dict[str, Value]:
    reason = required_reason(
        form.get("reason", ""), "Say in a few words why, for whoever reads it later."
    )
    conditions = checked_text(form.get("conditions", "")).strip()
    return {
        "kind": kind,
        **({} if award is None else {"award": major(award)}),
        "reason": reason,
        **({"conditions": conditions} if conditions else {}),
        "made_on": frozen(app.round.result(proposal)),
    }


def _keep(app: App, decisions: Mapping[str, Value], done: str) -> None:
    app.change({proposal_id: {DECISION: value} for proposal_id, value in decisions.items()}, done)
    close_dialog(app)
    left, toast = standing(app.round).left, app.view.toast
    if toast and left is not None and left < 0:
        text = f"{done} The budget is overspent by {app.view.money(-left)}."
        app.view.toast = toast._replace(text=text)


def _next_in_the_table(app: App, proposal: Proposal) -> Proposal | None:
    if app.view.route[:1] != ("compare",) or proposal.decision:
        return None
    in_line = [row.proposal for row in arranged(app.view).rows if row.place]
    return dict(pairwise(in_line)).get(proposal)
