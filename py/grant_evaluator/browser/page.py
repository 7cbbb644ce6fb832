"""Running the app on the page: act, then draw."""

import asyncio
import gc
import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, timezone
from time import monotonic

import js

from grant_evaluator.app.actions import Steps
from grant_evaluator.app.app import App
from grant_evaluator.browser import events
from grant_evaluator.browser.backup_file import BackupFiles
from grant_evaluator.browser.crossing import in_background
from grant_evaluator.browser.drawing import Canvas
from grant_evaluator.browser.host import BrowserHost
from grant_evaluator.browser.storage import LocalStorage
from grant_evaluator.core.problem import Problem
from grant_evaluator.ui.routes import route_of

# Two frames, in which the browser can paint a line of progress.
_PAINT_SECONDS = 0.035
_LARGE_ROUND = 250
_LONGEST_SILENCE_SECONDS = 0.15


def _clock() -> datetime:
    # Pyodide has no time-zone database, so the browser says how far from UTC it is.
    offset = timedelta(minutes=-js.Date.new().getTimezoneOffset())
    return datetime.now(UTC).astimezone(timezone(offset))


def _new_id() -> str:
    return os.urandom(6).hex()


class LivePage:
    def __init__(self) -> None:
        self.canvas = Canvas()
        # While a button is held down nothing moves, or the click would land elsewhere.
        self.is_pressed = False
        self._is_drawing = False
        self._is_due = False
        self._backup_files = BackupFiles(lambda: self.app, self.draw_soon)
        self.app = App(
            LocalStorage(), BrowserHost(self._backup_files, self._report), _clock, _new_id
        )

    @contextmanager
    def showing_bugs(self) -> Iterator[None]:
        """Show that a bug happened, and keep the app and its data."""
        try:
            yield
        except Exception:  # noqa: BLE001 (the last line of defence)
            self.app.view.bug = traceback.format_exc()
            js.reportError(js.Error.new(self.app.view.bug))
            self.canvas.forget()
            self.draw_soon()

    def act(self, call: Sequence[object], fields: Sequence[str] = ()) -> None:
        """Run an action. Quick ones finish inside the click, where browsers allow the most."""
        self.app.finish_typing()
        steps = self.app.run(call, fields)
        if (progress := next(steps, None)) is None:
            self.draw()
        else:
            in_background(self._carry_on(progress, steps))

    def act_at_length(self, call: Sequence[object], fields: Sequence[str] = ()) -> None:
        """Run an action that may work on, or draw, every proposal: slow in a large round."""
        if len(self.app.round.proposals) < _LARGE_ROUND:
            self.act(call, fields)
        else:
            self.app.finish_typing()
            in_background(self._carry_on("Working", self.app.run(call, fields)))

    async def _carry_on(self, first: str, steps: Steps) -> None:
        shown_at = 0.0
        progress: str | None = first
        with self.showing_bugs():
            while progress is not None:
                if monotonic() - shown_at > _LONGEST_SILENCE_SECONDS:
                    self.app.view.busy = f"{progress}…"
                    self.canvas.show_progress(self.app.view.busy)
                    await asyncio.sleep(_PAINT_SECONDS)
                    shown_at = monotonic()
                progress = next(steps, None)
        self.app.view.busy = ""
        self.canvas.show_progress("")
        with self.showing_bugs():
            self.draw()

    def draw(self) -> None:
        view = self.app.view
        if self._is_drawing or self.is_pressed:
            self._is_due = True
            return
        self._is_drawing, self._is_due = True, False
        try:
            if view.problem or view.errors:
                self.canvas.forget()
            self.canvas.draw(self.app.page(), view.drafts)
            if view.focus:
                element_id, view.focus = view.focus, ""
                self.canvas.focus(element_id)
        except Exception:
            # A screen that cannot be drawn must not hide the news of it.
            if view.route != ("about",):
                view.route, view.dialog = ("about",), None
                raise
            js.reportError(js.Error.new(traceback.format_exc()))
        finally:
            self._is_drawing = False
        self._backup_files.follow(view.round)

    def draw_soon(self) -> None:
        """Draw once for a burst of events."""
        self._is_due = True
        self.later(self.draw_if_due)

    def draw_if_due(self) -> None:
        if self._is_due:
            self.draw()

    def later(self, work: Callable[[], None]) -> None:
        def guarded() -> None:
            with self.showing_bugs():
                work()

        asyncio.get_event_loop().call_soon(guarded)

    def _report(self, problem: Problem) -> None:
        self.app.view.problem = problem
        self.draw_soon()


def start() -> None:
    # Loading a round makes many objects and no garbage; collecting would only slow it.
    gc.disable()
    page = LivePage()
    page.app.view.route = route_of(js.location.hash)
    page.app.view.update_ready = bool(js.grantEvaluator.updateReady)
    with page.showing_bugs():
        page.draw()
    events.connect(page)
    gc.freeze()
    gc.enable()
    # Ranking a large round makes thousands of small objects, and no cycles to look for.
    gc.set_threshold(50_000)
    js.document.documentElement.setAttribute("data-ready", "")
