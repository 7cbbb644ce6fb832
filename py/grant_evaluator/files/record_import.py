"""Planning where a record goes: into its own round, into the open one, or beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grant_evaluator.core import rubric
from grant_evaluator.core.edits import Edit, Log, Stamp, Value
from grant_evaluator.core.proposal import POSITION
from grant_evaluator.core.round import SETTINGS, Round, reviewer_field
from grant_evaluator.files.merging import merged_copies, other_scale
from grant_evaluator.files.new_round import is_untouched
from grant_evaluator.files.overlay import overlay, with_values
from grant_evaluator.files.plan import Choices, Desk, Plan, Question, Seat, ask
from grant_evaluator.files.record_reading import Record

WHERE, HERE, APART = "where", "here", "apart"
WHO, SOMEONE_ELSE = "who", "+"


@dataclass(frozen=True)
class RecordFile:
    name: str
    record: Record
    notices: Sequence[str] = ()

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        plan = self._placed(desk, choices)
        return replace(plan, notices=[*self.notices, *plan.notices])

    def _placed(self, desk: Desk, choices: Choices) -> Plan:
        theirs, here = self.record.round, desk.round
        if seat := desk.seat(theirs.key):
            return self._merged(theirs, seat, desk.stamp(self.name), choices)
        if is_untouched(here) or here.packet_for:
            return self._apart(desk, choices)
        if not theirs.rubric.scores_like(here.rubric):
            notice = "It has another rubric, so it opens as a round of its own. Yours is kept."
            return replace(self._apart(desk, choices), notices=[notice])
        options = {HERE: "Add its proposals to the ones here", APART: "Keep it as a separate round"}
        where = ask(choices, WHERE, "Where should it go?", options, APART if theirs.name else HERE)
        plan = self._joined(desk, choices) if where.answer == HERE else self._apart(desk, choices)
        return replace(plan, questions=[where, *plan.questions])

    def _apart(self, desk: Desk, choices: Choices) -> Plan:
        theirs = self.record.round
        who = _who(theirs, choices, default=theirs.founder)
        is_obvious = not theirs.reviewers or (is_untouched(desk.round) and not theirs.has_panel)
        me = who.answer if who.answer and who.answer != SOMEONE_ELSE else desk.me
        if me not in theirs.reviewers:
            theirs = with_values(
                theirs, {SETTINGS: {reviewer_field(me): ""}}, desk.stamp(self.name)
            )
        return Plan(None, theirs, me, questions=[] if is_obvious else [who])

    def _joined(self, desk: Desk, choices: Choices) -> Plan:
        """Bring another round's proposals into the open round, which keeps its own settings."""
        theirs, here, stamp = self.record.round, desk.round, desk.stamp(self.name)
        questions = []
        if alias := _known_as_me(theirs, here, desk.me):
            theirs = _as_reviewer(theirs, alias, desk.me)
        elif theirs.reviewers.keys() - here.reviewers.keys() and desk.me not in theirs.reviewers:
            who = _who(theirs, choices, SOMEONE_ELSE if theirs.has_panel else theirs.founder)
            questions.append(who)
            if who.answer and who.answer != SOMEONE_ELSE:
                theirs = _as_reviewer(theirs, who.answer, desk.me)
        settings = {
            field: value
            for field, value in theirs.log.values.items()
            if field not in here.log.values and field not in {"currency", "budget"}
        }
        if _weights(theirs) != _weights(here):
            options = {"keep": "Keep the weights here", "file": "Use the file's weights"}
            default = "file" if here.rubric.has_equal_weights else "keep"
            questions.append(ask(choices, "weights", "The weights differ.", options, default))
            settings |= _weights(theirs) if questions[-1].answer == "file" else {}
        proposals_only = Round(here.id, here.log, theirs.on_record)
        plan = self._merged(proposals_only, Seat(here, desk.me), stamp, choices)
        # An amount keeps its currency, whatever this round's is.
        currencies = {
            p.id: {"currency": theirs.currency_of(p)}
            for p in theirs.proposals
            if p.ask is not None and theirs.currency != here.currency and p.id not in here.on_record
        }
        after = with_values(plan.after, {SETTINGS: settings, **currencies}, stamp)
        return replace(plan, after=after, questions=[*questions, *plan.questions])

    def _merged(self, theirs: Round, seat: Seat, stamp: Stamp, choices: Choices) -> Plan:
        here = seat.round
        if self.record.has_history:
            after, notices = merged_copies(here, theirs, stamp)
            return Plan(here, after, seat.me, notices)
        if theirs.rubric.scale != here.rubric.scale:
            raise other_scale(theirs)
        changes = {subject: dict(log.values) for subject, log in theirs.logs.items()}
        for number, proposal in enumerate(theirs.proposals):
            place = here.log_of(proposal.id).values.get(POSITION, here.next_position + number)
            changes[proposal.id][POSITION] = place
        after, questions = overlay(here, changes, stamp, choices)
        return Plan(here, after, seat.me, questions=questions)


def _weights(round_: Round) -> dict[str, Value]:
    fields = map(rubric.weight_field, round_.rubric.by_id)
    return {field: round_.log.values.get(field, 1) for field in fields}


def _who(theirs: Round, choices: Choices, default: str | None) -> Question:
    unnamed = "The person who made this file" if theirs.has_panel else "These are my own scores"
    options = {reviewer: name or unnamed for reviewer, name in theirs.reviewers.items()}
    options[SOMEONE_ELSE] = "Someone else: keep my scores apart from theirs"
    return ask(choices, WHO, "Which reviewer are you?", options, default or SOMEONE_ELSE)


def _known_as_me(theirs: Round, here: Round, me: str) -> str | None:
    """Find the reviewer whose edits an earlier import put under the user's own name."""
    for proposal in theirs.on_record.values():
        mine = here.log_of(proposal.id).by_field
        for edit in proposal.log.edits if mine else ():
            match edit.field.split("/", 2):
                case ["reviews", reviewer, rest] if reviewer not in here.reviewers:
                    if any(e.id == edit.id for e in mine.get(f"reviews/{me}/{rest}", ())):
                        return reviewer
    return None


def _as_reviewer(round_: Round, old: str, new: str) -> Round:
    """Put one reviewer's edits under another id, so that one person is not a panel of two."""

    def renamed(edit: Edit) -> Edit:
        parts = edit.field.split("/")
        if parts[0] in {"reviews", "reviewers"} and parts[1:2] == [old]:
            parts[1] = new
        stamp = edit.stamp._replace(by=new) if edit.stamp.by == old else edit.stamp
        return edit._replace(field="/".join(parts), stamp=stamp)

    logs = {subject: Log(map(renamed, log.edits)) for subject, log in round_.logs.items()}
    return Round(round_.id).with_logs(logs)
