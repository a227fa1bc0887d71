"""Serves the preview, and nothing else, to this machine only. Only its own page can have anything written."""

import json
import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError
from deckgen.export.art_forms import SCREEN_PPI
from deckgen.export.svg import write_svg
from deckgen.preview.drafts import Drafts
from deckgen.preview.edit_requests import Editing, ReadOnlyError
from deckgen.preview.follower import Follower
from deckgen.product.extras import ConflictError
from deckgen.scene.items import Page

_ADDRESS, _USUAL_PORT = "127.0.0.1", 8765
_PAGE_FOLDERS = (Path(__file__).parent / "static", Path(__file__).parent.parent / "web")
_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_REFUSALS = {ConflictError: "conflict", ReadOnlyError: "read-only"}  # that the page offers a way out of
_LONGEST_WAIT_S = 25
_LARGEST_REQUEST = 2**21  # a draft of the largest card, with all its history
_TOKEN_HEADER, _TOKEN_PLACE = "X-Deckgen-Token", b"TOKEN_OF_THIS_RUN"


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def server_bind(self) -> None:
        # Elsewhere this lets a restart have its port back at once. On Windows it would take the port of a running one.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


class _Site:
    def __init__(self, follower: Follower) -> None:
        self.follower, self.editing, self.token = follower, Editing(follower), secrets.token_urlsafe(24)
        self.one_at_a_time = threading.Lock()  # a project's solver and caches are not for several threads

    def answer(self, path: str, request: object) -> object:
        if path.startswith("/drafts/"):  # which need not wait for the solver
            return Drafts(self.follower.spec).answer(path.removeprefix("/drafts/"), request)
        with self.one_at_a_time:
            return self.editing.answer(path, request)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, site: _Site, *arguments: Any) -> None:
        self.site = site
        with suppress(ConnectionError):  # the page was closed
            super().__init__(*arguments)

    def do_GET(self) -> None:
        path, _, version = self.path.partition("?")
        pictures = snapshot.pictures if (snapshot := self.site.follower.snapshot) else {}
        if not self._is_for_us():
            self._send(b"This preview answers only to localhost.", "text/plain", HTTPStatus.FORBIDDEN)
        elif path == "/state":
            self._send(self.site.follower.state_after(version, _LONGEST_WAIT_S), "application/json")
        elif path.startswith("/picture/") and (page := pictures.get(path.removeprefix("/picture/"))):
            self._send_picture(page)
        elif file := self._page_file(path):
            self._send(file.read_bytes().replace(_TOKEN_PLACE, self.site.token.encode()), _KINDS[file.suffix])
        else:
            self._send(b"Not found.", "text/plain", HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not (length.isascii() and length.isdecimal() and len(length) < 12 and int(length) <= _LARGEST_REQUEST):
            self.close_connection = True
            return self._send_json({"error": "The request is too large."}, HTTPStatus.BAD_REQUEST)
        body = self.rfile.read(int(length))
        if not self._is_from_our_page():
            words = "This page is not from this run of deckgen. Reload it; your work is kept."
            return self._send_json({"error": words}, HTTPStatus.FORBIDDEN)
        try:
            request = json.loads(body, parse_constant=_refuse_constant)
        except (ValueError, RecursionError):
            return self._send_json({"error": "The request is not JSON."}, HTTPStatus.BAD_REQUEST)
        try:
            answer = self.site.answer(self.path, request)
        except DeckgenError as error:
            kind = _REFUSALS.get(type(error), "")
            status = HTTPStatus.CONFLICT if kind else HTTPStatus.BAD_REQUEST
            return self._send_json({"error": str(error), "kind": kind}, status)
        except Exception as trouble:  # the page must hear of it, or it would wait for ever
            words = f"deckgen met a fault of its own: {trouble!r}"
            return self._send_json({"error": words}, HTTPStatus.INTERNAL_SERVER_ERROR)
        return self._send_json(answer)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _is_for_us(self) -> bool:
        """Checks the host's name. Another site can point its name at this address, but no browser then sends ours."""
        port = self.connection.getsockname()[1]
        return self.headers.get("Host", "").lower().removesuffix(f":{port}") in (_ADDRESS, "localhost")

    def _is_from_our_page(self) -> bool:
        has_token = secrets.compare_digest(self.headers.get(_TOKEN_HEADER, "").encode(), self.site.token.encode())
        return self._is_for_us() and self.headers.get("Origin") == f"http://{self.headers['Host']}" and has_token

    def _page_file(self, path: str) -> Path | None:
        """Finds a file of the preview's page, or of a game's editor."""
        place, _, name = path.rpartition("/")
        folders = [self.site.editing.page_folder(place.removeprefix("/editor/"))] if place else _PAGE_FOLDERS
        files = {file.name: file for folder in folders if folder for file in folder.iterdir() if file.suffix in _KINDS}
        return files.get(name or "index.html")

    def _send_picture(self, page: Callable[[], Page]) -> None:
        try:
            with self.site.one_at_a_time:
                picture = write_svg(page(), "deckgen", SCREEN_PPI)
        except DeckgenError as error:  # an art file has changed, and the page will ask again once that has been read
            return self._send(str(error).encode(), "text/plain", HTTPStatus.CONFLICT)
        return self._send(picture, "image/svg+xml", lasting=True)

    def _send_json(self, answer: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(json.dumps(answer).encode(), "application/json", status)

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


def _refuse_constant(name: str) -> None:
    raise ValueError(name)


def serve(spec: Path, port: int | None, announce: Callable[[str], None], language: str | None = None) -> None:
    """Serves the preview until interrupted."""
    if not spec.is_file():
        raise DeckgenError(f"There is no file {spec} to preview. For a first spec, run `deckgen init my-game`.")
    follower = Follower(spec, language)
    with _listen(_Site(follower), port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(f"http://{_ADDRESS}:{server.server_port}/")
        follower.follow()


def _listen(site: _Site, port: int | None) -> _Server:
    try:
        return _Server((_ADDRESS, _USUAL_PORT if port is None else port), partial(_Handler, site))
    except OSError as error:
        if port is None:
            return _listen(site, 0)
        raise DeckgenError(f"Cannot listen on port {port}: {error.strerror}. Choose another --port.") from error
