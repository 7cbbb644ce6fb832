"""Files that are picked, dropped or pasted."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from grant_evaluator.browser.crossing import Js, in_background
from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.download import Download

if TYPE_CHECKING:
    from grant_evaluator.browser.page import LivePage

_IMPORT = ("importing.open_files",)
_UNREADABLE = "The browser could not read it.", "Save it to your computer, and choose it again."


def picked(page: "LivePage", file_input: Js) -> None:
    call = file_input.getAttribute("data-files")
    _open(page, list(file_input.files), json.loads(call) if call else _IMPORT)
    # Or choosing the same file again would not be a change.
    file_input.value = ""


def dragged_over(_: "LivePage", event: Js) -> None:
    if event.dataTransfer.types.includes("Files"):
        event.preventDefault()


def dropped(page: "LivePage", event: Js) -> None:
    if files := list(event.dataTransfer.files):
        event.preventDefault()
        _open(page, files)


def pasted(page: "LivePage", event: Js) -> None:
    """Cells pasted anywhere but into a text field are a table to import."""
    if not event.clipboardData or event.target.closest("textarea, [data-type]"):
        return
    text = event.clipboardData.getData("text/plain")
    if "\t" in text or ("\n" in text.strip() and not event.target.closest("input")):
        event.preventDefault()
        page.act([*_IMPORT, [Download("Pasted cells", text.encode(errors="replace"))]])
    elif not text:
        _open(page, list(event.clipboardData.files))


def _open(page: "LivePage", files: list[Js], call: Sequence[str] = _IMPORT) -> None:
    async def fetch_all() -> None:
        with page.showing_bugs():
            page.act([*call, [await _fetched(file) for file in files]])

    if files:
        in_background(fetch_all())


async def _fetched(file: Js) -> Download | Problem:
    try:
        # Before a byte of it is in memory.
        limits.check_size(file.name, file.size)
        return Download(file.name, (await file.arrayBuffer()).to_bytes())
    except Problem as problem:
        return problem
    except JsException:
        return Problem(*_UNREADABLE, file=file.name)
