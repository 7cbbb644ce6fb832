"""Stored fields and their values, in the users' words."""

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value, parts_of
from grant_evaluator.core.exact import cents
from grant_evaluator.core.round import SETTINGS, Round

_NAMES = {
    "amount": "Amount asked",
    "application": "Application text",
    "exclusion": "Eligibility",
    "feedback": "Text for the applicant",
    "ask_year": "Year of the ask",
    "look_back/better": "Better outcomes are",
    "look_back/end_year": "Last year of the forecasts",
    "look_back/forecasts": "Funding forecasts",
    "look_back/outcome_name": "Name of the outcome",
    "position": "Place in the list",
    "rubric/name": "Rubric name",
    "rubric/order": "Order of the dimensions",
    "rubric/scale": "Scale",
}
_ABOUT_A_DIMENSION = {
    "scores": "{} score",
    "notes": "Note on {}",
    "sources": "Source for {}",
    "agreed": "Agreed score on {}",
    "answers": "Answer on {}",
    "weights": "Weight of {}",
    "dimensions": "Wording of {}",
}


def subject_name(round_: Round, subject: str) -> str:
    if subject == SETTINGS:
        return "This round"
    return round_.on_record[subject].title if subject in round_.on_record else "A new proposal"


def field_name(round_: Round, field: str) -> str:
    parts = parts_of(field)
    whose = ""
    if parts[0] == "reviews" and len(parts) > 1:
        whose = f" ({round_.reviewer_name(parts[1])})" if round_.has_panel else ""
        parts = parts[2:]
    match parts:
        case ["guesses", forecaster, funder, year]:
            who = round_.reviewer_name(forecaster) if forecaster in round_.reviewers else forecaster
            return f"Guess for {year} ({who}{funder and f', as {funder}'})"
        case ["actuals", year, source]:
            return f"Actual amount for {year}{source and f' from {source}'}"
        case [*_, kind, dimension_id] if kind in _ABOUT_A_DIMENSION:
            dimension = round_.rubric.by_id.get(dimension_id)
            name = dimension.name if dimension else "a removed dimension"
            return _ABOUT_A_DIMENSION[kind].format(name) + whose
        case ["reviewers", _]:
            return "Reviewer's name"
    name = _NAMES.get(field) or ", ".join(parts).replace("_", " ")
    return name[:1].upper() + name[1:] + whose


def value_text(round_: Round, subject: str, field: str, value: Value) -> str:
    proposal = round_.on_record.get(subject)
    currency = round_.currency_of(proposal) if proposal else round_.currency
    if value is None:
        return "not answered" if "/scores/" in field else "empty"
    if subject == SETTINGS:
        return words.money(cents(value), currency) if field == "budget" else _plain_text(value)
    if field == "amount" or field.startswith(("guesses/", "actuals/")):
        return words.money(cents(value), currency)
    if field == "frozen_guesses":
        return words.count(len(value), "guess", "guesses")
    if field == "decision":
        award = f" {words.money(cents(value['award']), currency)}" if value.get("award") else ""
        details = [value["kind"] + award, value.get("reason"), value.get("conditions")]
        return "; ".join(filter(None, details))
    return _plain_text(value)


def _plain_text(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(_plain_text(item) for item in value.values() if item not in ("", None))
    if isinstance(value, list):
        return "; ".join(map(_plain_text, value))
    return str(value)
