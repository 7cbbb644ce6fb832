"""The files that wait in the import preview."""

from dataclasses import dataclass, field

from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.files.plan import Incoming, Plan
from grant_evaluator.files.summary import Summary


@dataclass
class Arrival:
    file: Incoming
    choices: dict[str, str] = field(default_factory=dict)
    plan: Plan | None = None
    summary: Summary = field(default_factory=lambda: Summary([], []))

    @property
    def is_ready(self) -> bool:
        return self.plan is not None and not self.plan.obstacles


@dataclass
class Importing:
    arrivals: list[Arrival] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    planned_on: Round | None = None
    # What all the files bring together, in a few sentences.
    came_in: str = ""
    # How full the storage would be afterwards; over 1, the import does not fit.
    fullness: float = 0
