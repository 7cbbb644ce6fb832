"""Telling which dimension a heading is about."""

import re
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.sheets.table import heading_key
from grant_evaluator.files.tables import roles

NOTE_WORDS = re.compile(
    r"\b(notes?|comments?|remarks?|rationale|justification|reasons?|reasoning|why|explanation)\b"
)
SCORE_WORDS = re.compile(r"\b(scores?|ratings?|marks?|points|pts|grade)\b")
REVIEWER_WORDS = re.compile(r"\b(reviewer|assessor|evaluator|rater|judge|scorer|panell?ist|r ?\d+)")
_SOURCE_WORDS = re.compile(r"\b(sources?|links?|citations?)\b")
# Numbering, a scale or a weight: "Q3", "(0-4)", "out of 4", "weight 30%".
_DECORATION = re.compile(
    r"\b([qcdx]?\d+[a-z]?|out of|to|max|weight|criterion|dimension|for|on|of|the|your|please)\b"
)


class Mention(NamedTuple):
    dimension: str
    kind: str
    # What else the heading says, decoration apart: a reviewer's name, perhaps.
    rest: str
    # False for a short name, which other columns have too: "Team", "Cost".
    is_full_name: bool


def mention(heading: str, rubric: Rubric) -> Mention | None:
    for dimension in rubric.dimensions:
        if heading.casefold() == dimension.name.casefold():
            return Mention(dimension.id, roles.SCORE, "", is_full_name=True)
    key = f" {heading_key(heading)} "
    found = [
        (len(name), name == heading_key(d.name), name, d)
        for d in rubric.dimensions
        for name in map(heading_key, (d.name, d.question, d.short, d.id))
        if name and f" {name} " in key
    ] or [
        # "Investigator" for "Investig", and "Signif" for "Significance".
        (len(name), False, key.strip(), d)
        for d in rubric.dimensions
        for name in [heading_key(d.name).replace(" ", "")]
        for joined in [key.replace(" ", "")]
        if min(len(name), len(joined)) > 4 and (" " not in key.strip() or name == joined)
        if name.startswith(joined) or joined.startswith(name)
    ]
    if not found:
        return None
    _, is_full_name, name, dimension = max(found, key=lambda each: each[:2])
    rest = key.replace(f" {name} ", " ", 1)
    if name == heading_key(dimension.question) or _explains(heading, name):
        rest = ""
    kind = roles.SCORE
    for other, pattern in ((roles.SOURCE, _SOURCE_WORDS), (roles.NOTE, NOTE_WORDS)):
        if pattern.search(rest):
            kind, rest = other, pattern.sub(" ", rest)
    rest = SCORE_WORDS.sub(" ", rest)
    if not REVIEWER_WORDS.search(rest):
        rest = _DECORATION.sub(" ", rest)
    return Mention(dimension.id, kind, words.one_line(rest), is_full_name)


def reviewer_in(heading: str, rubric: Rubric) -> str:
    """Return the reviewer that a heading names beside a dimension, as it is written there."""
    found = mention(heading, rubric)
    if not found or not found.rest:
        return ""
    wanted = found.rest.split()
    written = [word for word in re.findall(r"[^\W_]+", heading) if heading_key(word) in wanted]
    return " ".join(written) if len(written) == len(wanted) else found.rest.title()


def _explains(heading: str, name: str) -> bool:
    """A form's heading goes on to put its question: "Evidence: how well is it known that…"."""
    first, *more = re.split(r":|\s[-–—]\s|\(|\[", heading, maxsplit=1)
    return heading_key(first).endswith(name) and bool(more) and len(more[0].split()) > 4
