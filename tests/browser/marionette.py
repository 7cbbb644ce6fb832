"""Drives a stock Firefox through its own Marionette protocol; Playwright needs a patched one."""

import json
import re
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE_SECONDS = 90
# Where to look for each role. Firefox then says what role and name each element really has.
CANDIDATES = {
    "button": "button",
    "group": "fieldset, [role=group]",
    "link": "a",
    "radio": "input[type=radio]",
    "spinbutton": "input[type=number]",
    "status": "output, [role=status]",
    "table": "table",
    "textbox": "input:not([type=radio]), textarea",
}


class FirefoxError(Exception):
    pass


def until(condition: Callable[[], object], what: str):
    """Return the condition's first true value. Each try is a round trip, so none needs a pause."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except FirefoxError as error:
            if "stale element" not in str(error):
                raise
    raise AssertionError(f"Firefox never showed {what}.")


class Firefox:
    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._receive()  # The greeting.
        self.send("WebDriver:NewSession", timeouts={"script": PATIENCE_SECONDS * 1000})

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)) != b":":
            if not byte:
                raise ConnectionError("Firefox has closed.")
            length += byte
        return json.loads(self._stream.read(int(length)))

    def send(self, command: str, **parameters):
        message = json.dumps([0, 0, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise FirefoxError(f"{command}: {error['error']}: {error['message']}")
        return result.get("value", result) if isinstance(result, dict) else result

    def evaluate(self, expression: str):
        return self.send("WebDriver:ExecuteScript", script=f"return {expression}", args=[])

    def open(self, url: str) -> None:
        self.send("WebDriver:Navigate", url=url)
        self._wait_until_ready()

    def reload(self) -> None:
        self.send("WebDriver:Refresh")
        self._wait_until_ready()

    def _wait_until_ready(self) -> None:
        self.send("WebDriver:SetTimeouts", implicit=PATIENCE_SECONDS * 1000)
        self.send("WebDriver:FindElement", using="css selector", value="[data-ready], #app pre")
        self.send("WebDriver:SetTimeouts", implicit=0)
        started = self.evaluate("document.documentElement.hasAttribute('data-ready')")
        assert started, self.evaluate("document.querySelector('pre').textContent")

    def find(self, role: str, name: str, within: "Element | None" = None) -> "Element":
        """The first element with this role whose accessible name matches the pattern."""
        scope = {"element": within.id} if within else {}

        def search() -> Element | None:
            found = self.send(
                "WebDriver:FindElements", using="css selector", value=CANDIDATES[role], **scope
            )
            for reference in found:
                element = Element(self, *reference.values())
                if (
                    re.search(name, element.ask("GetComputedLabel"))
                    and element.ask("GetComputedRole") == role
                ):
                    return element
            return None

        return until(search, f"a {role} named {name}")

    def choose_file(self, label: str, path: Path) -> None:
        """A file input has no role, so it is found by its label alone."""
        where = f"//label[contains(., '{label}')]//input[@type='file']"
        reference = self.send("WebDriver:FindElement", using="xpath", value=where)
        Element(self, *reference.values()).type(str(path))


@dataclass(frozen=True)
class Element:
    browser: Firefox
    id: str

    def ask(self, command: str, **parameters):
        return self.browser.send(f"WebDriver:{command}", id=self.id, **parameters)

    def click(self) -> None:
        # Left to itself, Firefox scrolls an element to the edge, where a sticky bar may cover it.
        script = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        reference = {"element-6066-11e4-a52e-4f735466cecf": self.id}
        self.browser.send("WebDriver:ExecuteScript", script=script, args=[reference])
        self.ask("ElementClick")

    def type(self, text: str) -> None:
        self.ask("ElementSendKeys", text=text)

    def get(self, name: str):
        return self.ask("GetElementProperty", name=name)


@contextmanager
def running_firefox(program: str, folder: Path) -> Iterator[Firefox]:
    """Start Firefox with its profile and downloads in `folder`; a second start is a restart."""
    preferences = {
        "marionette.port": 0,
        "browser.download.dir": str(folder),
        "browser.download.folderList": 2,
        "browser.download.alwaysOpenPanel": False,
        "network.dns.disabled": True,  # No network but the tests' own server.
        # Marionette would relax this, and with it how local files share storage.
        "security.fileuri.strict_origin_policy": True,
    }
    profile = folder / "profile"
    profile.mkdir(exist_ok=True)
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in preferences.items()
    )
    (profile / "user.js").write_text("\n".join(lines))
    command = [
        program,
        "--headless",
        "--marionette",
        "--no-remote",
        "--profile",
        profile,
        "about:blank",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        try:
            watchdog.start()
            ports = (re.search(r"Listening on port (\d+)", line) for line in process.stdout)
            port = next(filter(None, ports), None)
            watchdog.cancel()
            assert port, "Firefox did not start."
            # An unread pipe would fill up and stop it.
            threading.Thread(target=process.stdout.read, daemon=True).start()
            with socket.create_connection(
                ("127.0.0.1", int(port[1])), 2 * PATIENCE_SECONDS
            ) as connection:
                firefox = Firefox(connection)
                yield firefox
                firefox.send("Marionette:Quit", flags=["eForceQuit"])
                process.wait(PATIENCE_SECONDS)
        finally:
            watchdog.cancel()
            process.kill()
