"""Opening a packet as its reviewer, over any earlier one and the work done on that."""

from grant_evaluator.core import words
from grant_evaluator.core.edits import Stamp, Value
from grant_evaluator.core.panel.roster import is_started
from grant_evaluator.core.proposal import DELETED
from grant_evaluator.core.review import assigned_field
from grant_evaluator.core.round import PACKET, SETTINGS, Changes, Round, differences, touched
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.panel.merging import joined
from grant_evaluator.files.panel.own_edits import own_log
from grant_evaluator.files.panel.packet import DETAILS, Label
from grant_evaluator.files.panel.rubrics import every_dimension
from grant_evaluator.files.plan import Plan
from grant_evaluator.files.rescaling import Rescaling


def opening(packet: Round, before: Round | None, stamp: Stamp) -> Plan:
    label = Label.of(packet)
    is_latest = before is None or label.follows(Label.of(before))
    here = before or Round(packet.id)
    dimensions = every_dimension(packet) | every_dimension(here)
    work = {
        i: own_log(proposal.log, label.reviewer, dimensions, packet)
        for i, proposal in packet.on_record.items()
    }
    stamp = stamp._replace(by=label.reviewer)
    if is_latest:
        rescaling = Rescaling(here.rubric.scale, packet.rubric.scale)
        carried = {
            i: rescaling.of(p.log, packet.log_of(i), stamp) for i, p in here.on_record.items()
        }
        sent = Stamp("", stamp.at, "Sent in a packet")
        here = with_values(here.with_logs(carried), _as_sent(packet, here), sent)
    else:
        rescaling = Rescaling(packet.rubric.scale, here.rubric.scale)
        work = {i: rescaling.of(log, here.log_of(i), stamp) for i, log in work.items()}
    after = joined(here, {i: log for i, log in work.items() if log.edits}, stamp)
    if before is not None and _is_only_relabelled(before, after):
        # Keeping the new label would count as a change, and ask them to send their reviews again.
        after = before
    notices = _notices(before, after, is_older=not is_latest and Label.of(here).follows(label))
    return Plan(before, after, label.reviewer, notices, landing=("packet",))


def _as_sent(packet: Round, here: Round) -> Changes:
    """Return what the officer sent. It replaces what they sent before, so nothing conflicts."""
    label = Label.of(packet)._replace(returned=True, in_app=False)
    settings = {**dict.fromkeys(here.log.values), **packet.log.values, PACKET: label._asdict()}
    changes: dict[str, dict[str, Value]] = {p.id: {DELETED: True} for p in here.proposals}
    fields = (*DETAILS, DELETED, assigned_field(label.reviewer))
    for proposal in packet.with_deleted:
        changes[proposal.id] = {field: proposal.log.values.get(field) for field in fields}
    return {SETTINGS: settings, **changes}


def _is_only_relabelled(before: Round, after: Round) -> bool:
    fields = {field for _, field, _, _ in differences(before, after)}
    return touched(before, after) == [SETTINGS] and fields == {PACKET}


def _notices(before: Round | None, after: Round, *, is_older: bool) -> list[str]:
    reviewer = Label.of(after).reviewer
    name = after.reviewer_name(reviewer)
    if before is None:
        return [f"This is a packet for {name}. It opens apart from anything else in this browser."]
    if is_older:
        return ["You have a later packet already, so your list and the rubric stay as they are."]
    if after is before:
        return ["You have this packet already. Your list and your work stay as they are."]
    notices = [f"It joins the packet for {name} that is here. The work done on that is kept."]
    gone = [p for p in before.proposals if after.proposal(p.id) is None]
    if begun := [words.quoted(p.title) for p in gone if is_started(p.review(reviewer))]:
        notices.append(
            f"No longer on your list: {words.listed(begun)}. What you wrote still goes back with "
            "your reviews."
        )
    if before.rubric.scale != after.rubric.scale:
        scale = words.scale_text(after.rubric.scale)
        notices.append(f"Scores are now {scale}. Yours are carried over: please check them.")
    return notices
