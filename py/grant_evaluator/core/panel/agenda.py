"""What a panel should discuss: where its reviewers are half the scale or more apart."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core.panel.overlap import overlap
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension, Scale


class Item(NamedTuple):
    proposal: Proposal
    # Widest first.
    splits: list[Dimension]

    @property
    def open_splits(self) -> list[Dimension]:
        return [dimension for dimension in self.splits if dimension.id not in self.proposal.agreed]


def is_split(scores: Collection[Fraction] | Collection[int], scale: Scale, per: int = 1) -> bool:
    return bool(scores) and 2 * (max(scores) - min(scores)) >= (scale.max - scale.min) * per


@lru_cache(maxsize=1)
def agenda(round_: Round) -> list[Item]:
    """Widest split first. An agreed item keeps its place, so the order holds through a meeting."""
    units, per = overlap(round_)
    found: dict[str, list[tuple[int, Dimension]]] = {}
    for dimension in round_.rubric.dimensions:
        for proposal_id, by_reviewer in units[dimension.id].items():
            if is_split(scores := by_reviewer.values(), round_.rubric.scale, per):
                found.setdefault(proposal_id, []).append((max(scores) - min(scores), dimension))
    for splits in found.values():
        splits.sort(key=lambda split: -split[0])
    proposals = [proposal for proposal in round_.in_the_running if proposal.id in found]
    proposals.sort(key=lambda proposal: [width for width, _ in found[proposal.id]], reverse=True)
    return [Item(p, [dimension for _, dimension in found[p.id]]) for p in proposals]
