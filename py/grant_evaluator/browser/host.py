"""Downloads, the clipboard and the address bar."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from grant_evaluator.browser.backup_file import BackupFiles
from grant_evaluator.browser.crossing import Js, blob, in_background
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.download import Download
from grant_evaluator.ui.header import FILE_INPUT

_MEDIA_TYPES = {
    "json": "application/json",
    "md": "text/markdown",
    "txt": "text/plain",
    "csv": "text/csv",
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# Long enough for any browser to have started saving the file.
_KEEP_DOWNLOAD_MS = 60_000


class BrowserHost:
    def __init__(self, backup_files: BackupFiles, report: Callable[[Problem], None]) -> None:
        self._report = report
        self._has_asked_to_persist = False
        self.backup_files = backup_files
        self.packet: str | None = js.grantEvaluator.packet or None
        self.is_a_file: bool = js.location.protocol == "file:"

    def download(self, file: Download) -> None:
        media_type = _MEDIA_TYPES.get(file.name.rpartition(".")[2], "application/octet-stream")
        _save(file.name, blob(file.data, media_type))

    def download_with_app(self, name: str, packet: str) -> None:
        async def make() -> None:
            try:
                _save(name, await js.grantEvaluator.singleFileWith(packet))
            except JsException:
                self._report(
                    Problem("The file could not be made.", "Reload the page and try again.")
                )

        in_background(make())

    def copy(self, text: str) -> None:
        async def write() -> None:
            try:
                await js.navigator.clipboard.writeText(text)
            except (JsException, AttributeError):
                self._report(Problem("The browser would not copy it.", "Download it instead."))

        in_background(write())

    def pick_files(self) -> None:
        js.document.getElementById(FILE_INPUT).click()

    def print(self) -> None:
        js.print()

    def show_route(self, route: str, *, replace: bool) -> None:
        if route != js.location.hash:
            (js.history.replaceState if replace else js.history.pushState)(None, "", route)

    def ask_to_persist(self) -> None:
        """Ask once there is work to lose: some browsers put the question to the user."""
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            in_background(_persist())

    def update(self) -> None:
        js.grantEvaluator.applyUpdate()


async def _persist() -> None:
    try:
        await js.navigator.storage.persist()
    except (JsException, AttributeError):
        return  # Backups are the safety net either way.


def _save(name: str, contents: Js) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(contents), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, _KEEP_DOWNLOAD_MS, link.href)
