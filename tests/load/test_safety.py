"""Paths stay in the project, excess is refused, and no input gives a traceback."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.data import cards, load, ods, unzipped, xlsx, zipped

from cardgen.diagnostics.formats import FORMATS, render
from cardgen.load.cards.listing import listed_cards
from cardgen.workflow.schema import project_schema

FROZEN = Path(__file__).parent / "format-1"


def test_a_link_does_not_lead_out_unless_root_allows_it(project):
    folder = project({"cards.yaml": "cards: a.csv"})
    (folder.parent / "outer.csv").write_text("name\nOuter")
    (folder / "a.csv").symlink_to(folder.parent / "outer.csv")
    assert [fault.code for fault in load(folder)[1]] == ["outside-project"]
    assert cards(folder, "name", root=folder.parent) == ["Outer"]


def repeated(rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value="1"/>'
    return ods(f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>')


EXCESS = {
    "aliases.yaml": lambda: (
        "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))
    ),
    "nesting.yaml": lambda: "[" * 100_000,
    "nesting.json": lambda: "[" * 100_000,
    "likes.yaml": lambda: (
        "".join(f"- {{name: c{i}, like: c{i + 1}}}\n" for i in range(99)) + "- c99"
    ),
    "combined.yaml": lambda: (
        f"lists: {{l: {list(range(99))}}}\n"
        "decks: {d: {combine: {a: l, b: l, c: l, d: l}, cards: [A]}}"
    ),
    "copies.csv": lambda: "name,count\n" + "A,10000\n" * 26,
    "columns.csv": lambda: "name," + ",".join(f"c{i}" for i in range(600)) + "\nA",
    "bytes.csv": lambda: b"a" * 2**25 + b"\n",
    "repeats.ods": lambda: repeated(10**6, 10**4),
    "tags.ods": lambda: zipped({"content.xml": b"<a>" + b"<a/>" * 9_000_000}),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
@pytest.mark.parametrize("name", EXCESS)
def test_excess_is_refused_within_1_gb(project, name):
    capped = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))"
    command = [sys.executable, "-c", f"{capped}; from cardgen.cli import main; main()", "list"]
    path = project({name: EXCESS[name]()}) / name
    result = subprocess.run([*command, path], capture_output=True, text=True)
    assert (result.returncode, "[limit]" in result.stderr) == (1, True), result.stderr[-500:]


@pytest.mark.parametrize("order", ["parents first", "children first", "shuffled"])
@pytest.mark.parametrize(("likes", "codes"), [(64, []), (65, ["limit"])])
def test_the_limit_on_a_chain_of_likes_holds_in_any_order(project, order, likes, codes):
    rows = ["- {name: c0}\n", *(f"- {{name: c{i + 1}, like: c{i}}}\n" for i in range(likes))]
    if order == "children first":
        rows.reverse()
    elif order == "shuffled":
        random.Random(likes).shuffle(rows)
    folder = project({"cards.yaml": "cards:\n" + "".join(rows)})
    assert [fault.code for fault in load(folder)[1]] == codes


PIECES = [
    *(char.encode() for char in "{}[]:,;\"'#&*!|>-\\\n\t 0é²\0\u2028"),
    *(b"null", b"[]", b"{}", b"1e999", b"-1", b"9" * 5000, b"\xff", b"like: ", b"{card.x}", b"../"),
]


def mutated(rng, data):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(data)), rng.randrange(len(data))
        piece = rng.choice([*rng.sample(PIECES, 2), b"", data[other : other + 12]])
        data = data[:at] + piece + data[at + rng.choice((0, 1, 1, 4)) :]
    return data


def in_one_part(rng, data):
    parts = unzipped(data)
    name = rng.choice([name for name in parts if not re.search("theme|docProps|mimetype", name)])
    return (
        mutated(rng, data)
        if rng.random() < 0.2
        else zipped(parts | {name: mutated(rng, parts[name])})
    )


@pytest.mark.parametrize("name", ["cards.yaml", "a.csv", "a.json", "a.xlsx", "a.ods"])
def test_no_damage_gives_a_traceback(project, name, rounds=200):
    rows = [["Name", "Qty", "Size", "name_fr"], ["A", "3", "poker", "É"], ["B", "1", "mini", "C"]]
    seed = {
        "cards.yaml": lambda: (FROZEN / name).read_bytes(),
        "a.csv": lambda: b'Name,Text,Qty,Like\nA,"x\ny",3,\nB,"a ""b""",1.0,A\nTotal,,4,\n',
        "a.json": lambda: b'{"cards": [{"name": "A\\u00e9", "count": 3, "x": {"y": [1.5, null]}}]}',
        "a.xlsx": lambda: xlsx(Deck=[*rows, ["C", 2, "=1", 1.5]]),
        "a.ods": lambda: ods(*rows),
    }[name]()
    folder = project({"data/items.csv": (FROZEN / "data/items.csv").read_bytes()})
    rng, loaded = random.Random(name), 0
    for _ in range(rounds):
        (folder / name).write_bytes((in_one_part if seed[:2] == b"PK" else mutated)(rng, seed))
        game, faults = load(folder / name, lang=rng.choice([None, "fr"]))
        loaded += bool(game.cards)
        listed_cards(game)
        project_schema(game)
        render(faults, rng.choice(FORMATS), folder).encode()
        assert all(fault.hint for fault in faults)
    assert 0 < loaded < rounds
