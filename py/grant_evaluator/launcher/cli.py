"""Reads the command line of `grant-evaluator`."""

import argparse
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from grant_evaluator.launcher.errors import LauncherError
from grant_evaluator.launcher.server import SiteServer
from grant_evaluator.launcher.single_file import single_file
from grant_evaluator.launcher.site import current_site, write_site

# The browser keeps work by address, so this must stay the same in every version.
DEFAULT_PORT = 8427


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if options.command == "report":
        from grant_evaluator.launcher import report

        return report.run(options.files, options.format, options.rubric, options.budget)
    try:
        if options.command == "build":
            _build(options.folder, options.single_file)
        else:
            _serve(options.port, open_browser=not options.no_browser)
    except LauncherError as error:
        print(f"grant-evaluator: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="grant-evaluator",
        description="Score and compare grant proposals. With no command, opens the app.",
    )
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    commands = parser.add_subparsers(dest="command")

    build = commands.add_parser("build", help="write the static site or the single file")
    target = build.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="the static site")
    target.add_argument("--single-file", type=Path, metavar="FILE", help="one HTML file")

    report = commands.add_parser("report", help="print the results without a browser")
    report.add_argument("files", nargs="+", type=Path, metavar="FILE", help="what the app imports")
    report.add_argument(
        "--format", choices=("json", "csv", "md"), default="json", help="default: %(default)s"
    )
    report.add_argument("--rubric", type=Path, metavar="FILE", help="score against this rubric")
    report.add_argument("--budget", metavar="N", help="draw the funding line at this amount")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port; give a number up to 65535")
    return int(text)


def _build(folder: Path, file: Path | None) -> None:
    site = current_site()
    try:
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            size = file.write_bytes(single_file(site))
            print(f"Wrote {file} ({size / 1e6:.1f} MB). Open it in a browser.")
        else:
            write_site(site, folder)
            print(f"Wrote the site to {folder}. Copy it to any web host, under any path.")
    except OSError as error:
        raise LauncherError(
            f"cannot write {file or folder} ({error.strerror}). Choose another place."
        ) from error


def _serve(port: int, *, open_browser: bool) -> None:
    with SiteServer(current_site(), port) as server, suppress(KeyboardInterrupt):
        print(f"Grant Evaluator is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
