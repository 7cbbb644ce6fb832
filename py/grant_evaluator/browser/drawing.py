"""Putting a page on screen, touching as little of it as possible."""

from collections.abc import Container

import js

from grant_evaluator.browser.crossing import Js, options
from grant_evaluator.ui.frame import Page
from grant_evaluator.ui.trusted import REGION


class Canvas:
    def __init__(self) -> None:
        self._root = js.document.getElementById("app")
        self._skeleton = ""
        self._regions: dict[str, str] = {}
        self._title = ""
        self._inner = options(morphStyle="innerHTML")
        self._outer = options(morphStyle="outerHTML")
        self._had_dialog = False
        self._before_dialog: Js = None

    def forget(self) -> None:
        """Have the next draw check every control, as one may show a change that was refused."""
        self._skeleton = ""

    def draw(self, page: Page, drafts: Container[str]) -> None:
        # Text that is being typed is left alone, or the caret would jump.
        focused = js.document.activeElement
        is_typing = bool(focused) and (focused.id in drafts or focused.hasAttribute("data-input"))
        self._inner.ignoreActiveValue = self._outer.ignoreActiveValue = is_typing
        if page.title != self._title:
            js.document.title = self._title = page.title
        pieces = REGION.split(page.html)
        regions = dict(zip(pieces[1::3], pieces[2::3], strict=True))
        skeleton = "\0".join([*pieces[::3], *regions])
        if skeleton != self._skeleton:
            del pieces[1::3]
            self._draw_whole("".join(pieces))
        else:
            for element_id, html in regions.items():
                if html != self._regions[element_id]:
                    js.Idiomorph.morph(js.document.getElementById(element_id), html, self._outer)
        self._skeleton, self._regions = skeleton, regions

    def _draw_whole(self, html: str) -> None:
        focused = js.document.activeElement
        js.Idiomorph.morph(self._root, html, self._inner)
        dialog = js.document.getElementById("dialog")
        if dialog and not self._had_dialog:
            self._before_dialog = focused
            (dialog.querySelector("input, textarea, select") or dialog).focus()
        elif self._had_dialog and not dialog and self._before_dialog:
            self._before_dialog.focus()
        self._had_dialog = bool(dialog)

    def focus(self, element_id: str) -> None:
        element = js.document.getElementById(element_id)
        if not element:
            return
        element.focus(options(preventScroll=True))
        if element_id == "main":
            js.scrollTo(0, 0)
        else:
            element.scrollIntoView(options(block="center"))
        if current := js.document.querySelector(".items [aria-current]"):
            _reveal_in_list(current)

    def show_progress(self, text: str) -> None:
        """Set by hand, because drawing a long page would itself be the wait."""
        js.document.getElementById("busy").hidden = not text
        js.document.getElementById("busy-text").textContent = text


def _reveal_in_list(item: Js) -> None:
    # scrollIntoView would move the whole page as well.
    box = item.parentElement
    top = item.offsetTop - box.scrollTop
    if top < 0 or top + item.offsetHeight > box.clientHeight:
        box.scrollTop = item.offsetTop - box.clientHeight / 2
