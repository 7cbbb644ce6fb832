"""The package, installed away from the checkout on a machine with no Node and no registry."""

import os
import re
import subprocess
import sys
from urllib.parse import urlsplit

from playwright.sync_api import expect

from grant_evaluator.resources import rubric_text
from tests.browser.conftest import ROOT


def test_the_wheel_carries_everything_that_the_app_needs(open_app, own_hosts, tmp_path):
    build = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target=wheel",
        f"--directory={tmp_path}",
    ]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    programs = tmp_path / "env/bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run([*pip, "install", "--no-index", "--no-deps", wheel], check=True)

    bare = {
        "cwd": tmp_path,
        "env": {"PATH": os.fspath(programs), "HOME": os.fspath(tmp_path)},
        "text": True,
    }
    read = "from grant_evaluator.resources import *; print(ascii(rubric_text('default.json')))"
    rubric = subprocess.check_output([programs / "python", "-c", read], **bare)
    assert rubric.strip() == ascii(rubric_text("default.json"))
    subprocess.run(["grant-evaluator", "build", "--single-file", "app.html"], check=True, **bare)
    assert (tmp_path / "app.html").stat().st_size > 5_000_000

    serve = ["grant-evaluator", "--port=0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **bare) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            own_hosts.add(urlsplit(url).netloc)
            page = open_app(url=url)
            expect(page.get_by_role("button", name="New proposal")).to_be_visible()
        finally:
            server.terminate()
