"""Adding, describing and removing proposals."""

from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.edits import ERASED, Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.proposal import DELETED, EXCLUSION, POSITION
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.example import example_changes
from grant_evaluator.files.numbers import read_amount
from grant_evaluator.ui.controls import field_id, is_about
from grant_evaluator.ui.deleted import erase_dialog
from grant_evaluator.ui.finding import Finding

# A bare "$" can mean many currencies, and none that has a sign of its own.
_NEVER_DOLLARS = words.SYMBOLS.keys() - {"USD"}
# A copy is a new proposal: it has no identifier, decision or outcome of its own yet.
_COPIED = ("applicant", "amount", "currency", "summary", "application", "reviews/", "agreed/")


def _add(app: App, values: Mapping[str, Value], done: str = "") -> None:
    proposal_id = app.new_id()
    app.change({proposal_id: {POSITION: app.round.next_position, **values}}, done)
    finding = app.view.state(Finding)
    finding.search = finding.filter = ""
    app.go("score", proposal_id, focus=field_id(proposal_id, "title"))


@action
def new(app: App) -> None:
    _add(app, {})


@action
def duplicate(app: App, proposal_id: str) -> None:
    proposal = app.proposal(proposal_id)
    copied = {f: value for f, value in proposal.log.values.items() if f.startswith(_COPIED)}
    _add(app, {**copied, "title": f"{proposal.title[:1000]} (copy)"}, "Duplicated.")


@action
def delete(app: App, proposal_id: str) -> None:
    title = words.quoted(app.proposal(proposal_id).title)
    app.change({proposal_id: {DELETED: True}}, f"Deleted {title}.")
    # The address stays, so that Undo shows the proposal again.
    app.view.focus = "main"


@action
def restore(app: App, proposal_id: str) -> None:
    app.change({proposal_id: {DELETED: None}}, "Restored.")
    app.go("score", proposal_id)


@action
def ask_to_erase(app: App, proposal_id: str) -> None:
    app.open_dialog(lambda view: erase_dialog(view, proposal_id))


@action
def erase(app: App, proposal_id: str) -> None:
    app.view.dialog = None
    _erase(app, [proposal_id])
    app.say("Deleted for good. Backups made earlier still hold it.")


def _erase(app: App, proposal_ids: list[str]) -> None:
    before = app.round
    app.change({i: {ERASED: True} for i in proposal_ids}, why="Deleted for good")
    app.local.note_erasure(before, app.round)
    app.drafts.erase(app.round_key, lambda field: any(is_about(field, i) for i in proposal_ids))


@action
def set_amount(app: App, proposal_id: str, text: str) -> None:
    if not text.strip():
        app.change({proposal_id: {"amount": None}})
        return
    amount, currency = read_amount(text)
    if "$" in text and app.round.currency_of(app.proposal(proposal_id)) in _NEVER_DOLLARS:
        currency = currency or "USD"
    changes = _currency_changes(app, proposal_id, currency) if currency else {}
    changes.setdefault(proposal_id, {})["amount"] = major(amount)
    app.change(changes)


@action
def set_currency(app: App, proposal_id: str, currency: str) -> None:
    app.change(_currency_changes(app, proposal_id, currency))


def _currency_changes(app: App, proposal_id: str, currency: str) -> dict[str, dict[str, Value]]:
    """The first amount in a round sets the round's currency; a later one sets only its own."""
    round_ = app.round
    others = [p for p in round_.with_deleted if p.id != proposal_id and not p.text("currency")]
    if round_.budget is None and all(p.ask is None for p in others):
        return {SETTINGS: {"currency": currency}, proposal_id: {"currency": None}}
    return {proposal_id: {"currency": None if currency == round_.currency else currency}}


@action
def exclude(app: App, proposal_id: str, form: Mapping[str, str]) -> None:
    exclusion = {"kind": form["kind"], "reason": checked_text(form["reason"]).strip()}
    app.change(
        {proposal_id: {EXCLUSION: exclusion}}, "It stays on record and leaves every ranking."
    )
    app.view.opened.pop(field_id(proposal_id, "eligibility"), None)
    app.view.focus = "main"


@action
def include(app: App, proposal_id: str) -> None:
    app.change({proposal_id: {EXCLUSION: None}}, "It is back in the ranking.")


@action
def add_example(app: App) -> None:
    changes = example_changes(app.me, app.round.next_position, app.new_id)
    app.change(changes)
    app.go("score", list(changes)[2])


@action
def remove_example(app: App) -> None:
    examples = [proposal for proposal in app.round.proposals if proposal.is_example]
    # One that the user has worked on may hold words of their own, so it can be brought back.
    worked_on = {p.id for p in examples if len({edit.id for edit in p.log.edits}) > 1}
    app.change({proposal_id: {DELETED: True} for proposal_id in worked_on})
    _erase(app, [p.id for p in examples if p.id not in worked_on])
    app.go("score")
    app.say("The example is removed.")
