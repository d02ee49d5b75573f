"""Every file that a build opens is recorded by strace, so native libraries' reads count too."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from support.pixels import encoded

import cardgen as package
from cardgen.diagnostics import Report, Where
from cardgen.layout.text.catalog import package_family
from cardgen.load.files import Files
from cardgen.load.source import ProjectSource
from cardgen.load.user_cache import read_entry
from cardgen.pipeline import check as check_project

FONT = package_family("Marcellus")[0].path.read_bytes()
PNG = encoded(Image.new("RGB", (600, 600), "teal"))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
LAYOUT = "elements: {name: {type: text, box: safe, font: title, text: '{{ card.name }}'}}"
PARTS = {
    "deck.csv": "name,art,layout\nA,art/a.png,\nB,art/b.svg,\nC {coin},,face\n",
    "rules.md": "# Rules\n\n![A picture](figure.png)\n",
    "figure.png": PNG,
    "back.png": PNG,
    "coin.png": PNG,
    "art/a.png": PNG,
    "art/b.svg": SVG.format('<filter id="f"/><rect width="5" height="5" filter="url(#f)"/>'),
    "layouts/face.yaml": "extends: base.yaml",
    "layouts/base.yaml": LAYOUT,
    "fonts/fonts.yaml": "title: own.ttf",
    "fonts/own.ttf": FONT,
    "cards.yaml": "{cards: deck.csv, back: back.png, icons: {coin: coin.png}, booklet: rules.md}",
}
# The operating system's own files: libraries, locales, fonts, and facts about the process.
SYSTEM = ("/usr", "/lib", "/etc", "/proc", "/sys", "/dev")
INSTALLED = (sys.prefix, sys.base_prefix, Path(package.__file__).parent, *SYSTEM)


@pytest.fixture
def outside(project):
    return project(PARTS)


def link(path, target):
    if path.exists():
        path.rename(path.with_name(f".{path.name}"))
    path.symlink_to(target)


def recorded_build(folder, *flags):
    """Return a build's result, and the real path of each file and folder that it opened."""
    if sys.platform != "linux":
        pytest.skip("strace is Linux's")
    log = folder.parent / f"{folder.name}.log"
    trace = ["strace", "-ff", "-qq", "-y", "-z", "--seccomp-bpf", "-e", "trace=/^open", "-o", log]
    command = [*trace, sys.executable, "-P", "-m", "cardgen", "build", folder, *flags]
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, cwd=folder)
    assert "Traceback" not in result.stderr
    logs = "".join(path.read_text() for path in folder.parent.glob(f"{log.name}.*"))
    return result, {Path(path) for path in re.findall(r"= \d+<(/.*)>$", logs, re.MULTILINE)}


def strays(opened, folder):
    allowed = [Path(top).resolve() for top in (folder, os.environ["CARDGEN_CACHE"], *INSTALLED)]
    import_folders = {Path(top).resolve() for top in sys.path}
    allowed += [top for top in import_folders if top.name == "site-packages"]
    return {
        path
        for path in opened - import_folders
        if not any(map(path.is_relative_to, allowed)) and path.suffix != ".pyc"
    }


def test_a_build_opens_nothing_outside_and_knows_all_that_it_opened_inside(project):
    folder = project(PARTS)
    flags = ("--only", "print,images,booklet,box,tts,vtt,shop", "--paper", "a4", "--dpi", 30)
    result, opened = recorded_build(folder, *flags, "--shop", "drivethrucards", "--jobs", 2)
    assert result.returncode == 0, result.stderr
    assert strays(opened, folder) == set()
    inside = {path for path in opened if path.is_relative_to(folder) and path.is_file()}
    inside = {path for path in inside if not path.is_relative_to(folder / "build")}
    assert inside == {folder / name for name in PARTS}
    assert inside <= set(map(Path, read_entry("builds", str(folder / "build"))["seen"]))


@pytest.mark.parametrize(
    "links",
    [
        ["cards.yaml"],
        ["deck.csv"],
        ["art", "layouts", "fonts", "rules.md", "back.png", "coin.png"],
        ["art/a.png", "art/b.svg", "layouts/base.yaml", "fonts/own.ttf", "figure.png"],
        ["fonts/fonts.yaml", "layouts/face.yaml"],
    ],
    ids=lambda links: links[0],
)
def test_no_link_is_followed_out(project, outside, links):
    folder = project(PARTS)
    for name in links:
        link(folder / name, outside / name)
    result, opened = recorded_build(folder)
    assert strays(opened, folder) == set()
    assert result.returncode == 1
    for name in links:
        assert re.search(f"'{name}[^']*' lies outside the project", result.stderr)


def test_a_link_that_nothing_uses_is_not_opened_either(project, outside):
    folder = project(PARTS)
    for name, target in [("art/c.svg", "art/b.svg"), ("art/more", "art"), ("fonts/a.txt", "")]:
        link(folder / name, outside / (target or "rules.md"))
    opened = recorded_build(folder, "--paper", "a4", "--dpi", 30)[1]
    assert strays(opened, folder) == set()


@pytest.mark.parametrize("name", ["fonts", "fonts/own.ttf", "fonts/fonts.yaml", "fonts/more"])
def test_a_link_out_of_fonts_is_an_error_until_root_allows_it(project, outside, name):
    folder = project(PARTS)
    link(folder / name, outside / name.removesuffix("/more"))
    faults = check_project(ProjectSource(folder))
    assert f"'{name}' lies outside the project" in [fault.message for fault in faults]
    assert check_project(ProjectSource(folder, root=folder.parent)) == []


def test_links_within_the_project_are_followed_and_keep_their_names(project):
    folder = project({"assets/a.ttf": "", "assets/sub/b.ttf": "", "other/c.ttf": "", "top.txt": ""})
    links = {"fonts": "assets", "assets/alias": "sub", "assets/more": "../other"}
    links |= {"assets/up": "..", "assets/sub/again": "..", "assets/loop": "loop"}
    for name, target in links.items():
        link(folder / name, target)
    names = [name.removeprefix("fonts/") for name in Files(folder).listing("fonts")]
    assert names == ["a.ttf", "loop", "more/c.ttf", "sub/b.ttf"]


def test_reading_refuses_a_path_that_was_never_looked_up(project, outside):
    report = Report()
    assert Files(project({})).read(outside / "rules.md", Where("cards.yaml"), report) is None
    assert [fault.code for fault in report.diagnostics()] == ["outside-project"]
