"""Taking a returned file into its round. Only that reviewer's reviews come in."""

from collections.abc import Iterable, Iterator, Mapping

from grant_evaluator.core import words
from grant_evaluator.core.edits import Log, Stamp
from grant_evaluator.core.panel.roster import is_started, workloads
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import interest_field
from grant_evaluator.core.round import SETTINGS, Round, differences, reviewer_field
from grant_evaluator.core.rubric_change import CONVERSIONS
from grant_evaluator.files.overlay import overlay, with_values
from grant_evaluator.files.panel.merging import joined
from grant_evaluator.files.panel.own_edits import own_log, standing_edits
from grant_evaluator.files.panel.packet import Label
from grant_evaluator.files.panel.rubrics import every_dimension, rubric_notices
from grant_evaluator.files.plan import Choices, Plan, Question, Seat, ask
from grant_evaluator.files.record_reading import BY_HAND, Record
from grant_evaluator.files.rescaling import Rescaling


def returning(record: Record, seat: Seat, stamp: Stamp, choices: Choices) -> Plan:
    packet, before = record.round, seat.round
    reviewer = Label.of(packet).reviewer
    here, questions = _with_reviewer(before, packet, stamp, choices)
    logs = _reviews(packet, here)
    if packet.rubric.scale != here.rubric.scale:
        prompt = "The scale has changed. What should happen to the new scores in this file?"
        questions.append(ask(choices, "scores", prompt, CONVERSIONS, "convert"))
        in_proportion = questions[-1].answer == "convert"
        rescaling = Rescaling(packet.rubric.scale, here.rubric.scale, in_proportion)
        signed = stamp._replace(by=reviewer)
        logs = {i: rescaling.of(log, here.log_of(i), signed) for i, log in logs.items()}
    if record.has_history:
        after = joined(here, logs, stamp)
    else:
        after, asked = overlay(here, {i: log.values for i, log in logs.items()}, stamp, choices)
        questions += asked
    notices = [
        *_progress(packet, after),
        *rubric_notices(packet.rubric, here.rubric),
        *_remarks(packet, before, after, logs),
    ]
    return Plan(before, after, seat.me, notices, questions, landing=("panel", "progress"))


def _with_reviewer(
    here: Round, packet: Round, stamp: Stamp, choices: Choices
) -> tuple[Round, list[Question]]:
    reviewer = Label.of(packet).reviewer
    if reviewer in here.reviewers:
        return here, []
    prompt = f"{packet.reviewer_name(reviewer)} is not on this round's panel."
    question = ask(choices, "stranger", prompt, {"add": "Add them, and take their reviews"})
    name = {reviewer_field(reviewer): packet.reviewers.get(reviewer, "")}
    return with_values(here, {SETTINGS: name}, stamp), [question]


def _reviews(packet: Round, here: Round) -> dict[str, Log]:
    reviewer, dimensions = Label.of(packet).reviewer, every_dimension(here)
    interest = interest_field(reviewer)
    logs = {}
    for proposal_id, proposal in packet.on_record.items():
        if proposal_id not in here.on_record or not here.on_record[proposal_id].exists:
            continue
        own = own_log(proposal.log, reviewer, dimensions, here)
        # A file can declare a conflict of interest, and only the officer can lift one.
        edits = [edit for edit in own.edits if edit.field != interest]
        edits += [edit for edit in standing_edits(own, interest) if edit.value is not None]
        if edits:
            logs[proposal_id] = Log(e._replace(stamp=e.stamp._replace(by=reviewer)) for e in edits)
    return logs


def _progress(packet: Round, round_: Round) -> Iterator[str]:
    reviewer = Label.of(packet).reviewer
    load = workloads(round_)[reviewer]
    yield (
        f"From {round_.reviewer_name(reviewer)}. With it, they have finished {load.finished:,} of "
        f"{words.count(len(load.assigned), 'review')}."
    )
    if unsent := [proposal for proposal in load.owed if packet.proposal(proposal.id) is None]:
        yield f"Assigned since this packet was made: {_titles(unsent)}. They need a newer one."


def _titles(proposals: Iterable[Proposal]) -> str:
    return words.listed([words.quoted(proposal.title) for proposal in proposals])


def _remarks(packet: Round, before: Round, after: Round, logs: Mapping[str, Log]) -> Iterator[str]:
    reviewer = Label.of(packet).reviewer
    changed = dict.fromkeys(s for s, *_ in differences(before, after) if s != SETTINGS)
    news = [after.on_record[subject] for subject in changed]
    barred = [p for p in news if not p.review(reviewer).counts]
    for proposal in barred:
        if before.on_record[proposal.id].review(reviewer).counts:
            reason = words.clipped(proposal.review(reviewer).interest or "no reason given", 200)
            yield (
                f"They declare a conflict of interest in {_titles([proposal])} ({reason}). Their "
                "scores there count nowhere, and later packets leave it out."
            )
    standing = [
        ours
        for theirs in packet.proposals
        if (ours := after.proposal(theirs.id)) and not ours.review(reviewer).counts
        if theirs.review(reviewer).counts
    ]
    if standing:
        yield (
            f"Their conflict of interest in {_titles(standing)} stands, though this file does not "
            "show it. Only you can lift it, under Panel, Reviewers."
        )
    if unasked := [p for p in news if not p.review(reviewer).assigned and p not in barred]:
        yield f"They are not assigned to {_titles(unasked)}. Their review still counts."
    if decided := [p for p in news if p.decision]:
        yield f"It changes reviews of {_titles(decided)}, already decided. The decision stands."
    gone = [p for p in packet.proposals if p.id not in logs and is_started(p.review(reviewer))]
    if gone:
        yield f"Left out, because this round no longer has it: {_titles(gone)}."
    if _has_other_changes(packet, reviewer):
        yield "Other things were changed in the file. Only this reviewer's own reviews are taken."


def _has_other_changes(packet: Round, reviewer: str) -> bool:
    own = (f"reviews/{reviewer}/", f"guesses/{reviewer}/")
    return packet.has_panel or any(
        edit.stamp.why == BY_HAND and not edit.field.startswith(own)
        for log in packet.logs.values()
        for edit in log.edits
    )
