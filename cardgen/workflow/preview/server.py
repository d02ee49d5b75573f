"""The page's server. No address names a file: every answer is made from its PreviewState."""

import json
import os
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qs

from cardgen.export.resources import joined_script
from cardgen.workflow.preview.state import PreviewState

DEFAULT_PORT = 7770
_LONG_POLL_SECONDS = 20  # A request for the next state is held for this long.
_MOST_CARDS_A_REQUEST = 100
# Other host names are refused, to stop DNS rebinding. Any port passes, as a tunnel may change it.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_PICTURE = re.compile(r"/pictures/([0-9a-f]{32}-\d+)-(480|720|1200)(-bleed)?\.png")
_PAGE_FILES = {
    "/": ("text/html", "workflow/preview/page.html"),
    "/preview.css": ("text/css", "export/web/common.css", "workflow/preview/preview.css"),
    "/preview.js": (
        "text/javascript",
        "export/web/search.js",
        "export/web/common.js",
        "workflow/preview/preview.js",
    ),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share the port.
    request_queue_size = 64

    def __init__(self, state: PreviewState, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.state = state
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would ask DNS for a name, which can take seconds

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab causes that.
            super().handle_error(request, client_address)


def open_server(state: PreviewState, port: int | None) -> Server:
    """Without a *port*, take the usual one, or any if another preview has that."""
    try:
        return Server(state, DEFAULT_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        return Server(state, 0)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_GET(self) -> None:
        hosts = self.headers.get_all("Host") or []
        if len(hosts) != 1 or not _OWN_HOST.fullmatch(hosts[0]):
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only to localhost")
            return
        path, _, query = self.path.partition("?")
        try:
            answer = self._answer(path, parse_qs(query))
        except OSError:  # Art has changed since it was read, so a new state is on its way.
            answer = None
        if answer:
            self._send(*answer)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _answer(self, path: str, query: dict[str, list[str]]) -> tuple[str, bytes] | None:
        state = self.server.state
        if path in _PAGE_FILES:
            kind, *files = _PAGE_FILES[path]
            return f"{kind}; charset=utf-8", joined_script(*files).encode()
        if path == "/state":
            return _json(state.state(query.get("after", [""])[0], _LONG_POLL_SECONDS))
        if path == "/cards":
            return "application/json", state.listing()
        if path in ("/faces", "/backs"):
            uids = query.get("card", [])[:_MOST_CARDS_A_REQUEST]
            return _json(state.side_info(uids, "back" if path == "/backs" else "face"))
        asked = _PICTURE.fullmatch(path)
        picture = asked and state.picture(asked[1], int(asked[2]), bool(asked[3]))
        return ("image/png", picture) if picture else None

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        caching = "private, max-age=3600, immutable" if kind == "image/png" else "no-store"
        about = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": caching}
        for name, value in (_HEADERS | about).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def _json(content: object) -> tuple[str, bytes]:
    return "application/json", json.dumps(content).encode()
