"""Feedback letters: the text for each applicant, the templates, and the letters as they print."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.files.decide import letters
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.finding import Finding, finding_tools, found, paging
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View

# In the address, where a proposal's id would be. No id can hold its first character.
_ALL = "~all"


def screen(view: View) -> Node:
    back = parts.back_link("Back to the table", "compare")
    if not view.round.proposals:
        return parts.empty("Nobody to write to yet", "Add or import proposals first.", back)
    proposals = list(found(view))
    if view.route[1:] == (_ALL,):
        return _all_letters(view, proposals)
    chosen = view.routed_proposal or next(iter(proposals), None)
    shown = proposals[: view.state(Finding).most]
    is_all = len(proposals) == len(view.round.proposals)
    which = "all letters" if is_all else words.count(len(proposals), "letter")
    tools = bool(proposals) and [
        c.button(f"Download {which}", "decide.letters.download_all"),
        parts.link_button(f"Print {which}", "letters", _ALL),
    ]
    return h.div(".wide.stack.letters")[
        h.div(".stack.no-print")[
            back,
            parts.heading("Feedback letters", tools),
            h.p(".quiet")[
                "A letter holds its template, the award and its conditions, and the text that you "
                "write here. Scores, notes, reasons and reviewers stay out."
            ],
        ],
        h.div(".letter-desk")[
            h.nav(".proposals.unfolded", aria_label="Letters")[
                h.div(".finding")[finding_tools(view)],
                h.div(".items")[[_item(p, is_chosen=p is chosen) for p in shown]],
                paging(len(shown), len(proposals)),
            ],
            chosen is not None and _desk(view, chosen, proposals),
        ],
    ]


def _item(proposal: Proposal, *, is_chosen: bool) -> Node:
    written = "text written" if proposal.text(letters.FEEDBACK) else "no text yet"
    return h.a(".item", href=href("letters", proposal.id), aria_current=is_chosen and "page")[
        words.clipped(proposal.title),
        h.small[f"{letters.KINDS[letters.letter_kind(proposal)]} · {written}"],
    ]


def _desk(view: View, proposal: Proposal, proposals: list[Proposal]) -> Node:
    kind, names = letters.letter_kind(proposal), letters.names_to_check(view.round, proposal)
    following = proposals[proposals.index(proposal) + 1 :] if proposal in proposals else []
    editing = [
        h.h2[parts.proposal_link(proposal)],
        not (proposal.decision or proposal.exclusion)
        and parts.notice(
            h.p["No decision is recorded, so this letter announces none."],
            c.button("Record a decision", "decide.decisions.open_form", proposal.id),
        ),
        c.text_field(
            view,
            "Text for the applicant",
            c.field_id(proposal.id, letters.FEEDBACK),
            proposal.text(letters.FEEDBACK),
            c.saves_text(proposal.id, letters.FEEDBACK),
            hint="What was strong, and what would make it stronger.",
            rows=4,
        ),
        bool(names)
        and parts.notice(
            h.p[f"What was typed for this applicant names {words.listed(names)}. Take that out."],
            look="danger",
        ),
        c.disclosure(view, "template", "Edit the template", lambda: _template(view, kind)),
        h.div(".row")[
            c.button("Copy letter", "decide.letters.copy", proposal.id),
            c.button("Download letter", "decide.letters.download", proposal.id),
            c.button("Print", "view.print_page"),
            bool(following)
            and parts.link_button("Next letter", "letters", following[0].id, look="primary push"),
        ],
    ]
    return h.div(".stack", id=f"letter-{proposal.id}")[
        h.div(".stack.no-print")[editing], _letter(view, proposal)
    ]


def _template(view: View, kind: str) -> Node:
    blanks = ", ".join(f"{{{name}}}" for name in letters.BLANKS)
    text = letters.template(view.round, kind)
    return [
        c.text_field(
            view,
            f"Template for every letter marked “{letters.KINDS[kind]}”",
            c.field_id(letters.template_field(kind)),
            text,
            ["decide.letters.set_template", kind],
            hint=f"These are filled in: {blanks}. A paragraph with only empty "
            "conditions or feedback to fill in is left out.",
            rows=12,
        ),
        text != letters.standard_template(kind)
        and h.div[c.button("Use the standard wording", "decide.letters.set_template", kind, "")],
    ]


def _letter(view: View, proposal: Proposal) -> Node:
    text = letters.letter(view.round, proposal, view.now)
    return h.article(".card.document.letter.as-typed")[text]


def _all_letters(view: View, proposals: list[Proposal]) -> Node:
    return h.div(".narrow.stack")[
        h.div(".stack.no-print")[
            parts.back_link("Back to writing", "letters"),
            parts.heading(
                f"{words.count(len(proposals), 'letter')}, a page each",
                c.button("Print", "view.print_page", look="primary"),
            ),
        ],
        [_letter(view, proposal) for proposal in proposals],
    ]
