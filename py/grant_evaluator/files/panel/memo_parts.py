"""What a panel adds to a memo or a board pack, as blocks of Markdown."""

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension


def on_dimension(round_: Round, proposal: Proposal, dimension: Dimension) -> list[str]:
    return []


def about_the_panel(round_: Round, proposal: Proposal, heading_mark: str) -> list[str]:
    return []


def about_the_round(round_: Round, heading_mark: str) -> list[str]:
    return []
