"""How the rubric in a reviewer's file differs from the round's."""

from grant_evaluator.core import words
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import DIMENSIONS, Rubric


def every_dimension(round_: Round) -> set[str]:
    """Return the ids of its dimensions, with the removed ones, which an undo can bring back."""
    prefix = f"{DIMENSIONS}/"
    return {field.removeprefix(prefix) for field in round_.log.by_field if field.startswith(prefix)}


def rubric_notices(theirs: Rubric, ours: Rubric) -> list[str]:
    said = []
    if theirs.scale != ours.scale:
        was, now = (
            f"{words.scale_text(s)} in steps of {words.short(s.step, 3)}"
            for s in (theirs.scale, ours.scale)
        )
        said.append(f"Its scores are {was}, and the round's are now {now}.")
    if added := [d.name for d in ours.dimensions if d.id not in theirs.by_id]:
        said.append(f"It does not ask about {words.listed(added)}, which they have still to score.")
    if removed := [d.name for d in theirs.dimensions if d.id not in ours.by_id]:
        said.append(f"Its scores on {words.listed(removed)} no longer count.")
    reworded = [
        d.name
        for d in ours.dimensions
        if (old := theirs.by_id.get(d.id)) and theirs.scale == ours.scale
        if (old.name, old.question, old.guides) != (d.name, d.question, d.guides)
    ]
    if reworded:
        said.append(f"They saw other wording for {words.listed(reworded)}; their scores stand.")
    if not said:
        return []
    return [" ".join(["It was made under an older rubric.", *said, "Send them a new packet."])]
