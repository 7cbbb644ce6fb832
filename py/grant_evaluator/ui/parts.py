"""The pieces that several screens share, the range bar first."""

from collections.abc import Iterable
from fractions import Fraction

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.review import UNKNOWN, Score
from grant_evaluator.core.rubric import Scale
from grant_evaluator.ui.routes import href

_MOST_TICKS = 5


def range_bar(result: Result, look: str = "") -> Node:
    """Solid for what is earned, hatched for what the unknowns could add. Longer is better."""
    scale = result.rubric.scale
    ends = (units / result.per for units in (result.low_units, result.high_units))
    earned, possible = sorted(abs(end - scale.worst) / (scale.max - scale.min) for end in ends)
    style = f"--earned:{earned:.1%};--possible:{possible:.1%}"
    return h.div(class_=["bar", look], style=style, aria_hidden="true")


def axis(scale: Scale) -> Node:
    length = scale.max - scale.min
    gaps = max(n for n in range(1, _MOST_TICKS) if length % n == 0)
    ticks = (scale.worst + (scale.best - scale.worst) * n // gaps for n in range(gaps + 1))
    return h.div(".axis", aria_hidden="true")[[h.span[str(tick)] for tick in ticks]]


def score_chip(score: Score, scale: Scale) -> Node:
    if isinstance(score, Fraction):
        merit = f"--merit:{float(scale.merit(score)):.2f}"
        return h.span(".chip", style=merit)[words.short(score)]
    look, mark = ("unknown", "?") if score is UNKNOWN else ("unanswered", "–")
    name = words.score_text(score)
    return h.span(class_=["chip", look], role="img", aria_label=name, title=name)[mark]


def tag(text: str, look: str = "") -> Node:
    """A short label. Its look is "good", "ask", "danger" or none."""
    return h.span(class_=["tag", look])[text]


def flags(result: Result) -> Node:
    return [h.span(".tag.danger")[f"⚑ {text}"] for text in words.flag_texts(result)]


def marks(proposal: Proposal) -> Node:
    """What must be known wherever a proposal is named."""
    return [
        proposal.exclusion is not None and tag(words.clipped(str(proposal.exclusion), 80)),
        len(proposal.counted_reviews) < len(proposal.reviews) and tag("Interest declared"),
        bool(proposal.log.conflicts) and tag("Conflict to settle", "ask"),
    ]


def proposal_link(proposal: Proposal) -> Node:
    return h.a(".title", href=href("score", proposal.id))[proposal.title]


def link_button(label: str, *route: str, look: str = "") -> Node:
    return h.a(class_=["button", look], href=href(*route))[label]


def back_link(label: str, *route: str) -> Node:
    return h.a(".back", href=href(*route))[f"← {label}"]


def heading(title: str, *tools: Node) -> Node:
    return h.div(".heading")[h.h1[title], h.div(".row.no-print")[tools]]


def notice(*children: Node, look: str = "", role: str | None = None) -> Node:
    """A boxed remark. Its look is "ask", "danger" or none."""
    return h.div(class_=["notice", look], role=role)[children]


def remarks(lines: Iterable[str]) -> Node:
    return h.ul(".remarks")[[h.li[line] for line in lines]]


def empty(title: str, advice: Node, *tools: Node) -> Node:
    """A screen with nothing on it says what to do next."""
    return h.div(".empty.stack")[h.h1[title], h.p[advice], bool(tools) and h.div(".row")[tools]]


def no_such_proposal() -> Node:
    advice = "It may have been deleted, or belong to another round."
    return empty("That proposal is not here", advice, link_button("Back to the proposals", "score"))


def scrolling(label: str, table: Node) -> Node:
    """Let a wide table scroll on its own, by keyboard too."""
    return h.div(".scrolls", role="region", aria_label=label, tabindex="0")[table]


def unseen(text: str) -> Node:
    """Words for screen readers only."""
    return h.span(".unseen")[text]
