"""A stand-in for an ordinary static host, which counts the bytes that it sends."""

import gzip
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from grant_evaluator.launcher.server import TYPES

MORE_TYPES = {".css": "text/css", ".json": "application/json", ".mjs": TYPES[".js"]}


class Host(ThreadingHTTPServer):
    """Gzips what it can and lets the browser keep it for ten minutes."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.blank_url = f"{self.url}blank.html"
        self.sent: list[int] = []
        self.files = {**files, "blank.html": b"<!doctype html>"}
        self.gzipped = {
            path: gzip.compress(content, compresslevel=6)
            for path, content in self.files.items()
            if PurePosixPath(path).suffix in TYPES | MORE_TYPES
        }


@contextmanager
def hosting(files: Mapping[str, bytes]) -> Iterator[Host]:
    with Host(files) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = self.path.removeprefix("/") or "index.html"
        if path not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = self.server.gzipped.get(path, self.server.files[path])
        kind = (TYPES | MORE_TYPES).get(PurePosixPath(path).suffix, "application/octet-stream")
        self.server.sent.append(len(body))
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if path in self.server.gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class's name
        """Keep the output fit to paste."""
