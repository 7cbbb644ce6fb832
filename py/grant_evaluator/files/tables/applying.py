"""Turning what a table says into edits of a round."""

from collections.abc import Callable, Collection, Mapping

from grant_evaluator.core import words
from grant_evaluator.core.decision import DECISION, frozen
from grant_evaluator.core.edits import ERASED, Log, Stamp, Value, Values
from grant_evaluator.core.proposal import DELETED, POSITION, Proposal
from grant_evaluator.core.round import SETTINGS, Round, reviewer_field
from grant_evaluator.files.overlay import overlay, with_values
from grant_evaluator.files.plan import ask
from grant_evaluator.files.tables import application
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.gathering import Fields, Gathered
from grant_evaluator.files.tables.money import currency_to_adopt
from grant_evaluator.files.tables.shown import is_same, shown_fields, with_parts_kept
from grant_evaluator.files.tables.typed_text import folded

LEAVE, RESTORE = "leave", "restore"


def applied(
    round_: Round,
    gathered: Gathered,
    stamp: Stamp,
    findings: Findings,
    was_seen: Callable[[str, str, Value], bool] = lambda *_: False,
) -> Round:
    """Make the edits. A value that the file's author had seen is replaced without asking."""
    proposals = _without_deleted(round_, gathered.proposals, findings)
    settings = {reviewer_field(i): name for i, name in gathered.new_reviewers.items()}
    currencies = [f["currency"] for f in proposals.values() if "currency" in f and "amount" in f]
    if currency := currency_to_adopt(round_, currencies):
        findings.notices.append(f"This round's currency becomes {currency}, as in the file.")
        settings["currency"] = currency
    round_ = with_values(round_, {SETTINGS: settings}, stamp)
    reviewers = {folded(name) for name in round_.reviewers.values()}

    unasked: dict[str, Fields] = {}
    asked: dict[str, Fields] = {}
    position = round_.next_position
    for proposal_id, fields in proposals.items():
        here = round_.on_record.get(proposal_id) or Proposal(proposal_id, Log())
        shown = shown_fields(round_, here) if here.exists else {"currency": round_.currency}
        whole = {f: with_parts_kept(f, shown.get(f), value) for f, value in fields.items()}
        changed = {f: value for f, value in whole.items() if not is_same(shown.get(f), value)}
        if not here.exists:
            changed[POSITION], position = position, position + 1
        free = {f for f in changed if not here.exists or was_seen(proposal_id, f, shown.get(f))}
        unasked[proposal_id], asked[proposal_id] = _stored(
            round_, here, changed, free, gathered.superseded.get(proposal_id, ()), reviewers
        )
        if here.is_deleted:
            unasked[proposal_id][DELETED] = None
        _freeze_decision(round_, here, unasked[proposal_id], asked[proposal_id], stamp)

    after = with_values(round_, {i: fields for i, fields in unasked.items() if fields}, stamp)
    after, questions = overlay(
        after, {i: f for i, f in asked.items() if f}, stamp, findings.choices
    )
    findings.questions.extend(questions)
    return after


def _without_deleted(
    round_: Round, proposals: Mapping[str, Fields], findings: Findings
) -> Mapping[str, Fields]:
    gone = {i for i in proposals if ERASED in round_.log_of(i).values}
    if gone:
        findings.notices.append(f"Skipped: {words.count(len(gone), 'proposal')} deleted for good.")
    if deleted := [p for p in round_.deleted if p.id in proposals]:
        titles = words.listed([words.quoted(p.title) for p in deleted], most=4)
        prompt = f"The file has {words.count(len(deleted), 'proposal')} that you deleted: {titles}."
        options = {LEAVE: "Leave deleted", RESTORE: "Bring back, with any scores"}
        if findings.answer(ask(findings.choices, "deleted", prompt, options, LEAVE)) == LEAVE:
            gone |= {proposal.id for proposal in deleted}
    return {i: fields for i, fields in proposals.items() if i not in gone}


def _stored(
    round_: Round,
    here: Proposal,
    changed: Values,
    free: Collection[str],
    superseded: Collection[str],
    reviewers: Collection[str],
) -> tuple[Fields, Fields]:
    """Put fields in their stored form: those to apply at once, and those that may need asking."""
    parts = {f: value for f, value in changed.items() if f.startswith(application.PREFIX)}
    fields = {f: value for f, value in changed.items() if f not in parts}
    if fields.get("currency") == round_.currency:
        fields["currency"] = None
    unasked = {f: value for f, value in fields.items() if f in free}
    asked = {f: value for f, value in fields.items() if f not in free}
    if asked.get("currency") and here.ask is not None:
        # Spelled out, so that keeping the old amount keeps its currency too.
        unasked["currency"] = round_.currency_of(here)
    old = here.log.values.get("application", [])
    kept = [entry for entry in old if entry["heading"] not in superseded]
    if parts or kept != old:
        filled, replaced = application.joined(kept, list(parts.values()), reviewers)
        unasked["application"] = replaced if all(f in free for f in parts) else filled
        if unasked["application"] != replaced:
            asked["application"] = replaced
    return unasked, asked


def _freeze_decision(
    round_: Round, here: Proposal, unasked: Fields, asked: Fields, stamp: Stamp
) -> None:
    """A new decision is recorded with the scores that the proposal has after the import."""
    for fields in (unasked, asked):
        if (decision := fields.get(DECISION)) and "made_on" not in decision:
            after = Proposal(here.id, here.log.edited(unasked | asked, "", stamp))
            fields[DECISION] = {**decision, "made_on": frozen(round_.result(after))}
