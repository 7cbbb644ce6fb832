"""Scores that are given as the words of their guide."""

import re
from collections import Counter
from fractions import Fraction

from grant_evaluator.core.rubric import Dimension
from grant_evaluator.files.tables.typed_text import folded

_END_OF_LABEL = re.compile(r"[:.]\s|\s[-–—(]")


def scores_by_words(dimension: Dimension) -> dict[str, Fraction]:
    """Return scores by their folded guide, and by its label: "good" for "Good: a sound plan"."""
    pairs = {
        (folded(said), score)
        for score, guide in dimension.guides
        for said in (guide, _END_OF_LABEL.split(guide, maxsplit=1)[0])
    }
    # Words that two scores share mean neither, and a figure always means itself.
    uses = Counter(said for said, _ in pairs)
    return {said: score for said, score in pairs if uses[said] == 1 and said[:1].isalpha()}
