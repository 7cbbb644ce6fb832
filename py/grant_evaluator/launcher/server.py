"""Serves a built site from memory, on loopback only."""

import errno
import os
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from grant_evaluator.launcher.errors import LauncherError
from grant_evaluator.launcher.site import ASSET_PATH

# Fixed here because the system's table of types differs between machines.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    # On Windows this would let two servers share the port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, site: Mapping[str, bytes], port: int) -> None:
        self.site = site
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                advice = "Choose another with --port."
            else:
                advice = (
                    f"If Grant Evaluator is running already, open http://127.0.0.1:{port}/. "
                    "Otherwise stop the other program. --port also works, but the browser keeps "
                    "work by address, so yours will not show there until you import a backup."
                )
            raise LauncherError(f"cannot use port {port} ({error.strerror}). {advice}") from error

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes in the middle of a download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = self.path.partition("?")[0]
        path = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.site.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        kind = TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        caching = "max-age=31536000, immutable" if ASSET_PATH.fullmatch(path) else "no-cache"
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", caching)
        self.end_headers()
        return content

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class's name
        """Keep the terminal for messages that need reading."""
