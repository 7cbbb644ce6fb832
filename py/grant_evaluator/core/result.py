"""A proposal's result: the weighted mean as a range over what is unknown."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from grant_evaluator.core.exact import over_one_denominator
from grant_evaluator.core.review import Score
from grant_evaluator.core.rubric import Dimension, Rubric

# With fewer scores than this, the score on what is known takes an asterisk.
FEWEST_TO_TRUST = 3

_ZERO = Fraction(0)


class Scores(NamedTuple):
    """Scores in rubric order, also as whole numbers: weighing a thousand rows must be instant."""

    given: tuple[Score, ...]
    units: list[int]
    per: int
    is_known: list[bool]
    # The separate scores behind a panel's mean, by dimension id, where there is a floor.
    behind: Mapping[str, Sequence[Fraction]]

    @classmethod
    def of(
        cls, given: Sequence[Score], behind: Mapping[str, Sequence[Fraction]] | None = None
    ) -> "Scores":
        numbers = [score if type(score) is Fraction else _ZERO for score in given]
        is_known = [type(score) is Fraction for score in given]
        return cls(tuple(given), *over_one_denominator(numbers), is_known, behind or {})


class Result(NamedTuple):
    """A result with its workings, so that no screen computes any of it again."""

    rubric: Rubric
    scores: Scores
    earned: int
    known_weight: int
    low_units: int
    high_units: int
    per: int

    @property
    def low(self) -> Fraction:
        return Fraction(self.low_units, self.per)

    @property
    def high(self) -> Fraction:
        return Fraction(self.high_units, self.per)

    @property
    def is_range(self) -> bool:
        return self.low_units != self.high_units

    @property
    def at_worst(self) -> Fraction:
        return self.high if self.rubric.scale.lower_is_better else self.low

    @property
    def at_best(self) -> Fraction:
        return self.low if self.rubric.scale.lower_is_better else self.high

    @property
    def known(self) -> Fraction | None:
        """The score on what is known, or None when no scored dimension has weight."""
        if not self.known_weight:
            return None
        return Fraction(self.earned, self.known_weight * self.scores.per)

    @property
    def scored(self) -> int:
        return sum(self.scores.is_known)

    @property
    def answered(self) -> int:
        return sum(score is not None for score in self.scores.given)

    @property
    def is_complete(self) -> bool:
        return self.answered == len(self.scores.given)

    @property
    def is_thin(self) -> bool:
        return self.scored < FEWEST_TO_TRUST

    @property
    def by_dimension(self) -> list[tuple[Dimension, Score]]:
        return list(zip(self.rubric.dimensions, self.scores.given, strict=True))

    @property
    def unknowns(self) -> list[Dimension]:
        """The questions to ask, heaviest first."""
        unknown = [d for d, score in self.by_dimension if not isinstance(score, Fraction)]
        return sorted(unknown, key=lambda dimension: dimension.weight, reverse=True)

    @property
    def flags(self) -> list[tuple[Dimension, Fraction]]:
        """The scores on the wrong side of a floor, also one reviewer's that a mean would hide."""
        merit, flags = self.rubric.scale.merit, []
        for dimension, score in self.by_dimension:
            if dimension.floor is not None and isinstance(score, Fraction):
                given = [score, *sorted(self.scores.behind.get(dimension.id, ()), key=merit)]
                flags += [(dimension, s) for s in given if merit(s) < merit(dimension.floor)][:1]
        return flags


def weigh(scores: Scores, rubric: Rubric) -> Result:
    """Take the weighted mean twice, with every unknown at each end of the scale."""
    weights, total = rubric.whole_weights, rubric.total_weight
    earned = sum(map(mul, weights, scores.units))
    known_weight = sum(map(mul, weights, scores.is_known))
    unknown = (total - known_weight) * scores.per
    low = earned + unknown * rubric.scale.min
    high = earned + unknown * rubric.scale.max
    return Result(rubric, scores, earned, known_weight, low, high, total * scores.per)
