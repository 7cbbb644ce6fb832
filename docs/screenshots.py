"""Makes the manual's pictures from the made-up example."""

from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from grant_evaluator.launcher.site import current_site
from tests.browser import steps
from tests.browser.conftest import find_program, serving, wait_until_ready

IMAGES = Path(__file__).with_name("images")


def main() -> None:
    with serving(current_site()) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_program("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        page.goto(url)
        wait_until_ready(page)
        steps.button(page, "Try a made-up example").click()
        expect(steps.result(page)).to_be_visible()
        page.mouse.move(0, 0)
        page.screenshot(path=IMAGES / "score.png")

        steps.go(page, "Compare")
        steps.textbox(page, "Budget").fill("200,000")
        steps.textbox(page, "Budget").blur()
        expect(page.get_by_text("Above the line").first).to_be_visible()
        page.screenshot(path=IMAGES / "compare.png", full_page=True)


if __name__ == "__main__":
    main()
