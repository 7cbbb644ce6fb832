"""Planning the import of a sheet with a column of outcomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from grant_evaluator.core import limits, words
from grant_evaluator.core.edits import Stamp, Value
from grant_evaluator.core.exact import mean
from grant_evaluator.core.look_back.outcomes import (
    BETTER,
    DIRECTIONS,
    OUTCOME,
    OUTCOME_NAME,
    checked_outcome,
    revalued,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.files.look_back.headings import Headed, not_read
from grant_evaluator.files.look_back.matching import Matched, matched, with_strangers
from grant_evaluator.files.look_back.outcome_figures import (
    likely_direction,
    outcome_column,
    stated_direction,
)
from grant_evaluator.files.overlay import overlay, with_values
from grant_evaluator.files.plan import Choices, Desk, Plan, ask
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.grid import Book, too_long
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.importing import TableFile
from grant_evaluator.files.tables.layout import mapped

ADD, LEAVE_OUT, NOT_AN_OUTCOME = "add", "leave_out", "text"
# Keeps these questions apart from those about the proposals in the same sheet.
OWN = "outcomes/"


@dataclass(frozen=True)
class OutcomeFile:
    name: str
    book: Book
    headed: Headed

    @property
    def heading(self) -> str:
        return self.headed.table.headings[self.headed.columns["outcome"]]

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        if desk.round.packet_for:
            way_out = "Switch to a round of your own first."
            raise Problem("A packet takes no outcomes.", way_out, file=self.name)
        layout = mapped(self.book, desk.round.rubric, choices, desk.remembered).layout
        taken = dict(zip(layout.table.headings, layout.roles, strict=True))
        scores = {heading for heading, role in taken.items() if role.startswith(roles.SCORE)}
        others = self.headed.others("outcome", "date", "note", "better", "reviewer")
        brings_proposals = bool(
            scores
            or {roles.AMOUNT, roles.SUMMARY} & {*layout.roles}
            or (others and not desk.round.proposals)
        )
        if not brings_proposals:
            notices = [*self.book.notices, *self.headed.table.notices, *not_read(others)]
            start = Plan(desk.round, desk.round, desk.me, notices)
            return self._with_outcomes(start, desk, choices, is_alone=True)
        start = TableFile(self.name, self.book).plan(desk, choices)
        # A rubric may have a dimension called "Outcome".
        if start.obstacles or self.heading in scores:
            return start
        return self._with_outcomes(start, desk, choices, is_alone=False)

    def _with_outcomes(self, start: Plan, desk: Desk, choices: Choices, *, is_alone: bool) -> Plan:
        findings = Findings(
            {k.removeprefix(OWN): v for k, v in choices.items() if k.startswith(OWN)}
        )
        better = self._direction(start.after, findings, is_alone=is_alone)
        after, landing = start.after, start.landing
        if better != NOT_AN_OUTCOME:
            if is_alone:
                findings.faults.extend(self.headed.table.problems)
            after = self._applied(after, desk.stamp(self.name), better, findings, is_alone=is_alone)
            landing = ("look-back",)
        problems = [problem.within(file=self.name) for problem in findings.problems()]
        return replace(
            start,
            after=after,
            notices=[*start.notices, *findings.notices],
            questions=[
                *start.questions,
                *(replace(q, key=OWN + q.key) for q in findings.questions),
            ],
            problems=problems,
            landing=landing,
        )

    def _direction(self, round_: Round, findings: Findings, *, is_alone: bool) -> str:
        said = next(filter(None, self.headed.cells("better")), "")
        likely = stated_direction(f"{said} better") or likely_direction(round_, self.heading)
        options = DIRECTIONS | ({} if is_alone else {NOT_AN_OUTCOME: "It is not an outcome"})
        prompt = f"Which way does {words.quoted(self.heading)} run?"
        return findings.answer(ask(findings.choices, "better", prompt, options, likely)) or likely

    def _applied(
        self, round_: Round, stamp: Stamp, better: str, findings: Findings, *, is_alone: bool
    ) -> Round:
        figures = self._figures(findings)
        found = matched(self.headed, [*figures], round_, findings)
        owners = found.owners
        if found.strangers and _adds_strangers(round_, found, findings):
            round_, owners = with_strangers(round_, found, stamp)
        if not owners:
            if is_alone and not (findings.faults or found.strangers):
                way_out = "Fill in a number for at least one proposal."
                raise Problem("The Outcome column is empty.", way_out, file=self.name)
            return round_
        outcomes = self._outcomes(round_, owners, figures, findings, is_alone=is_alone)
        findings.notices.append(
            f"The file has {words.count(len(outcomes), 'outcome')}, read as {better} is better."
        )
        if len(outcomes) < len(owners):
            findings.notices.append("Where a proposal has several rows, its outcome is their mean.")
        name = (
            round_.log.values.get(OUTCOME_NAME) or self.heading.rpartition(":")[2].strip() or None
        )
        round_ = with_values(round_, {SETTINGS: {BETTER: better, OUTCOME_NAME: name}}, stamp)
        changes = {proposal_id: {OUTCOME: value} for proposal_id, value in outcomes.items()}
        after, questions = overlay(round_, changes, stamp, findings.choices)
        findings.questions.extend(questions)
        return after

    def _figures(self, findings: Findings) -> dict[int, Fraction]:
        column = outcome_column(self.headed.table, self.headed.columns["outcome"], findings.choices)
        figures = {}
        for line, value in enumerate(findings.values_of(column)):
            try:
                if value is not None:
                    figures[line] = checked_outcome(value)
            except Problem as problem:
                findings.faults.append(problem.within(place=self.headed.place(line, "outcome")))
        return figures

    def _outcomes(
        self,
        round_: Round,
        owners: Mapping[int, str],
        figures: Mapping[int, Fraction],
        findings: Findings,
        *,
        is_alone: bool,
    ) -> dict[str, Value]:
        headed, table = self.headed, self.headed.table
        # Beside an application, a plain "Date" or "Notes" is the outcome's only if it follows it.
        own = {
            kind: n
            for kind, n in headed.columns.items()
            if is_alone
            or 0 < n - headed.columns["outcome"] <= 2
            or "outcome" in table.headings[n].casefold()
        }
        dates: Sequence[object] = [None] * len(table.lines)
        if "date" in own:
            dates = findings.values_of(columns.dates(table, own["date"], findings.choices))
        notes = headed.cells("note") if "note" in own else [""] * len(table.lines)
        lines_of: dict[str, list[int]] = {}
        for line, proposal_id in owners.items():
            lines_of.setdefault(proposal_id, []).append(line)
        outcomes = {}
        for proposal_id, lines in lines_of.items():
            outcome = revalued(round_.on_record[proposal_id], mean([figures[n] for n in lines]))
            date = max((str(dates[n]) for n in lines if dates[n]), default=outcome.date)
            note = "\n".join(dict.fromkeys(notes[n] for n in lines if notes[n])) or outcome.note
            if len(note) > limits.TEXT_LENGTH:
                raise too_long(headed.place(lines[0], "note")).within(file=self.name)
            outcomes[proposal_id] = outcome._replace(date=date, note=str(note)).stored
        return outcomes


def _adds_strangers(round_: Round, found: Matched, findings: Findings) -> bool:
    rows = words.count(len(found.strangers), "row")
    prompt = f"No proposal here matches {rows}: {found.strangers_text}."
    options = {LEAVE_OUT: "Leave them out", ADD: "Add them as proposals"}
    usual = LEAVE_OUT if found.owners else None if round_.proposals else ADD
    answer = findings.answer(ask(findings.choices, "strangers", prompt, options, usual))
    if answer:
        done = "Added as proposals" if answer == ADD else "Left out"
        findings.notices.append(f"{done}, for matching no proposal: {found.strangers_text}.")
    return answer == ADD
