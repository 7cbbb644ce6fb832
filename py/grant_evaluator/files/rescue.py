"""Reading a rescue file: the browser's stored text, downloaded as it was."""

from grant_evaluator.core import words
from grant_evaluator.core.edits import Log, Stamp, Values
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round, id_in
from grant_evaluator.files import schema, stored
from grant_evaluator.files.drafts import SET_TEXT, draft_of
from grant_evaluator.files.new_round import is_untouched, mended
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.record_fields import check_field
from grant_evaluator.files.record_import import RecordFile
from grant_evaluator.files.record_reading import Record, checked_logs

FORMAT = "grant-evaluator-rescue"


def read_rescue(name: str, document: Values) -> list[RecordFile]:
    """Return each round that the browser held, with what was being typed at the time."""
    storage = document.get("storage")
    if not isinstance(storage, dict) or not all(isinstance(t, str) for t in storage.values()):
        raise schema.fault("It must hold the stored text by key.", "storage")
    logs: dict[str, dict[str, Log]] = {}
    damaged = 0
    for key, text in storage.items():
        if (address := stored.address_of(key)) is None:
            continue
        if stored.is_newer(text):
            cause = "It was stored by a newer Grant Evaluator."
            raise Problem(cause, "Open it with the newest version of the app.")
        try:
            schema.check(id_in(address.round_key), "record", "id")
            logs.setdefault(address.round_key, {}).update(_read(address.subject, text))
        except (stored.DamagedError, Problem):
            damaged += 1
    notices = [f"{words.count(damaged, 'damaged item')} in it cannot be read."] if damaged else []
    files = [_file(name, key, found, storage, notices) for key, found in logs.items() if found]
    if worth_having := [file for file in files if not is_untouched(file.record.round)]:
        return worth_having
    raise Problem("It holds no proposals that can be read.", "Import your latest backup instead.")


def _read(subject: str, text: str) -> dict[str, Log]:
    batches = stored.unpacked_batches(text)
    if not isinstance(batches, list) or not all(isinstance(batch, dict) for batch in batches):
        raise stored.DamagedError
    return checked_logs([{**batch, "proposal": subject} if subject else batch for batch in batches])


def _file(
    name: str, key: str, logs: dict[str, Log], storage: dict[str, str], notices: list[str]
) -> RecordFile:
    stamp = Stamp("", "", "Rescued")
    round_ = mended(Round(id_in(key)).with_logs(logs))
    notices = [*notices]
    for draft_key, text in storage.items():
        draft = draft_of(text) if draft_key.startswith(f"{stored.DRAFTS}{key}:") else None
        if draft is None:
            continue
        match draft.call:
            case [action, subject, field] if action == SET_TEXT and _fits(
                logs, subject, field, draft.text
            ):
                round_ = with_values(round_, {subject: {field: draft.text}}, stamp)
            case _ if draft.text:
                notices.append(f"This was typed and not yet saved, so enter it again: {draft.text}")
    return RecordFile(name, Record(round_, has_history=True), notices)


def _fits(logs: dict[str, Log], subject: str, field: str, text: str) -> bool:
    try:
        check_field(field, text, of_proposal=bool(subject))
    except Problem:
        return False
    return subject in logs
