"""Not drawing again what a score click left alone, so that the click paints sooner."""

from collections.abc import Callable
from dataclasses import dataclass, field

from htpy import Node

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui.trusted import drawn
from grant_evaluator.ui.view import View


@dataclass
class _Parts:
    """By name: what a part was drawn from, and how it came out."""

    last: dict[str, tuple[object, Node]] = field(default_factory=dict)


class Unchanged:
    """Draws parts of a proposal's sheet. Each may show the scores of one dimension at most."""

    def __init__(self, view: View, proposal: Proposal) -> None:
        self._last = view.state(_Parts).last
        # A log only grows, so counting its edits tells whether it changed.
        scores = [e.field for e in proposal.log.edits if "/scores/" in e.field]
        self._scored = [field.rpartition("/")[2] for field in scores]
        self._all_else = (
            (proposal.id, len(proposal.log.edits) - len(scores)),
            (len(view.round.log.edits), len(view.round.proposals)),
            (view.me, view.saving.read_only),
            (dict(view.drafts), dict(view.errors), dict(view.opened)),
        )

    def part(self, name: str, draw: Callable[[], Node], dimension_id: str = "") -> Node:
        inputs = self._all_else, self._scored.count(dimension_id)
        if name not in self._last or self._last[name][0] != inputs:
            self._last[name] = inputs, drawn(draw())
        return self._last[name][1]
