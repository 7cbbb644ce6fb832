"""Exact numbers, so that a tie is a tie."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm

CENTS = 100

_fraction = lru_cache(maxsize=4096)(Fraction)


@lru_cache(maxsize=4096)
def exact(number: float) -> Fraction:
    """Return the decimal that a JSON number was written as: 0.1 is one tenth."""
    return Fraction(str(number))


def plain(number: Fraction) -> float:
    """Return a number as JSON holds it, whole where it can be."""
    return number.numerator if number.denominator == 1 else float(number)


def cents(amount: float) -> int:
    """Return a stored amount in minor units."""
    return amount * CENTS if isinstance(amount, int) else round(exact(amount) * CENTS)


def major(amount: int) -> float:
    """Return minor units as they are stored and exported."""
    return plain(Fraction(amount, CENTS))


def over_one_denominator(numbers: Sequence[Fraction]) -> tuple[list[int], int]:
    """Return numerators and their shared denominator: whole numbers add far quicker."""
    ratios = [number.as_integer_ratio() for number in numbers]
    per = lcm(*[bottom for _, bottom in ratios])
    return [top * (per // bottom) for top, bottom in ratios], per


def mean(numbers: Sequence[Fraction]) -> Fraction:
    if len(numbers) == 1:
        return numbers[0]
    units, per = over_one_denominator(numbers)
    return _fraction(sum(units), per * len(units))
