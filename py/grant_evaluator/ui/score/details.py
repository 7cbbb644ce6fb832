"""What a proposal is: its title, applicant, amount, summary and application text."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import EXCLUSION_NAMES, Proposal
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.currencies import currency_options
from grant_evaluator.ui.parts import link_button, notice
from grant_evaluator.ui.trusted import region
from grant_evaluator.ui.view import View

# Letters to a line of the title, for browsers that cannot size a field to its text.
_TITLE_LINE = 45


def details(view: View, proposal: Proposal) -> Node:
    body = _to_read(view, proposal) if view.round.packet_for else _to_edit(view, proposal)
    return region("details", h.div("#details.stack")[body, _exclusion(view, proposal)])


def _to_read(view: View, proposal: Proposal) -> Node:
    asks = view.asks(proposal)
    facts = [proposal.identifier, proposal.applicant, asks]
    return [
        h.h1[proposal.title],
        h.p(".quiet")[" · ".join(fact for fact in facts if fact)],
        proposal.summary and h.p(".as-typed")[proposal.summary],
    ]


def _to_edit(view: View, proposal: Proposal) -> Node:
    def text(label: str, field: str, rows: int = 0) -> Node:
        element_id, call = c.field_id(proposal.id, field), c.saves_text(proposal.id, field)
        return c.text_field(view, label, element_id, proposal.text(field), call, rows=rows)

    title_id, amount_id, currency_id = (
        c.field_id(proposal.id, n) for n in ("title", "amount", "currency")
    )
    amount = "" if proposal.ask is None else words.amount_text(proposal.ask)
    currency = view.round.currency_of(proposal)
    return [
        h.h1(".unseen")[proposal.title],
        c.text_input(
            view,
            title_id,
            proposal.text("title"),
            c.saves_text(proposal.id, "title"),
            rows=1 + len(proposal.title) // _TITLE_LINE,
            data_one_line=True,
            class_="title-input",
            aria_label="Title",
            placeholder=proposal.identifier or "Title of the proposal",
        ),
        proposal.identifier and h.small[f"Identifier: {proposal.identifier}"],
        h.div(".facts")[
            text("Applicant", "applicant"),
            c.text_field(
                view,
                "Amount asked",
                amount_id,
                amount,
                ["proposals.set_amount", proposal.id],
                inputmode="decimal",
            ),
            c.labelled(
                "Currency",
                currency_id,
                c.select(
                    currency_id,
                    currency_options(currency),
                    currency,
                    ["proposals.set_currency", proposal.id],
                ),
            ),
        ],
        text("Summary", "summary", rows=2),
    ]


def _exclusion(view: View, proposal: Proposal) -> Node:
    return proposal.exclusion is not None and notice(
        h.p[h.b[f"{proposal.exclusion}. "], "It stays on record and takes no part in any ranking."],
        not view.round.packet_for and c.button("Put it back in", "proposals.include", proposal.id),
        look="ask",
    )


def application(view: View, proposal: Proposal, element_id: str) -> Node:
    """Drawn in two places, of which the screen's width shows one."""

    def body() -> Node:
        parts = [[h.dt[heading], h.dd(".as-typed")[text]] for heading, text in proposal.application]
        return h.div(".reading", role="region", aria_label="Application text", tabindex="0")[
            h.dl[parts]
        ]

    return bool(proposal.application) and c.disclosure(
        view, element_id, h.h2["Application"], body, look="card", at_first=True
    )


def housekeeping(view: View, proposal: Proposal) -> Node:
    is_one_of_many = len(view.round.proposals) > 1
    onward = is_one_of_many and c.button(
        "Go to the next one", "scoring.next_unscored", proposal.id, look="primary"
    )
    if view.round.packet_for:
        return h.div(".row")[onward, link_button("Back to your list", "packet")]
    return [
        h.div(".row")[
            onward,
            c.button("Duplicate", "proposals.duplicate", proposal.id),
            c.button("Delete", "proposals.delete", proposal.id, look="danger"),
            link_button("History", "history", proposal.id),
        ],
        not proposal.exclusion
        and c.disclosure(
            view,
            c.field_id(proposal.id, "eligibility"),
            "Mark as ineligible or withdrawn",
            lambda: _eligibility(view, proposal),
        ),
    ]


def _eligibility(view: View, proposal: Proposal) -> Node:
    form_id = c.field_id(proposal.id, "exclude")
    chosen = c.held(view, f"{form_id}-kind", "ineligible")
    return h.div(".card")[
        c.form(
            view,
            form_id,
            ["proposals.exclude", proposal.id],
            c.radios(
                "Why does it leave the ranking?",
                f"{form_id}-kind",
                EXCLUSION_NAMES,
                chosen,
                name="kind",
            ),
            c.text_field(view, "Reason", f"{form_id}-reason", "", name="reason"),
            h.div(".row")[c.submit("Take it out of the ranking")],
        )
    ]
