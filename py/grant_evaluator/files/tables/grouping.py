"""Which of a table's rows are about one proposal."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.plan import ask
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.grid import Uncalculated
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.layout import Layout
from grant_evaluator.files.tables.reviewers import folded

APART, FIRST, LAST = "apart", "first", "last"

_KEY = re.compile(rf"{roles.KEY_PREFIX}([A-Za-z0-9_.-]{{1,64}})", re.IGNORECASE)


@dataclass(frozen=True)
class Group:
    """One proposal's rows, with the first of each thing that can tell which proposal it is."""

    key: str
    identifier: str
    title: str
    applicant: str
    # Counts the groups before it that have the same name.
    repeat: int
    lines: list[int] = field(default_factory=list)


def grouped(layout: Layout, findings: Findings) -> list[Group]:
    table = layout.table
    keys = [match[1] if (match := _KEY.fullmatch(c)) else "" for c in layout.cells(roles.KEY)]
    identifiers = layout.codes(roles.IDENTIFIER)
    titles, applicants = layout.cells(roles.TITLE), layout.cells(roles.APPLICANT)
    reviewers, dimensions = layout.codes(roles.REVIEWER), layout.cells(roles.DIMENSION)
    fold = folded if _case_is_noise(identifiers, titles) else str

    naming = [n for n, r in enumerate(layout.roles) if r in {roles.IDENTIFIER, roles.REVIEWER}]
    named: dict[tuple[str, ...], list[int]] = {}
    for n, line in enumerate(table.lines):
        if formulas := [c for c in naming if isinstance(line.cells[c], Uncalculated)]:
            findings.values_of(columns.texts(table.only([n]), formulas[0]))
            continue
        if keys[n] or identifiers[n]:
            name: tuple[str, ...] = (keys[n], "" if keys[n] else fold(identifiers[n]))
        elif titles[n] or applicants[n]:
            name = ("", "", folded(titles[n]), folded(applicants[n]))
        else:
            cause, way_out = (
                "The row has no title or identifier.",
                "Fill one in, or delete the row.",
            )
            findings.faults.append(Problem(cause, way_out, place=table.place(line.number)))
            continue
        named.setdefault(name, []).append(n)

    groups: list[Group] = []
    copies: list[int] = []
    for name, lines in named.items():
        turns = {n: (folded(reviewers[n]), folded(dimensions[n])) for n in lines if len(lines) > 1}
        parts = _by_turn(lines, turns)
        if len(parts) > 1 and any(name[:2]):
            distinct = list({tuple(table.lines[n].cells): n for n in reversed(lines)}.values())
            copies += set(lines) - set(distinct)
            parts = _settled(layout, _by_turn(sorted(distinct), turns), turns, findings)
        for repeat, part in enumerate(parts):
            known = (
                next((c[n] for n in part if c[n]), "")
                for c in (keys, identifiers, titles, applicants)
            )
            key, identifier, title, applicant = known
            groups.append(Group(key, identifier, title, applicant, repeat, part))
    if copies:
        rows = words.listed([str(table.lines[n].number) for n in sorted(copies)])
        findings.notices.append(f"Skipped as an exact copy of an earlier row: {rows}.")
    return sorted(groups, key=lambda group: group.lines[0])


def _case_is_noise(identifiers: Sequence[str], titles: Sequence[str]) -> bool:
    """Some systems hand out identifiers that differ only in their capitals."""
    titled = dict(zip(identifiers, titles, strict=True))
    pairs = {(folded(identifier), folded(title)) for identifier, title in titled.items()}
    return len(pairs) == len(dict(pairs))


def _by_turn(lines: Sequence[int], turns: dict[int, tuple[str, str]]) -> list[list[int]]:
    """Split rows with one name, so that no reviewer has two turns in a part."""
    parts: list[list[int]] = []
    seen: Counter[object] = Counter()
    for n in lines:
        if seen[turns.get(n)] == len(parts):
            parts.append([])
        parts[seen[turns.get(n)]].append(n)
        seen[turns.get(n)] += 1
    return parts


def _settled(
    layout: Layout, parts: list[list[int]], turns: dict[int, tuple[str, str]], findings: Findings
) -> list[list[int]]:
    """Ask about different rows that claim one identifier."""
    if len(parts) == 1:
        return parts
    table, again = layout.table, parts[1][0]
    first = next(n for n in parts[0] if turns[n] == turns[again])
    column = layout.column(roles.IDENTIFIER)
    identifier = "" if column is None else words.clipped(table.lines[again].cells[column])
    what = f"identifier, “{identifier}”" if identifier else "record key"
    whose = "the same reviewer" if roles.REVIEWER in layout.roles else "no reviewer column"
    prompt = (
        f"Rows {table.lines[first].number} and {table.lines[again].number} have the same {what}, "
        f"and {whose}. What should happen to such rows?"
    )
    options = {
        APART: "Make each a proposal of its own",
        LAST: "Use the last",
        FIRST: "Use the first",
    }
    answer = findings.answer(ask(findings.choices, "repeats", prompt, options))
    if answer not in {FIRST, LAST}:
        return parts
    ordered = parts if answer == LAST else parts[::-1]
    return [sorted({turns[n]: n for part in ordered for n in part}.values())]
