"""The XML parts inside a workbook, streamed within the limits."""

import io
import posixpath
import zipfile
from collections.abc import Callable
from typing import TypeAlias
from xml.parsers import expat

from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.sheets.grid import check_extent, too_long

Attributes: TypeAlias = dict[str, str]

_CHUNK = 1 << 16
# Real sheets pack about 10 to 1, and sheets of empty formatted cells under 100 to 1.
_MOST_PACKED = 300
_SMALL = 5_000_000
_MOST_ELEMENTS = 300_000
# Depth is only estimated, a chunk at a time.
_DEEPEST = 20_000
_SMALLER = "Copy the cells that you need into a new workbook, or save the sheet as CSV."


class Parts:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {
            entry.filename.replace("\\", "/").lstrip("/").lower(): entry
            for entry in self._archive.infolist()
        }
        self._unpacked = self._tags = 0

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._entries

    def stream(
        self,
        path: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Call back for each tag of a part. A tag's name may carry a namespace prefix."""
        entry = self._entries[path.lower()]
        self._check_size(entry)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        since_tag = depth = 0
        with self._archive.open(entry) as part:
            while chunk := part.read(_CHUNK):
                tags = chunk.count(b"<")
                since_tag = 0 if tags else since_tag + len(chunk)
                if since_tag > 10 * limits.TEXT_LENGTH:
                    raise too_long()
                depth += tags - 2 * chunk.count(b"</") - chunk.count(b"/>")
                if depth > _DEEPEST:
                    raise ValueError("nested too deeply")
                self._tags += tags
                check_extent(0, 0, self._tags // 4)
                parser.Parse(chunk, False)
            parser.Parse(b"", True)

    def elements(self, path: str) -> list[tuple[str, Attributes]]:
        """List the tags of a small part, without namespace prefixes."""
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            found.append((local(tag), {local(key): value for key, value in attributes.items()}))
            if len(found) > _MOST_ELEMENTS:
                raise Problem("The workbook has too many styles or names.", _SMALLER)

        self.stream(path, start)
        return found

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """Return the kind and the path of each part that a part points to, by the link's id."""
        folder, name = posixpath.split(path)
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for tag, link in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    def _check_size(self, entry: zipfile.ZipInfo) -> None:
        # zipfile stops at the declared size, so an entry that understates it gains nothing.
        self._unpacked += entry.file_size
        if self._unpacked > limits.UNPACKED_BYTES:
            cause = f"Unpacked, it is over the limit of {limits.UNPACKED_BYTES // 10**6} MB."
            raise Problem(cause, _SMALLER)
        if entry.file_size > max(_SMALL, _MOST_PACKED * entry.compress_size):
            raise Problem("It unpacks to far more than a real workbook of its size.", _SMALLER)


def local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_doctype(*_: object) -> None:
    # No spreadsheet writes one, and its entities can grow without bound.
    raise ValueError("DOCTYPE")
