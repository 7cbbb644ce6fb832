"""Every change to one proposal, with its old and new value."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.changes import Change, changes_in
from grant_evaluator.core.describing import field_name, value_text
from grant_evaluator.core.edits import Value
from grant_evaluator.core.proposal import DELETED, EXAMPLE, POSITION, Proposal
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, disclosure
from grant_evaluator.ui.decide.sources import who
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.view import View

_NOT_SHOWN = {POSITION, EXAMPLE}
# Deleting has its own way back, and a forecast must not be rewritten once the outcome is in.
_NOT_RESTORED = (DELETED, "guesses/", "frozen_guesses", *_NOT_SHOWN)
_LONGEST = 200


def can_restore(view: View, field: str) -> bool:
    if view.round.packet_for:
        return field.startswith(f"reviews/{view.me}/") and not field.endswith("/assigned")
    return not field.startswith(_NOT_RESTORED)


def screen(view: View) -> Node:
    proposal = view.routed_proposal
    if proposal is None:
        return parts.no_such_proposal()
    changes = [c for c in changes_in(proposal.log) if c.edit.field not in _NOT_SHOWN]
    changes = sorted(changes, key=lambda change: change.edit.stamp.at)[::-1]
    shown = changes[: view.state(Finding).most]
    headings = ["When and who", "What", "Old value", "New value"]
    table = h.table(".history", aria_label="Changes")[
        h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
        h.tbody[[_row(view, proposal, number, change) for number, change in enumerate(shown)]],
    ]
    return h.div(".wide.stack")[
        parts.back_link("Back to the proposal", "score", proposal.id),
        parts.heading(f"History of {words.quoted(proposal.title, 120)}"),
        [
            h.p(".quiet")[
                "Newest first. Restoring a value is one more change, so nothing is lost."
            ],
            h.div(".card.flush")[parts.scrolling("Table of changes", table)],
            paging(len(shown), len(changes)),
        ]
        if changes
        else h.p[
            "Nothing has been entered yet. Every change to this proposal will be listed here."
        ],
    ]


def _row(view: View, proposal: Proposal, number: int, change: Change) -> Node:
    edit, stamp = change.edit, change.edit.stamp
    name = field_name(view.round, edit.field)

    def value(side: str, stored: Value) -> Node:
        text = value_text(view.round, proposal.id, edit.field, stored)
        if len(text) <= _LONGEST:
            return h.div(class_=["as-typed", {"quiet": stored is None}])[text]
        whole = h.div(".as-typed")[text]
        return disclosure(view, f"{side}-{proposal.id}-{number}", words.clipped(text, 100), whole)

    is_different = change.old != proposal.log.values.get(edit.field)
    old_text = words.clipped(value_text(view.round, proposal.id, edit.field, change.old), 40)
    restore = button(
        "Restore",
        "decide.history.restore",
        proposal.id,
        edit.field,
        edit.id,
        look="plain",
        aria_label=f"Restore {name} to {old_text}",
    )
    return h.tr[
        h.td[view.day(stamp.at), h.small[f"by {who(view, stamp.by)}"]],
        h.th(scope="row")[name, stamp.why and h.small(".as-typed")[f"Why: {stamp.why}"]],
        h.td[
            value("old", change.old),
            bool(edit.replaces) and is_different and can_restore(view, edit.field) and restore,
        ],
        h.td[value("new", edit.value)],
    ]
