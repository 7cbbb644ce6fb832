"""The one place where HTML is marked as safe."""

import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, ParamSpec, cast

from htpy import Node, fragment
from markupsafe import Markup

from grant_evaluator.files import markdown_text

if TYPE_CHECKING:
    from markdown import Markdown

_Arguments = ParamSpec("_Arguments")

# With these gone, Markdown can only format: nothing in it links, loads or runs.
_LIVE_PATTERNS = (
    *("html", "reference", "short_reference", "link", "autolink", "automail"),
    *("image_link", "image_reference", "short_image_ref"),
)
_HEADING = re.compile(r"(?<=<h)\d(?=>)|(?<=</h)\d(?=>)")
# Users' text cannot hold these, because its "<" is always escaped.
REGION = re.compile(r"<!--region ([\w.-]+)-->(.*?)<!--/region-->", re.DOTALL)


@cache
def _renderer() -> "Markdown":
    from markdown import Markdown  # Slow to import, and not needed to start.

    renderer = Markdown(extensions=["markdown.extensions.tables", "markdown.extensions.sane_lists"])
    renderer.preprocessors.deregister("html_block")
    renderer.parser.blockprocessors.deregister("reference")
    for name in _LIVE_PATTERNS:
        renderer.inlinePatterns.deregister(name)
    return renderer


def rendered(text: str, *, headings_down: int = 0) -> Markup:
    """Render Markdown that files/ wrote, in which users' text has been defused."""
    html = _renderer().reset().convert(text)
    return Markup(_HEADING.sub(lambda level: str(min(int(level[0]) + headings_down, 6)), html))


@lru_cache(maxsize=256)
def note(text: str) -> Markup:
    """Render what a user wrote, just as a memo shows it."""
    return rendered(markdown_text.note(text))


def drawn(node: Node) -> Markup:
    """Turn nodes into text now. Deep in a page, one piece of text is far quicker than many."""
    return Markup(fragment[node])


def remembered(draw: Callable[_Arguments, Node]) -> Callable[_Arguments, Node]:
    """Draw a part once for the same arguments, which must be hashable and all that it uses."""

    @lru_cache(maxsize=512)
    def once(*arguments: Hashable, **named: Hashable) -> Node:
        return drawn(cast("Callable[..., Node]", draw)(*arguments, **named))

    return cast("Callable[_Arguments, Node]", once)


def region(element_id: str, element: Node) -> Node:
    """Mark an element that is redrawn alone when only it has changed. Regions do not nest."""
    return [Markup("<!--region {}-->").format(element_id), element, Markup("<!--/region-->")]
