"""Keeping a backup file on the user's disk up to date, where the browser allows it."""

import asyncio
from collections.abc import Callable

import js
from pyodide.ffi import JsException, create_once_callable

from grant_evaluator.app.app import App
from grant_evaluator.browser.crossing import Js, blob, in_background, options
from grant_evaluator.core.round import Round
from grant_evaluator.files.record import record_json
from grant_evaluator.ui.view import BackupFile

# A pause in the work, so that writing a large round never interrupts typing.
_QUIET_SECONDS = 3
# localStorage holds only text, so the handles to the files are kept in IndexedDB.
_DATABASE, _HANDLES = "grant-evaluator", "backup-files"


class BackupFiles:
    def __init__(self, app: Callable[[], App], redraw: Callable[[], None]) -> None:
        self.is_possible = hasattr(js, "showSaveFilePicker")
        self._app = app
        self._redraw = redraw
        self._followed: Round | None = None
        self._handles: dict[str, Js] = {}
        self._waits: dict[str, asyncio.TimerHandle] = {}

    def choose(self, round_key: str, name: str) -> None:
        async def pick() -> None:
            try:
                handle = await js.showSaveFilePicker(options(suggestedName=name))
            except JsException:
                return  # The user closed the picker.
            self._handles[round_key] = handle
            await self._write(round_key)
            await _in_database(lambda handles: handles.put(handle, round_key))

        in_background(pick())

    def follow(self, round_: Round) -> None:
        """Keep up with the open round, which may have changed or be another one."""
        last, self._followed = self._followed, round_
        if last is None or last.key != round_.key:
            self._recall(round_.key)
        elif last is not round_:
            self._write_soon(round_.key)

    def _recall(self, round_key: str) -> None:
        """Find the file that was chosen on an earlier visit."""

        async def look() -> None:
            if handle := await _in_database(lambda handles: handles.get(round_key)):
                self._handles[round_key] = handle
                leave = await handle.queryPermission(options(mode="readwrite"))
                self._show(round_key, is_paused=leave != "granted")

        if self.is_possible and round_key not in self._handles:
            in_background(look())

    def resume(self, round_key: str) -> None:
        async def ask() -> None:
            await self._handles[round_key].requestPermission(options(mode="readwrite"))
            await self._write(round_key)

        in_background(ask())

    def stop(self, round_key: str) -> None:
        async def forget() -> None:
            await _in_database(lambda handles: handles.delete(round_key))

        if self._handles.pop(round_key, None):
            self._app().view.backup_files.pop(round_key, None)
            in_background(forget())

    def _write_soon(self, round_key: str) -> None:
        kept = self._app().view.backup_files.get(round_key)
        if kept and not kept.is_paused:
            if waiting := self._waits.get(round_key):
                waiting.cancel()
            self._waits[round_key] = asyncio.get_event_loop().call_later(
                _QUIET_SECONDS, lambda: in_background(self._write(round_key))
            )

    async def _write(self, round_key: str) -> None:
        if round_key not in self._handles:
            return
        app = self._app()
        round_ = app.seat(round_key).round
        if not round_.on_record:
            self._show(round_key, is_paused=False)
            return  # An emptied browser must never empty the backup.
        try:
            # The browser swaps the new text in only once it is whole.
            stream = await self._handles[round_key].createWritable()
            await stream.write(blob(record_json(round_, app.now), "application/json"))
            await stream.close()
        except JsException:
            self._show(round_key, is_paused=True)
        else:
            app.local.set_backup(round_, app.now)
            self._show(round_key, is_paused=False)

    def _show(self, round_key: str, *, is_paused: bool) -> None:
        if handle := self._handles.get(round_key):
            self._app().view.backup_files[round_key] = BackupFile(handle.name, is_paused)
            self._redraw()


async def _answer(request: Js) -> Js:
    done: asyncio.Future[None] = asyncio.Future()
    request.onsuccess = request.onerror = create_once_callable(lambda _: done.set_result(None))
    await done
    return request.result


async def _in_database(ask: Callable[[Js], Js]) -> Js:
    """Make one request. Where IndexedDB is blocked, the file is just not recalled next time."""
    try:
        opening = js.indexedDB.open(_DATABASE)
        opening.onupgradeneeded = create_once_callable(
            lambda _: opening.result.createObjectStore(_HANDLES)
        )
        database = await _answer(opening)
        answer = await _answer(
            ask(database.transaction(_HANDLES, "readwrite").objectStore(_HANDLES))
        )
        database.close()
    except (JsException, AttributeError):
        return None
    return answer
