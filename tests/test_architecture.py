"""The design of docs/architecture.md, held against the source."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from cardgen.pipeline.targets import TARGET_NAMES

PACKAGE = Path(__file__).parents[1] / "cardgen"
ENGINE = "version diagnostics expressions frame load validate layout compose draw export extension"
LAYERS = [*ENGINE.split(), "combat", "pipeline", "api", "workflow", "cli", "__init__", "__main__"]
SOURCES = {
    path.relative_to(PACKAGE).with_suffix("").parts: ast.parse(path.read_text(encoding="utf-8"))
    for path in sorted(PACKAGE.rglob("*.py"))
}


def imported(tree):
    """Yield the parts of every imported name, wherever in the file it is imported."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (tuple(alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import"
            yield from ((*node.module.split("."), alias.name) for alias in node.names)


IMPORTS = [
    (module, name[1:])
    for module, tree in SOURCES.items()
    for name in imported(tree)
    if name[0] == "cardgen"
]


def test_a_module_imports_only_from_the_layers_before_it():
    upward = [
        (module, name)
        for module, name in IMPORTS
        if not name or LAYERS.index(name[0]) > LAYERS.index(module[0])
    ]
    assert upward == []
    assert {module[0] for module in SOURCES} == set(LAYERS)


def test_every_import_is_a_plain_one_that_these_tests_can_see():
    hidden = re.compile(r"import_module|__import__|sys\.modules|\brunpy\b|\bpkgutil\b")
    assert [module for module, tree in SOURCES.items() if hidden.search(ast.unparse(tree))] == []


def test_no_exporter_imports_another():
    exporters = {("export", name) for name in (*TARGET_NAMES, "gallery")}
    assert exporters <= {module[:2] for module in SOURCES}
    crossing = [
        (module, name)
        for module, name in IMPORTS
        if module[0] == "export" and name[:2] in exporters and name[:2] != module[:2]
    ]
    assert crossing == []


def test_one_line_outside_combat_imports_it():
    outside = [module for module, name in IMPORTS if name[0] == "combat" != module[0]]
    assert outside == [("pipeline", "sections")]


def test_only_the_command_line_prints_or_exits():
    for module, tree in SOURCES.items():
        if module[0] != "cli":
            assert not {name[0] for name in imported(tree)} & {"click", "rich"}, module
            assert not re.search(r"sys\.exit|SystemExit", ast.unparse(tree)), module


@pytest.mark.parametrize(
    "word", ["senruo", "chio", "songji", "throne", "guard", "strike", "heights"]
)
def test_the_engine_knows_no_game(word):
    # `init` and the help pages name the games that come with cardgen.
    files = [
        path
        for layer in (*ENGINE.split(), "pipeline")
        for path in (*(PACKAGE / layer).rglob("*"), PACKAGE / f"{layer}.py")
        if path.is_file() and path.suffix in (".py", ".yaml", ".js", ".css", ".html", ".lua")
    ]
    # The xlsx format has an element of that name, for letters that are struck through.
    texts = {path: path.read_text(encoding="utf-8").replace('"strike": "s"', "") for path in files}
    assert [path for path, text in texts.items() if word in text.lower()] == []


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name
        for module, tree in SOURCES.items()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and node.name[0] != "_" and module != ("api",)
    )
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"yaml", "PIL", "uharfbuzz", "jinja2", "reportlab", "pypdfium2", "rich"}),
        (["--help"], {"platformdirs", "filelock", "watchfiles"}),
        (["list"], {"PIL", "reportlab", "pypdfium2", "cardgen.layout.faces"}),
        (["check"], {"reportlab", "pypdfium2", "markdown_it", "filelock", "watchfiles"}),
    ],
)
def test_a_command_does_not_load_what_it_does_not_use(project, arguments, unwanted):
    folder = project({"cards.yaml": "cards: [{name: Rally}]"})
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", *arguments]
    log = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in loaded
    assert not loaded & unwanted
