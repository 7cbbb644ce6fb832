"""Choosing between two values that were given to one field."""

import htpy as h
from htpy import Node

from grant_evaluator.core.describing import field_name, subject_name, value_text
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.panel.stages import name_of
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    conflicts = view.round.conflicts
    if not conflicts:
        advice = "Every field has one value."
        return parts.empty(
            "Nothing to settle", advice, parts.link_button("Back to the table", "compare")
        )
    shown = conflicts[: view.state(Finding).most]
    return h.div(".narrow.stack")[
        parts.heading("Two copies disagree"),
        h.p(".quiet")[
            "Each of these was changed in two places, neither of which had seen the other. Until "
            "you choose, a score counts as unknown, both notes show, and anything else keeps its "
            "last shared value."
        ],
        [_conflict(view, subject, field) for subject, field in shown],
        paging(len(shown), len(conflicts)),
    ]


def _conflict(view: View, subject: str, field: str) -> Node:
    round_ = view.round
    rivals = round_.log_of(subject).conflicts[field]
    can_join = "/notes/" in field or field in {"summary", "feedback"}
    return h.section(".card.stack")[
        h.h2[f"{subject_name(round_, subject)}: {field_name(round_, field)}"],
        h.ul(".lines")[
            [
                h.li(".row")[
                    h.div(".grow")[
                        h.p(".as-typed")[value_text(round_, subject, field, edit.value)],
                        h.small[
                            round_.has_panel and f"{name_of(view, edit.stamp.by)}, ",
                            view.day(edit.stamp.at),
                            edit.stamp.why and f". {edit.stamp.why}",
                        ],
                    ],
                    button("Keep this one", "history.settle", subject, field, str(number)),
                ]
                for number, edit in enumerate(rivals)
            ]
        ],
        can_join and h.div(".row")[button("Keep both", "history.settle", subject, field, "both")],
    ]
