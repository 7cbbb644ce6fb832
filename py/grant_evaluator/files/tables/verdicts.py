"""Eligibility and decisions, as our own exports write them."""

from collections.abc import Mapping, Sequence

from grant_evaluator.core import words
from grant_evaluator.core.decision import DECISION, DECISION_NAMES
from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import EXCLUSION, EXCLUSION_NAMES
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.layout import Layout

ELIGIBLE = "eligible"

_ELIGIBILITIES: dict[str, str] = {ELIGIBLE: "Eligible"} | dict(EXCLUSION_NAMES.items())
_PAST_TENSE = {"funded": "fund", "declined": "decline", "deferred": "defer"}


def read_verdicts(layout: Layout, findings: Findings) -> list[dict[str, Value]]:
    """Return each line's exclusion and decision. Parts whose column is absent are left out."""
    table = layout.table
    found: list[dict[str, Value]] = [{} for _ in table.lines]

    def kinds(role: str, names: Mapping[str, str]) -> Sequence[str | None]:
        column = layout.column(role)
        if column is None:
            return []
        return findings.values_of(columns.read_column(table, column, lambda c: _kind(c, names)))

    def texts(line: int, parts: Mapping[str, str]) -> dict[str, Value]:
        present = {name: layout.column(role) for name, role in parts.items()}
        cells = table.lines[line].cells
        return {name: str(cells[n]) for name, n in present.items() if n is not None and cells[n]}

    for n, kind in enumerate(kinds(roles.ELIGIBILITY, _ELIGIBILITIES)):
        if kind:
            reason = texts(n, {"reason": roles.ELIGIBILITY_REASON})
            found[n][EXCLUSION] = None if kind == ELIGIBLE else {"kind": kind, **reason}

    column = layout.column(roles.AWARD)
    awards = (
        []
        if column is None
        else findings.values_of(columns.amounts(table, column, findings.choices))
    )
    for n, kind in enumerate(kinds(roles.DECISION, DECISION_NAMES)):
        award = awards[n] if awards and kind == "fund" else None
        if kind == "fund" and award is None:
            place = table.place(table.lines[n].number, column)
            findings.faults.append(
                Problem("It is funded, with no award.", "Fill in the award.", place=place)
            )
        elif kind:
            parts = texts(n, {"reason": roles.DECISION_REASON, "conditions": roles.CONDITIONS})
            found[n][DECISION] = {"kind": kind, **parts} | (
                {"award": major(award.hundredths)} if award else {}
            )
    return found


def _kind(cell: str, names: Mapping[str, str]) -> str:
    said = _PAST_TENSE.get(cell.casefold(), cell.casefold())
    for kind, name in names.items():
        if said in {kind, name.casefold()}:
            return kind
    choices = words.listed([f"“{name}”" for name in names.values()], "or")
    raise Problem(f"{words.quoted(cell)} is not one of the choices.", f"Write {choices}.")
