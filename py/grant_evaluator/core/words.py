"""Figures as people read them. Nothing else rounds."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from fractions import Fraction

from grant_evaluator.core.exact import CENTS
from grant_evaluator.core.result import Result
from grant_evaluator.core.review import UNKNOWN, Score
from grant_evaluator.core.rubric import Scale

NOTHING = "—"
SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"}

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def decimals(number: Fraction | float, places: int = 2) -> str:
    """Round half up: 2.125 shows as 2.13."""
    top, bottom = number.as_integer_ratio()
    units = (abs(top) * 10**places * 2 + bottom) // (bottom * 2)
    whole, rest = divmod(units, 10**places)
    sign = "-" if top < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}}" if places else f"{sign}{whole}"


def short(number: Fraction | float, places: int = 2) -> str:
    """Show a score or a weight with no trailing zeros: 3, 2.5, 2.67."""
    return decimals(number, places).rstrip("0").rstrip(".")


def percent(share: Fraction) -> str:
    rounded = decimals(share * 100, 0)
    return "under 1%" if share and rounded == "0" else f"{rounded}%"


def score_text(score: Score) -> str:
    if score is None:
        return "Not answered"
    return "Unknown" if score is UNKNOWN else short(score)


def range_text(result: Result) -> str:
    low = decimals(result.low)
    return f"{low} – {decimals(result.high)}" if result.is_range else low


def known_text(result: Result) -> str:
    known = result.known
    return NOTHING if known is None else decimals(known) + ("*" if result.is_thin else "")


def coverage_text(result: Result) -> str:
    return f"{result.scored} of {len(result.scores.given)}"


def known_caveat(result: Result) -> str:
    return ", too few to rely on" if result.is_thin and result.known is not None else ""


def progress_text(result: Result) -> str:
    return f"{result.answered} of {len(result.scores.given)} answered"


def scale_text(scale: Scale) -> str:
    if scale.lower_is_better:
        return f"from {scale.min} (best) to {scale.max}"
    return f"out of {scale.max}" if scale.min == 0 else f"from {scale.min} to {scale.max} (best)"


def range_meaning(result: Result) -> str:
    if not result.is_range:
        if result.unknowns:
            return "What is unknown has no weight, so the result is one figure."
        return "Every dimension is scored, so the result is one figure."
    unknowns = count_in_words(sum(d.weight > 0 for d in result.unknowns), "unknown").capitalize()
    reach = f"{unknowns} could move the result this far."
    return f"{reach} It shows what is missing, not how sure you are."


def flag_texts(result: Result) -> list[str]:
    side = "past" if result.rubric.scale.lower_is_better else "under"
    combined = dict(result.by_dimension)
    return [
        f"{d.name} is {short(score)}{'' if score == combined[d] else ' in one review'}, "
        f"{side} its floor of {short(d.floor or 0)}"
        for d, score in result.flags
    ]


def amount_text(amount: int) -> str:
    """Show minor units with no currency: 48,000 or 3,028.63."""
    whole, rest = divmod(abs(amount), CENTS)
    return ("-" if amount < 0 else "") + (f"{whole:,}.{rest:02}" if rest else f"{whole:,}")


def money(amount: int | None, currency: str) -> str:
    if amount is None:
        return NOTHING
    symbol = SYMBOLS.get(currency) or f"{currency}\N{NO-BREAK SPACE}"
    return ("-" if amount < 0 else "") + symbol + amount_text(abs(amount))


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def count_in_words(number: int, one: str, many: str = "") -> str:
    figures = count(number, one, many)
    return _SMALL_NUMBERS[number] + figures[1:] if number < len(_SMALL_NUMBERS) else figures


def listed(items: Sequence[str], joiner: str = "and", most: int = 6) -> str:
    """Join names as in a sentence, cutting a long list short."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def one_line(text: str) -> str:
    return " ".join(text.split())


def clipped(text: str, length: int = 60) -> str:
    line = one_line(text[: length * 4])
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def quoted(text: str, length: int = 60) -> str:
    """Set users' text apart from the sentence around it."""
    return f"“{clipped(text, length)}”"


def day(moment: datetime | str, zone: tzinfo | None = None) -> str:
    """Show a moment, or a stored date or time, as the day that it was in a time zone."""
    try:
        when = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        if zone and when.tzinfo:
            when = when.astimezone(zone)
    except (ValueError, OverflowError):
        # Another machine's clock is taken on trust, and may say anything.
        return str(moment) or "an unknown date"
    return f"{when.day} {when:%B} {when.year}"
