"""A rubric: weighted dimensions on one scale."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from grant_evaluator.core.edits import Log, Value, Values, path
from grant_evaluator.core.exact import exact, over_one_denominator, plain

NAME = "rubric/name"
SCALE = "rubric/scale"
ORDER = "rubric/order"
DIMENSIONS = "rubric/dimensions"
WEIGHTS = "weights"

# A scale with more steps than this takes a number field, not a list of choices.
MOST_CHOICES = 11


def dimension_field(dimension_id: str) -> str:
    return f"{DIMENSIONS}/{dimension_id}"


def weight_field(dimension_id: str) -> str:
    return path(WEIGHTS, dimension_id)


@dataclass(frozen=True)
class Scale:
    min: int = 0
    max: int = 4
    step: Fraction = Fraction(1)
    lower_is_better: bool = False

    @classmethod
    def of(cls, value: Values) -> "Scale":
        step = exact(value.get("step", 1))
        return cls(int(value["min"]), int(value["max"]), step, value.get("better") == "lower")

    @property
    def value(self) -> Value:
        better = "lower" if self.lower_is_better else "higher"
        return {"min": self.min, "max": self.max, "step": plain(self.step), "better": better}

    @property
    def best(self) -> int:
        return self.min if self.lower_is_better else self.max

    @property
    def worst(self) -> int:
        return self.max if self.lower_is_better else self.min

    @property
    def steps(self) -> int:
        return (self.max - self.min) // self.step

    @property
    def is_long(self) -> bool:
        return self.steps + 1 > MOST_CHOICES

    @cached_property
    def scores(self) -> list[Fraction]:
        """Every score that can be given, from the smallest."""
        return [self.min + self.step * n for n in range(self.steps + 1)]

    def holds(self, score: Fraction) -> bool:
        """Say whether a score lies between the ends."""
        top, bottom = score.as_integer_ratio()
        return self.min * bottom <= top <= self.max * bottom

    def allows(self, score: Fraction) -> bool:
        """Say whether a reviewer can give this score."""
        return self.holds(score) and (score - self.min) % self.step == 0

    def merit(self, score: Fraction) -> Fraction:
        """Place a score between the worst end, 0, and the best, 1."""
        return (score - self.worst) / (self.best - self.worst)


@dataclass(frozen=True)
class Dimension:
    id: str
    name: str
    weight: Fraction = Fraction(1)
    short: str = ""
    question: str = ""
    guards_against: str = ""
    remark: str = ""
    guides: tuple[tuple[Fraction, str], ...] = ()
    ask: str = ""
    floor: Fraction | None = None

    @classmethod
    def of(cls, dimension_id: str, value: Values, weight: float) -> "Dimension":
        guides = ((Fraction(score), text) for score, text in value.get("guides", {}).items())
        return cls(
            dimension_id,
            value["name"],
            exact(weight),
            value.get("short", ""),
            value.get("question", ""),
            value.get("guards_against", ""),
            value.get("remark", ""),
            tuple(sorted(guides)),
            value.get("ask", ""),
            None if value.get("floor") is None else exact(value["floor"]),
        )

    def guide(self, score: Fraction) -> str:
        return next((text for at, text in self.guides if at == score), "")

    @property
    def question_to_ask(self) -> str:
        return self.ask or f"What can you tell us about “{self.name}” for this proposal?"


@dataclass(frozen=True, eq=False)
class Rubric:
    """Compared by identity, which makes it a cheap key for what is worked out from it."""

    name: str
    scale: Scale
    dimensions: tuple[Dimension, ...]

    @classmethod
    def of(cls, log: Log) -> "Rubric":
        values = log.values
        found = {parts[0]: value for parts, value in log.under(DIMENSIONS)}
        # A dimension added elsewhere while the order was changed here goes last.
        order = [i for i in dict.fromkeys([*values.get(ORDER, []), *sorted(found)]) if i in found]
        dimensions = [Dimension.of(i, found[i], values.get(weight_field(i), 1)) for i in order]
        if not any(dimension.weight for dimension in dimensions):
            # Only a merge gets here: two people each zeroed some of the weights.
            dimensions = [replace(dimension, weight=Fraction(1)) for dimension in dimensions]
        scale = Scale.of(values[SCALE]) if SCALE in values else Scale()
        return cls(values.get(NAME, ""), scale, tuple(dimensions))

    @cached_property
    def by_id(self) -> dict[str, Dimension]:
        return {dimension.id: dimension for dimension in self.dimensions}

    @cached_property
    def floored(self) -> tuple[str, ...]:
        return tuple(d.id for d in self.dimensions if d.floor is not None)

    @cached_property
    def shape(self) -> tuple[tuple[str, ...], tuple[str, ...], int, int]:
        """All that reading a proposal's scores depends on."""
        return tuple(self.by_id), self.floored, self.scale.min, self.scale.max

    @cached_property
    def whole_weights(self) -> list[int]:
        """The weights scaled to whole numbers, which changes no mean."""
        return over_one_denominator([dimension.weight for dimension in self.dimensions])[0]

    @cached_property
    def total_weight(self) -> int:
        """The sum of the whole weights, and 1 for a rubric that a merge has left empty."""
        return sum(self.whole_weights) or 1

    @cached_property
    def shares(self) -> dict[str, Fraction]:
        pairs = zip(self.by_id, self.whole_weights, strict=True)
        return {i: Fraction(weight, self.total_weight) for i, weight in pairs}

    @property
    def has_equal_weights(self) -> bool:
        return len(set(self.whole_weights)) <= 1

    def weighted(self, weights: Mapping[str, Fraction]) -> "Rubric":
        """Return the same rubric with some weights changed."""
        changed = (replace(d, weight=weights.get(d.id, d.weight)) for d in self.dimensions)
        return replace(self, dimensions=tuple(changed))

    def scores_like(self, other: "Rubric") -> bool:
        """Say whether scores given under one rubric mean the same under the other."""
        return self.scale == other.scale and self.by_id.keys() == other.by_id.keys()
