"""What a panel adds to the Score screen."""

from htpy import Node

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui.view import View


def above_the_scores(view: View, proposal: Proposal) -> Node:
    return None


def under_a_dimension(view: View, proposal: Proposal, dimension: Dimension) -> Node:
    return None
