"""Reading an export from Charitology's Grant Evaluator."""

from grant_evaluator.core.edits import Stamp, Value, Values
from grant_evaluator.core.review import UNKNOWN, note_field, score_field
from grant_evaluator.core.round import SETTINGS, reviewer_field
from grant_evaluator.core.rubric import weight_field
from grant_evaluator.files import schema
from grant_evaluator.files.new_round import new_round
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.record_import import RecordFile
from grant_evaluator.files.record_reading import Record
from grant_evaluator.files.rubric_file import require_a_weight

TOOL = "Charitology Grant Evaluator"
REVIEWER = "charitology"
NOTICE = "Results are worked out again from the scores, under this app's guides."


def read_export(name: str, document: Values) -> RecordFile:
    schema.check(document, "charitology")
    entries = document["proposals"] if "proposals" in document else [document["proposal"]]
    at = document.get("exportedAt", "")
    weights = document.get("weights", {})
    settings = {reviewer_field(REVIEWER): ""} | {weight_field(i): w for i, w in weights.items()}
    changes = {SETTINGS: settings}
    for position, entry in enumerate(entries, 1):
        proposal_id = derived_id(TOOL, entry.get("id") or entry.get("name"))
        while proposal_id in changes:
            proposal_id = derived_id(proposal_id)
        changes[proposal_id] = {"position": position, **_fields(entry)}
    # Each export is its own round, so that the import asks where it should go.
    empty = new_round(derived_id(document), REVIEWER, at)
    round_ = with_values(empty, changes, Stamp(REVIEWER, at, f"Imported from {name}"))
    require_a_weight((weights.get(i, 1) for i in round_.rubric.by_id), "weights")
    return RecordFile(name, Record(round_, has_history=False), [NOTICE])


def _fields(entry: Values) -> dict[str, Value]:
    scores = {
        score_field(REVIEWER, i): UNKNOWN.value if score is None else score
        for i, score in entry.get("scores", {}).items()
    }
    notes = {note_field(REVIEWER, i): text for i, text in entry.get("notes", {}).items() if text}
    return {"title": entry.get("name", ""), **scores, **notes}
