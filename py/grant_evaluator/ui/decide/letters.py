"""Feedback letters: the text for each applicant, the templates, and the letters as they print."""

from itertools import pairwise

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.decide import letters, templates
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
    # A letter goes by the first proposal that it covers.
    wanted = found(view)
    proposals = letters.one_for_each_applicant(view.round, wanted)
    if view.route[1:] == (_ALL,):
        return _all_letters(view, proposals)
    routed = view.routed_proposal
    chosen = letters.covered(view.round, routed)[0] if routed else next(iter(proposals), None)
    shown = proposals[: view.state(Finding).most]
    is_all = len(wanted) == len(view.round.proposals)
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
            _undecided(
                view, proposals, f"The download puts them in the folder “{letters.UNDECIDED}”."
            ),
        ],
        h.div(".letter-desk")[
            h.nav(".proposals.unfolded", aria_label="Letters")[
                h.div(".finding")[finding_tools(view)],
                h.div(".items")[[_item(view, p, is_chosen=p is chosen) for p in shown]],
                paging(len(shown), len(proposals)),
            ],
            chosen is not None and _desk(view, chosen, dict(pairwise(proposals)).get(chosen)),
        ],
    ]


def _undecided(view: View, proposals: list[Proposal], kept_apart: str) -> Node:
    count = sum(_is_undecided(view, first) for first in proposals)
    lead = f"Letters with no decision recorded: {count:,} of {len(proposals):,}. "
    return bool(count) and parts.notice(h.p[h.b[lead], kept_apart], look="ask")


def _is_undecided(view: View, first: Proposal) -> bool:
    return letters.folder(view.round, first) == letters.UNDECIDED


def _item(view: View, first: Proposal, *, is_chosen: bool) -> Node:
    covered = letters.covered(view.round, first)
    kinds = words.listed([templates.KINDS[kind] for kind in _kinds(covered)])
    written = "text written" if any(p.text(letters.FEEDBACK) for p in covered) else "no text yet"
    return h.a(".item", href=href("letters", first.id), aria_current=is_chosen and "page")[
        words.listed([words.clipped(proposal.title) for proposal in covered], most=3),
        h.small[f"{kinds} · {written}"],
    ]


def _kinds(proposals: list[Proposal]) -> list[str]:
    return list(dict.fromkeys(map(templates.letter_kind, proposals)))


def _desk(view: View, first: Proposal, following: Proposal | None) -> Node:
    covered = letters.covered(view.round, first)
    is_joint = len(covered) > 1
    editing = [
        is_joint
        and parts.notice(
            h.p[
                f"This one letter covers the {len(covered):,} proposals from "
                f"{words.clipped(first.applicant)}. If they come from different people, give each "
                "its own applicant name."
            ]
        ),
        [_writing(view, proposal, is_joint=is_joint) for proposal in covered],
        _signature(view, _kinds(covered)),
        c.disclosure(
            view,
            "template",
            "Edit the template",
            lambda: [_template(view, kind) for kind in _kinds(covered)],
        ),
        h.div(".row")[
            c.button("Copy letter", "decide.letters.copy", first.id),
            c.button("Download letter", "decide.letters.download", first.id),
            c.button("Print", "view.print_page"),
            following is not None
            and parts.link_button("Next letter", "letters", following.id, look="primary push"),
        ],
    ]
    return h.div(".stack", id=f"letter-{first.id}")[
        h.div(".stack.no-print")[editing], _letter(view, first)
    ]


def _writing(view: View, proposal: Proposal, *, is_joint: bool) -> Node:
    names = letters.names_to_check(view.round, proposal)
    about = f" on {words.quoted(proposal.title)}" if is_joint else ""
    return [
        h.h2[parts.proposal_link(proposal)],
        not (proposal.decision or proposal.exclusion)
        and parts.notice(
            h.p[f"No decision is recorded{about}, so this letter announces none."],
            c.button("Record a decision", "decide.decisions.open_form", proposal.id),
        ),
        c.text_field(
            view,
            f"Text for the applicant{about}",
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
    ]


def _signature(view: View, kinds: list[str]) -> Node:
    texts = [templates.template(view.round, kind) for kind in kinds]
    has_place = all("signature" in templates.BLANK.findall(text.casefold()) for text in texts)
    return c.text_field(
        view,
        "Signature on every letter",
        c.field_id(templates.SIGNATURE),
        templates.signature(view.round),
        c.saves_text(SETTINGS, templates.SIGNATURE),
        hint="Who signs, their role and the funder's name. "
        + (
            "It goes where the template says {signature}."
            if has_place
            else "To show it in this letter, add {signature} to the template."
        ),
        rows=2,
    )


def _template(view: View, kind: str) -> Node:
    blanks = ", ".join(f"{{{name}}}" for name in templates.BLANKS)
    text = templates.template(view.round, kind)
    return [
        c.text_field(
            view,
            f"Template for every letter marked “{templates.KINDS[kind]}”",
            c.field_id(templates.template_field(kind)),
            text,
            ["decide.letters.set_template", kind],
            hint=f"These are filled in: {blanks}. A paragraph with only empty "
            "conditions, feedback or signature to fill in is left out.",
            rows=12,
        ),
        text != templates.standard_template(kind)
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
            _undecided(view, proposals, "They print last."),
        ],
        [_letter(view, p) for p in sorted(proposals, key=lambda p: _is_undecided(view, p))],
    ]
