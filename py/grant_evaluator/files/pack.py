"""The board pack as Markdown."""

from datetime import datetime

from grant_evaluator.core.round import Round
from grant_evaluator.files.memo import memo


def pack(round_: Round, now: datetime) -> str:
    return "\n".join(memo(round_, proposal, now) for proposal in round_.proposals)
