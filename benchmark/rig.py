"""Opens pages in fresh Chromium profiles and times them from inside the page."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright

from grant_evaluator.launcher.archives import Files

# The clock is read in the task after `data-ready` appears: the first that could handle input.
STOPWATCH = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => setTimeout(() => resolve(performance.now())))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    site: Files
    runs: int

    @contextmanager
    def new_profile(self) -> Iterator[BrowserContext]:
        """A browser of its own with a profile on disk, so that caches behave as a user's do."""
        path = next(
            filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
        )
        chromium = self.playwright.chromium
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            chromium.launch_persistent_context(folder, executable_path=path) as profile,
        ):
            profile.add_init_script(STOPWATCH)
            yield profile


def store(profile: BrowserContext, blank_url: str, items: Mapping[str, str]) -> None:
    """Fill localStorage from an empty page, which leaves the app's files uncached."""
    with profile.new_page() as page:
        page.goto(blank_url)
        page.evaluate("items => { Object.assign(localStorage, items) }", items)


def visit(page: Page, url: str | None) -> float:
    """Open `url`, or reload, and return the milliseconds until the page accepts input."""
    if url:
        page.goto(url, wait_until="commit")
    else:
        page.reload(wait_until="commit")
    deadline = "new Promise((_, fail) => setTimeout(fail, 60000, 'The page did not start.'))"
    return float(page.evaluate(f"Promise.race([readyAt, {deadline}])"))
