"""A round: a rubric, its proposals and their reviewers."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from operator import attrgetter
from typing import TypeAlias

from grant_evaluator.core.edits import Log, Stamp, Value, Values, path
from grant_evaluator.core.exact import cents
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result, weigh
from grant_evaluator.core.rubric import Rubric

# Edits belong to a subject: a proposal's id, or this for the round's own settings.
SETTINGS = ""

# New values, by subject and field.
Changes: TypeAlias = Mapping[str, Values]

REVIEWERS = "reviewers"
PACKET = "packet"
DEFAULT_CURRENCY = "USD"

_EMPTY = Log()


def reviewer_field(reviewer: str) -> str:
    """Name the field that holds a reviewer's name, which may be empty."""
    return path(REVIEWERS, reviewer)


def id_in(round_key: str) -> str:
    return round_key.partition("~")[0]


class Round:
    """It never changes: an edit makes a new round, which shares all that the edit left alone."""

    def __init__(
        self, round_id: str, log: Log = _EMPTY, on_record: Mapping[str, Proposal] | None = None
    ) -> None:
        self.id = round_id
        self.log = log
        # Every proposal that has edits, deleted and erased ones too.
        self.on_record = on_record or {}

    @property
    def packet_for(self) -> str | None:
        """The reviewer whose packet this is, or None for a whole round."""
        packet = self.log.values.get(PACKET)
        return None if packet is None else str(packet["reviewer"])

    @property
    def key(self) -> str:
        """What it is stored under: a packet is kept apart from its round and from other packets."""
        return self.id if self.packet_for is None else f"{self.id}~{self.packet_for}"

    @property
    def name(self) -> str:
        return str(self.log.values.get("name", ""))

    @property
    def currency(self) -> str:
        return str(self.log.values.get("currency", DEFAULT_CURRENCY))

    def currency_of(self, proposal: Proposal) -> str:
        return proposal.text("currency") or self.currency

    @property
    def budget(self) -> int | None:
        """In minor units."""
        budget = self.log.values.get("budget")
        return None if budget is None else cents(budget)

    @cached_property
    def rubric(self) -> Rubric:
        return Rubric.of(self.log)

    @cached_property
    def reviewers(self) -> dict[str, str]:
        """Names by reviewer id."""
        names = {parts[0]: name for parts, name in self.log.under(REVIEWERS)}
        return dict(sorted(names.items(), key=lambda pair: (pair[1].casefold(), pair[0])))

    def reviewer_name(self, reviewer: str) -> str:
        return self.reviewers.get(reviewer) or "Unnamed reviewer"

    @property
    def founder(self) -> str | None:
        """The reviewer who made the round: most often the one who restores it."""
        makers = (edit.stamp.by for edit in self.log.edits if edit.stamp.by in self.reviewers)
        return next(makers, next(iter(self.reviewers), None))

    @property
    def has_panel(self) -> bool:
        return len(self.reviewers) > 1

    @cached_property
    def _existing(self) -> list[Proposal]:
        existing = [proposal for proposal in self.on_record.values() if proposal.exists]
        return sorted(existing, key=attrgetter("arrival"))

    @cached_property
    def proposals(self) -> list[Proposal]:
        """In the order of arrival, without the deleted ones."""
        return [proposal for proposal in self._existing if not proposal.is_deleted]

    @property
    def deleted(self) -> list[Proposal]:
        return [proposal for proposal in self._existing if proposal.is_deleted]

    @property
    def with_deleted(self) -> list[Proposal]:
        """The proposals, and then the deleted ones."""
        return [*self.proposals, *self.deleted]

    @cached_property
    def has_example(self) -> bool:
        return any(proposal.is_example for proposal in self.proposals)

    @cached_property
    def in_the_running(self) -> list[Proposal]:
        """The proposals that take part in ranks, the line and statistics."""
        return [proposal for proposal in self.proposals if proposal.exclusion is None]

    def proposal(self, proposal_id: str) -> Proposal | None:
        found = self.on_record.get(proposal_id)
        return found if found and found.exists and not found.is_deleted else None

    @property
    def next_position(self) -> int:
        return int(self._existing[-1].arrival[0]) + 1 if self._existing else 1

    def result(self, proposal: Proposal) -> Result:
        return weigh(proposal.scores(self.rubric), self.rubric)

    def own_result(self, proposal: Proposal, reviewer: str) -> Result:
        return weigh(proposal.own_scores(reviewer, self.rubric), self.rubric)

    def log_of(self, subject: str) -> Log:
        if subject == SETTINGS:
            return self.log
        return self.on_record[subject].log if subject in self.on_record else _EMPTY

    @property
    def logs(self) -> dict[str, Log]:
        return {SETTINGS: self.log} | {i: proposal.log for i, proposal in self.on_record.items()}

    @cached_property
    def edit_count(self) -> int:
        return len(self.log.edits) + sum([len(p.log.edits) for p in self.on_record.values()])

    @cached_property
    def conflicts(self) -> list[tuple[str, str]]:
        """The subject and field of each conflict that waits for a choice."""
        found = [(SETTINGS, field) for field in self.log.conflicts]
        return found + [
            (p.id, field) for p in self.proposals if p.log.conflicts for field in p.log.conflicts
        ]

    def edited(self, changes: Changes, edit_id: str, stamp: Stamp) -> "Round":
        logs = {s: self.log_of(s).edited(values, edit_id, stamp) for s, values in changes.items()}
        return self.with_logs(logs)

    def merged(self, logs: Mapping[str, Log]) -> "Round":
        return self.with_logs({s: self.log_of(s).union(log) for s, log in logs.items()})

    def with_logs(self, logs: Mapping[str, Log]) -> "Round":
        """Put logs in place as they are. Returns this very round when none is new."""
        new = {subject: log for subject, log in logs.items() if log is not self.log_of(subject)}
        if not new:
            return self
        proposals = {i: Proposal(i, log) for i, log in new.items() if i != SETTINGS}
        after = Round(self.id, new.get(SETTINGS, self.log), {**self.on_record, **proposals})
        if SETTINGS not in new:
            after.rubric = self.rubric
        return after


def touched(before: Round, after: Round) -> list[str]:
    """Return the subjects whose edits differ between a round and a later state of it."""
    earlier = before.on_record
    subjects = [i for i, proposal in after.on_record.items() if proposal is not earlier.get(i)]
    return subjects if after.log is before.log else [SETTINGS, *subjects]


def differences(before: Round, after: Round) -> Iterator[tuple[str, str, Value, Value]]:
    """Yield the subject, field, old value and new value of all that changed."""
    for subject in touched(before, after):
        old, new = before.log_of(subject), after.log_of(subject)
        for field in {**old.values, **new.values, **new.conflicts}:
            was, now = old.values.get(field), new.values.get(field)
            if was != now or (field in new.conflicts and field not in old.conflicts):
                yield subject, field, was, now
