"""Reviewers' scores on one dimension as dots along the scale, best to the right."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Scale
from grant_evaluator.ui.parts import axis

# Dots nearer than this share of the scale would overlap, so they stack.
_DOT_WIDTH = Fraction(1, 9)


def initials(name: str) -> str:
    if name == "You":
        return "Me"
    parts = name.split()
    return (parts[0][0] + parts[-1][0]).upper() if len(parts) > 1 else name.strip()[:2]


def dot_plot(scores: Sequence[tuple[str, Fraction]], scale: Scale, agreed: Fraction | None) -> Node:
    """Take each reviewer's name and score."""
    row_ends: list[Fraction] = []
    dots = []
    for name, score in sorted(scores, key=lambda pair: scale.merit(pair[1])):
        at = scale.merit(score)
        row = next((n for n, end in enumerate(row_ends) if at - end >= _DOT_WIDTH), len(row_ends))
        row_ends[row : row + 1] = [at]
        dots.append(h.span(".dot", style=f"--at:{float(at):.1%};--row:{row}")[initials(name)])
    said = [f"{name} {words.short(score)}" for name, score in scores]
    if agreed is not None and scale.holds(agreed):
        dots.append(h.span(".agreed", style=f"--at:{float(scale.merit(agreed)):.1%}"))
        said.append(f"agreed {words.short(agreed)}")
    return h.div(".dot-plot", role="img", aria_label=f"Dot plot: {', '.join(said)}")[
        h.div(".dots", style=f"--rows:{len(row_ends)}")[dots], axis(scale)
    ]
