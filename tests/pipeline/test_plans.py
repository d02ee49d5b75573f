"""`check` plans every default target, and a build plans only its own."""

import pytest

import cardgen
from cardgen import pipeline
from cardgen.diagnostics import Report
from cardgen.load.source import ProjectSource
from cardgen.pipeline.sections import SECTIONS
from cardgen.validate import validate

CARDS = "cards: [{id: a, name: Rally}]\n"
UNPRINTABLE = "\U000e01f0\U0010fffd"  # no font has these


@pytest.mark.parametrize(
    ("extra", "codes"),
    [
        ("size: 250x320", set()),
        ("size: 1200x1200", {"cannot-export"}),  # too many pixels for one picture
        (f"game: {{version: {UNPRINTABLE}}}", {"missing-glyph"}),  # only the sheets print it
        ("box: {color: blurple}", {"bad-value"}),
        ("table: {places: [{pile: nothing}]}", {"broken-reference"}),
        ("booklet: absent.md", {"missing-file"}),
    ],
)
def test_check_finds_what_a_plain_build_finds(project, extra, codes):
    folder = project({"cards.yaml": CARDS + extra})
    checked, built = cardgen.check(folder), cardgen.build(folder)
    assert checked.diagnostics == built.diagnostics
    assert {fault.code for fault in checked.diagnostics if fault.severity == "error"} == codes


@pytest.mark.parametrize(
    "extra", ["booklet: rules.md", "box: {color: blurple}", "table: {places: [{pile: nothing}]}"]
)
def test_a_fault_of_another_target_does_not_stop_a_build(project, extra):
    folder = project({"cards.yaml": CARDS + extra, "rules.md": "See [this](#nowhere)."})
    assert not cardgen.check(folder).ok
    assert cardgen.build(folder, only="images", cards="a").ok
    assert (folder / "build/partial/images/cards/a.png").exists()


def test_art_that_only_the_booklet_shows_is_not_called_unused_without_the_booklet(project):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    files = {"rules.md": "![A map](art/map.svg)", "art/map.svg": art}
    folder = project({"cards.yaml": CARDS + "booklet: rules.md", **files})
    assert cardgen.build(folder, only="images").diagnostics == ()


def test_the_games_checks_read_the_original_words_and_change_no_card(project):
    text = """
types: {unit: {fields: {likes: {type: ref, to: unit}}}}
cards: [{type: unit, name: Rally, name_de: Sammeln, likes: Rally}]
checks: [{each: card, require: card.name == 'Rally' and card.likes.name == 'Rally'}]
"""
    report = Report()
    loaded = pipeline.load(ProjectSource(project({"cards.yaml": text}), lang="de"), report)

    class Frozen(type(loaded.cards[0])):
        def __setattr__(self, name, value):
            assert self is not loaded.cards[0], f"validation set {name}"
            super().__setattr__(name, value)

    loaded.cards[0].__class__ = Frozen
    validate(loaded, report, SECTIONS)
    assert report.diagnostics() == []
    assert loaded.cards[0].name == "Sammeln"


@pytest.mark.parametrize("command", ["check", "build"])
def test_the_encoding_of_a_file_that_only_a_plan_reads_is_named(project, command, request):
    files = {"cards.yaml": CARDS + "booklet: rules.md", "rules.md": "La forêt.".encode("cp1252")}
    result = request.getfixturevalue("cardgen")(command, project(files))
    assert "rules.md" in result.stderr and "Windows-1252" in result.stderr
