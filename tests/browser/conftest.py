"""Fixtures that open the built, trimmed app in Chromium and fail on anything that leaves it."""

import shutil
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, expect, sync_playwright

from grant_evaluator.launcher import single_file as folding
from grant_evaluator.launcher.archives import Files
from grant_evaluator.launcher.downloads import package_files
from grant_evaluator.launcher.pins import Pin
from grant_evaluator.launcher.server import SiteServer
from grant_evaluator.launcher.site import build_site, current_site

ROOT = Path(__file__).parents[2]
AXE = Pin(
    "npm", "axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745"
)
# Generous, because these only bound a failure: a passing test never waits for them.
PATIENCE_MS = 60_000
expect.set_options(timeout=20_000)


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.fail(f"{names[0]} is not on PATH. `python3 tasks.py test` installs it.", pytrace=False)


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[str]:
    with SiteServer(files, port=0) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.url
        server.shutdown()


@pytest.fixture(scope="session")
def site_files() -> Files:
    return current_site()


@pytest.fixture(scope="session")
def site(site_files: Files) -> Iterator[str]:
    with serving(site_files) as url:
        yield url


@pytest.fixture(scope="session")
def single_file(site_files: Files, tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("single-file") / "grant-evaluator.html"
    path.write_bytes(folding.single_file(site_files))
    return path


@pytest.fixture
def site_with(tmp_path_factory: pytest.TempPathFactory) -> Callable[[Mapping[str, str]], Files]:
    """Build the site from a copy of the checkout in which these files have this text."""

    def build(changes: Mapping[str, str]) -> Files:
        copy = tmp_path_factory.mktemp("checkout")
        for folder in ("py", "rubric", "static"):
            shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.pyc*"))
        for file in ("index.html", "pyscript.toml", "LICENSE"):
            shutil.copy(ROOT / file, copy)
        for path, text in changes.items():
            (copy / path).write_text(text, encoding="utf-8")
        return build_site(copy)

    return build


@pytest.fixture(scope="session")
def axe_source() -> str:
    """Run it with `page.evaluate(axe_source)`: the page's policy refuses added script tags."""
    return package_files(AXE)["axe.min.js"].decode()


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def chromium(playwright: Playwright) -> Iterator[Browser]:
    path = find_program("chromium", "chromium-browser", "google-chrome")
    # Tests are too short to gain from optimised WebAssembly, and compiling it takes a core.
    with playwright.chromium.launch(
        executable_path=path, args=["--js-flags=--liftoff-only"]
    ) as browser:
        yield browser


@pytest.fixture
def own_hosts(site: str) -> set[str]:
    return {urlsplit(site).netloc}


@pytest.fixture
def serve(own_hosts: set[str]) -> Iterator[Callable[[Mapping[str, bytes]], str]]:
    """Serve other files as the app's own. Changing the mapping later changes what is served."""
    with ExitStack() as servers:

        def start(files: Mapping[str, bytes]) -> str:
            url = servers.enter_context(serving(files))
            own_hosts.add(urlsplit(url).netloc)
            return url

        yield start


@pytest.fixture
def problems() -> Iterator[list[str]]:
    """Outside requests and uncaught errors. A test that provokes one asserts it, then clears it."""
    found: list[str] = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_profile(
    chromium: Browser, own_hosts: set[str], problems: list[str]
) -> Iterator[Callable[..., BrowserContext]]:
    def is_outside(url: str) -> bool:
        address = urlsplit(url)
        return address.scheme not in {"blob", "data", "file"} and address.netloc not in own_hosts

    def refuse(route) -> None:
        problems.append(f"request to {route.request.url}")
        route.abort()

    def note_refusal(message) -> None:
        # What the page's own policy stops never becomes a request, but it was still attempted.
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    with ExitStack() as profiles:

        def make(**options) -> BrowserContext:
            defaults = {"accept_downloads": True, "service_workers": "block"}
            context = profiles.enter_context(chromium.new_context(**defaults | options))
            context.set_default_timeout(PATIENCE_MS)
            context.route(is_outside, refuse)
            context.on("console", note_refusal)
            context.on("weberror", lambda event: problems.append(f"uncaught: {event.error}"))
            return context

        yield make


def wait_until_ready(page: Page) -> None:
    """Wait for the app to accept input, failing at once with the cause if it cannot start."""
    failure = page.get_by_role("heading", name="Grant Evaluator could not start")
    page.locator("html[data-ready]").or_(failure).first.wait_for(state="attached")
    if failure.count():
        pytest.fail(f"The app did not start:\n{page.locator('pre').text_content()}", pytrace=False)


@pytest.fixture
def open_app(new_profile: Callable[..., BrowserContext], site: str) -> Callable[..., Page]:
    def open_page(
        context: BrowserContext | None = None, route: str = "", url: str | None = None
    ) -> Page:
        """`route` is the part after "#", with or without it."""
        page = (context or new_profile()).new_page()
        page.goto((url or site) + (f"#{route.removeprefix('#')}" if route else ""))
        wait_until_ready(page)
        return page

    return open_page


@pytest.fixture
def page(open_app: Callable[..., Page]) -> Page:
    return open_app()
