"""WOFF and WOFF2 files, and the command that installs a missing family."""

import io
import sys

import pytest
from fontTools.ttLib import TTFont
from support.layouts import lay_out, pixels
from support.typesetting import block_font, runs, text_project

from cardgen.load import web_fonts

CARD = "cards: [{name: A, text: eB}]\nlayout: l.yaml"
LAYOUT = "elements: {t: {type: text, box: [5, 5, 50, 20], font: Blocks, size: 10, text: eB}}"


def packed(data, flavor):
    font, file = TTFont(io.BytesIO(data)), io.BytesIO()
    font.flavor = flavor
    font.save(file)
    return file.getvalue()


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_draws_its_letters(project, flavor, cff):
    font = packed(block_font("Blocks", "eB", cff=cff), flavor)
    laid = lay_out(project({"cards.yaml": CARD, "l.yaml": LAYOUT, f"fonts/b.{flavor}": font}))
    at = pixels(laid.frame)
    assert laid.codes == []
    assert [at(x, 11) for x in (10, 15, 20)] == [(0, 0, 0), (255, 255, 255), (0, 0, 0)]


def test_a_family_may_come_as_one_file_an_alphabet(project):
    alphabets = {"cyrillic": "Ж", "latin": "eB"}
    files = {
        f"fonts/{n}.woff2": packed(block_font("Blocks", c), "woff2") for n, c in alphabets.items()
    }
    block = text_project(project, "", files).set("eЖ", font="Blocks")
    assert [run.font.file[-11:] for run in runs(block)] == ["latin.woff2", "illic.woff2"]


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_damaged_web_font_is_an_error_only_if_it_is_needed(project, check, flavor):
    whole = packed(block_font("Blocks", "eB"), flavor)
    for data in (b"", whole[:30], whole[:-40], whole[:150] + bytes(len(whole) - 150)):
        files = {"cards.yaml": CARD, "l.yaml": LAYOUT, f"fonts/b.{flavor}": data}
        assert {fault["code"] for fault in check(project(files))} == {
            "unreadable-file",
            "missing-font",
        }
    assert check(project(files | {"l.yaml": LAYOUT.replace("Blocks", "body")})) == []


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_that_unpacks_past_the_limit_is_refused(monkeypatch, flavor):
    font = packed(block_font("Large", "".join(map(chr, range(0x4E00, 0x5200)))), flavor)
    monkeypatch.setattr(web_fonts, "MAX_FILE_BYTES", 2000)
    with pytest.raises(web_fonts.BadWebFont):
        web_fonts.unpacked(font)


@pytest.mark.parametrize(
    ("marker", "command"),
    [
        ("other", "-m pip install fontpkg-rare-slab"),
        ("pipx_metadata.json", "try: pipx inject cardgen fontpkg-rare-slab"),
        ("uv-receipt.toml", "uv tool install cardgen --with fontpkg-rare-slab"),
    ],
)
def test_a_missing_family_names_the_command_that_installs_it(
    project, check, monkeypatch, marker, command
):
    monkeypatch.setattr(sys, "prefix", str(project({marker: ""})))
    [fault] = check(project({"cards.yaml": CARD, "l.yaml": LAYOUT.replace("Blocks", "Rare Slab")}))
    assert command in fault["hint"]
