"""Making a reviewer's packet, from a list of what may go in it."""

from typing import NamedTuple

from grant_evaluator.core import rubric
from grant_evaluator.core.edits import ERASED, Log, Stamp, Value, Values
from grant_evaluator.core.look_back.guesses import ASK_YEAR, END_YEAR, FORECASTS, forecasts_are_on
from grant_evaluator.core.panel.roster import listed_in, workloads
from grant_evaluator.core.proposal import EXAMPLE, POSITION, Proposal
from grant_evaluator.core.review import assigned_field
from grant_evaluator.core.round import PACKET, SETTINGS, Round, reviewer_field
from grant_evaluator.files.merging import IMPORT_UNDONE
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.panel.merging import CAME_AGAIN
from grant_evaluator.files.panel.own_edits import own_log, standing_edits
from grant_evaluator.files.rescaling import CONVERTED

SHARED_COLUMNS = "panel/shared_columns"
WITHHELD = "panel/withheld"
# Sent unless the officer withholds them.
OPTIONAL_DETAILS = {"applicant": "Applicant", "amount": "Amount asked", "summary": "Summary"}
DETAILS = (
    *(POSITION, "identifier", "title", "currency", EXAMPLE, ASK_YEAR),
    *(*OPTIONAL_DETAILS, "application"),
)

_WORDING = ("name", "short", "question", "guards_against", "remark", "ask", "floor", "guides")
# Deleting for good takes edits away, so it must count for more than it could take.
_ERASURE = 10**9


class Label(NamedTuple):
    """What a packet says about itself."""

    reviewer: str
    # Grows with every change to the round, whatever the clock says.
    edition: int
    made: str
    # True from the moment that it is opened, so that any download of it is on its way back.
    returned: bool = False
    # Inside a copy of the app, which opens it even on the officer's own computer.
    in_app: bool = False

    @classmethod
    def of(cls, packet: Round) -> "Label":
        value = packet.log.values[PACKET]
        edition = value.get("edition")
        return cls(
            value["reviewer"],
            int(edition or 0),
            str(value.get("made", "")),
            bool(value.get("returned")),
            bool(value.get("in_app")),
        )

    def follows(self, other: "Label") -> bool:
        # A round restored from an old backup has fewer edits, and only the clock can tell.
        return self.edition > other.edition or self.made > other.made


def packet_for(round_: Round, reviewer: str, at: str, *, in_app: bool = False) -> Round:
    """Build it anew, with present values only: no history of the round goes with it."""
    erased = sum(ERASED in proposal.log.by_field for proposal in round_.on_record.values())
    label = Label(reviewer, erased * _ERASURE + round_.edit_count, at, in_app=in_app)
    proposals = workloads(round_)[reviewer].assigned
    sent = {p.id: {**details_sent(round_, p), assigned_field(reviewer): True} for p in proposals}
    settings = {**_settings(round_, reviewer), PACKET: label._asdict()}
    packet = with_values(Round(round_.id), {SETTINGS: settings, **sent}, Stamp("", at))
    return packet.merged({p.id: _own_work(round_, p, reviewer) for p in proposals})


def _settings(round_: Round, reviewer: str) -> dict[str, Value]:
    values, dimensions = round_.log.values, round_.rubric.by_id
    settings = {
        "name": round_.name or None,
        "currency": round_.currency,
        reviewer_field(reviewer): round_.reviewers.get(reviewer, ""),
        rubric.NAME: round_.rubric.name,
        rubric.SCALE: round_.rubric.scale.value,
        rubric.ORDER: list(dimensions),
    }
    for i in dimensions:
        wording = values[rubric.dimension_field(i)]
        settings[rubric.dimension_field(i)] = {n: wording[n] for n in _WORDING if n in wording}
        settings[rubric.weight_field(i)] = values.get(rubric.weight_field(i), 1)
    if forecasts_are_on(round_):
        settings |= {field: values.get(field) for field in (FORECASTS, END_YEAR)}
    return settings


def details_sent(round_: Round, proposal: Proposal) -> Values:
    """Return all that a reviewer is told about a proposal."""
    values = proposal.log.values
    withheld = OPTIONAL_DETAILS.keys() & listed_in(round_, WITHHELD)
    shared = listed_in(round_, SHARED_COLUMNS)
    application = [
        {"heading": entry["heading"], "text": entry["text"]}
        for entry in values.get("application", [])
        if entry["heading"] in shared and not entry.get("by_reviewer")
    ]
    details = {field: values.get(field) for field in DETAILS if field not in withheld}
    details |= {POSITION: values.get(POSITION, 0), "application": application or None}
    return {field: value for field, value in details.items() if value is not None}


def columns(round_: Round) -> dict[str, bool]:
    """Return the applications' headings, each with whether it may be sent."""
    found: dict[str, bool] = {}
    for proposal in round_.in_the_running:
        for entry in proposal.log.values.get("application", []):
            found[entry["heading"]] = found.get(entry["heading"]) or not entry.get("by_reviewer")
    return found


def _own_work(round_: Round, proposal: Proposal, reviewer: str) -> Log:
    """Keep the ids that let it merge with their copy, and nothing of who else touched it."""
    log = own_log(proposal.log, reviewer, round_.rubric.by_id, round_)

    def bare(stamp: Stamp) -> Stamp:
        why = stamp.why if stamp.why in {CAME_AGAIN, CONVERTED} else ""
        return Stamp(reviewer if stamp.by == reviewer else "", stamp.at, why)

    return Log(
        edit._replace(stamp=bare(edit.stamp))
        for field in log.by_field
        for edit in standing_edits(log, field)
        # An import that the officer undid must not wipe the reviewer's own copy.
        if edit.stamp.why != IMPORT_UNDONE
    )
