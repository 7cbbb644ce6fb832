"""Who still owes what."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.assigning import shortfalls
from grant_evaluator.core.panel.roster import Workload, workloads
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.panel.stages import name_of, not_yet, onward, share_bar, stage
from grant_evaluator.ui.view import View

_LEAD = (
    "Drop the files that come back anywhere on this page: any number, in any order, even twice. "
    "You see what each adds before anything changes."
)


def screen(view: View) -> Node:
    loads = {r: load for r, load in workloads(view.round).items() if load.assigned or load.unasked}
    assigned = sum(len(load.assigned) for load in loads.values())
    finished = sum(load.finished for load in loads.values())
    is_done = finished == assigned
    pick = c.button("Add returned files", "view.pick_files", look="" if is_done else "primary")
    return stage(
        view,
        "Progress",
        "Progress",
        _LEAD,
        _total(view, finished, assigned)
        if assigned
        else not_yet(
            "No reviews are assigned, so none is owed.", onward("Share them out", "Assign")
        ),
        bool(loads) and h.ul(".lines.card")[[_reviewer(view, *pair) for pair in loads.items()]],
        bool(loads)
        and h.div(".row")[onward("Next: what to discuss", "Meet", "primary" if is_done else "")],
        tools=pick,
    )


def _total(view: View, finished: int, assigned: int) -> Node:
    short = len(shortfalls(view.round))
    lacking = f"{words.count(short, 'proposal has', 'proposals have')} too few reviewers."
    return [
        h.div(".card.stack")[
            h.p(".lead")[h.b[f"{finished:,} of {words.count(assigned, 'review')}"], " finished"],
            share_bar(finished, assigned, "big"),
        ],
        short > 0 and parts.notice(h.p[lacking], onward("See why", "Assign"), look="ask"),
    ]


def _reviewer(view: View, reviewer: str, load: Workload) -> Node:
    name, total = name_of(view, reviewer), len(load.assigned)
    counts = [
        total and f"{load.finished:,} of {total:,} finished",
        load.unasked and f"{words.count(len(load.unasked), 'review')} with no assignment",
    ]
    summary = [f"Still owes {len(load.owed):,}", parts.unseen(f": {name}")]
    return h.li(".workload")[
        h.b[name],
        h.div[
            total > 0 and share_bar(load.finished, total),
            h.small["; ".join(c for c in counts if c)],
        ],
        c.disclosure(
            view, c.field_id("owes", reviewer), summary, lambda: _owed(view, reviewer, load)
        )
        if load.owed
        else total > 0 and parts.tag("All done", "good"),
    ]


def _owed(view: View, reviewer: str, load: Workload) -> Node:
    results = [(p, view.round.own_result(p, reviewer)) for p in load.owed]
    return [
        h.ul(".remarks")[
            [
                h.li[
                    parts.proposal_link(proposal),
                    h.small[f" {words.progress_text(own)}" if own.answered else " nothing yet"],
                ]
                for proposal, own in results
            ]
        ],
        reviewer != view.me
        and h.div(".row")[c.button("Copy a reminder", "panel.sending.copy_reminder", reviewer)],
    ]
