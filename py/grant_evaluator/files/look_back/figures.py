"""The figures that this feature adds to a record."""

from grant_evaluator.core.edits import Value
from grant_evaluator.core.round import Round


def figures(round_: Round) -> dict[str, Value]:
    return {}
