"""Choosing other rounds to look back on together with this one."""

import htpy as h
from htpy import Node

from grant_evaluator.core.look_back.tracking import can_pool
from grant_evaluator.core.round import Round
from grant_evaluator.ui.controls import checkbox
from grant_evaluator.ui.header import round_title
from grant_evaluator.ui.look_back.state import LookingBack
from grant_evaluator.ui.view import View


def pooled(view: View) -> list[Round]:
    """Return the ticked rounds that are still here and still alike."""
    ticked = view.state(LookingBack).pooled
    return [ticked[r.key] for r in view.other_rounds if r.key in ticked and can_pool(view.round, r)]


def pooling(view: View) -> Node:
    ticked = {round_.key for round_ in pooled(view)}
    alike = [
        round_
        for round_ in sorted(view.other_rounds, key=round_title)
        if round_.packet_for is None and round_.rubric.scores_like(view.round.rubric)
    ]
    return (
        bool(alike)
        and h.fieldset(".choices.no-print")[
            h.legend["Pool with other rounds on this rubric"],
            h.div(".row")[[_choice(view, each, is_ticked=each.key in ticked) for each in alike]],
        ]
    )


def _choice(view: View, other: Round, *, is_ticked: bool) -> Node:
    is_possible = can_pool(view.round, other)
    label = round_title(other) + ("" if is_possible else " (its outcomes run the other way)")
    call = ["look_back.findings.pool", other.key]
    return checkbox(label, call, checked=is_ticked, disabled=not is_possible)
