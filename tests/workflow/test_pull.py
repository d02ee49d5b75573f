"""`cardgen pull`, against a server of the test's own."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support.data import cards, xlsx

OLD, NEW = b"name,count\nOld,1\n", b"name,count\r\nNew,2"
BOOK = "/spreadsheets/d/KEY"


def reply(body, head="200 OK", length=None):
    return f"HTTP/1.1 {head}\r\nContent-Length: {length or len(body)}\r\n\r\n".encode() + body


def moved(to):
    return reply(b"", f"307 Moved\r\nLocation: {to}")


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    replies = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(replies.get(self.path, reply(b"", "404 Not Found")))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield lambda pages: replies.update(pages) or f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def deck(name, file, url):
    return f"  {name}: {{cards: {{file: {file}, url: '{url}'}}}}\n"


def test_tabs_come_through_redirects(serve, project, cardgen):
    host = serve(
        {
            f"{BOOK}/export?format=csv&gid=7": moved("/data"),
            "/data": reply(NEW),
            "/spreadsheets/d/e/PUB/pub?output=csv&single=true&gid=9": reply(b"name\nTwo"),
            f"{BOOK}/export?format=xlsx": reply(xlsx(S=[["Name"], ["Three"]])),
        }
    )
    text = "decks:\n" + deck("a", "a.csv", f"{host}{BOOK}/edit?usp=sharing#gid=7")
    text += deck("b", "data/b.csv", f"{host}/spreadsheets/d/e/PUB/pubhtml?gid=9&single=true")
    text += deck("c", "c.xlsx", f"{host}{BOOK}/edit#gid=7")
    folder = project({"cards.yaml": text, "a.csv": OLD})
    result = cardgen("pull", folder)
    assert (result.exit_code, result.stdout.split()[::2]) == (0, ["updated", "new", "new"])
    assert cards(folder, "name") == ["New", "Two", "Three"]
    assert cardgen("pull", folder).stdout.split()[::2] == ["unchanged"] * 3


@pytest.mark.parametrize(
    ("page", "data"),
    [
        (f"/a/example.org{BOOK}/edit#gid=5", f"{BOOK}/export?format=csv&gid=5"),
        ("/a/example.org/spreadsheets/d/e/P/pubhtml", "/spreadsheets/d/e/P/pub?output=csv"),
        ("/spreadsheets/u/1/d/KEY/htmlview", f"{BOOK}/export?format=csv"),
        (f"{BOOK}/edit?gid=5&range=A1", f"{BOOK}/export?format=csv&gid=5"),
        (f"{BOOK}/edit?gid=4#gid=5&range=B2:C3", f"{BOOK}/export?format=csv&gid=5"),
        (f"{BOOK}/edit?resourcekey=0-a", f"{BOOK}/export?format=csv&resourcekey=0-a"),
        ("/file/d/K-1/view?usp=sharing", "/uc?export=download&id=K-1"),
        ("/a/example.org/file/u/0/d/K?resourcekey=0-a", "/uc?export=download&id=K&resourcekey=0-a"),
        (f"{BOOK}/export?format=csv&range=A1:B9", None),
        (f"{BOOK}/gviz/tq?tqx=out:csv", None),
        ("/file/d/K/cards.csv", None),
    ],
)
def test_a_pages_address_leads_to_its_data(serve, project, cardgen, page, data):
    host = serve({data or page: reply(NEW)})
    folder = project({"cards.yaml": "decks:\n" + deck("a", "a.csv", host + page)})
    assert cardgen("pull", folder).exit_code == 0
    assert (folder / "a.csv").read_bytes() == NEW


@pytest.mark.parametrize(
    ("answer", "cause", "hint"),
    [
        (moved("/login"), "sign in", "Publish"),
        (reply(b"<!DOCTYPE html>\n<p>Sign in"), "sign in", "Publish"),
        (reply(b"", "401 Unauthorized"), "status 401", "Publish"),
        (reply(NEW, length=500), "cut off", "try again"),
        (
            b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n7\r\nname\nA\n\r\n",
            "cut off",
            "again",
        ),
        (b"HTTP/1.0 200 OK\r\n\r\nname,text\nA,Dra", "stops within a line", "try again"),
        (reply(b""), "no cards", "right tab"),
        (moved("/a"), "redirects more than", "Publish"),
        (moved("file:cards.yaml"), "not https", "https"),
        (b"", "connection failed", "try again"),
    ],
)
def test_a_failed_pull_keeps_the_old_file(serve, project, cardgen, answer, cause, hint):
    login = reply(b"Sign in", "200 OK\r\nContent-Type: text/html")
    host = serve({"/a": answer, "/b": reply(NEW), "/login": login})
    text = "decks:\n" + deck("a", "a.csv", f"{host}/a") + deck("b", "b.csv", f"{host}/b")
    folder = project({"cards.yaml": text, "a.csv": OLD})
    result = cardgen("pull", folder)
    assert result.exit_code == 1
    assert all(part in result.stderr for part in ("cards.yaml:2:33:", "pull-failed", cause, hint))
    assert {path.name: path.read_bytes() for path in folder.glob("*.csv")} == {
        "a.csv": OLD,
        "b.csv": NEW,
    }
    assert len(list(folder.iterdir())) == 3


@pytest.mark.parametrize("file", ["../a.csv", "out/a.csv", "Makefile"])
def test_pull_writes_only_spreadsheets_in_the_project(serve, project, cardgen, file):
    folder = project({"cards.yaml": "decks:\n" + deck("a", file, serve({"/": reply(NEW)}))})
    (folder / "out").symlink_to(folder.parent)
    assert cardgen("pull", folder).exit_code == 1
    assert not (folder / file).exists()
