"""The server of the preview and the editor. It decides who may ask; a site decides the answer."""

import os
import re
import secrets
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qs, quote

from cardgen.load.files import MAX_FILE_BYTES
from cardgen.workflow.preview.site import PreviewSite, SiteAnswer

DEFAULT_PORT = 7770
_MOST_BYTES_A_REQUEST = MAX_FILE_BYTES * 3 // 2  # The largest picture fits, as base64.
# Other host names are refused, to stop DNS rebinding. Any port passes, as a tunnel may change it.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share the port.
    request_queue_size = 64

    def __init__(self, site: PreviewSite, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site
        # A browser never sends the part after #, so the token is in no log and no Referer.
        fragment = f"#{site.token}" if site.token else ""
        self.address = f"http://127.0.0.1:{self.server_address[1]}/{fragment}"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would ask DNS for a name, which can take seconds

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab causes that.
            super().handle_error(request, client_address)


def open_server(site: PreviewSite, port: int | None) -> Server:
    """Without a *port*, take the usual one, or any if another preview has that."""
    try:
        return Server(site, DEFAULT_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        return Server(site, 0)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_GET(self) -> None:
        if self._is_for_own_host():
            path, _, query = self.path.partition("?")
            # The values of a repeated name become the lines of one.
            values = {name: "\n".join(some) for name, some in parse_qs(query).items()}
            self._answer(lambda: self.server.site.get(path, values))

    def do_POST(self) -> None:
        site, length = self.server.site, self.headers.get("Content-Length", "")
        if not self._is_for_own_host():
            return
        if site.token is None:
            self.send_error(HTTPStatus.METHOD_NOT_ALLOWED, "The preview never writes")
        elif not self._is_from_own_page(site.token):
            self.send_error(HTTPStatus.FORBIDDEN, "Open the address that cardgen edit printed")
        elif not re.fullmatch(r"[0-9]{1,12}", length) or int(length) > _MOST_BYTES_A_REQUEST:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            body = self.rfile.read(int(length))
            self._answer(lambda: site.post(self.path, body))

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _is_for_own_host(self) -> bool:
        hosts = self.headers.get_all("Host") or []
        if len(hosts) == 1 and _OWN_HOST.fullmatch(hosts[0]):
            return True
        self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only to localhost")
        return False

    def _is_from_own_page(self, token: str) -> bool:
        sent = self.headers.get("X-Cardgen-Token", "").encode()
        is_own_origin = self.headers.get_all("Origin") == [f"http://{self.headers['Host']}"]
        return is_own_origin and secrets.compare_digest(sent, token.encode())

    def _answer(self, ask_site: Callable[[], SiteAnswer | None]) -> None:
        try:
            answer = ask_site()
        except OSError:  # Art has changed since it was read, so a new state is on its way.
            answer = None
        if answer is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(answer.status)
        is_picture = answer.kind == "image/png"
        about = {
            "Content-Type": answer.kind,
            "Content-Length": str(len(answer.body)),
            "Cache-Control": "private, max-age=3600, immutable" if is_picture else "no-store",
        }
        if answer.download:
            about["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(answer.download)}"
        for name, value in (_HEADERS | about).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)
