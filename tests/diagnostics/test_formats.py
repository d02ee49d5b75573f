import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from cardgen.diagnostics import Diagnostic
from cardgen.diagnostics.codes import ERRORS, WARNINGS
from cardgen.diagnostics.formats import render

TOP = Path(__file__).parents[2]
BROKEN = "cards:\n  - name: A\n    count: many\n"
MESSAGE = "'many' is not a number of copies"
HINT = "Write how many copies to print, such as 3; 0 leaves it out."


@pytest.fixture
def report(tmp_path, monkeypatch, cardgen):
    monkeypatch.chdir(tmp_path)

    def run(format, text=BROKEN, name="my game/cards.yaml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
        result = cardgen("check", name, "--format", format)
        assert result.exit_code == 1
        return result.stdout

    return run


def test_text(report):
    assert report("text").splitlines()[:5] == [
        f"my game/cards.yaml:3:12: error: {MESSAGE} [bad-count]",
        "    3 |     count: many",
        "      |            ^",
        "  card: cards/a",
        f"  hint: {HINT}",
    ]


def test_text_shows_the_row_below_a_cell_of_several_lines(report):
    assert "    3 | B,b,many" in report("text", 'name,text,count\nA,"1\n2",1\nB,b,many', "a.csv")


def test_json(report):
    assert json.loads(report("json")) == [
        {"severity": "error", "code": "bad-count", "file": "my game/cards.yaml", "line": 3,
         "column": 12, "card": "cards/a", "message": MESSAGE, "hint": HINT}
    ]  # fmt: skip


def test_github(report):
    start = "::error file=my game/cards.yaml,line=3,col=12,title=bad-count::"
    assert report("github") == f"{start}{MESSAGE} [cards/a]. {HINT}\n"


def test_gitlab_knows_a_fault_that_has_only_moved(report):
    [first], [moved] = (json.loads(report("gitlab", text)) for text in (BROKEN, "\n" + BROKEN))
    assert first["location"] == {"path": "my game/cards.yaml", "lines": {"begin": 3}}
    assert (first["check_name"], first["severity"]) == ("bad-count", "major")
    assert (moved["fingerprint"], moved["location"]["lines"]["begin"]) == (first["fingerprint"], 4)


def test_sarif(report):
    [run] = json.loads(report("sarif"))["runs"]
    [result] = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20game/cards.yaml"},
        "region": {"startLine": 3, "startColumn": 12},
    }


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("no icon {0} or {{x}}", "no icon {{0}} or {{{{x}}}}"),
        ("items[0] in C:\\art [a] (b)", "items[0] in C:\\art [a] (b)"),
        ("[a] [win](https://example.org) [b]", r"[a] \[win\](https://example.org) [b]"),
        (r"[a\](1)", r"\[a\\\](1)"),
        (r"[a[0]\](1)", r"[a[0]\\\](1)"),
    ],
)
def test_sarif_shows_text_as_typed(typed, written):
    fault = Diagnostic("error", "syntax", "a.yaml", 1, 1, card="main/owl", message=typed, hint=None)
    [run] = json.loads(render([fault], "sarif", Path()))["runs"]
    assert run["results"][0]["message"] == {"text": f"{written} [main/owl]."}


def test_card_text_cannot_steer_a_log():
    text = "50%\n::add-mask::x\x1b[2J ##[error]"
    fault = Diagnostic("error", "syntax", "a,b:c", 1, 1, text, text, text)
    [line] = render([fault], "github", Path()).splitlines()
    assert line.startswith("::error file=a%2Cb%3Ac,line=1,col=1,title=syntax::50%25%0A::add")
    for shown in (line, render([fault], "text", Path())):
        assert not re.search(r"\x1b|##\[|\n\s*::", shown)


def test_the_docs_list_every_code():
    page = (TOP / "docs/checks.md").read_text(encoding="utf-8").partition("## Warnings")[2]
    tables = [
        re.findall(r"^\| `(.+?)` \| (.+) \|$", part, re.M) for part in page.split("## Errors")
    ]
    assert list(map(dict, tables)) == [WARNINGS, ERRORS]


def schema_errors(cardgen, folder, text, *flags):
    schema = json.loads(cardgen("schema", folder, *flags).stdout)
    Draft202012Validator.check_schema(schema)
    # Editors read YAML 1.2, in which the key `on` is text.
    document = yaml.safe_load(re.sub(r"(?<=[{ ])on:", '"on":', text))
    return list(Draft202012Validator(schema).iter_errors(document))


@pytest.mark.parametrize("name", [".", "examples/empty-throne", "tests/load/format-1"])
def test_the_schema_accepts_real_projects(cardgen, name):
    assert not schema_errors(cardgen, TOP / name, (TOP / name / "cards.yaml").read_text("utf-8"))


@pytest.mark.parametrize("field", ["cost: 10", "school: mud", "zones: [tail]", "cots: 1"])
def test_the_schema_knows_the_projects_own_fields(cardgen, field):
    frozen, card = TOP / "tests/load/format-1", "[{name: A, type: spell, %s}]"
    assert schema_errors(cardgen, frozen, "cards: " + card % field)
    assert schema_errors(cardgen, frozen, card % field, "--for", "data")
    assert not schema_errors(cardgen, frozen, card % "cost: 9", "--for", "data")


def test_the_schema_for_layouts(cardgen):
    assert not schema_errors(cardgen, TOP, "elements: {a: {type: rect}}", "--for", "layout")
    assert schema_errors(cardgen, TOP, "elements: {a: {type: rct}}", "--for", "layout")


def test_an_annotation_stands_on_the_line_of_a_csv_row(project, cardgen, check):
    path = project({"a.csv": 'Name,Text,Count\nA,"x\ny\nz",1\nB,x,two\n'}) / "a.csv"
    assert [(fault["line"], fault["column"]) for fault in check(path)] == [(3, 3)]
    annotation = cardgen("check", path, "--format", "github").stdout
    assert ",line=5," in annotation
    assert "(cell C3)" in annotation
