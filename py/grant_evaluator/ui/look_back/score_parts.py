"""What looking back adds to the Score screen."""

from htpy import Node

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.ui.view import View


def beside_the_result(view: View, proposal: Proposal) -> Node:
    return None
