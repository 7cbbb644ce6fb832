"""A plain table of figures, whose first cell heads its row."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from grant_evaluator.ui import parts


def table(label: str, headings: Sequence[str], align: str, rows: Iterable[Sequence[Node]]) -> Node:
    """`align` has an "l" or an "r" for each column."""
    looks = ["num" if side == "r" else None for side in align]
    head = [
        h.th(scope="col", class_=look)[text] for text, look in zip(headings, looks, strict=True)
    ]
    body = [
        h.tr[
            h.th(scope="row")[first],
            [h.td(class_=look)[cell] for cell, look in zip(rest, looks[1:], strict=True)],
        ]
        for first, *rest in rows
    ]
    return parts.scrolling(
        f"Table: {label}", h.table(aria_label=label)[h.thead[h.tr[head]], h.tbody[body]]
    )
