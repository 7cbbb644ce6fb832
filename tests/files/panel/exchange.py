"""Passing files between an officer and reviewers, through the importer."""

from grant_evaluator.files.panel.packet import packet_for
from grant_evaluator.files.plan import Desk
from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from tests.made_up import AT, ME, changed, empty_round

A, B = "rev-a", "rev-b"


def plan_of(data, round_, name="file.json", **choices):
    (file,) = read(name, data)
    return file.plan(Desk(round_, round_.packet_for or ME, AT), choices)


def taken(round_, *files, name="file.json", **choices):
    for data in files:
        plan = plan_of(data, round_, name, **choices)
        assert not plan.obstacles
        round_ = plan.after
    return round_


def sent(round_, reviewer=A, at=AT):
    return record_json(packet_for(round_, reviewer, at), at)


def fresh_browser():
    blank = empty_round()
    return type(blank)("elsewhere", blank.log)


def opened(round_, reviewer=A):
    return taken(fresh_browser(), sent(round_, reviewer))


def wrote(packet, proposal_id, field, value, at=AT):
    """Edit a field of one's own review, such as "scores/depth"."""
    me = packet.packet_for
    return changed(packet, {proposal_id: {f"reviews/{me}/{field}": value}}, by=me, at=at)


def back(packet):
    return record_json(packet, AT)


def state(round_):
    """Return all that anyone can see: values, and the rivals in each conflict."""
    return {
        subject: (log.values, {f: {e.value for e in rivals} for f, rivals in log.conflicts.items()})
        for subject, log in round_.logs.items()
    }
