"""The preview's addresses. None names a file of the project: each answer comes from its state."""

import json
import re
from http import HTTPStatus
from typing import NamedTuple

from cardgen.export.resources import resource
from cardgen.workflow.preview.state import PreviewState

_LONG_POLL_SECONDS = 20  # A request for the next state is held for this long.
_MOST_CARDS_A_REQUEST = 100
_PICTURE = re.compile(r"/pictures/([0-9a-f]{32}-\d+)-(120|240|480|720|1200|2400)(-bleed)?\.png")


class SiteAnswer(NamedTuple):
    kind: str
    body: bytes
    status: HTTPStatus = HTTPStatus.OK
    download: str | None = None  # The browser saves it under this name.


class PreviewSite:
    token: str | None = None  # Without one, the server takes no request that could write.

    def __init__(self, state: PreviewState) -> None:
        self.state = state

    def get(self, path: str, query: dict[str, str]) -> SiteAnswer | None:
        if path == "/":
            return page_answer("workflow/preview/page/preview.html")
        if path == "/state":
            return json_answer(self.state.state(query.get("after", ""), _LONG_POLL_SECONDS))
        if path == "/cards":
            return SiteAnswer("application/json", self.state.listing())
        if path in ("/faces", "/backs"):
            uids = query.get("card", "").split("\n")[:_MOST_CARDS_A_REQUEST]
            return json_answer(self.state.side_info(uids, "back" if path == "/backs" else "face"))
        if asked := _PICTURE.fullmatch(path):
            picture = self.state.picture(asked[1], int(asked[2]), bool(asked[3]))
            return SiteAnswer("image/png", picture) if picture else None
        return module_answer(path, "(?:workflow/preview|export/web)")

    def post(self, path: str, body: bytes) -> SiteAnswer | None:
        return None


def json_answer(content: object, status: HTTPStatus = HTTPStatus.OK) -> SiteAnswer:
    return SiteAnswer("application/json", json.dumps(content).encode(), status)


def page_answer(path: str) -> SiteAnswer:
    return SiteAnswer("text/html; charset=utf-8", resource(path).encode())


def module_answer(path: str, folder: str) -> SiteAnswer | None:
    """Serve a module or a style sheet of the package. Its address is its path, as imports need."""
    asked = re.fullmatch(rf"/{folder}(/[a-z-]+)+\.(js|css)", path)
    if asked is None:
        return None
    kind = "text/css" if asked[2] == "css" else "text/javascript"
    return SiteAnswer(f"{kind}; charset=utf-8", resource(path[1:]).encode())
