"""Recognising a reviewer's packet, on its way out or coming back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, differences
from grant_evaluator.files import json_text
from grant_evaluator.files.new_round import is_untouched
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.panel.opening import opening
from grant_evaluator.files.panel.packet import Label
from grant_evaluator.files.panel.returning import returning
from grant_evaluator.files.panel.workbook_faults import with_faults
from grant_evaluator.files.panel.workbook_reading import read_workbook
from grant_evaluator.files.plan import Choices, Desk, Incoming, Plan, Seat, ask
from grant_evaluator.files.record_reading import Record, read_record
from grant_evaluator.files.sheets.grid import Book

_EMBEDDED = re.compile(rb'id="embedded-packet">("[^<]*)</script>')


@dataclass(frozen=True)
class PacketFile:
    name: str
    record: Record
    # An app file that is dropped here is an attachment that came back, not the page that is open.
    is_dropped_app: bool = False

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        packet = self.record.round
        label = Label.of(packet)
        if (self.is_dropped_app or not label.in_app) and (whole := desk.seat(packet.id)):
            return self._at_its_round(whole, desk, choices)
        plan = self._opened(desk)
        return self._astray(plan, desk, choices) if label.returned and plan.before is None else plan

    def _opened(self, desk: Desk) -> Plan:
        earlier = desk.seat(self.record.round.key)
        return opening(self.record.round, earlier.round if earlier else None, desk.stamp(self.name))

    def _at_its_round(self, whole: Seat, desk: Desk, choices: Choices) -> Plan:
        packet, stamp = self.record.round, desk.stamp(self.name)
        plan = returning(self.record, whole, stamp, choices)
        if whole.round.key != desk.round.key:
            notice = f"It is for another round, “{_name(whole.round.name)}”, and goes into that."
            plan = replace(plan, notices=[notice, *plan.notices])
        if Label.of(packet).returned or plan.after is not whole.round:
            return plan
        prompt = "This is the packet as it was sent, with no new work in it."
        options = {"leave": "Leave it", "open": "Open it apart, as its reviewer would see it"}
        question = ask(choices, "unused", prompt, options, "leave")
        if question.answer == "open":
            plan = self._opened(desk)
        advice = (
            "To send their work, a reviewer chooses “Download my reviews” or saves the workbook."
        )
        return replace(plan, questions=[replace(question, details=[advice])])

    def _astray(self, plan: Plan, desk: Desk, choices: Choices) -> Plan:
        """Explain reviews whose round is not here. Their own reviewer may be restoring them."""
        packet = self.record.round
        who = packet.reviewer_name(plan.me)
        prompt = (
            f"These are the reviews of {who} for another round, “{_name(packet.name)}”, which is "
            "not here."
        )
        options = {"open": f"I am {who}: open them, so that I can carry on"}
        default = "open" if is_untouched(desk.round) else None
        question = ask(choices, "astray", prompt, options, default)
        advice = "To merge them, import that round's backup first, and then this file again."
        return replace(plan, notices=[], questions=[replace(question, details=[advice])])


@dataclass(frozen=True)
class WorkbookFile:
    name: str
    record: Record
    notices: Sequence[str]
    problems: Sequence[Problem]

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        plan = PacketFile(self.name, self.record).plan(desk, choices)
        plan = replace(plan, notices=[*plan.notices, *self.notices])
        plan = with_faults(plan, self.name, self.problems, choices)
        if plan.before is None:
            return plan
        clashes: dict[str, dict[str, Value]] = {}
        for subject, field, _, _ in differences(plan.before, plan.after):
            if subject != SETTINGS and field in plan.after.log_of(subject).conflicts:
                value = self.record.round.log_of(subject).values.get(field)
                clashes.setdefault(subject, {})[field] = value
        if not clashes or self.record.round.rubric.scale != plan.after.rubric.scale:
            return plan
        cells = words.count(sum(map(len, clashes.values())), "cell")
        prompt = f"It differs from what is here in {cells}, and cannot show which came later."
        options = {"both": "Keep both, and choose one by one", "file": "This workbook is the later"}
        question = ask(choices, "later", prompt, options, "both")
        if question.answer == "file":
            plan = replace(plan, after=with_values(plan.after, clashes, desk.stamp(self.name)))
        return replace(plan, questions=[*plan.questions, question])


def _name(round_name: str) -> str:
    return words.clipped(round_name) or "Unnamed round"


def app_file(name: str, data: bytes) -> Incoming | None:
    """Read the packet out of a copy of the app. Its reviewer's work is never saved in there."""
    if not (found := _EMBEDDED.search(data)):
        return None
    document = json_text.parse(json_text.parse(found[1]).encode())
    record = read_record(document) if isinstance(document, dict) else None
    if record is None or record.round.packet_for is None:
        raise Problem("The packet inside this copy of the app is damaged.", "Ask for a new one.")
    return PacketFile(name, record, is_dropped_app=True)


def workbook_file(name: str, book: Book) -> Incoming | None:
    found = read_workbook(book)
    return WorkbookFile(name, *found) if found else None
