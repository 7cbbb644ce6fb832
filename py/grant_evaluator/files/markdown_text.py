"""Users' text inside Markdown, where it must stay text in any viewer."""

import re
from collections.abc import Iterable, Sequence

from grant_evaluator.core import words

_ENTITY = re.compile(r"&(?=#?\w+;)")
_TAG = re.compile(r"<(?=[A-Za-z/!?])|<(?=[^\s<>]{1,100}@)")
_MARKS = re.compile(r"[\\`*_\[\]|#]")
_BLOCK_START = re.compile(r"^(\d*)([-+>~=.)])")
_LIST_ITEM = re.compile(r" *([-+*]|\d{1,9}[.)]) +")
# After any list marks: what would open a heading, a quotation or a fence, or underline a heading.
_FAKE_BLOCK = re.compile(r"^( *(?:(?:[-+*]|\d{1,9}[.)]) +)?)([#>]|`(?=``)|~(?=~~)|[-=](?=[-= ]*$))")
_NESTED_LIST = re.compile(r"^( *(?:[-+*]|\d{1,9}[.)]) +\d*)([-+*.)])(?= )")
_DEEPEST_INDENT = 12
# Rendering slows with the square of a paragraph's marks, so past this many they are plain text.
_MOST_EMPHASIS = 400
_EMPHASIS = re.compile(r"[*_`]")


def _entity(character: str) -> str:
    return f"&#{ord(character)};"


def _no_html(text: str) -> str:
    return _TAG.sub("&lt;", _ENTITY.sub("&amp;", text))


def inline(text: str) -> str:
    """Show text exactly as typed, on one line: in a heading, a sentence or a table cell."""
    escaped = _no_html(_MARKS.sub(r"\\\g<0>", words.one_line(text))).replace("~", _entity("~"))
    if (start := _BLOCK_START.match(escaped)) and bool(start[1]) == (start[2] in ".)"):
        rest = escaped[start.end() :]
        if not (start[1] and rest[:1].strip()):
            return start[1] + _entity(start[2]) + rest
    return escaped


def _calmed(paragraph: str) -> str:
    if len(_EMPHASIS.findall(paragraph)) <= _MOST_EMPHASIS:
        return paragraph
    return _EMPHASIS.sub(lambda mark: _entity(mark[0]), paragraph)


def note(text: str) -> str:
    """Keep a note's emphasis and lists; make its HTML, links, images and headings plain text."""
    defused = "\n\n".join(map(_calmed, _no_html(text).split("\n\n")))
    defused = defused.replace("](", "]" + _entity("(")).replace("]:", "]" + _entity(":"))
    lines: list[str] = []
    in_list = False
    for raw in defused.expandtabs(4).strip().splitlines():
        indent = min(len(raw) - len(raw.lstrip()), _DEEPEST_INDENT) if in_list else 0
        line = (" " * indent + raw.strip()).rstrip()
        for pattern in (_NESTED_LIST, _FAKE_BLOCK):
            line = pattern.sub(lambda found: found[1] + _entity(found[2]), line)
        is_item = bool(_LIST_ITEM.match(line))
        if lines and lines[-1] and line:
            # People expect a list to start, and a line to break, where they typed it.
            if is_item and not in_list:
                lines.append("")
            elif not is_item:
                lines[-1] += "  "
        in_list = is_item or (in_list and bool(line))
        lines.append(line)
    return "\n".join(lines)


def quoted(text: str) -> str:
    """Set a note off as a quotation, so that it cannot pass for the document's own words."""
    return "\n".join(f"> {line}" if line else ">" for line in note(text).split("\n"))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def numbered(items: Iterable[str]) -> str:
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], align: str = "") -> str:
    """Write a table of plain text. `align` has an "l" or an "r" for each column."""
    rule = ["--:" if side == "r" else ":--" for side in align.ljust(len(headings), "l")]
    lines = [[*map(inline, headings)], rule, *([*map(inline, row)] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(block for block in blocks if block) + "\n"
