"""Trying other weights before keeping them, and whether halving or doubling one would matter."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.other_weights import (
    how_many_move,
    moved,
    movers,
    place_of,
    verdict,
)
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import standing
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.compare.arrangement import Arrangement, Trial
from grant_evaluator.ui.compare.order import Comparing
from grant_evaluator.ui.trusted import region, remembered
from grant_evaluator.ui.view import View

OPENER = "weights-opener"
CHECK = "weight-check"
MOVERS = "weight-check-movers"
_QUESTION = "Would other weights change it?"
# The check ranks the round twice for each dimension, so in a larger one it waits to be asked.
_MOST_SCORES_TO_CHECK_UNASKED = 1400
_MOST_NAMED = 100
_MOST_NAMED_WHILE_TRYING = 4


def opener(view: View) -> Node:
    label = "Weights: equal" if view.round.rubric.has_equal_weights else "Weights: unequal"
    is_open = view.state(Trial).is_open
    call = "decide.trying.close" if is_open else "decide.trying.start"
    return c.button(label, call, id=OPENER, aria_expanded=str(is_open).lower())


def panel(view: View, arrangement: Arrangement) -> Node:
    trial = view.state(Trial)
    if not trial.is_open:
        return None
    is_trying = arrangement.rubric is not view.round.rubric
    body = h.div("#trial.stack")[
        h.div(".tried-weights")[
            [_field(view, arrangement, d) for d in view.round.rubric.dimensions]
        ],
        h.div(aria_live="polite")[
            [h.p(".error")[str(problem)] for problem in trial.problems.values()],
            _effect(view, arrangement)
            if is_trying
            else h.p(".quiet")[
                "Change a weight and the table follows. Nothing is saved until you keep it."
            ],
        ],
        h.div(".row.no-print")[
            c.button(
                "Keep these weights",
                "decide.trying.keep",
                look="primary",
                disabled=not is_trying or bool(trial.problems),
            ),
            c.button("Discard" if is_trying else "Close", "decide.trying.close"),
            not arrangement.rubric.has_equal_weights
            and c.button("Try equal weights", "decide.trying.try_equal", look="plain"),
        ],
    ]
    return h.div(".card.stack")[
        h.h2["Try other weights"], region("trial", body), not arrangement.groups and check(view)
    ]


def _field(view: View, arrangement: Arrangement, dimension: Dimension) -> Node:
    trial = view.state(Trial)
    text = trial.typed.get(dimension.id, words.short(dimension.weight, 6))
    share = words.percent(arrangement.rubric.shares[dimension.id])
    return _number(dimension.id, dimension.name, text, share, dimension.id in trial.problems)


@remembered
def _number(dimension_id: str, name: str, text: str, share: str, is_wrong: bool) -> Node:
    element_id = c.field_id("tried", dimension_id)
    number = h.input(
        c.on_input("decide.trying.try_weight", dimension_id),
        id=element_id,
        type="number",
        min=0,
        step="any",
        value=text,
        autocomplete="off",
        aria_invalid=is_wrong and "true",
    )
    return h.div(".field")[
        h.label(for_=element_id)[parts.unseen("Weight of "), name],
        h.div(".row")[number, h.small[share]],
    ]


def _effect(view: View, arrangement: Arrangement) -> Node:
    kept = standing(view.round)
    rows = moved(kept, arrangement.standing)
    moves = [
        f"{words.quoted(row.proposal.title, 40)} from {place_of(kept.by_id[row.proposal.id])} "
        f"to {place_of(row)}"
        for row in rows[:_MOST_NAMED_WHILE_TRYING]
    ]
    more = [f"{len(rows) - len(moves):,} more"] * (len(rows) > len(moves))
    return h.p[
        h.b["Not kept yet. "],
        how_many_move(view.round, len(rows)),
        f": {words.listed([*moves, *more])}. " if rows else ". ",
        h.span(".quiet")["Downloads and decisions use the kept weights."],
    ]


def check(view: View) -> Node:
    return h.div(".grow", id=CHECK, tabindex="-1")[_verdict(view)]


def _verdict(view: View) -> Node:
    round_ = view.round
    scores = len(round_.proposals) * len(round_.rubric.dimensions)
    if scores > _MOST_SCORES_TO_CHECK_UNASKED and view.state(Comparing).checked is not round_:
        return c.button(_QUESTION, "decide.trying.check")
    found = movers(round_)
    summary: Node = [h.b[_QUESTION], f" {verdict(round_)}"]

    def named() -> Node:
        lines = [h.li[parts.proposal_link(m.proposal), f". {m}"] for m in found[:_MOST_NAMED]]
        rest = len(found) > _MOST_NAMED and h.small[f"The board pack names all {len(found):,}."]
        return [h.ul(".remarks")[lines], rest]

    return c.disclosure(view, MOVERS, summary, named) if found else h.p[summary]
