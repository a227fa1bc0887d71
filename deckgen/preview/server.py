"""Serves the preview, and nothing else, to this machine only."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError
from deckgen.paper.export.svg import write_svg
from deckgen.preview.following import Follower

_ADDRESS, _USUAL_PORT = "127.0.0.1", 8765
_STATIC = {
    "/": ("index.html", "text/html"),
    "/app.js": ("app.js", "text/javascript"),
    "/style.css": ("style.css", "text/css"),
}
_LONGEST_WAIT_S = 25
_SCREEN_PPI = 200


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, follower: Follower, *arguments: Any) -> None:
        self.follower = follower
        with suppress(ConnectionError):  # the page was closed
            super().__init__(*arguments)

    def do_GET(self) -> None:
        port = self.connection.getsockname()[1]
        path, _, version = self.path.partition("?")
        snapshot = self.follower.snapshot
        # Another site can point a name of its own at this address, but cannot make a browser send our name.
        if self.headers.get("Host", "").lower().removesuffix(f":{port}") not in (_ADDRESS, "localhost"):
            self._send(b"This preview answers only to localhost.", "text/plain", HTTPStatus.FORBIDDEN)
        elif path in _STATIC:
            name, kind = _STATIC[path]
            self._send((Path(__file__).parent / "static" / name).read_bytes(), kind)
        elif path == "/state":
            self._send(self.follower.state_after(version, _LONGEST_WAIT_S), "application/json")
        elif (
            path.startswith("/picture/")
            and snapshot
            and (page := snapshot.pictures.get(path.removeprefix("/picture/")))
        ):
            self._send(write_svg(page(), "deckgen", _SCREEN_PPI), "image/svg+xml", lasting=True)
        else:
            self._send(b"Not found.", "text/plain", HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, lasting: bool = False) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "private, max-age=3600" if lasting else "no-store")
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)


def serve(spec: Path, port: int | None, announce: Callable[[str], None], language: str | None = None) -> None:
    """Runs until interrupted."""
    if not spec.is_file():
        raise DeckgenError(f"There is no file {spec} to preview. For a first spec, run `deckgen init my-game`.")
    follower = Follower(spec, language)
    with _listen(follower, port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(f"http://{_ADDRESS}:{server.server_port}/")
        follower.follow()


def _listen(follower: Follower, port: int | None) -> _Server:
    try:
        return _Server((_ADDRESS, _USUAL_PORT if port is None else port), partial(_Handler, follower))
    except OSError as error:
        if port is None:
            return _listen(follower, 0)
        raise DeckgenError(f"Cannot listen on port {port}: {error.strerror}. Choose another --port.") from error
