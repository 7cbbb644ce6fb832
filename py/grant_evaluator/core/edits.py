"""State as a set of immutable edits, merged by union."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

# Any JSON value; None clears a field. The record schema vouches for each field's shape.
Value: TypeAlias = Any
Values: TypeAlias = Mapping[str, Value]

ERASED = "erased"


class Stamp(NamedTuple):
    """Who made an edit, when (UTC, for display only) and why."""

    by: str
    at: str
    why: str = ""


def stamp_time(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Edit(NamedTuple):
    """One value given to one field. Edits that were made together share an id."""

    id: str
    field: str
    value: Value
    stamp: Stamp
    replaces: tuple[str, ...] = ()


TOMBSTONE = Edit(ERASED, ERASED, value=True, stamp=Stamp("", ""))


def path(*parts: str) -> str:
    """Name a field by its place in the exported record, escaped as in a JSON Pointer."""
    return "/".join(part.replace("~", "~0").replace("/", "~1") for part in parts)


def parts_of(field: str) -> list[str]:
    parts = field.split("/")
    if "~" in field:
        return [part.replace("~1", "/").replace("~0", "~") for part in parts]
    return parts


class Log:
    """Every edit of one proposal, or of a round's own settings. It never changes."""

    def __init__(self, edits: Iterable[Edit] = ()) -> None:
        self.edits = tuple(edits)

    @cached_property
    def by_field(self) -> dict[str, list[Edit]]:
        grouped: dict[str, list[Edit]] = {}
        for edit in self.edits:
            grouped.setdefault(edit.field, []).append(edit)
        return grouped

    def survivors(self, field: str) -> list[Edit]:
        """Return the edits of a field that nothing replaces."""
        return _survivors(self.by_field.get(field, []))

    def ancestors(self, edit: Edit) -> set[str]:
        """Return the id of every edit that this one replaces, directly or not."""
        parents: dict[str, set[str]] = {}
        for other in self.by_field[edit.field]:
            parents.setdefault(other.id, set()).update(other.replaces)
        found: set[str] = set()
        waiting = list(edit.replaces)
        while waiting:
            if (edit_id := waiting.pop()) not in found:
                found.add(edit_id)
                waiting.extend(parents.get(edit_id, ()))
        return found

    def latest(self, field: str) -> Edit | None:
        """Return the edit that gave a field its value, to show who and when."""
        return min(self.survivors(field), key=lambda edit: edit.stamp.at, default=None)

    @cached_property
    def _settled(self) -> tuple[dict[str, Value], dict[str, list[Edit]]]:
        values = {edit.field: edit.value for edit in self.edits}
        conflicts = {}
        if len(values) < len(self.edits):
            for field, edits in self.by_field.items():
                if len(edits) == 1:
                    continue
                rivals = _distinct(_survivors(edits))
                if len(rivals) > 1:
                    conflicts[field] = rivals
                    values[field] = self._last_common_value(field, rivals)
                else:
                    values[field] = rivals[0].value if rivals else None
        return {field: value for field, value in values.items() if value is not None}, conflicts

    def _last_common_value(self, field: str, rivals: list[Edit]) -> Value:
        common = set.intersection(*map(self.ancestors, rivals))
        last = _distinct(_survivors([edit for edit in self.by_field[field] if edit.id in common]))
        return last[0].value if last else None

    @cached_property
    def values(self) -> Values:
        """The fields that have a value. One in conflict keeps its last common value."""
        return self._settled[0]

    @cached_property
    def conflicts(self) -> Mapping[str, list[Edit]]:
        """The fields that were given different values by people who had not seen the other."""
        return self._settled[1]

    def under(self, group: str) -> Iterator[tuple[list[str], Value]]:
        """Yield the rest of the path, and the value, of each field in a group."""
        prefix = group + "/"
        for field, value in self.values.items():
            if field.startswith(prefix):
                yield parts_of(field[len(prefix) :]), value

    def edited(self, values: Values, edit_id: str, stamp: Stamp) -> "Log":
        """Give fields new values, replacing all that this log holds for them."""
        if ERASED in self.values:
            return self
        if values.get(ERASED):
            return Log([TOMBSTONE])
        new = [
            Edit(edit_id, field, value, stamp, tuple(sorted({e.id for e in self.survivors(field)})))
            for field, value in values.items()
            if value != self.values.get(field) or field in self.conflicts
        ]
        return Log([*self.edits, *new]) if new else self

    def union(self, other: "Log") -> "Log":
        """Merge two logs. Returns this very log when the other adds nothing."""
        if other is self or ERASED in self.by_field:
            return self
        if ERASED in other.by_field:
            return Log([TOMBSTONE])
        merged = {_identity(edit): edit for edit in self.edits}
        changed = False
        for edit in other.edits:
            identity = _identity(edit)
            twin = merged.get(identity)
            # One file imported on two machines gives twins that differ only in their stamp.
            if twin is None or edit.stamp < twin.stamp:
                merged[identity] = edit
                changed = True
        return Log(merged.values()) if changed else self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self.union(other) is self and other.union(self) is other

    def __hash__(self) -> int:
        return hash(frozenset(edit.id for edit in self.edits))


def _identity(edit: Edit) -> tuple[str, str, str, tuple[str, ...]]:
    # The value counts, so that an edit altered by hand shows as a conflict and is not dropped.
    return edit.id, edit.field, _comparable(edit.value), edit.replaces


def _comparable(value: Value) -> str:
    """Return the same text for equal values, whatever a JSON tool did to key order or to 3.0."""
    if isinstance(value, dict):
        return repr(sorted((key, _comparable(item)) for key, item in value.items()))
    if isinstance(value, list):
        return repr([_comparable(item) for item in value])
    return repr(int(value) if isinstance(value, float) and value.is_integer() else value)


def _survivors(edits: list[Edit]) -> list[Edit]:
    replaced = {edit_id for edit in edits for edit_id in edit.replaces}
    return [edit for edit in edits if edit.id not in replaced]


def _distinct(edits: list[Edit]) -> list[Edit]:
    """Keep one edit for each value, in an order that does not depend on how they arrived."""
    if len(edits) == 1:
        return edits
    ordered = sorted(edits, key=lambda edit: (edit.stamp.at, _identity(edit)))
    return list({_comparable(edit.value): edit for edit in ordered}.values())
