"""Writes measurements as Markdown tables."""

from collections.abc import Sequence
from statistics import median


def spread(values: Sequence[float], unit: str, digits: int = 0) -> str:
    """The median, then the least and the most if they differ."""
    middle, least, most = (f"{pick(values):,.{digits}f}" for pick in (median, min, max))
    return f"{middle} {unit}" + ("" if least == most else f" ({least} – {most})")


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
