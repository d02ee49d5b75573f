"""Refreshing local copies of online sheets. Nothing else in cardgen uses the network."""

import http.client
import re
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urljoin, urlsplit

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import LimitError
from cardgen.load.data_file import DataFile
from cardgen.load.limits import MAX_TEXT_BYTES, DataBudgets
from cardgen.load.project import Project
from cardgen.load.saving import replace_file
from cardgen.load.spreadsheets.card_tables import open_grids
from cardgen.version import __version__

FORMATS = ("csv", "tsv", "xlsx", "ods")
SECONDS_OF_SILENCE = 20
SECONDS_A_FILE = 120
MOST_REDIRECTS = 10

# An address may name a Workspace domain (/a/DOMAIN) and a signed-in account (/u/0).
_ACCOUNT = r"(?:/a/[^/]+)?(?:/u/\d+)?/{}/(?:u/\d+/)?d/"
_GOOGLE_SHEET = re.compile(_ACCOUNT.format("spreadsheets") + r"(e/)?([\w-]+)(?:/(\w+))?")
_DRIVE_FILE = re.compile(_ACCOUNT.format("file") + r"([\w-]+)(?:/(?:view|edit|preview))?/?")
_TAB = re.compile(r"\bgid=(\d+)")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|meta|script|\?xml)", re.I)
_PUBLISH = "Publish the sheet (File > Share > Publish to web), or let anyone with the link view it."
_AGAIN = "Check the connection, and try again."


class Pulled(NamedTuple):
    name: str
    state: Literal["new", "updated", "unchanged", "failed"]


class _PullError(Exception):
    """Holds a message and a hint."""


def pull(project: Project, report: Report) -> Iterator[Pulled]:
    """Fetch each file that has a `url:`. A file is replaced whole, or not at all."""
    done: dict[str, str] = {}
    for name, url in project.online:
        try:
            path = _destination(project, name)
            address = export_address(url.text, path.suffix[1:].lower())
            if done.get(name, address) != address:
                raise _PullError("it is given two addresses", "Give each tab a file of its own.")
            if name in done:
                continue
            done[name] = address
            data, has_known_length = _download(address)
            _check(data, has_known_length, name)
            yield Pulled(name, _save(path, data))
        except _PullError as error:
            message, hint = error.args
            report.add("pull-failed", url.where, f"'{name}' was not refreshed: {message}", hint)
            yield Pulled(name, "failed")


def export_address(typed: str, format: str) -> str:
    """Turn the address of a page of Google Sheets or Drive into that of its data.

    Others stay as they are.
    """
    try:
        parts = urlsplit(typed)
    except ValueError:
        raise _PullError("this is not a web address", "Copy it from the browser again.") from None
    site, query = f"{parts.scheme}://{parts.netloc}", dict(parse_qsl(parts.query))
    # Some shared files open only with the key that their link holds.
    access = {key: query[key] for key in ("resourcekey",) if key in query}
    if file := _DRIVE_FILE.fullmatch(parts.path):
        return f"{site}/uc?{urlencode({'export': 'download', 'id': file[1], **access})}"
    if (parts.hostname, parts.path) == ("drive.google.com", "/open") and "id" in query:
        return f"{site}/uc?{urlencode({'export': 'download', 'id': query['id'], **access})}"
    sheet = _GOOGLE_SHEET.match(parts.path)
    if sheet is None:
        return typed
    is_published, key, page = sheet.groups()
    # In a page's address, a range is only the selected cell. In one for data, it was meant.
    if page == "gviz" or ("range" in query and page in ("export", "pub")):
        return typed
    tab = _TAB.search(f"{parts.fragment} {parts.query}") if format in ("csv", "tsv") else None
    if is_published:
        path, wanted = f"e/{key}/pub", {"output": format} | ({"single": "true"} if tab else {})
    else:
        path, wanted = f"{key}/export", {"format": format}
    wanted |= {"gid": tab[1]} if tab else {}
    return f"{site}/spreadsheets/d/{path}?{urlencode(wanted | access)}"


def _destination(project: Project, name: str) -> Path:
    path, folder = project.files.locate(name), project.files.folder
    if path is None or not path.is_relative_to(folder):
        raise _PullError("it lies outside the project", "Name a file in the project's folder.")
    if path.suffix[1:].lower() not in FORMATS:
        raise _PullError("it is no spreadsheet", "End its name with .csv, .tsv, .xlsx or .ods.")
    return path


def _download(address: str) -> tuple[bytes, bool]:
    """Return the reply, and whether the server said where it ends."""
    deadline = time.monotonic() + SECONDS_A_FILE
    try:
        with _open(address) as reply:
            if "html" in reply.headers.get_content_type():
                raise _PullError("a web page came in place of data, perhaps to sign in", _PUBLISH)
            has_known_length = reply.chunked or reply.length is not None
            data = bytearray()
            while piece := reply.read1(2**16):
                data += piece
                if len(data) > MAX_TEXT_BYTES:
                    message = f"it is larger than {MAX_TEXT_BYTES >> 20} MB"
                    raise _PullError(message, "Pull each tab as a CSV file.")
                if time.monotonic() > deadline:
                    raise _PullError(f"it took more than {SECONDS_A_FILE} seconds", _AGAIN)
            if reply.length:
                raise http.client.IncompleteRead(b"")
            return bytes(data), has_known_length
    except http.client.IncompleteRead:
        raise _PullError("the reply was cut off", _AGAIN) from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = error.reason if isinstance(error, urllib.error.URLError) else error
        raise _PullError(f"the connection failed ({cause})", _AGAIN) from None


def _open(address: str) -> http.client.HTTPResponse:
    # The usual opener also follows file: and ftp: addresses.
    opener = urllib.request.OpenerDirector()
    opener.addheaders = [("User-Agent", f"cardgen/{__version__}")]
    opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler())
    schemes = ("https", "http")
    for _ in range(MOST_REDIRECTS + 1):
        scheme = urlsplit(address).scheme
        if scheme not in schemes:
            raise _PullError("it leads to an address that is not https", "Give an https address.")
        schemes = ("https", scheme)
        escaped = quote(address, safe="%/:=&?~#+!$,;'@()*[]")
        reply: http.client.HTTPResponse = opener.open(escaped, timeout=SECONDS_OF_SILENCE)
        if reply.status == 200:
            return reply
        reply.close()
        if reply.status not in (301, 302, 303, 307, 308) or "Location" not in reply.headers:
            hints = {401: _PUBLISH, 403: _PUBLISH, 400: "Check the tab's gid in the address."}
            hint = hints.get(reply.status, "Check the address, or try again later.")
            raise _PullError(f"the server answered with status {reply.status}", hint)
        address = urljoin(address, reply.headers["Location"])
    raise _PullError(f"it redirects more than {MOST_REDIRECTS} times", _PUBLISH)


def _check(data: bytes, has_known_length: bool, name: str) -> None:
    """Refuse what is not a table. A table with faulty cards is kept, for `check` to point into."""
    if _WEB_PAGE.match(data):
        raise _PullError("a web page came in place of data, perhaps to sign in", _PUBLISH)
    is_workbook = name.lower().endswith((".xlsx", ".ods"))
    if data.startswith(b"PK\x03\x04") != is_workbook or data.lstrip().startswith((b'{"', b"[{")):
        raise _PullError("the reply is of another format", "Make the file's ending match it.")
    try:
        grids = open_grids(data, DataFile(name, Where(name)), Report(), DataBudgets(), {})
    except LimitError as error:
        raise _PullError(error.message, error.hint) from None
    if not grids:
        raise _PullError("the reply is damaged or cut off", _AGAIN)
    if is_workbook:
        return
    if not has_known_length and not data.endswith(b"\n"):
        raise _PullError("the reply gives no length and stops within a line", _AGAIN)
    if len(grids[0].rows) < 2:
        raise _PullError("the reply holds no cards", "Check that the address names the right tab.")


def _save(path: Path, data: bytes) -> Literal["new", "updated", "unchanged"]:
    try:
        existed = path.exists()
        if existed and path.stat().st_size == len(data) and path.read_bytes() == data:
            return "unchanged"
        replace_file(path, data)
    except OSError as error:
        hint = "Close it in other programs, and check its permissions."
        raise _PullError(f"it cannot be written ({error.strerror})", hint) from None
    return "updated" if existed else "new"
