"""The figures that a panel adds to a record."""

from grant_evaluator.core.edits import Value
from grant_evaluator.core.panel.agreement import agreement
from grant_evaluator.core.round import Round


def figures(round_: Round) -> dict[str, Value]:
    if not round_.has_panel:
        return {}
    found = agreement(round_)
    return {
        "agreement": {a.dimension.name: None if a.alpha is None else float(a.alpha) for a in found}
    }
