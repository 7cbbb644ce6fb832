"""Reading JSON as people's tools save it, within the limits."""

import codecs
import json
import math
import re

from grant_evaluator.core import limits, words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.schema import WAY_OUT

_OPENS_AS_JSON = re.compile(rb'\s*(\{\s*("|\}|$)|\[\s*(\{|\[|\]\s*$))')
_HALF_A_CHARACTER = re.compile(r"\\ud[89a-f]", re.IGNORECASE)
_TOO_DEEP = Problem(f"It is nested more than {limits.NESTING} levels deep.", WAY_OUT)


def looks_like_json(name: str, data: bytes) -> bool:
    start = data[:400].replace(b"\0", b"").lstrip(codecs.BOM_UTF8 + codecs.BOM_UTF16)
    return name.lower().endswith(".json") or bool(_OPENS_AS_JSON.match(start))


def parse(data: bytes) -> Value:
    # Counted before parsing, where millions of tiny values would fill the memory.
    if data.count(b",") > limits.JSON_VALUES:
        cause = f"It holds more values than the limit of {limits.JSON_VALUES:,}."
        raise Problem(cause, "Split it into smaller files.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    try:
        value = json.loads(
            text, parse_float=_finite, parse_constant=_finite, object_pairs_hook=_no_repeats
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cause = f"This is not complete JSON ({error.msg.removesuffix(' at').lower()})."
        raise Problem(cause, WAY_OUT, place=place) from None
    except RecursionError:
        raise _TOO_DEEP from None
    except ValueError:
        raise Problem("It holds a number that is too large, or is NaN.", WAY_OUT) from None
    _check_depth(value)
    return _mended(value) if _HALF_A_CHARACTER.search(text) else value


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _no_repeats(pairs: list[tuple[str, Value]]) -> dict[str, Value]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if value != fields[name]:
                raise Problem(
                    f"The field {words.quoted(name)} is given twice, differently.", WAY_OUT
                )
    return fields


def _check_depth(value: Value) -> None:
    level = [value]
    for _ in range(limits.NESTING + 1):
        level = [
            item
            for parent in level
            if type(parent) in {dict, list}
            for item in (parent.values() if type(parent) is dict else parent)
            if type(item) in {dict, list}
        ]
    if level:
        raise _TOO_DEEP


def _mended(value: Value) -> Value:
    """Replace halves of surrogate pairs, which no file can be written with."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode("utf-8", "replace"))
