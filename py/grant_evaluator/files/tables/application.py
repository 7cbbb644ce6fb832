"""A row's other columns, kept as the application's text."""

import re
from collections.abc import Collection, Mapping, Sequence

from grant_evaluator.core import limits, words
from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.files.sheets.cells import is_missing
from grant_evaluator.files.sheets.grid import Uncalculated, too_long
from grant_evaluator.files.sheets.table import Table, heading_key
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.dimension_headings import NOTE_WORDS, REVIEWER_WORDS, SCORE_WORDS
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.layout import Layout
from grant_evaluator.files.tables.typed_text import folded, numbered_apart

# Each heading is a field of its own until it is applied, so that it is compared on its own.
PREFIX = "application/"
BY_REVIEWER = "by_reviewer"

_OPINION = re.compile(r"\b(recommend\w*|verdict|strengths?|weakness\w*|concerns?|panel)\b")


def application_texts(
    layout: Layout,
    groups: Sequence[Sequence[int]],
    on_line: Sequence[str],
    in_headings: Collection[str],
    findings: Findings,
) -> list[dict[str, Value]]:
    """Return the application's fields for each group of lines."""
    found: list[dict[str, Value]] = [{} for _ in groups]
    has_scores = any(map(roles.is_on_a_dimension, layout.roles))
    names = [words.one_line(name) for name in on_line]
    for column, heading in _headings(layout).items():
        cells = _calculated(layout, column, findings)
        differs = any(len({cells[n] for n in lines} - {""}) > 1 for lines in groups if lines[1:])
        key = f" {heading_key(heading)} "
        is_opinion = any(sign.search(key) for sign in (NOTE_WORDS, SCORE_WORDS, _OPINION))
        is_signed = differs or (is_opinion and any(names))
        is_private = (
            is_signed
            or (is_opinion and has_scores)
            or REVIEWER_WORDS.search(key)
            or any(f" {heading_key(name)} " in key for name in in_headings)
        )
        for fields, lines in zip(found, groups, strict=True):
            if is_signed:
                signed = {(names[n], words.one_line(cells[n])): n for n in lines if cells[n]}
                text = "\n".join(f"{name}: {said}" if name else said for name, said in signed)
            else:
                text = next((cells[n] for n in lines if cells[n]), "")
            if len(text) > limits.TEXT_LENGTH:
                raise too_long(layout.table.place(layout.table.lines[lines[0]].number, column))
            if text:
                entry = {"heading": heading, "text": str(text)}
                fields[PREFIX + heading] = {**entry, BY_REVIEWER: True} if is_private else entry
    return found


def unread_asks(
    layout: Layout,
    groups: Sequence[Sequence[int]],
    amounts: Sequence[int | None],
    findings: Findings,
) -> list[dict[str, Value]]:
    """Keep an ask such as "about £5k" in the applicant's words, for each group of lines."""
    heading, cells = (
        f"{layout.heading(roles.AMOUNT)[:980]} (as written)",
        layout.cells(roles.AMOUNT),
    )
    unread = {
        n: cell[: limits.TEXT_LENGTH]
        for n, cell in enumerate(cells)
        if amounts[n] is None and not (is_missing(cell) or isinstance(cell, Uncalculated))
    }
    texts = [next((unread[n] for n in lines if n in unread), "") for lines in groups]
    if kept := sum(map(bool, texts)):
        findings.notices.append(
            "An amount that cannot be read is kept in its own words, as application text: "
            f"{words.count(kept, 'proposal')}."
        )
    return [{PREFIX + heading: {"heading": heading, "text": t}} if t else {} for t in texts]


def _headings(layout: Layout) -> dict[int, str]:
    headings: dict[int, str] = {}
    taken: set[str] = set()
    for column, role in enumerate(layout.roles):
        if role in {roles.TEXT, roles.AWARDED}:
            heading = numbered_apart(layout.table.headings[column][:1000], taken.__contains__)
            taken.add(heading)
            headings[column] = heading
    return headings


def _calculated(layout: Layout, column: int, findings: Findings) -> list[str]:
    """Nothing is worked out from this text, so a formula with no value need not stop the import."""
    cells = layout.table.column(column)
    if not any(isinstance(cell, Uncalculated) for cell in cells):
        return cells
    findings.notices.append(
        f"Left empty: the formulas in {layout.table.place(column=column)}, which were saved "
        "without their values. Recalculate the workbook and save it again to bring them in."
    )
    return ["" if isinstance(cell, Uncalculated) else cell for cell in cells]


def superseded(
    proposal: Proposal, table: Table, lines: Sequence[int], read: Mapping[str, int]
) -> set[str]:
    """Name the parts of an application that only repeat cells which are now read as scores."""
    found = set()
    for heading, text in proposal.application:
        if heading in read:
            cells = {table.lines[n].cells[read[heading]] for n in lines}
            if text in cells or all(
                line.partition(": ")[2] in cells - {""} for line in text.split("\n")
            ):
                found.add(heading)
    return found


def now_the_summary(proposal: Proposal, heading: str, summary: str | None) -> set[str]:
    """Name the part of an application that would only repeat the summary that it fills."""
    is_filled = summary and proposal.summary in {"", summary}
    return {heading} if is_filled and (heading, summary) in proposal.application else set()


def joined(
    here: Sequence[Values], arriving: Sequence[Values], reviewers: Collection[str]
) -> tuple[list[Values], list[Values]]:
    """Return the application with only its gaps filled, and with the file's text winning too."""
    filled = {entry["heading"]: entry for entry in here}
    replaced = dict(filled)
    for entry in arriving:
        heading = entry["heading"]
        old = filled.setdefault(heading, entry)
        replaced[heading] = entry if old is entry else {**old, **entry}
        if old is not entry and old.get(BY_REVIEWER):
            # Reviewers' sheets arrive one at a time, and each holds only its own lines.
            was, now = _by_reviewer(old["text"], reviewers), _by_reviewer(entry["text"], reviewers)
            if was and now:
                gaps = {name: lines for name, lines in now.items() if name not in was}
                filled[heading] = {**old, "text": "\n".join((was | gaps).values())}
                replaced[heading] = {**old, "text": "\n".join((was | now).values())}
    return list(filled.values()), list(replaced.values())


def _by_reviewer(text: str, reviewers: Collection[str]) -> dict[str, str]:
    """Split signed lines by reviewer. Empty if any line is not signed."""
    found: dict[str, str] = {}
    for line in text.split("\n"):
        name = folded(line.partition(": ")[0])
        if name not in reviewers:
            return {}
        found[name] = f"{found[name]}\n{line}" if name in found else line
    return found
