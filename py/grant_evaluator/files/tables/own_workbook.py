"""Importing one of our own workbooks, in which only the changed cells are news."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from grant_evaluator.core import words
from grant_evaluator.core.describing import field_name
from grant_evaluator.core.edits import Stamp
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import POSITION
from grant_evaluator.core.review import scored_dimension
from grant_evaluator.core.round import SETTINGS, Round, reviewer_field
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.plan import Desk, Plan, Seat, ask
from grant_evaluator.files.record_import import SOMEONE_ELSE, WHO
from grant_evaluator.files.sheets.grid import Book
from grant_evaluator.files.tables import application, roles
from grant_evaluator.files.tables.applying import applied
from grant_evaluator.files.tables.baseline import Baseline, fingerprint
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.gathering import Fields, Gathered, gather
from grant_evaluator.files.tables.guessing import guess
from grant_evaluator.files.tables.layout import Layout, guessed_table
from grant_evaluator.files.tables.reviewers import known_names
from grant_evaluator.files.tables.shown import earlier_fields, is_same, shown_fields
from grant_evaluator.files.tables.typed_text import folded
from grant_evaluator.files.tables.weights import reweighted


def plan_workbook(
    name: str, book: Book, baseline: Baseline, desk: Desk, findings: Findings
) -> Plan:
    stamp = desk.stamp(name)
    # A copy has an id of its own: it lacks the history that would let it merge with a backup.
    copy_id = derived_id("workbook", baseline.round_id)
    if original := desk.seat(baseline.round_key):
        baseline = baseline.unmasked(original.round)
    found = original or desk.seat(copy_id)
    blank = with_values(Round(copy_id), {SETTINGS: baseline.settings}, stamp)
    seat = found or _new_seat(blank, baseline, desk.me, stamp, findings)

    # The cells are read under the rubric that they were written for.
    known = known_names(seat.round, in_own_export=False)
    known |= {folded(label): reviewer for reviewer, label in baseline.reviewers.items()}
    gathered = _gathered(book, baseline, seat, blank.rubric, known, findings)
    news = {i: _news(seat.round, baseline, i, fields) for i, fields in gathered.proposals.items()}
    news = {i: fields for i, fields in news.items() if fields or i not in seat.round.on_record}
    if blank.rubric.scale != seat.round.rubric.scale:
        news = _without_scores(news, findings)
    strangers = {
        reviewer: label
        for reviewer, label in baseline.reviewers.items()
        if reviewer not in seat.round.reviewers
        if any(f.startswith(f"reviews/{reviewer}/") for fields in news.values() for f in fields)
    }
    gathered = Gathered(news, {**strangers, **gathered.new_reviewers}, superseded={})
    after = applied(seat.round, gathered, stamp, findings, baseline.holds)
    after = reweighted(after, book, baseline, stamp, findings)

    findings.notices.append(
        "Only the cells that were changed since the workbook was downloaded are read."
        if found
        else "It opens as a round of its own, with its rubric and weights."
    )
    problems = findings.problems()
    before = found.round if found else None
    return Plan(before, after, seat.me, findings.notices, findings.questions, problems=problems)


def _new_seat(blank: Round, baseline: Baseline, me: str, stamp: Stamp, findings: Findings) -> Seat:
    unnamed = blank.reviewer_name("")
    names = {i: "" if label == unnamed else label for i, label in baseline.reviewers.items()}
    answer: str | None = next(iter(names), SOMEONE_ELSE)
    if len(names) > 1:
        options = {**baseline.reviewers, SOMEONE_ELSE: "Someone else"}
        default = next((i for i, name in names.items() if not name), SOMEONE_ELSE)
        answer = findings.answer(
            ask(findings.choices, WHO, "Which reviewer are you?", options, default)
        )
    me = answer if answer in names and answer else me
    reviewers = {reviewer_field(i): name for i, name in {me: "", **names}.items()}
    return Seat(with_values(blank, {SETTINGS: reviewers}, stamp), me)


def _layouts(book: Book, rubric: Rubric) -> Iterator[Layout]:
    for sheet in book.sheets:
        if sheet.hidden or sheet.name == roles.RUBRIC_SHEET:
            continue
        table = guessed_table(sheet, rubric)
        if not roles.is_own(table):
            continue
        key = table.find(roles.OWN_HEADINGS[roles.KEY])
        taken = guess(table, rubric)
        if sheet.name == roles.APPLICATIONS_SHEET and key is not None:
            taken = [roles.SKIP if n == 0 else roles.TEXT for n in range(len(taken))]
            taken[key] = roles.KEY
        yield Layout(table, taken)


def _gathered(
    book: Book,
    baseline: Baseline,
    seat: Seat,
    rubric: Rubric,
    known: Mapping[str, str],
    findings: Findings,
) -> Gathered:
    """Read every sheet. Where two show one value, a changed cell wins over an unchanged one."""
    proposals: dict[str, Fields] = {}
    new_reviewers: dict[str, str] = {}
    layouts = list(_layouts(book, rubric))
    # In a workbook with no reviewer column, the scores are its one reviewer's.
    reading = Seat(
        seat.round, next(iter(baseline.reviewers)) if len(baseline.reviewers) == 1 else seat.me
    )
    for layout in layouts:
        quiet = replace(findings, notices=[])
        sheet = gather(layout, reading, rubric, known, quiet)
        reading = reading._replace(round=_with_new_rows(reading.round, sheet))
        findings.notices.extend(quiet.notices if layout is layouts[0] else layout.table.notices)
        new_reviewers |= sheet.new_reviewers
        for subject, fields in sheet.proposals.items():
            merged = proposals.setdefault(subject, {})
            for field, value in fields.items():
                if field.removeprefix(application.PREFIX) in baseline.private and isinstance(
                    value, dict
                ):
                    value[application.BY_REVIEWER] = True
                if field not in merged or (
                    merged[field] != value and baseline.holds(subject, field, merged[field])
                ):
                    merged[field] = value
                elif not (is_same(merged[field], value) or baseline.holds(subject, field, value)):
                    findings.faults.append(_changed_twice(seat.round, layout, merged, field))
    read = {layout.table.sheet.name for layout in layouts} | {roles.RUBRIC_SHEET, roles.ABOUT_SHEET}
    if others := [f"“{s.name}”" for s in book.sheets if s.name not in read and not s.hidden]:
        findings.notices.append(f"Not read, for want of record keys: {words.listed(others)}.")
    return Gathered(proposals, new_reviewers, superseded={})


def _with_new_rows(round_: Round, sheet: Gathered) -> Round:
    """Let the next sheet find the proposals that this one adds."""
    named = {
        subject: {POSITION: 0} | {f: fields.get(f) for f in ("identifier", "title", "applicant")}
        for subject, fields in sheet.proposals.items()
        if subject not in round_.on_record
    }
    return round_.edited(named, "", Stamp("", ""))


def _changed_twice(round_: Round, layout: Layout, fields: Fields, field: str) -> Problem:
    what = f"{field_name(round_, field)} of {words.quoted(fields.get('title', ''))}"
    cause = f"{what} was changed to something else on an earlier sheet."
    return Problem(cause, "Make the two agree.", place=layout.table.place())


def _news(round_: Round, baseline: Baseline, subject: str, fields: Fields) -> Fields:
    """Drop the unchanged cells that this round has seen, whatever it has done with them since."""
    here = round_.on_record.get(subject)
    if here is None or not here.exists:
        return fields
    shown = shown_fields(round_, here)
    differing = {f: value for f, value in fields.items() if not is_same(shown.get(f), value)}
    if not differing:
        return {}
    earlier = {fingerprint(f, value) for f, value in earlier_fields(here) if f in differing}
    # A cell can show what was never stored: a stand-in title, or a conflict since settled.
    rivals = {
        f
        for f in differing
        if len({e.replaces for e in here.log.by_field.get(f, [])})
        < len(here.log.by_field.get(f, []))
    }
    implied = {"title", "currency", *rivals}
    return {
        field: value
        for field, value in differing.items()
        if not baseline.holds(subject, field, value)
        or not (field in implied or fingerprint(field, value) in earlier)
    }


def _without_scores(news: Mapping[str, Fields], findings: Findings) -> dict[str, Fields]:
    kept = {
        i: {f: v for f, v in fields.items() if not scored_dimension(f)}
        for i, fields in news.items()
    }
    if kept != news:
        cause = "Its scores are on a scale that the round has changed since."
        findings.faults.append(Problem(cause, "Download a new workbook, and change them there."))
    return kept
