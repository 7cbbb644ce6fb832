"""The whole app as one HTML file, opened from disk in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import steps

AWKWARD = '{"title": "</script><!-- <script> </body> $& {{loader}} Łódź 教育 \u2028\r\n\x00"}'
SAVE = """async (text) => {
  const href = URL.createObjectURL(await grantEvaluator.singleFileWith(text));
  Object.assign(document.createElement("a"), { href, download: "copy.html" }).click();
}"""


def copy_with(page, text, path):
    with page.expect_download() as download:
        page.evaluate(SAVE, text)
    download.value.save_as(path)
    return path.as_uri()


def test_the_file_needs_no_network_and_its_work_follows_it_to_a_new_name(
    new_profile, open_app, single_file, tmp_path
):
    profile = new_profile(offline=True)
    requests = []
    profile.on("request", lambda request: requests.append(request.url))
    page = open_app(profile, url=single_file.as_uri())
    steps.add_proposal(page, "Seed library")
    assert b"Seed library" in steps.download(page, "Download memo")[1]
    assert {url for url in requests if not url.startswith("blob:")} == {single_file.as_uri()}

    moved = shutil.copy(single_file, tmp_path / "our grants (2).html")
    page = open_app(profile, url=moved.as_uri())
    steps.go(page, "Compare")
    expect(page.get_by_role("table", name="Proposals")).to_contain_text("Seed library")


def test_a_copy_made_in_the_browser_carries_its_text_unchanged(
    open_app, serve, site_with, tmp_path
):
    main = "import js\njs.document.documentElement.setAttribute('data-ready', '')"
    site = open_app(url=serve(site_with({"py/main.py": main})))
    assert site.evaluate("grantEvaluator.packet") is None
    first = open_app(url=copy_with(site, AWKWARD, tmp_path / "first.html"))
    assert first.evaluate("grantEvaluator.packet") == AWKWARD
    second = open_app(url=copy_with(first, "{}", tmp_path / "second.html"))
    assert second.evaluate("grantEvaluator.packet") == "{}"
    assert "Łódź 教育" not in (tmp_path / "second.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("share", [0.5, 0.9999])
def test_a_file_cut_short_says_so(share, new_profile, single_file, tmp_path):
    whole = single_file.read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: int(len(whole) * share)])
    page = new_profile().new_page()
    page.goto((tmp_path / "cut.html").as_uri())
    page.get_by_text("What went wrong").click()
    expect(page.get_by_role("group")).to_contain_text("This file is incomplete")
