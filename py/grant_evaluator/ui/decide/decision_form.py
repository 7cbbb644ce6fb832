"""The dialogs in which decisions are recorded."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.decision_words import basis_text, changed_since
from grant_evaluator.core.decide.line_words import provisional
from grant_evaluator.core.decision import DECISION_NAMES
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.standing import standing
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.decide.decision import where_it_stands
from grant_evaluator.ui.view import View

_ON_CONDITIONS = (
    "What risk does each condition answer? Would unrestricted money serve better? "
    "The applicant's letter repeats them."
)
_ON_THE_REASON = "For the board and the record. It never goes into a letter."
_USUAL_REASONS = {
    "fund": "Above the line whatever the unknowns turn out to be.",
    "decline": "Below the line whatever the unknowns turn out to be.",
}


def gone_dialog() -> Node:
    return c.dialog("That proposal is no longer here", h.div(".row")[c.cancel_dialog()])


def decision_dialog(view: View, proposal_id: str, offer: int | None) -> Node:
    """`offer` is a partial award to start from."""
    proposal = view.round.proposal(proposal_id)
    if proposal is None:
        return gone_dialog()
    form_id = f"dialog-decision-{c.field_id(proposal.id)}"
    made, result = proposal.decision, view.round.result(proposal)
    side = standing(view.round).by_id[proposal.id].side
    at_first = "fund" if offer else made.kind if made else "decline" if side == "below" else "fund"
    kind = c.held(view, f"{form_id}-kind", at_first)
    is_stale = made is not None and bool(changed_since(made.made_on, result))
    return c.dialog(
        f"Decide on {words.quoted(proposal.title)}",
        h.p[
            "Result ",
            h.b[words.range_text(result)],
            proposal.ask is not None and f" · asks {view.money(proposal.ask, proposal)} ",
            parts.flags(result),
        ],
        where_it_stands(view, proposal),
        made is not None
        and is_stale
        and parts.notice(h.p[basis_text(made.made_on, result)], look="ask"),
        c.form(
            view,
            form_id,
            ["decide.decisions.record", proposal.id],
            c.radios("Decision", f"{form_id}-kind", DECISION_NAMES, kind, name="kind"),
            kind == "fund" and _award(view, proposal, form_id, offer),
            _text(view, form_id, "Reason", made.reason if made else "", _ON_THE_REASON),
            kind != "decline"
            and _text(view, form_id, "Conditions", made.conditions if made else "", _ON_CONDITIONS),
            is_stale and _basis(view, form_id),
            h.div(".row")[
                c.submit("Record the decision"),
                c.cancel_dialog(),
                made is not None
                and c.button(
                    "Take it back", "decide.decisions.take_back", proposal.id, look="danger push"
                ),
            ],
        ),
    )


def _text(view: View, form_id: str, label: str, value: str, hint: str) -> Node:
    name = label.lower()
    return c.text_field(view, label, f"{form_id}-{name}", value, hint=hint, rows=2, name=name)


def _award(view: View, proposal: Proposal, form_id: str, offer: int | None) -> Node:
    round_, left = view.round, standing(view.round).left
    amount = offer or (proposal.decision and proposal.decision.award) or proposal.ask
    currency = round_.currency_of(proposal)
    hint = f"In {currency}. Enter less than the ask to fund it in part."
    if left is not None and currency == round_.currency:
        state = "is left to award" if left >= 0 else "is already overspent"
        hint += f" {view.money(abs(left))} {state}."
    value = "" if amount is None else words.amount_text(amount)
    return c.text_field(
        view, "Award", f"{form_id}-award", value, hint=hint, name="award", inputmode="decimal"
    )


def _basis(view: View, form_id: str) -> Node:
    options = {"then": "The figures that it was first made on", "now": "Today's figures"}
    chosen = c.held(view, f"{form_id}-basis", "now")
    return c.radios("What does it rest on?", f"{form_id}-basis", options, chosen, name="basis")


def group_dialog(view: View, kind: str, proposal_ids: list[str]) -> Node:
    """One decision for a whole side of the line."""
    proposals = [p for i in proposal_ids if (p := view.round.proposal(i))]
    flagged = [words.clipped(p.title) for p in proposals if view.round.result(p).flags]
    what = f"{DECISION_NAMES[kind]} {words.count(len(proposals), 'proposal')}"
    total = view.money(sum(proposal.ask or 0 for proposal in proposals))
    form_id = f"dialog-group-{kind}"
    return c.dialog(
        f"{what} in full, for {total}" if kind == "fund" else what,
        h.p[words.listed([words.clipped(p.title) for p in proposals], most=10), "."],
        provisional(view.round) and parts.notice(h.p[provisional(view.round)], look="ask"),
        kind == "fund"
        and bool(flagged)
        and parts.notice(h.p[f"⚑ Flagged: {words.listed(flagged)}."], look="danger"),
        c.form(
            view,
            form_id,
            ["decide.decisions.record_for_all", kind, " ".join(proposal_ids)],
            _text(view, form_id, "Reason", _USUAL_REASONS[kind], _ON_THE_REASON),
            h.div(".row")[c.submit(what), c.cancel_dialog()],
        ),
    )
