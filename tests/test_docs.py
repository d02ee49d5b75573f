import re
import shutil
from pathlib import Path

import click
import pytest
from support.finished import picture
from support.manual import follow, promised_files

from cardgen.cli import cardgen

REPOSITORY = Path(__file__).parents[1]
SHARED_FLAGS = {"--root", "--encoding", "--sheet", "--column", "--size", "--grid", "--look"}
PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
PAGES += sorted(REPOSITORY.glob("examples/*/README.md"))
GUIDES = (
    *("data", "text", "icons", "expressions", "layouts", "own-frame", "migrating", "booklet"),
    *("checks", "combat", "odds", "python-api", "gallery", "virtual-tables", "finished-cards"),
    *("workflow", "commands"),
)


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


def bring_files(opening):
    """Supply what the reader is told to have: an example project, or a folder of pictures."""
    if example := re.search(r"a copy of \[(examples/[\w-]+)\]", opening):
        shutil.copytree(REPOSITORY / example[1], ".", dirs_exist_ok=True)
    if listing := re.search(r"```text\n(\w+)/\n((?:  .*\n)+)", opening):
        Path(listing[1]).mkdir()
        for number, line in enumerate(listing[2].splitlines()):
            Path(listing[1], line.split()[0]).write_bytes(picture(number, (825, 1125), bleed=37))


@pytest.mark.parametrize("name", GUIDES)
def test_a_reader_can_follow_the_page(cardgen, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    file = REPOSITORY / f"docs/{name}.md"
    page = file.read_text(encoding="utf-8")
    start = page.index(re.search(r"\n## .*", prose(file))[0])
    opening, rest = page[:start], page[start:]
    bring_files(opening)
    assert follow(opening, cardgen, monkeypatch)
    assert [path for path in promised_files(opening) if not Path(path).exists()] == []
    follow(rest, cardgen, monkeypatch)
