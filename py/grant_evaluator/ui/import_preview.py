"""What an import will change, shown before it changes anything."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.files.plan import Question
from grant_evaluator.ui import parts
from grant_evaluator.ui.column_mapping import mapping
from grant_evaluator.ui.controls import button, disclosure, field_id, labelled, radios, select
from grant_evaluator.ui.importing import Arrival, Importing
from grant_evaluator.ui.view import View

_MOST_RADIOS = 6
_MOST_LISTED = 8


def screen(view: View) -> Node:
    state = view.state(Importing)
    if not (state.arrivals or state.refused):
        advice = (
            "Choose a backup, a spreadsheet or a rubric, drop one on this page, or paste cells."
        )
        return parts.empty(
            "Nothing to import", advice, button("Choose files", "view.pick_files", look="primary")
        )
    ready = sum(arrival.is_ready for arrival in state.arrivals)
    fits = state.fullness <= 1
    label = "Import" if ready in {0, len(state.arrivals)} else f"Import the {ready} ready"
    return h.div(".importing.stack")[
        h.h1["Check before importing"],
        h.p(".quiet")["Nothing has changed yet. Importing adds to your work, and never wipes it."],
        [parts.notice(h.p[str(problem)], look="danger", role="alert") for problem in state.refused],
        [_arrival(view, arrival, index) for index, arrival in enumerate(state.arrivals)],
        h.div(".row.decisive")[
            not fits
            and parts.notice(
                h.p[
                    h.b["This will not fit in this browser's storage. "],
                    (
                        "Archive a round first, or open it unsaved and download your work before "
                        "you close the page."
                    ),
                ],
                look="danger",
                role="alert",
            ),
            button(
                label if fits else "Open it unsaved",
                "importing.apply",
                look="primary",
                disabled=not ready,
            ),
            button("Cancel", "importing.cancel"),
        ],
    ]


def _arrival(view: View, arrival: Arrival, index: int) -> Node:
    plan, summary = arrival.plan, arrival.summary
    return (
        plan is not None
        and h.section(".card.stack", aria_label=arrival.file.name)[
            h.h2[arrival.file.name],
            arrival.is_ready and h.p(".lead")[" ".join(summary.lines)],
            bool(plan.notices) and parts.remarks(plan.notices),
            bool(plan.problems)
            and parts.notice(
                _listed(view, f"problems-{index}", [*map(str, plan.problems)]),
                look="danger",
                role="alert",
            ),
            [_question(view, question, index) for question in plan.questions],
            plan.sample is not None and mapping(plan.sample, index),
            arrival.is_ready
            and bool(summary.details)
            and disclosure(
                view,
                f"changes-{index}",
                "What will change",
                parts.remarks(summary.details),
                at_first=len(summary.details) <= _MOST_LISTED * 2 and not plan.sample,
            ),
        ]
    )


def _question(view: View, question: Question, index: int) -> Node:
    element_id = field_id("question", str(index), question.key)
    call = ["importing.choose", str(index), question.key]
    if len(question.options) > _MOST_RADIOS:
        control = labelled(
            question.prompt, element_id, select(element_id, question.options, question.answer, call)
        )
    else:
        control = radios(question.prompt, element_id, question.options, question.answer, call)
    look = "asking stack tight" + (" open" if question.answer is None else "")
    return h.div(class_=look)[control, _listed(view, f"{element_id}-details", question.details)]


def _listed(view: View, element_id: str, lines: Sequence[str]) -> Node:
    """List a few lines in full, and fold the rest away."""
    first, rest = lines[:_MOST_LISTED], lines[_MOST_LISTED:]
    folded = h.ul(".remarks")[(h.li[line] for line in rest[:500])]
    return (
        bool(lines)
        and h.div(".grow")[
            parts.remarks(first),
            bool(rest)
            and disclosure(view, element_id, words.count(len(rest), "more", "more"), folded),
        ]
    )
