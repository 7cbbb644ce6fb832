"""The largest input that is accepted, well above real use."""

from grant_evaluator.core.problem import Problem

# A backup of a full storage is about half of this.
FILE_BYTES = 100_000_000
UNPACKED_BYTES = 200_000_000
ROWS = 50_000
COLUMNS = 500
JSON_VALUES = 3_000_000
NESTING = 20
TEXT_LENGTH = 100_000
DIMENSIONS = 100
# In major units. Below this, a JSON number holds an amount and its cents exactly.
AMOUNT = 10**12


def check_size(name: str, size: int) -> None:
    if size > FILE_BYTES:
        cause = f"It is {size / 1e6:,.0f} MB, over the limit of {FILE_BYTES // 10**6} MB."
        raise Problem(cause, "Split it into smaller files.", file=name)
