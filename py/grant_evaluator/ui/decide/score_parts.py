"""What deciding adds to the Score screen."""

from htpy import Node

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.ui.view import View


def under_a_dimension(view: View, proposal: Proposal, dimension: Dimension) -> Node:
    return None


def beside_the_result(view: View, proposal: Proposal) -> Node:
    return None
