"""Random edits of real files, read back by PyYAML's own loader and Python's csv module."""

import copy
import csv
import difflib
import io
import random
import re
from pathlib import Path

import pytest
import yaml

from cardgen.load.files import Files
from cardgen.workflow.edit.files.csv_file import CsvFile
from cardgen.workflow.edit.files.history import EditHistory
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.files.text_file import TextFile
from cardgen.workflow.edit.files.yaml_file import YamlFile
from cardgen.workflow.edit.refusal import RefusedEdit

REPOSITORY = Path(__file__).parents[3]
LAYOUTS = sorted(
    path
    for top in ("art", "examples", "cardgen/layout", "benchmarks")
    for path in (REPOSITORY / top).rglob("*.yaml")
    if "build" not in path.parts
    and re.search(r"(?m)^(elements|extends|styles|vars):", path.read_text(encoding="utf-8"))
)
TEXTS = [
    *(
        "3",
        "-1.5",
        "50%",
        "100% - 8",
        "#a33",
        "red",
        "no",
        "null",
        "",
        " x",
        "a: b",
        "a #b",
        "a, b",
    ),
    *(
        "{{ card.name }}",
        'say "hi"',
        "it's",
        "two\nlines",
        "Niño ★ 龍 🐉",
        "- x",
        "*x",
        "[x]",
        "a\\b",
    ),
]
SAVED_AS = [("utf-8", "\n"), ("utf-8", "\r\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\n")]


def loaded(data, encoding):
    return yaml.load(data.decode(encoding), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def paths(value, path=()):
    steps = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for step in steps:
        yield (*path, step)
        yield from paths(value[step], (*path, step))


def at(value, path):
    return at(value[path[0]], path[1:]) if path else value


def random_value(rng, depth=0):
    kind = rng.random()
    if kind < 0.7 or depth > 1:
        return rng.choice(TEXTS)
    if kind < 0.85:
        return [random_value(rng, depth + 1) for _ in range(rng.choice((1, 2, 4)))]
    return {f"k{number}": random_value(rng, depth + 1) for number in range(rng.randint(1, 3))}


def random_edit(rng, file, wanted):
    """Make one edit in the file, and the same in *wanted*."""
    path = rng.choice(list(paths(wanted)))
    parent, key, name = at(wanted, path[:-1]), path[-1], f"new-{rng.randrange(10**6)}"
    action = rng.choice(("set", "set", "add", "remove", "rename", "move"))
    if action == "remove" and len(wanted) + len(path) > 2:
        file.remove(path)
        del parent[key]
    elif action == "add" and isinstance(parent, list):
        file.insert_item(path[:-1], key)
        parent.insert(key, copy.deepcopy(parent[key]))
    elif action == "set" or isinstance(parent, list):
        parent[key] = random_value(rng)
        file.set(path, parent[key])
    elif action == "move" and len(parent) > 1:
        typed, before = file.typed_entry(path), rng.choice([k for k in parent if k != key])
        value = file.find(path).data()
        file.remove(path, with_comments=True)
        file.insert(path[:-1], key, value, before, typed)
    elif action == "rename":
        file.rename(path, name)
        parent[name] = parent.pop(key)
    else:
        parent[name] = random_value(rng)
        file.set((*path[:-1], name), parent[name])


def test_the_repository_has_layouts():
    assert len(LAYOUTS) > 50


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda path: str(path.relative_to(REPOSITORY)))
def test_random_edits_change_only_their_value_and_undo_gives_the_original(layout, tmp_path):
    rng = random.Random(layout.relative_to(REPOSITORY).as_posix())
    encoding, line_end = rng.choice(SAVED_AS)
    original = layout.read_text(encoding="utf-8").replace("\n", line_end).encode(encoding)
    path, history = tmp_path / "layout.yaml", EditHistory()
    path.write_bytes(original)
    wanted = loaded(original, encoding)
    for _ in range(8):
        files = PendingFiles(Files(tmp_path))
        random_edit(rng, files.yaml("layout.yaml"), wanted)
        history.write("Edit", files.changes())
        assert loaded(path.read_bytes(), encoding) == wanted
        assert set(re.findall(r"\r?\n", path.read_bytes().decode(encoding))) == {line_end}
    edited = path.read_bytes()
    for _ in range(8):
        history.undo()
    assert path.read_bytes() == original
    for _ in range(8):
        history.redo()
    assert path.read_bytes() == edited
    assert [one.name for one in tmp_path.iterdir()] == ["layout.yaml"]


def test_every_box_in_the_repository_changes_one_line():
    boxes = 0
    for layout in LAYOUTS:
        data = layout.read_bytes()
        for path in (path for path in paths(loaded(data, "utf-8")) if path[-2:] == ("box", 0)):
            file = YamlFile(TextFile("layout.yaml", data))
            file.set(path[:-1], ["77.7", "66.6", *file.find(path[:-1]).data()[2:]])
            pairs = zip(data.split(b"\n"), file.file.data.split(b"\n"), strict=True)
            assert sum(old != new for old, new in pairs) == 1
            boxes += 1
    assert boxes > 150


def edited(text, edit):
    file = YamlFile(TextFile("a.yaml", text.encode()))
    edit(file)
    return file.file.data.decode()


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: 'x'  # why\n", ("a",), "it's", "a: 'it''s'  # why\n"),
        ('a: "{{ x }}"\n', ("a",), "3", "a: 3\n"),
        ("a: red\n", ("a",), "#f00", 'a: "#f00"\n'),
        ("a: [ 1 ,2 ]\n", ("a",), ["1", "5"], "a: [ 1 ,5 ]\n"),
        ("a:\n- 1  # x\n- 2\n", ("a",), ["4", "2"], "a:\n- 4  # x\n- 2\n"),
        ("a:  # why\n  b: 1\nc: 2\n", ("a",), "x", "a: x  # why\nc: 2\n"),
        (
            "a:\n    b: 1 # x\n\n# c\nc: 2",
            ("a", "d"),
            "3",
            "a:\n    b: 1 # x\n    d: 3\n\n# c\nc: 2",
        ),
        ("a: {b: 1}", ("a", "c"), "x, y", 'a: {b: 1, c: "x, y"}'),
        ("a:\nb: 1\n", ("a",), "x", "a: x\nb: 1\n"),
        ("a: |\n   x\nb: 1\n", ("a",), "y\nz\n", "a: |\n   y\n   z\nb: 1\n"),
        ("a: >-\n  x\n  y\n\nb: 1\n", ("a",), "z", "a: >-\n  z\n\nb: 1\n"),
        ("# only this\n", ("a", "b"), "1", "# only this\na:\n  b: 1\n"),
        ("a: {}\n", ("a", "b"), {"c": "1"}, "a:\n  b: {c: 1}\n"),
        ("a: &x [1, 2]\nb: *x\n", ("b", 0), "5", "a: &x [1, 2]\nb: [5, 2]\n"),
        (
            "a: &x {c: [1]}\nb: {<<: *x}\n",
            ("b", "c", 0),
            "5",
            "a: &x {c: [1]}\nb: {<<: *x, c: [5]}\n",
        ),
        ("a: 1\r\nb: 2\nc: 3\r", ("b",), "5", "a: 1\r\nb: 5\nc: 3\r"),
    ],
)
def test_a_value_is_written_as_its_author_would(before, path, value, after):
    assert edited(before, lambda file: file.set(path, value)) == after


def test_removing_keeps_comments_and_refuses_to_orphan_an_alias():
    assert edited("- a: 1\n  b: 2\n", lambda file: file.remove((0, "a"))) == "- b: 2\n"
    assert edited("# x\n- a\n# y\n- b", lambda file: file.remove((1,))) == "# x\n- a\n# y"
    assert edited("{a: 1, # x\n b: 2}", lambda file: file.remove(("b",))) == "{a: 1, # x\n }"
    with pytest.raises(RefusedEdit, match="anchor"):
        edited("a: &x 1\nb: *x\n", lambda file: file.remove(("a",)))


@pytest.mark.parametrize("seed", range(40))
def test_random_edits_of_a_csv_file_touch_only_their_rows(seed):
    rng = random.Random(seed)
    separator, (encoding, line_end) = (
        rng.choice(",;\t|"),
        rng.choice([*SAVED_AS, ("cp1252", "\r\n")]),
    )
    texts = [
        text.strip() for text in (*TEXTS, "Crème; £2") if encoding != "cp1252" or "★" not in text
    ]
    rows = [["Name", "Größe", "Text"], *(["x", *rng.choices(texts, k=2)] for _ in range(6))]
    saved = io.StringIO()
    quoting = rng.choice((csv.QUOTE_ALL, csv.QUOTE_MINIMAL))
    csv.writer(saved, delimiter=separator, quoting=quoting).writerows(rows)
    text = saved.getvalue().replace("\r\n", "\n")[: rng.choice((None, -1))].replace("\n", line_end)
    file = CsvFile(TextFile("a.csv", text.encode(encoding), encoding), separator)
    for _ in range(12):
        before, row, action = (
            file.file.data.decode(encoding),
            rng.randrange(1, len(rows)),
            rng.random(),
        )
        if action < 0.7:
            column, value = rng.randrange(1, 3), rng.choice(texts)
            file.set(row + 1, column + 1, value)
            rows[row][column] = value
        elif action < 0.85 or len(rows) < 4:
            file.repeat_row(row + 1)
            rows.insert(row, [*rows[row]])
        else:
            file.remove_row(row + 1)
            del rows[row]
        after = file.file.data.decode(encoding)
        assert list(csv.reader(io.StringIO(after, newline=None), delimiter=separator)) == rows
        assert after.endswith("\n") == text.endswith("\n")
        assert set(re.findall(r"\r?\n", after)) == {line_end}
        changed = difflib.ndiff(before.splitlines(), after.splitlines())
        assert sum(line[0] in "+-" for line in changed) <= 6  # A row has up to three lines.


def test_a_letter_that_the_encoding_lacks_is_refused():
    file = CsvFile(TextFile("a.csv", "Name\nNiño\n".encode("cp1252")), ",")
    with pytest.raises(RefusedEdit, match=r"has no ★\. Save the file as UTF-8"):
        file.set(2, 1, "★")
