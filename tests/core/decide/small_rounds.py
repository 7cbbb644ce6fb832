"""Small made-up rounds, and what happens in them worked out the slow way."""

from fractions import Fraction
from itertools import permutations, product

from hypothesis import strategies as st

from grant_evaluator.core.round import SETTINGS
from tests.made_up import changed, empty_round, with_proposal

SCALES = [
    {"min": 0, "max": 2},
    {"min": 1, "max": 3, "better": "lower"},
    {"min": -1, "max": 0, "step": 0.5},
    {"min": -1, "max": 1, "better": "lower"},
]


def make(scale, weights, proposals, budget=None):
    """Each proposal is an ask and its scores, with "?" for an unknown."""
    dimensions = [{"name": f"D{n}", "weight": weight} for n, weight in enumerate(weights)]
    round_ = empty_round({"name": "Made up", "scale": scale, "dimensions": dimensions})
    for number, (ask, given) in enumerate(proposals):
        round_ = with_proposal(round_, f"P{number}", given, amount=ask)
    return changed(round_, {SETTINGS: {"budget": budget}})


@st.composite
def small_rounds(draw, scales=SCALES, most_unknowns=4):
    scale = draw(st.sampled_from(scales))
    weights = draw(st.lists(st.sampled_from([1, 0, 0.5, 2]), min_size=2, max_size=3).filter(any))
    step = scale.get("step", 1)
    steps = st.integers(0, int((scale["max"] - scale["min"]) / step))
    score = steps.map(lambda n: scale["min"] + n * step)
    given = st.lists(score, min_size=len(weights), max_size=len(weights))
    proposals = draw(st.lists(st.tuples(st.integers(0, 5), given), min_size=2, max_size=5))
    cells = st.tuples(st.integers(0, len(proposals) - 1), st.integers(0, len(weights) - 1))
    for row, column in draw(st.lists(cells, min_size=1, max_size=most_unknowns)):
        proposals[row][1][column] = "?"
    return make(scale, weights, proposals, draw(st.integers(0, sum(ask for ask, _ in proposals))))


def completions(round_):
    """Yield each proposal's merit, more being better, for every way to fill in the unknowns."""
    rubric = round_.rubric
    sign = -1 if rubric.scale.lower_is_better else 1

    def merits(proposal):
        given = [proposal.review("me").scores[d.id] for d in rubric.dimensions]
        choices = [[s] if isinstance(s, Fraction) else rubric.scale.scores for s in given]
        return {
            sign * sum(d.weight * s for d, s in zip(rubric.dimensions, scores, strict=True))
            for scores in product(*choices)
        }

    ids = [proposal.id for proposal in round_.proposals]
    for chosen in product(*map(merits, round_.proposals)):
        yield dict(zip(ids, chosen, strict=True))


def tie_orders(merit):
    levels = sorted(set(merit.values()), reverse=True)
    tied = [permutations([i for i in merit if merit[i] == level]) for level in levels]
    for chosen in product(*tied):
        yield [i for level in chosen for i in level]
