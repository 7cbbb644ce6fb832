"""What a column can be taken for, and what our own exports call each."""

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Dimension, Rubric
from grant_evaluator.files.sheets.table import Table, heading_key

TEXT, SKIP = "text", "skip"
IDENTIFIER, TITLE, APPLICANT, SUMMARY = "identifier", "title", "applicant", "summary"
AMOUNT, AWARDED, CURRENCY = "amount", "awarded", "currency"
REVIEWER, DIMENSION = "reviewer", "dimension"

# These are followed by a slash and a dimension's id, or ROWS_OWN.
SCORE, NOTE, SOURCE, EACH_REVIEWER = "scores", "notes", "sources", "each"
# Stands for the dimension that the row names, in a sheet with a row for each score.
ROWS_OWN = "*"

# Only in our own exports.
KEY, WORKED_OUT, INTEREST = "key", "worked_out", "conflict_of_interest"
ELIGIBILITY, ELIGIBILITY_REASON = "eligibility", "eligibility_reason"
DECISION, AWARD, DECISION_REASON, CONDITIONS = "decision", "award", "reason", "conditions"

HEADINGS = {
    IDENTIFIER: "Identifier",
    TITLE: "Title",
    APPLICANT: "Applicant",
    AMOUNT: "Amount asked",
    CURRENCY: "Currency",
    SUMMARY: "Summary",
    REVIEWER: "Reviewer",
}
OWN_HEADINGS = {
    ELIGIBILITY: "Eligibility",
    ELIGIBILITY_REASON: "Eligibility reason",
    DECISION: "Decision",
    AWARD: "Award",
    DECISION_REASON: "Decision reason",
    CONDITIONS: "Conditions",
    INTEREST: "Conflict of interest",
    KEY: "Record key",
}
RESULT, LOW, HIGH, KNOWN, SCORED = "Result", "Low", "High", "On what is known", "Dimensions scored"
BEST_RANK, WORST_RANK, LINE, FLAGS = "Best rank", "Worst rank", "Budget line", "Flags"
RESULT_HEADINGS = (RESULT, LOW, HIGH, KNOWN, SCORED, BEST_RANK, WORST_RANK, LINE, FLAGS)
RESULTS_SHEET, SCORES_SHEET, APPLICATIONS_SHEET = "Results", "Scores", "Applications"
RUBRIC_SHEET, ABOUT_SHEET, WEIGHT = "Rubric", "About", "Weight"
# The reviewer named on a row or a line that holds the panel's agreed scores.
AGREED_BY_PANEL = "Agreed by the panel"
# Keeps a spreadsheet from taking a key such as 12e345 for a number.
KEY_PREFIX = "id:"

_ENDINGS = {
    SCORE: "",
    NOTE: " (notes)",
    SOURCE: " (source)",
    EACH_REVIEWER: " (each reviewer)",
    WORKED_OUT: " (panel)",
}
_RESERVED = {h.casefold() for h in [*HEADINGS.values(), *OWN_HEADINGS.values(), *RESULT_HEADINGS]}


def dimension_heading(kind: str, dimension: Dimension) -> str:
    name = words.one_line(dimension.name)
    is_taken = kind == SCORE and name.casefold() in _RESERVED
    return name + (" (score)" if is_taken else _ENDINGS[kind])


def own_roles(rubric: Rubric) -> dict[str, str]:
    """Return the role of each heading that an export under this rubric can have."""
    roles = {heading: role for role, heading in (HEADINGS | OWN_HEADINGS).items()}
    roles |= dict.fromkeys(RESULT_HEADINGS, WORKED_OUT)
    roles |= {
        dimension_heading(kind, dimension): kind if kind == WORKED_OUT else f"{kind}/{dimension.id}"
        for dimension in rubric.dimensions
        for kind in _ENDINGS
    }
    return {heading.casefold(): role for heading, role in roles.items()}


def is_own(table: Table) -> bool:
    """Say whether a table is one of our exports."""
    keys = set(map(heading_key, table.headings))
    return heading_key(OWN_HEADINGS[KEY]) in keys or keys >= {"best rank", "on what is known"}


def is_on_a_dimension(role: str) -> bool:
    """Say whether a column holds scores, notes or sources."""
    return "/" in role


def is_single(role: str) -> bool:
    """Say whether only one column can have this role."""
    return role not in {TEXT, SKIP, WORKED_OUT} and not is_on_a_dimension(role)


def role_names(rubric: Rubric, *, of_own_export: bool) -> dict[str, str]:
    """Return the choices offered for each column."""
    names = {TEXT: "Application text", SKIP: "Leave out", **HEADINGS}
    names[AWARDED] = "Amount awarded, for an empty ask"
    kinds = {SCORE: "Score", NOTE: "Note", SOURCE: "Source"}
    if of_own_export:
        names |= {**OWN_HEADINGS, WORKED_OUT: "Worked out again"}
        kinds[EACH_REVIEWER] = "Each reviewer's score"
    for kind, name in kinds.items():
        names |= {f"{kind}/{d.id}": f"{name}: {d.name}" for d in rubric.dimensions}
    names[DIMENSION] = "The row's dimension"
    names[f"{SCORE}/{ROWS_OWN}"] = "Score on the row's dimension"
    names[f"{NOTE}/{ROWS_OWN}"] = "Note on the row's dimension"
    return names
