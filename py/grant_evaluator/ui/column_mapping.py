"""What each column of a spreadsheet was taken for, over its real rows."""

import htpy as h
from htpy import Node

from grant_evaluator.files.plan import Sample
from grant_evaluator.ui.controls import field_id, labelled, select


def mapping(sample: Sample, file_index: int) -> Node:
    questions = [
        (field_id("column", str(file_index), q.key), q) for q in [*sample.layout, *sample.columns]
    ]
    return h.div(".row")[
        [
            labelled(
                q.prompt,
                i,
                select(i, q.options, q.answer, ["importing.choose", str(file_index), q.key]),
            )
            for i, q in questions
        ]
    ]
