"""Choosing and previewing what reviewers see, and downloading their packets."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.roster import has_assignments, listed_in, workloads
from grant_evaluator.files.panel import packet
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.panel.stages import name_of, not_yet, onward, stage
from grant_evaluator.ui.view import View

_LEAD = (
    "A packet holds the rubric and one reviewer's proposals. It has nobody else's name, scores or "
    "notes. Send it by email or a shared drive."
)
_NOTHING_TO_READ = (
    "These packets have no summary or application text. Tick some above, or send the applications "
    "separately."
)
_FORMS = {
    "html": (
        "App file",
        "opens with a double-click, with nothing to install. Best for most people.",
    ),
    "xlsx": ("Workbook", "is for those who prefer Excel."),
    "json": ("JSON", "is small, for those who have this app or whose email refuses the app file."),
}


@dataclass
class Previewing:
    # Counts round the proposals in the running.
    number: int = 0


def screen(view: View) -> Node:
    if has_assignments(view.round):
        body: Node = [h.div(".halves")[_choosing(view), _preview(view)], _packets(view)]
    else:
        body = not_yet(
            "Nobody has any proposals yet.", onward("Share them out", "Assign", "primary")
        )
    return stage(view, "Send", "Send packets", _LEAD, body)


def _choosing(view: View) -> Node:
    round_, columns = view.round, packet.columns(view.round)
    withheld, shared = listed_in(round_, packet.WITHHELD), listed_in(round_, packet.SHARED_COLUMNS)
    offered = [heading for heading, may_go in columns.items() if may_go]
    private = [words.quoted(heading) for heading, may_go in columns.items() if not may_go]
    has_all = set(offered) <= set(shared)
    return h.section(".card.stack")[
        h.h2["What reviewers see"],
        h.fieldset(".choices")[
            h.legend["Besides the title"],
            [
                c.checkbox(label, ["panel.sending.share_detail", f], checked=f not in withheld)
                for f, label in packet.OPTIONAL_DETAILS.items()
            ],
        ],
        bool(offered)
        and h.fieldset(".choices.reading")[
            h.legend["From the application"],
            h.small["None goes until you tick it. Leave out contact and bank details."],
            [
                c.checkbox(
                    words.clipped(name, 120),
                    ["panel.sending.share_column", name],
                    checked=name in shared,
                )
                for name in offered
            ],
            c.button(
                "Untick all" if has_all else "Tick all",
                "panel.sending.share_every_column",
                "" if has_all else "on",
                look="plain",
            ),
        ],
        bool(private) and h.small[f"Never sent, being reviewers' words: {words.listed(private)}."],
    ]


def _preview(view: View) -> Node:
    proposals = view.round.in_the_running
    number = view.state(Previewing).number % len(proposals)
    proposal = proposals[number]
    sent = packet.details_sent(view.round, proposal)
    asks = "amount" in sent and view.asks(proposal)
    facts = [sent.get("identifier"), sent.get("applicant"), asks]
    entries = [
        [h.dt[e["heading"]], h.dd(".as-typed")[e["text"]]] for e in sent.get("application", [])
    ]
    return h.section(".card.stack")[
        h.div(".heading")[
            h.h2[f"Preview, {number + 1:,} of {len(proposals):,}"],
            len(proposals) > 1
            and h.div(".row")[
                c.button("Previous", "panel.sending.preview", str(number - 1), look="plain"),
                c.button("Next", "panel.sending.preview", str(number + 1), look="plain"),
            ],
        ],
        h.div(".reading.stack.tight", role="region", aria_label="Preview", tabindex="0")[
            h.h3[proposal.title],
            h.p(".quiet")[" · ".join(fact for fact in facts if fact)],
            h.p(".as-typed")[sent.get("summary")],
            bool(entries) and h.dl[entries],
        ],
    ]


def _packets(view: View) -> Node:
    loads = {r: load for r, load in workloads(view.round).items() if load.assigned}
    sent = (packet.details_sent(view.round, p) for p in view.round.in_the_running)
    has_text = any(details.get("summary") or details.get("application") for details in sent)
    return h.section(".card.stack")[
        h.h2["Download one file for each reviewer"],
        not has_text and parts.notice(h.p[_NOTHING_TO_READ], look="ask"),
        h.ul(".remarks.quiet")[[h.li[h.b[name], f" {use}"] for name, use in _FORMS.values()]],
        h.ul(".lines")[[_packet(view, r, len(load.assigned)) for r, load in loads.items()]],
        h.div(".row")[
            c.button("Download all as workbooks", "panel.sending.download_all", "xlsx"),
            c.button("Download all as JSON", "panel.sending.download_all", "json"),
            onward("Next: collect the reviews", "Progress", "primary push"),
        ],
        h.small[
            "If anything changes, send a new packet: it joins the old one and keeps their work."
        ],
    ]


def _packet(view: View, reviewer: str, proposals: int) -> Node:
    name = name_of(view, reviewer)
    buttons = [
        c.button([label, parts.unseen(f" for {name}")], "panel.sending.download", reviewer, form)
        for form, (label, _) in _FORMS.items()
    ]
    return h.li(".row")[
        h.p(".grow")[h.b[name], h.small[f" {words.count(proposals, 'proposal')}"]],
        h.small["You need no packet: yours are on your own list of proposals."]
        if reviewer == view.me
        else h.div(".row")[buttons],
    ]
