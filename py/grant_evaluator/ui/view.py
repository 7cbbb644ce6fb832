"""All that a screen is drawn from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, TypeAlias, TypeVar, cast

from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.files.drafts import Draft
from grant_evaluator.store.local import Backup

_State = TypeVar("_State")


class Toast(NamedTuple):
    text: str
    can_undo: bool


class Saving(NamedTuple):
    all_saved: bool = True
    read_only: bool = False
    fullness: float = 0
    damaged: int = 0
    backup: Backup | None = None


class BackupFile(NamedTuple):
    """A file on the user's disk that is kept up to date."""

    name: str
    # The browser asks for leave again on each visit, and a write can fail.
    is_paused: bool


@dataclass
class View:
    round: Round
    me: str
    now: datetime
    is_a_file: bool = False
    can_keep_a_file: bool = False
    update_ready: bool = False
    route: tuple[str, ...] = ()
    other_rounds: list[Round] = field(default_factory=list)
    saving: Saving = field(default_factory=Saving)
    backup_files: dict[str, BackupFile] = field(default_factory=dict)
    can_undo: bool = False

    # Each of these is by the id of a control.
    drafts: dict[str, Draft] = field(default_factory=dict)
    errors: dict[str, Problem] = field(default_factory=dict)
    opened: dict[str, bool] = field(default_factory=dict)
    # The control that takes the focus once the page is next drawn.
    focus: str = ""

    toast: Toast | None = None
    problem: Problem | None = None
    bug: str | None = None
    busy: str = ""
    dialog: "Screen | None" = None
    _states: dict[type, object] = field(default_factory=dict)

    def of_round(self, round_: Round, me: str) -> "View":
        """Start afresh on another round, keeping what belongs to the page."""
        return View(
            round_,
            me,
            self.now,
            is_a_file=self.is_a_file,
            can_keep_a_file=self.can_keep_a_file,
            update_ready=self.update_ready,
            route=self.route,
            backup_files=self.backup_files,
        )

    def state(self, kind: type[_State]) -> _State:
        """Return what a screen remembers between draws, such as its sort order."""
        if kind not in self._states:
            self._states[kind] = kind()
        return cast("_State", self._states[kind])

    def forget(self, kind: type) -> None:
        self._states.pop(kind, None)

    @property
    def routed_proposal(self) -> Proposal | None:
        """The proposal that the address names after the screen."""
        return self.round.proposal(self.route[1]) if len(self.route) > 1 else None

    def day(self, at: str) -> str:
        return words.day(at, self.now.tzinfo)

    def money(self, amount: int | None, proposal: Proposal | None = None) -> str:
        currency = self.round.currency_of(proposal) if proposal else self.round.currency
        return words.money(amount, currency)

    def asks(self, proposal: Proposal) -> str:
        return "" if proposal.ask is None else f"asks {self.money(proposal.ask, proposal)}"


Screen: TypeAlias = Callable[[View], Node]
