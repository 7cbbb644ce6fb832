"""Which of a table's rows are about one proposal."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.plan import ask
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.grid import Uncalculated
from grant_evaluator.files.sheets.table import Table
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.layout import Layout
from grant_evaluator.files.tables.typed_text import folded

# By line: the reviewer and the dimension that the row is about, where the table has them.
Turns: TypeAlias = Sequence[tuple[str, str]]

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
    lines: list[int]


class _Naming(NamedTuple):
    """What one row says about which proposal it is."""

    key: str
    identifier: str
    title: str
    applicant: str


def grouped(layout: Layout, findings: Findings) -> list[Group]:
    table = layout.table
    keys = [match[1] if (match := _KEY.fullmatch(c)) else "" for c in layout.cells(roles.KEY)]
    texts = layout.codes(roles.IDENTIFIER), layout.cells(roles.TITLE), layout.cells(roles.APPLICANT)
    namings = list(map(_Naming, keys, *texts))
    pairs = zip(layout.reviewers(), layout.cells(roles.DIMENSION), strict=True)
    turns = [(folded(reviewer), folded(dimension)) for reviewer, dimension in pairs]

    groups: list[Group] = []
    copies: list[int] = []
    for name, lines in _by_name(layout, namings, turns, findings).items():
        parts = _by_turn(lines, turns)
        if len(parts) > 1 and (name.key or name.identifier):
            distinct = {tuple(table.lines[n].cells): n for n in reversed(lines)}.values()
            copies += set(lines) - set(distinct)
            parts = _settled(layout, _by_turn(sorted(distinct), turns), turns, findings)
        for repeat, part in enumerate(parts):
            said = zip(*(namings[n] for n in part), strict=True)
            key, identifier, title, applicant = (next(filter(None, each), "") for each in said)
            groups.append(Group(key, identifier, title, applicant, repeat, part))
    if copies:
        rows = words.listed([table.sheet.row_name(table.lines[n].number) for n in sorted(copies)])
        findings.notices.append(f"Skipped as an exact copy of an earlier one: {rows}.")
    groups.sort(key=lambda group: group.lines[0])
    if not roles.is_own(table) and (repeats := _possible_repeats(table, groups)):
        findings.notices.append(
            "Possibly sent more than once, with the same applicant and title: "
            f"{words.listed(repeats)}. Each is kept as a proposal of its own."
        )
    return groups


def _possible_repeats(table: Table, groups: Sequence[Group]) -> list[str]:
    alike: dict[tuple[str, str], list[Group]] = {}
    for group in groups:
        if group.title and group.applicant:
            alike.setdefault((folded(group.title), folded(group.applicant)), []).append(group)

    def described(same: Sequence[Group]) -> str:
        rows = words.listed([table.sheet.row_name(table.lines[g.lines[0]].number) for g in same])
        return f"{words.quoted(same[0].title)} from {words.clipped(same[0].applicant)} ({rows})"

    return [described(same) for same in alike.values() if len(same) > 1]


def _by_name(
    layout: Layout, namings: Sequence[_Naming], turns: Turns, findings: Findings
) -> dict[_Naming, list[int]]:
    """Gather lines under the surest thing that each says about its proposal."""
    table = layout.table
    fold = folded if _case_is_noise(namings) else str
    coded = [n for n, role in enumerate(layout.roles) if role in {roles.IDENTIFIER, roles.REVIEWER}]
    named: dict[_Naming, list[int]] = {}
    name: _Naming | None = None
    continued = 0
    for n, (key, identifier, title, applicant) in enumerate(namings):
        number, cells = table.lines[n]
        if formulas := [column for column in coded if isinstance(cells[column], Uncalculated)]:
            findings.lose_rows(columns.texts(table.only([n]), formulas[0]).problems)
            name = None
        elif key or identifier:
            name = _Naming(key, "" if key else fold(identifier), "", "")
        elif title or applicant:
            name = _Naming("", "", folded(title), folded(applicant))
        elif name and any(turns[n]) and number == table.lines[n - 1].number + 1:
            continued += 1
        else:
            cause = "The row has no title or identifier."
            findings.lose_rows([Problem(cause, "Fill one in.", place=table.place(number))])
            name = None
        if name:
            named.setdefault(name, []).append(n)
    if continued:
        how_many = words.count(continued, "row")
        findings.notices.append(f"Taken to continue the proposal above: {how_many} with no title.")
    return named


def _case_is_noise(namings: Sequence[_Naming]) -> bool:
    """Some systems hand out identifiers that differ only in their capitals."""
    titled = {naming.identifier: naming.title for naming in reversed(namings)}
    pairs = {(folded(identifier), folded(title)) for identifier, title in titled.items()}
    return len(pairs) == len(dict(pairs))


def _by_turn(lines: Sequence[int], turns: Turns) -> list[list[int]]:
    """Split rows with one name, so that no reviewer has two turns in a part."""
    parts: list[list[int]] = []
    seen: Counter[object] = Counter()
    for n in lines:
        if seen[turns[n]] == len(parts):
            parts.append([])
        parts[seen[turns[n]]].append(n)
        seen[turns[n]] += 1
    return parts


def _settled(
    layout: Layout, parts: list[list[int]], turns: Turns, findings: Findings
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
