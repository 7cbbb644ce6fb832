"""Where a score came from: its source, and the applicant's answer."""

import htpy as h
from htpy import Node

from grant_evaluator.core.decide.answer import Answer
from grant_evaluator.core.decide.links import split_at_addresses
from grant_evaluator.ui.view import View


def linked(text: str) -> Node:
    """Show text as typed, with its http and https addresses as links."""
    return [
        h.a(href=piece, target="_blank", rel="noopener noreferrer")[piece] if is_address else piece
        for piece, is_address in split_at_addresses(text)
    ]


def answer_given(answer: Answer) -> Node:
    return h.div(".note.answer")[
        h.small[answer.label, answer.source and [" · ", linked(answer.source)]],
        h.p(".as-typed")[answer.text],
    ]


def who(view: View, reviewer: str) -> str:
    if reviewer == view.me:
        return "you"
    return view.round.reviewers.get(reviewer) or "someone else"
