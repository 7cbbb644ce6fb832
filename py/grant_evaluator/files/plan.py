"""What importing a file would do, worked out before anything changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeAlias

from grant_evaluator.core.edits import Stamp
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round

# The user's answers so far, by question key.
Choices: TypeAlias = Mapping[str, str]


class Seat(NamedTuple):
    """A round, and which of its reviewers the user is."""

    round: Round
    me: str


@dataclass(frozen=True)
class Desk:
    """What a file arrives at."""

    round: Round
    me: str
    at: str
    # Finds another round in this browser by its key.
    find: Callable[[str], Seat | None] = lambda _: None
    # What earlier imports asked to have remembered.
    remembered: Mapping[str, str] = field(default_factory=dict)

    def seat(self, key: str) -> Seat | None:
        return Seat(self.round, self.me) if key == self.round.key else self.find(key)

    def stamp(self, file_name: str) -> Stamp:
        return Stamp(self.me, self.at, f"Imported from {file_name}")


@dataclass(frozen=True)
class Question:
    key: str
    prompt: str
    # Labels by answer.
    options: Mapping[str, str]
    # None while there is no safe default and the user has not chosen.
    answer: str | None
    details: Sequence[str] = ()


def ask(
    choices: Choices,
    key: str,
    prompt: str,
    options: Mapping[str, str],
    default: str | None = None,
) -> Question:
    """Put a question, answered already if the user has chosen one of its options."""
    return Question(key, prompt, options, choices[key] if choices.get(key) in options else default)


@dataclass(frozen=True)
class Sample:
    """A spreadsheet's first rows, under what each column was taken for."""

    # One for each column: its prompt is the column's heading.
    columns: Sequence[Question]
    rows: Sequence[Sequence[str]]
    # Which sheet, which header row.
    layout: Sequence[Question] = ()


@dataclass(frozen=True)
class Plan:
    # None when the file becomes a round of its own.
    before: Round | None
    after: Round
    me: str
    notices: Sequence[str] = ()
    questions: Sequence[Question] = ()
    sample: Sample | None = None
    remember: Mapping[str, str] = field(default_factory=dict)
    # Faults that stop the import, though another choice in the preview may clear them.
    problems: Sequence[Problem] = ()
    # The screen that shows what came in, where that is not the proposals.
    landing: tuple[str, ...] = ()

    @property
    def obstacles(self) -> list[Problem]:
        """All that stands between this plan and carrying it out."""
        way_out = "Import the file in the app to choose, or make it plain in the file."
        unanswered = [Problem(q.prompt, way_out) for q in self.questions if q.answer is None]
        return [*self.problems, *unanswered]


class Incoming(Protocol):
    """A file that has been read and understood."""

    @property
    def name(self) -> str: ...

    def plan(self, desk: Desk, choices: Choices) -> Plan: ...


def plan_next(file: Incoming, desk: Desk, choices: Choices) -> tuple[Plan, Desk]:
    """Plan one of several files, and return the desk that the next one arrives at."""
    try:
        plan = file.plan(desk, choices)
    except Problem as problem:
        plan = Plan(desk.round, desk.round, desk.me, problems=[problem])
    if plan.obstacles:
        return plan, desk
    return plan, replace(desk, round=plan.after, me=plan.me, find=desk.seat)
