"""What a table says about each proposal, as a round's fields."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import REVIEWS, UNKNOWN, agreed_field, interest_field
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.numbers import written_amount
from grant_evaluator.files.plan import Seat
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.asides import names_a_total
from grant_evaluator.files.tables import application, roles
from grant_evaluator.files.tables.arrivals import came_in
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.grouping import Group, grouped
from grant_evaluator.files.tables.layout import Layout
from grant_evaluator.files.tables.marks import Mark, read_marks
from grant_evaluator.files.tables.matching import proposal_ids
from grant_evaluator.files.tables.money import Asks, read_asks
from grant_evaluator.files.tables.reviewers import reviewer_ids
from grant_evaluator.files.tables.side_by_side import reviewers_in_headings
from grant_evaluator.files.tables.typed_text import folded
from grant_evaluator.files.tables.verdicts import read_verdicts

Fields: TypeAlias = dict[str, Value]


@dataclass(frozen=True)
class Gathered:
    # By proposal id, in the file's order. See shown.py for how these differ from stored fields.
    proposals: Mapping[str, Fields]
    # The names of reviewers that the round does not know, by id.
    new_reviewers: Mapping[str, str]
    # By proposal id: the headings that an earlier import kept as text, and this one reads.
    superseded: Mapping[str, Collection[str]]


def gather(
    layout: Layout, seat: Seat, rubric: Rubric, known: Mapping[str, str], findings: Findings
) -> Gathered:
    """Read a table. `known` gives reviewer ids by folded name."""
    round_ = seat.round
    layout = _without_averages(_without_shifted_rows(layout, findings), findings)
    groups = grouped(layout, findings)
    asks = read_asks(layout, round_, findings)
    ids = proposal_ids(groups, asks.amounts, layout.heading(roles.TITLE), round_, findings)
    found: dict[str, Fields] = {proposal_id: {} for proposal_id in ids}
    owners = {n: i for i, group in zip(ids, groups, strict=True) for n in group.lines}

    for line, column, field, value in _about_proposals(layout, asks, findings):
        if line in owners and _differs(found[owners[line]].setdefault(field, value), value):
            findings.faults.append(_disagreement(layout, line, column, "the same proposal"))
    _settle_stand_ins(layout, round_, dict(zip(ids, groups, strict=True)), asks, found, findings)

    on_line = layout.reviewers()
    marks = [mark for mark in read_marks(layout, rubric, findings) if mark.line in owners]
    # A name beside no score is more likely a caseworker's than a reviewer's.
    names = dict.fromkeys(m.reviewer for m in marks if m.reviewer != roles.AGREED_BY_PANEL)
    reviewers, new_reviewers = reviewer_ids(names, known, seat, findings)
    for mark in marks:
        if mark.reviewer == roles.AGREED_BY_PANEL:
            _agree(found[owners[mark.line]], mark)
        elif found[owners[mark.line]].setdefault(_field(mark, reviewers), mark.value) != mark.value:
            findings.faults.append(_disagreement(layout, mark.line, mark.column, "the same review"))

    in_headings = set(reviewers_in_headings(layout, rubric).values())
    lines = [group.lines for group in groups]
    texts = application.application_texts(layout, lines, on_line, in_headings, findings)
    unread = application.unread_asks(layout, lines, asks.amounts, findings)
    for proposal_id, group, text, ask in zip(ids, groups, texts, unread, strict=True):
        fields = found[proposal_id]
        if group.applicant and not group.title and not round_.proposal(proposal_id):
            fields.setdefault("title", str(group.applicant))
        unscored = [f for f, v in fields.items() if f.startswith("agreed/") and "score" not in v]
        found[proposal_id] = {f: v for f, v in fields.items() if f not in unscored} | ask | text
    findings.notices[:0] = came_in(round_, found, marks, reviewers, owners, any(on_line))
    read = {layout.table.headings[column]: column for column in {mark.column for mark in marks}}
    superseded = {
        here.id: application.superseded(here, layout.table, group.lines, read)
        | application.now_the_summary(
            here, layout.heading(roles.SUMMARY), found[here.id].get("summary")
        )
        for here, group in zip(map(round_.proposal, ids), groups, strict=True)
        if here
    }
    return Gathered(found, new_reviewers, superseded)


def _without_shifted_rows(layout: Layout, findings: Findings) -> Layout:
    table = layout.table
    findings.notices.extend(table.notices)
    findings.lose_rows(table.problems)
    places = {problem.place for problem in table.problems}
    if not places:
        return layout
    sound = [n for n, line in enumerate(table.lines) if table.place(line.number) not in places]
    return replace(layout, table=table.only(sound))


def _without_averages(layout: Layout, findings: Findings) -> Layout:
    """A row with "Average" for its reviewer would count the others' scores a second time."""
    table, names = layout.table, layout.reviewers()
    labels = set(filter(names_a_total, set(names)))
    if labels in (set(), set(names)) or roles.is_own(table):
        return layout
    kept = [n for n, name in enumerate(names) if name not in labels]
    how_many = words.count(len(names) - len(kept), "row")
    findings.notices.append(f"Skipped {how_many} with the reviewers' average or total.")
    return replace(layout, table=table.only(kept))


def _about_proposals(
    layout: Layout, asks: Asks, findings: Findings
) -> Iterator[tuple[int, int | None, str, Value]]:
    """Yield the line, column, field and value of all that a row says about its proposal."""
    identifiers, column = layout.codes(roles.IDENTIFIER), layout.column(roles.IDENTIFIER)
    yield from ((n, column, "identifier", text) for n, text in enumerate(identifiers) if text)
    for role in (roles.TITLE, roles.APPLICANT, roles.SUMMARY):
        if (column := layout.column(role)) is not None:
            texts = findings.values_of(columns.texts(layout.table, column))
            yield from ((n, column, role, text) for n, text in enumerate(texts) if text)
    column, is_own = layout.column(roles.AMOUNT), roles.is_own(layout.table)
    for n, (amount, currency) in enumerate(zip(asks.amounts, asks.currencies, strict=True)):
        if amount is not None:
            yield n, column, "amount", major(amount)
        if currency and (amount is not None or is_own):
            yield n, column, "currency", currency
    for n, verdicts in enumerate(read_verdicts(layout, findings)):
        yield from ((n, None, field, value) for field, value in verdicts.items())


def _differs(first: Value, second: Value) -> bool:
    return bool(first != second) and not (
        isinstance(first, str) and folded(first) == folded(second)
    )


def _disagreement(layout: Layout, line: int, column: int | None, what: str) -> Problem:
    number, cells = layout.table.lines[line]
    said = "This row" if column is None else words.quoted(cells[column])
    cause = f"{said} differs from what the file has already said about {what}."
    way_out = "Make the two agree, or take the column as application text."
    if column is not None and layout.roles.index(layout.roles[column]) < column:
        way_out += " If it is another reviewer's, add their name to each of their headings."
    return Problem(cause, way_out, place=layout.table.place(number, column))


def _settle_stand_ins(
    layout: Layout,
    round_: Round,
    groups: Mapping[str, Group],
    asks: Asks,
    found: Mapping[str, Fields],
    findings: Findings,
) -> None:
    """An award may stand in for an ask, but never replaces a real one."""
    column = layout.column(roles.AWARDED)
    if column is None:
        return
    heading, used = layout.table.headings[column], 0
    for proposal_id, group in groups.items():
        if asks.stand_ins.intersection(group.lines):
            here = round_.proposal(proposal_id)
            if here and _has_a_real_ask(here, heading):
                found[proposal_id].pop("amount", None)
                found[proposal_id].pop("currency", None)
            else:
                used += 1
    if used:
        how_many = words.count(used, "proposal")
        findings.notices.append(
            f"“{heading}” stands in for the ask, which is empty, on {how_many}."
        )


def _has_a_real_ask(proposal: Proposal, heading: str) -> bool:
    if proposal.ask is None:
        return False
    try:
        award = written_amount(dict(proposal.application).get(heading, ""))
    except Problem:
        return True
    return all(value * 100 != proposal.ask for value in award.readings.values())


def _field(mark: Mark, reviewers: Mapping[str, str]) -> str:
    if mark.kind == roles.INTEREST:
        return interest_field(reviewers[mark.reviewer])
    return f"{REVIEWS}/{reviewers[mark.reviewer]}/{mark.kind}/{mark.dimension}"


def _agree(fields: Fields, mark: Mark) -> None:
    part = {roles.SCORE: "score", roles.NOTE: "reason"}.get(mark.kind)
    if part and not (part == "score" and mark.value == UNKNOWN.value):
        fields.setdefault(agreed_field(mark.dimension), {})[part] = mark.value
