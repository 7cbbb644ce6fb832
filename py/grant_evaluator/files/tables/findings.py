"""What reading a table has to tell or ask the user."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.plan import Choices, Question, ask
from grant_evaluator.files.sheets.columns import Column
from grant_evaluator.files.tables.typed_text import naturally

T = TypeVar("T")

FAULTS, STOP, LEAVE_OUT = "faults", "stop", "leave_out"
_MOST_SHOWN = 200


@dataclass(frozen=True)
class Findings:
    choices: Choices
    notices: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # In single cells or rows, which the rest of the file can do without.
    faults: list[Problem] = field(default_factory=list)
    # Those of the faults that cost a whole row.
    lost_rows: list[Problem] = field(default_factory=list)

    def lose_rows(self, faults: Sequence[Problem]) -> None:
        self.faults.extend(faults)
        self.lost_rows.extend(faults)

    def values_of(self, column: Column[T]) -> Sequence[T | None]:
        self.notices.extend(column.notices)
        self.questions.extend(column.questions)
        self.faults.extend(column.problems)
        return column.values

    def answer(self, question: Question) -> str | None:
        if all(asked.key != question.key for asked in self.questions):
            self.questions.append(question)
        return question.answer

    def problems(self, *, of_applications: bool = False) -> list[Problem]:
        """Offer to do without the faulty cells, and return those that still stop the import."""
        if not self.faults:
            return []
        how_many = words.count(len(self.faults), "cell or row", "cells or rows")
        prompt = f"{how_many} cannot be read."
        if of_applications:
            how_many, cost = self._at_stake()
            prompt = f"{how_many} cannot be read. {cost}"
        options = {
            STOP: "Import nothing until the file or the columns are corrected",
            LEAVE_OUT: "Leave out what cannot be read, and import the rest",
        }
        question = ask(self.choices, FAULTS, prompt, options, STOP)
        shown = sorted(self.faults, key=lambda fault: naturally(fault.place))[:_MOST_SHOWN]
        if question.answer == STOP:
            self.answer(question)
            return shown
        self.answer(replace(question, details=[f"{p.place}: {p.cause}" for p in shown]))
        self.notices.append(f"Left out, as you chose: {how_many}.")
        return []

    def _at_stake(self) -> tuple[str, str]:
        """Count the cells and the rows at fault, and say what leaving them out would cost."""
        rows = len(self.lost_rows)
        counts = {"cell": len(self.faults) - rows, "whole row": rows}
        how_many = words.listed([words.count(n, noun) for noun, n in counts.items() if n])
        if rows:
            return how_many, "Leaving out a row leaves out the whole application or review on it."
        return how_many, "Only cells would be left out: every application would still come in."
