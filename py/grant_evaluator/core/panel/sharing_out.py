"""Sharing proposals out among reviewers: evenly first, then in as many pairings as possible."""

import random
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias


class Need(NamedTuple):
    """One proposal: who keeps it whatever happens, and who must not have it."""

    kept: frozenset[str]
    barred: frozenset[str]


# Who passes which proposal to whom.
_Move: TypeAlias = tuple[str, str, str]


def shared_out(
    needs: Mapping[str, Need], reviewers: Sequence[str], each: int
) -> dict[str, set[str]]:
    """Give each proposal `each` reviewers, or all that it can have. No split is more even."""
    table = _Table(needs, reviewers)
    # The hardest to place go first, while there is most choice.
    for proposal in sorted(needs, key=lambda p: -len(needs[p].barred)):
        table.fill(proposal, each)
    table.level()
    return table.teams


class _Table:
    def __init__(self, needs: Mapping[str, Need], reviewers: Sequence[str]) -> None:
        self.needs = needs
        self.reviewers = list(reviewers)
        self.teams = {proposal: set(need.kept) for proposal, need in needs.items()}
        self.load = Counter(r for team in self.teams.values() for r in team)
        self.together = Counter(p for team in self.teams.values() for p in permutations(team, 2))
        # What each was given here, and so may pass on. A dict keeps the order repeatable.
        self.movable: dict[str, dict[str, None]] = {reviewer: {} for reviewer in reviewers}
        # Ties fall by chance, which avoids fixed cliques, and the same way every time.
        self.chance = random.Random(0)

    def can_take(self, reviewer: str, proposal: str) -> bool:
        return reviewer not in self.teams[proposal] and reviewer not in self.needs[proposal].barred

    def fill(self, proposal: str, each: int) -> None:
        team = self.teams[proposal]
        free = [r for r in self.reviewers if self.can_take(r, proposal)]
        while free and len(team) < each:
            least = min(self.load[r] for r in free)
            chosen = min(
                (r for r in free if self.load[r] == least),
                key=lambda r: sum(self.together[r, o] ** 2 for o in team) + self.chance.random(),
            )
            free.remove(chosen)
            self.together.update(pair for o in team for pair in ((chosen, o), (o, chosen)))
            self._give(chosen, proposal)

    def _give(self, reviewer: str, proposal: str) -> None:
        self.teams[proposal].add(reviewer)
        self.movable[reviewer][proposal] = None
        self.load[reviewer] += 1

    def level(self) -> None:
        """Pass proposals along chains of reviewers, from the busiest to any with two fewer."""
        waiting = list(self.reviewers)
        while waiting:
            busiest = max(waiting, key=self.load.__getitem__)
            chain = self._chain_from(busiest, waiting)
            for giver, proposal, taker in chain:
                self.teams[proposal].remove(giver)
                del self.movable[giver][proposal]
                self.load[giver] -= 1
                self._give(taker, proposal)
            if not chain:
                waiting.remove(busiest)

    def _chain_from(self, start: str, reviewers: Sequence[str]) -> list[_Move]:
        light = self.load[start] - 2
        if all(self.load[reviewer] > light for reviewer in reviewers):
            return []
        chains: dict[str, list[_Move]] = {start: []}
        unreached = [reviewer for reviewer in reviewers if reviewer != start]
        queue = deque([start])
        while queue:
            giver = queue.popleft()
            for proposal in self.movable[giver]:
                for taker in [r for r in unreached if self.can_take(r, proposal)]:
                    chains[taker] = [*chains[giver], (giver, proposal, taker)]
                    if self.load[taker] <= light:
                        return chains[taker]
                    unreached.remove(taker)
                    queue.append(taker)
        return []
