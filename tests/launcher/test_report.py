"""`grant-evaluator report`, run as a program."""

import json
import resource
import subprocess
import sys

import pytest

from grant_evaluator.core import limits
from grant_evaluator.files.record import record_json
from tests.made_up import AT, WORKED, empty_round, with_proposal, worked_round

MAIN = "import sys; from grant_evaluator.launcher.cli import main; sys.exit(main())"


def report(*arguments, **options):
    command = [sys.executable, "-c", MAIN, "report", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


@pytest.fixture
def worked(tmp_path):
    path = tmp_path / "round.json"
    path.write_bytes(record_json(worked_round(), AT))
    return path


def test_json_is_the_record_with_the_line(worked):
    proposals = json.loads(report(worked, "--format", "json", "--budget", "200,000").stdout)[
        "proposals"
    ]
    assert {p["title"]: (p["amount"], p["result"]["line"]) for p in proposals} == {
        title: (figures[0], figures[5]) for title, figures in WORKED.items()
    }


@pytest.mark.parametrize(("output_format", "expected"), [("md", "2.33 – 3.22"), ("csv", "35000")])
def test_the_other_formats(worked, output_format, expected):
    assert expected in report(worked, "--format", output_format).stdout


def test_a_record_twice_counts_once(worked):
    assert len(json.loads(report(worked, worked, "--format", "json").stdout)["proposals"]) == 7


def test_rounds_that_cannot_be_ranked_together_are_not_dropped_silently(worked, tmp_path):
    other = json.loads(
        record_json(with_proposal(empty_round({"dimensions": [{"name": "A"}]}), "P"), AT)
    )
    (tmp_path / "other.json").write_text(json.dumps(other | {"id": "other"}))
    assert "It is another round" in report(worked, tmp_path / "other.json").stderr


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize(
    ("name", "contents", "said"),
    [
        ("missing.json", None, "cannot be read"),
        ("cut.json", lambda: b'{"format": "grant-eval', "not complete JSON"),
        ("huge.json", lambda: b" " * (limits.FILE_BYTES + 1), "over the limit of 100 MB"),
        ("deep.json", lambda: b"[" * 10**7, "nested more than"),
        ("crowded.json", lambda: b"[" + b"{}," * 16_000_000 + b"{}]", "limit"),
        ("long.csv", lambda: b"Title,Amount\n" + b"A,1\n" * 10**6, "rows"),
        ("wide.csv", lambda: b"Title" + b",x" * 10**6, "columns"),
        ("wordy.csv", lambda: b"Title,Summary\nA," + b"x" * 10**7, "characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_exits_with_one_line_under_a_cap_on_memory_and_time(
    tmp_path, name, contents, said
):
    if contents:
        (tmp_path / name).write_bytes(contents())
    done = report(tmp_path / name, preexec_fn=capped)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert name in done.stderr
    assert said in done.stderr
