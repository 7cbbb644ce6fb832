"""Where one proposal stands, and the decision that was made on it."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.decision_words import basis_text, changed_since, decision_text
from grant_evaluator.core.decide.groups import NAMES
from grant_evaluator.core.decide.line_words import provisional, why_there
from grant_evaluator.core.decision import DECISION
from grant_evaluator.core.line import Side
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.standing import standing
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import disclosure
from grant_evaluator.ui.decide.sources import who
from grant_evaluator.ui.view import View

_LOOKS = {"above": "good", "depends": "ask", "below": ""}


def side_tag(side: Side | None) -> Node:
    return side and parts.tag(NAMES[side][0], _LOOKS[side])


def decision_tags(proposal: Proposal, result: Result, currency: str) -> Node:
    decision = proposal.decision
    if decision is None:
        return None
    look = "good" if decision.kind == "fund" else ""
    return [
        parts.tag(decision_text(decision, proposal.ask, currency), look),
        bool(changed_since(decision.made_on, result)) and parts.tag("Changed since", "ask"),
    ]


def where_it_stands(view: View, proposal: Proposal) -> Node:
    round_, now = view.round, standing(view.round)
    row = now.by_id[proposal.id]
    return h.div(".stack.tight")[
        row.rank and h.p[side_tag(row.side), f" Rank {row.rank} of {len(round_.in_the_running):,}"],
        round_.budget is not None and h.p[why_there(round_, now, row)],
        provisional(round_) and h.small[provisional(round_)],
    ]


def decision_made(view: View, proposal: Proposal) -> Node:
    decision, result = proposal.decision, view.round.result(proposal)
    if decision is None:
        return None
    edit, basis = proposal.log.latest(DECISION), basis_text(decision.made_on, result)
    scores = [
        f"{dimension.name} {words.score_text(score).lower()} (weight "
        f"{words.short(dimension.weight, 6)})"
        for dimension, score in decision.made_on.by_dimension
    ]
    return h.div(".stack.tight")[
        h.p[h.b[decision_text(decision, proposal.ask, view.round.currency_of(proposal))]],
        edit and h.small[f"Recorded by {who(view, edit.stamp.by)}, {view.day(edit.stamp.at)}"],
        decision.reason and h.p(".as-typed")[decision.reason],
        decision.conditions and h.p(".as-typed")[h.b["Conditions: "], decision.conditions],
        parts.notice(h.p[basis], look="ask")
        if changed_since(decision.made_on, result)
        else h.small[basis],
        disclosure(view, "made-on", "What it was made on", parts.remarks(scores)),
    ]
