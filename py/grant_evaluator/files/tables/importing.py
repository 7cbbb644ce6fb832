"""Planning the import of a spreadsheet."""

from dataclasses import dataclass

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.files.plan import Choices, Desk, Plan, Seat
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.grid import Book
from grant_evaluator.files.tables import application, roles, vocabulary
from grant_evaluator.files.tables.applying import applied
from grant_evaluator.files.tables.baseline import read_baseline
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.gathering import Gathered, gather
from grant_evaluator.files.tables.layout import Layout, mapped
from grant_evaluator.files.tables.own_workbook import plan_workbook
from grant_evaluator.files.tables.reviewers import known_names
from grant_evaluator.files.tables.samples import mostly, sample
from grant_evaluator.files.tables.score_columns import unmatched_scores

# Text this long is an answer in sentences, and no name or address.
_LONG_TEXT = 80


@dataclass(frozen=True)
class TableFile:
    name: str
    book: Book

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        findings = Findings(choices, [*self.book.notices])
        try:
            if baseline := read_baseline(self.book, findings):
                return plan_workbook(self.name, self.book, baseline, desk, findings)
            return self._planned(desk, findings)
        except Problem as problem:
            raise problem.within(file=self.name) from None

    def _planned(self, desk: Desk, findings: Findings) -> Plan:
        round_ = after = desk.round
        if round_.packet_for:
            raise Problem("A packet takes no new rows.", "Switch to a round of your own first.")
        mapping = mapped(self.book, round_.rubric, findings.choices, desk.remembered)
        layout, problems = mapping.layout, mapping.problems
        findings.notices.extend(mapping.notices)
        if not problems:
            findings.questions.extend(mapping.questions)
            known = known_names(round_, in_own_export=roles.is_own(layout.table))
            gathered = gather(layout, Seat(round_, desk.me), round_.rubric, known, findings)
            after = applied(round_, gathered, desk.stamp(self.name), findings)
            findings.notices.extend(_about_columns(layout, round_))
            findings.notices.extend(_missed_summary(layout, gathered, after))
            if not round_.proposals and _results_differ(layout, gathered, after):
                findings.notices.append(
                    "The results here will differ from the file's, which had other weights or "
                    "another rubric. The workbook and the JSON download bring theirs along."
                )
            problems = findings.problems(of_applications=True)
        return Plan(
            round_,
            after,
            desk.me,
            findings.notices,
            findings.questions,
            mapping.sample,
            mapping.remember,
            problems,
        )


def _about_columns(layout: Layout, round_: Round) -> list[str]:
    def named(role: str) -> list[str]:
        pairs = zip(layout.table.headings, layout.roles, strict=True)
        return [heading for heading, taken in pairs if taken == role]

    def listed(headings: list[str]) -> str:
        return words.listed([words.quoted(heading, 40) for heading in headings])

    said = []
    names = roles.role_names(round_.rubric, of_own_export=False)
    if unsure := [
        f"{listed([heading])} as “{names[role]}”"
        for role in (roles.IDENTIFIER, roles.TITLE, roles.AMOUNT)
        for heading in named(role)
        if not vocabulary.is_plainly(heading, role)
    ]:
        said.append(f"Taken, though the heading does not say so: {words.listed(unsure)}.")
    if strays := unmatched_scores(layout.table, layout.roles, round_.rubric):
        said.append(
            f"What looks like scores on no dimension is kept as text: {listed(strays)}. "
            "Choose a dimension for each, or add them on the Rubric screen and import again."
        )
    if (who := named(roles.REVIEWER)) and not any(map(roles.is_on_a_dimension, layout.roles)):
        said.append(f"No reviewer is added from {listed(who)}, as no column holds scores.")
    if skipped := named(roles.SKIP):
        said.append(f"Left out: {listed(skipped)}.")
    if worked_out := named(roles.WORKED_OUT):
        said.append(f"Worked out again from the scores, and not read: {listed(worked_out)}.")
    return said


def _missed_summary(layout: Layout, gathered: Gathered, after: Round) -> list[str]:
    proposals = filter(None, map(after.proposal, gathered.proposals))
    if roles.SUMMARY in layout.roles or any(proposal.summary for proposal in proposals):
        return []
    entries = (
        entry
        for fields in gathered.proposals.values()
        for field, entry in fields.items()
        if field.startswith(application.PREFIX)
    )
    by_applicants = {e["heading"] for e in entries if not e.get(application.BY_REVIEWER)}
    long = [
        words.quoted(heading, 40)
        for column, heading in enumerate(layout.table.headings)
        if heading in by_applicants
        if mostly(sample(layout.table, column), lambda cell: len(cell) >= _LONG_TEXT)
    ]
    if not long:
        return []
    advice = f"If {words.listed(long, 'or', most=4)} is one, choose “Summary” above it."
    return [f"No column is taken as the summary. {advice}"]


def _results_differ(layout: Layout, gathered: Gathered, after: Round) -> bool:
    column = layout.table.find(roles.LOW)
    if column is None or layout.roles[column] != roles.WORKED_OUT:
        return False
    lows = columns.numbers(layout.table, column, {}).values
    proposals = map(after.proposal, gathered.proposals)
    return any(
        proposal and low is not None and abs(after.result(proposal).low - low) > 0.005
        for proposal, low in zip(proposals, lows, strict=False)
    )
