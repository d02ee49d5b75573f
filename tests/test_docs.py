import re
from pathlib import Path

import click
import pytest

from cardgen.cli import cardgen

REPOSITORY = Path(__file__).parents[1]
SHARED_FLAGS = {"--root", "--encoding", "--sheet", "--column", "--size", "--grid", "--look"}
PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
PAGES += sorted(REPOSITORY.glob("examples/*/README.md"))


def prose(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1|`[^`\n]+`", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(REPOSITORY)))
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (REPOSITORY / "README.md").read_text(encoding="utf-8")
    assert [
        page for page in REPOSITORY.glob("docs/*.md") if f"docs/{page.name}" not in readme
    ] == []


@pytest.mark.parametrize("name", cardgen.commands)
def test_the_commands_page_names_every_flag_and_no_other(name):
    page = (REPOSITORY / "docs/commands.md").read_text(encoding="utf-8")
    if name == "build":
        rows = page.partition("## build")[2].partition("###")[0].splitlines()
        named = "".join(row.split("|")[1] for row in rows if row.startswith("|"))
    else:
        named = re.search(rf"(?m)^\| `{name} .*\|(.*)\|$", page)[1]
    parameters = cardgen.get_command(click.Context(cardgen), name).params
    flags = {flag for one in parameters for flag in one.opts + one.secondary_opts if "--" in flag}
    assert set(re.findall(r"`(--[\w-]+)", named)) == flags - SHARED_FLAGS


def test_the_python_example_runs(project, monkeypatch, capsys):
    monkeypatch.chdir(project({"my-game/cards.yaml": "cards: [{name: Rally, count: 3}]"}))
    page = (REPOSITORY / "docs/python-api.md").read_text(encoding="utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
    printed = capsys.readouterr().out
    assert "3 cards" in printed
    assert "cards-a4.pdf" in printed
