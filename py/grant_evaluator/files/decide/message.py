"""One applicant's open questions as a message ready to send. It holds no score or note."""

from grant_evaluator.core import words
from grant_evaluator.core.decide.answer import answer_on
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.files.download import Download, file_name


def message(round_: Round, proposal: Proposal) -> str:
    unknowns = round_.result(proposal).unknowns
    to_ask = [d for d in unknowns if answer_on(proposal, d.id) is None] or unknowns
    paragraphs = [
        f"Dear {proposal.applicant.strip() or 'applicant'},",
        (
            f"Thank you for your proposal, “{proposal.title}”. Before we decide, we have "
            f"{words.count_in_words(len(to_ask), 'question')}."
        ),
        *(f"{number}. {d.question_to_ask}" for number, d in enumerate(to_ask, 1)),
        "A few lines are enough, or we can talk it through if that is easier.",
        "With thanks",
    ]
    return "\n\n".join(paragraphs) + "\n"


def message_file(round_: Round, proposal: Proposal) -> Download:
    return Download(file_name(proposal.title, " questions.txt"), message(round_, proposal).encode())
