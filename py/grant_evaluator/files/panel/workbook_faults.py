"""Doing without the scores in a reviewer's workbook that cannot be read."""

from collections.abc import Sequence
from dataclasses import replace

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.plan import Choices, Plan, ask
from grant_evaluator.files.tables.findings import FAULTS, LEAVE_OUT, STOP


class UnreadScore(Problem):
    """A fault in one cell. Any other could put the scores on the wrong proposal or dimension."""


def with_faults(plan: Plan, file: str, faults: Sequence[Problem], choices: Choices) -> Plan:
    """Stop the import, unless only scores are at fault and the user chooses to go without them."""
    stopped = replace(plan, problems=[fault.within(file=file) for fault in faults])
    if not faults or not all(isinstance(fault, UnreadScore) for fault in faults):
        return stopped
    how_many = words.count(len(faults), "score")
    options = {
        STOP: "Import nothing until the workbook is corrected",
        LEAVE_OUT: f"Leave out {how_many}, and import every other score and note",
    }
    question = ask(choices, FAULTS, f"{how_many} cannot be read.", options, STOP)
    if question.answer == STOP:
        return replace(stopped, questions=[*plan.questions, question])
    question = replace(question, details=[f"{fault.place}: {fault.cause}" for fault in faults])
    notices = [*plan.notices, f"Left out, as you chose: {how_many}."]
    return replace(plan, notices=notices, questions=[*plan.questions, question])
