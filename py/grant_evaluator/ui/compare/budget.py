"""The budget above the table: what is safe, what depends, and where the money stops."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.groups import Group
from grant_evaluator.core.decide.line_words import where_it_stops
from grant_evaluator.core.decide.questions import effect, open_questions
from grant_evaluator.ui import controls as c
from grant_evaluator.ui.compare.arrangement import Arrangement
from grant_evaluator.ui.view import View

_FIELD = "budget"


def _field(view: View, look: str, placeholder: str) -> Node:
    budget = view.round.budget
    return c.text_input(
        view,
        _FIELD,
        "" if budget is None else view.money(budget),
        ["decide.budget.set_budget"],
        class_=look,
        inputmode="decimal",
        placeholder=placeholder,
    )


def invitation(view: View) -> Node:
    return h.div(".row.invitation")[
        h.label(for_=_FIELD)["Budget"],
        _field(view, "", f"Optional, in {view.round.currency}"),
        h.small["With one, the table shows what it can fund."],
    ]


def cards(view: View, arrangement: Arrangement) -> Node:
    now, groups = arrangement.standing, arrangement.groups
    left = now.left or 0
    rest = (
        h.b(".error")[f"overspent by {view.money(-left)}"]
        if left < 0
        else f"{view.money(left)} left"
    )
    return h.div("#money.money")[
        h.div(".card")[
            h.label(for_=_FIELD)["Budget"],
            _field(view, "sum", "None"),
            bool(now.awarded) and h.small[f"{view.money(now.awarded)} awarded, ", rest],
        ],
        [_total(view, groups[side]) for side in ("above", "depends", "below")],
        h.div(".card.ask-next")[h.small["Ask next"], _first_question(view, arrangement)],
    ]


def _total(view: View, group: Group) -> Node:
    return h.div(".card")[
        h.small[f"{group.name}: {len(group.rows):,}"], h.p(".sum")[view.money(group.total)]
    ]


def _first_question(view: View, arrangement: Arrangement) -> Node:
    if arrangement.rubric is not view.round.rubric:
        return h.p(".quiet")["Keep or discard the weights to see the next question."]
    if not arrangement.groups["depends"].rows:
        return h.p["Nothing: no answer can move a proposal across the line."]
    first = next(iter(open_questions(view.round)), None)
    if first is None or first.row.side != "depends":
        return h.p["What depends is fully scored. It turns on a tie, or on others' unknowns."]
    about = f"{words.clipped(first.row.proposal.title)}, {first.dimension.name}."
    return h.p[h.b[about], f" {effect(first)}"]


def stop(view: View, arrangement: Arrangement) -> Node:
    spent, is_overspent = arrangement.spent, (arrangement.standing.left or 0) < 0
    offer = None
    if spent.stop and spent.stop.unspent and arrangement.rubric is view.round.rubric:
        call = "decide.decisions.open_form", spent.stop.row.proposal.id, str(spent.stop.unspent)
        offer = c.button(f"Offer {view.money(spent.stop.unspent)} as a partial award", *call)
    return h.div("#stop", class_=["notice", {"danger": is_overspent}])[
        h.p[where_it_stops(view.round, arrangement.standing, spent)], offer
    ]
