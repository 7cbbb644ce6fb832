"""What a built site holds."""

import gzip
import tomllib
from pathlib import Path

import pytest

from grant_evaluator.launcher.archives import unzipped
from grant_evaluator.launcher.bytecode import compile_files
from grant_evaluator.launcher.errors import LauncherError
from grant_evaluator.launcher.pins import IDIOMORPH, LIBRARIES, PYODIDE, PYSCRIPT
from grant_evaluator.launcher.site import current_site, site_assets
from grant_evaluator.resources import rubric_text

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def built():
    return current_site()


def test_the_browser_and_the_command_use_the_same_library_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert set(project["dependencies"]) == {f"{pin.name}=={pin.version}" for pin in LIBRARIES}


@pytest.mark.parametrize(
    "pin", [PYODIDE, PYSCRIPT, IDIOMORPH, *LIBRARIES], ids=lambda pin: pin.name
)
def test_everything_that_ships_has_its_notice(built, pin):
    assert f"\n{pin.name} {pin.version}".encode() in built["NOTICES.txt"]


def test_the_app_ships_as_bytecode_with_its_rubric_and_without_the_launcher(built):
    app = unzipped(gzip.decompress(site_assets(built)["app.bin"]))
    assert app["grant_evaluator/rubric/default.json"].decode() == rubric_text("default.json")
    assert "grant_evaluator/resources.pyc" in app
    assert [path for path in app if "launcher" in path or path.endswith(".py")] == []


def test_a_later_build_needs_no_tools_and_gives_the_same_bytes(built, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert current_site() == built


def test_a_syntax_error_is_reported_with_its_file_and_line():
    with pytest.raises(LauncherError, match=r'File "grant_evaluator/slip\.py", line 2'):
        compile_files("app", {"grant_evaluator/slip.py": b"\ndef broken(:\n"})
