"""`build:` in cards.yaml: defaults for the flags, which give a stranger's project no power."""

import json
import re
from pathlib import Path

import click
import pytest
from support.builds import files_below, tree

import cardgen as api
from cardgen import pipeline
from cardgen.cli import cardgen as command_line
from cardgen.compose.options import Options
from cardgen.load.source import ProjectSource
from cardgen.pipeline.build_settings import REFUSED, SECTION
from cardgen.pipeline.stages import Pipeline
from cardgen.pipeline.workers import core_count

GAME = """\
layout: plain.yaml
back: plain.yaml
cards: [{name: Rally, name_de: Sammeln, count: 2}]
"""
PLAIN = 'elements: {name: {type: text, box: trim, inset: 9, text: "{{ card.name }}"}}'


@pytest.fixture
def game(project):
    def write(settings, game=GAME):
        return project({"cards.yaml": f"{game}build: {settings}\n", "plain.yaml": PLAIN})

    return write


def printed(folder):
    return sorted(files_below(folder / "build/print"))


def test_the_manuals_example_builds_the_same_bytes_as_its_flags(cardgen, project):
    page = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    section = page.partition("### Settings that stay")[2]
    text = "back: default-back\n" + re.search(r"(?s)```yaml\n(.*?)```", section)[1]
    flags = re.search(r"`cardgen build (--.*?)`", section)[1].split()
    stated, bare = project({"cards.yaml": text}), project({"cards.yaml": text.split("build:")[0]})
    assert cardgen("build", stated, "--only", "print").exit_code == 0
    assert cardgen("build", bare, "--only", "print", *flags).exit_code == 0
    assert "cards-letter-ink-saving.pdf" in printed(stated)
    assert tree(stated / "build") == tree(bare / "build")


def test_a_flag_wins_even_where_it_names_the_usual_value(cardgen, game):
    folder = game("{paper: a3, ink-saving: yes, only: images, backs: none, shop: thegamecrafter}")
    result = cardgen("build", folder, "--paper", "a4,letter", "--no-ink-saving", "--only", "print")
    assert result.exit_code == 0, result.stderr
    assert sorted(files_below(folder / "build")) == [
        "manifest.json",
        "print/cards-a4.pdf",
        "print/cards-letter.pdf",
    ]


def test_a_changed_setting_builds_again_and_the_summary_follows(cardgen, game):
    folder = game("{only: print, paper: [a5, a3]}")
    for _ in range(2):
        assert "Each -a5 file is there as -a3 too." in cardgen("build", folder).stdout
    (folder / "cards.yaml").write_text(GAME + "build: {only: print, paper: a4, backs: none}")
    cardgen("build", folder)
    assert printed(folder) == ["cards-a4.pdf"]


def test_the_api_and_the_editors_button_follow_it(game):
    folder = game("{only: print, paper: a5, backs: none}")
    assert [path.name for path in api.build(folder).files] == ["cards-a5.pdf"]
    assert len(api.build(folder, paper=("a4", "letter")).files) == 2
    pipeline.build(ProjectSource(folder), Options(draft=True), jobs=1)
    assert printed(folder) == ["cards-a5.pdf"]


def test_check_plans_what_the_build_would_and_skips_nothing(check, game):
    too_large = game("{paper: a5, backs: fold}", GAME + "size: 120x140\n")
    assert [fault["code"] for fault in check(too_large)] == ["cannot-export"]
    narrowed = game("{only: images, lang: de}", GAME + "booklet: absent.md\n")
    assert [fault["code"] for fault in check(narrowed)] == ["missing-file"]


def test_a_language_is_built_but_not_listed(cardgen, game):
    folder = game("{only: print, paper: a4, lang: de}")

    def built(*flags):
        cardgen("build", folder, *flags)
        return json.loads((folder / "build/manifest.json").read_text())["cards"][0]["name"]

    assert (built(), built("--lang", "original")) == ("Sammeln", "Rally")
    assert api.load(folder).cards[0].name == "Rally"


def test_the_flags_that_read_a_project_stay_too(cardgen, game):
    stated, bare = game("{look: party, size: tarot}"), game("{}")
    flags = ("--only", "print", "--paper", "a4")
    cardgen("build", stated, *flags)
    cardgen("build", bare, *flags)
    assert tree(stated / "build") != tree(bare / "build")
    cardgen("build", bare, *flags, "--look", "party", "--size", "tarot")
    assert tree(stated / "build") == tree(bare / "build")


@pytest.mark.parametrize("key", [*REFUSED, "tts-folder", "--out"])
def test_what_is_the_users_to_choose_is_refused(cardgen, game, key):
    folder = game(f"{{{key}: elsewhere}}")
    result = cardgen("build", folder)
    assert result.exit_code == 1
    assert "cards.yaml:4:9" in result.stderr
    assert f"a project cannot set '{key}'" in result.stderr
    assert sorted(files_below(folder)) == ["cards.yaml", "plain.yaml"]


def test_a_profile_must_lie_in_the_project(check, game, tmp_path):
    (tmp_path / "press.icc").write_text("not the project's")
    for path in ("../press.icc", tmp_path / "press.icc", "link.icc"):
        folder = game(f"{{shop: drivethrucards, color_profile: '{path}'}}")
        (folder / "link.icc").symlink_to(tmp_path / "press.icc")
        assert [fault["code"] for fault in check(folder)] == ["outside-project"]
    (fault,) = check(folder, "--root", tmp_path)
    assert "is not an ICC profile" in fault["message"]


def test_a_project_cannot_ask_for_more_processes_than_there_are_cores(game):
    assert Pipeline(ProjectSource(game("{jobs: 999}"))).jobs == core_count()


@pytest.mark.parametrize(
    ("settings", "column", "hint"),
    [
        ("{papr: a4}", 9, "Did you mean 'paper'?"),
        ("{marks: sissors}", 16, "Did you mean 'scissors'?"),
        ("{dpi: 1.5}", 14, "Give a whole number from 10 to 2400."),
        ("{gap: 99}", 14, "Give a length from 0 to 50 mm"),
        ("{back_offset: 1}", 22, "Give millimetres to the right and down"),
        ("{ink_saving: often}", 21, "Write true or false."),
        ("{paper: {a: 4}}", 16, "Put quotes around"),
        ("{cut_lines: no, cut-lines: no}", 24, "Keep one of them."),
        (f"{{paper: {['a4'] * 17}}}", 16, "Give at most 16 values"),
        ("letter", 8, "Write them as 'key: value'"),
    ],
)
def test_a_mistake_is_shown_in_its_place(check, game, settings, column, hint):
    (fault,) = check(game(settings))
    assert (fault["severity"], fault["line"], fault["column"]) == ("error", 4, column)
    assert hint in fault["hint"]


def test_every_flag_of_build_is_either_in_the_schema_or_refused():
    """A new flag goes into pipeline/flags.py, unless a project must not set it."""
    build = command_line.get_command(click.Context(command_line), "build")
    flags = {one.name for one in build.params} - {"path", "sheets", "columns"}
    assert flags - set(REFUSED) <= set(SECTION.schema["properties"])
    assert not set(REFUSED) & set(SECTION.schema["properties"])


def test_a_choice_may_be_typed_with_capitals(cardgen, game):
    folder = game("{only: print, paper: A4, backs: None}")
    result = cardgen("build", folder, "--look", "Prototype", "--marks", "Scissors")
    assert result.exit_code == 0, result.stderr
    assert printed(folder) == ["cards-a4.pdf"]
