"""The wording of letters, with the only blanks that can be filled in."""

import re

from grant_evaluator.core import words
from grant_evaluator.core.edits import path
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round

BLANK = re.compile(r"\{ *(\w+) *\}")
BLANKS = (
    "applicant",
    "title",
    "round",
    "date",
    "asked",
    "award",
    "conditions",
    "feedback",
    "signature",
)
# One text for every template. Only what is typed there signs a letter, never a reviewer's name.
SIGNATURE = "templates/signature"
KINDS = {
    "fund": "Funded",
    "decline": "Declined",
    "defer": "Deferred",
    "ineligible": "Ineligible",
    "undecided": "No decision",
}

_NEWS = {
    "fund": (
        "We are glad to tell you that we will fund it with a grant of {award}.\n\n"
        "The grant has these conditions:\n{conditions}"
    ),
    "decline": "We are sorry to tell you that we will not be funding it this time.",
    "defer": (
        "We have put off our decision, and will write again when we have made it.\n\n"
        "What we need first:\n{conditions}"
    ),
    "ineligible": "We are sorry to tell you that it falls outside what this round can fund.",
    "undecided": "We have read it with care.",
}


def template_field(kind: str) -> str:
    return path("templates", kind)


def standard_template(kind: str) -> str:
    return (
        "{date}\n\nDear {applicant},\n\nThank you for your proposal, “{title}”. "
        f"{_NEWS[kind]}\n\n"
        "{feedback}\n\nThank you for the time and thought that you gave to applying.\n\n"
        "Yours sincerely\n\n{signature}"
    )


def template(round_: Round, kind: str) -> str:
    return str(round_.log.values.get(template_field(kind)) or standard_template(kind))


def signature(round_: Round) -> str:
    return str(round_.log.values.get(SIGNATURE, ""))


def checked_template(text: str) -> str:
    for name in BLANK.findall(text):
        if name.casefold() not in BLANKS:
            allowed = words.listed([f"{{{blank}}}" for blank in BLANKS], "or", len(BLANKS))
            raise Problem(f"A letter cannot fill in {{{words.clipped(name)}}}.", f"Use {allowed}.")
    return text


def letter_kind(proposal: Proposal) -> str:
    """A proposal that is ineligible or withdrawn is told of no award, whatever came before."""
    if proposal.exclusion and proposal.exclusion.kind != "interest":
        return "ineligible" if proposal.exclusion.kind == "ineligible" else "undecided"
    return proposal.decision.kind if proposal.decision else "undecided"
