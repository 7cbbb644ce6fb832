"""The command, as a user runs it."""

import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from grant_evaluator.launcher.cli import main

COMMAND = Path(sys.executable).with_name("grant-evaluator")


@pytest.fixture(scope="module")
def port():
    with subprocess.Popen(
        [COMMAND, "--port=0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        finally:
            server.terminate()


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_the_command_serves_the_app(port):
    status, body = get(port, "/?from=bookmark")
    assert status == 200
    assert b"<title>Grant Evaluator</title>" in body


@pytest.mark.parametrize(
    "path", ["/pyproject.toml", "/py/main.py", "/assets/", "/assets/../LICENSE"]
)
def test_nothing_but_the_built_site_is_served(port, path):
    assert get(port, path)[0] == 404


def test_a_busy_port_is_reported_and_never_swapped_for_another(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        assert main(["--port", str(busy), "--no-browser"]) == 1
    message = capsys.readouterr().err
    assert f"cannot use port {busy}" in message
    assert "keeps work by address" in message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", "70000"], "is not a port"),
        (["--port", "http"], "is not a port"),
        (["build"], "DIR --single-file is required"),
        (["build", "site", "--single-file", "app.html"], "not allowed with"),
        (["report"], "required: FILE"),
    ],
)
def test_wrong_arguments_are_explained(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert message in capsys.readouterr().err


def test_building_again_replaces_the_old_build_and_nothing_else(tmp_path):
    assert main(["build", str(tmp_path)]) == 0
    old, photo = tmp_path / "assets/0123456789ab-app.bin", tmp_path / "assets/0123456789ab-team.jpg"
    old.touch()
    photo.touch()
    assert main(["build", str(tmp_path)]) == 0
    assert not old.exists()
    assert photo.exists()
    assert len(list(tmp_path.glob("assets/*-app.bin"))) == 1


def test_another_site_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("Our foundation")
    assert main(["build", str(tmp_path)]) == 1
    assert "Choose an empty or new folder" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Our foundation"]


def test_a_place_that_cannot_be_written_is_named(tmp_path, capsys):
    assert main(["build", "--single-file", str(tmp_path)]) == 1
    assert f"cannot write {tmp_path}" in capsys.readouterr().err


def test_the_single_file_is_small_enough_to_attach(tmp_path):
    file = tmp_path / "new folder" / "app.html"
    assert main(["build", "--single-file", str(file)]) == 0
    assert 5_000_000 < file.stat().st_size < 10_000_000
