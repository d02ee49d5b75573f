import io
import random
import runpy
import subprocess
from pathlib import Path

import pypdf
import pytest
from fontTools.ttLib import TTCollection, TTFont
from support.typesetting import block_font, end_of, lines, runs, text_project

from cardgen.draw.pdf_writer import PdfWriter
from cardgen.frame.geometry import translate
from cardgen.frame.model import WHITE, Frame, Group, Stroke
from cardgen.layout.text import Shadow, TextStyle, catalog

REPOSITORY = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def system_fonts(tmp_path, monkeypatch):
    """The computer has only the fonts that a test puts in this folder."""
    folder = tmp_path / "system"
    folder.mkdir()
    monkeypatch.setattr(catalog, "system_folders", lambda: [str(folder)])
    return folder


def files_of(block):
    return [Path(run.font.file).name for run in runs(block)]


def pdf_of(block):
    document = PdfWriter("Text")
    document.add_page(Frame(250, 60, (Group(block.items, translate(5, 5)),)))
    return document.finish()


def copied(block):
    command = ["pdftotext", "-raw", "-enc", "UTF-8", "-", "-"]
    return subprocess.run(command, input=pdf_of(block), capture_output=True).stdout.decode().strip()


def test_bold_and_italic_are_the_familys_own(project):
    block = text_project(project).set("a **b** *c* ***d***", font="crimson-text")
    styles = [name.removeprefix("CrimsonText-") for name in files_of(block)[1::2]]
    assert styles == ["Bold.ttf", "Italic.ttf", "BoldItalic.ttf"]
    assert all(run.outline is None for run in runs(block))


def test_emphasis_in_italic_text_stands_upright(project):
    block = text_project(project).set("a *b*", italic=True)
    assert files_of(block) == ["AlegreyaSans-Italic.ttf", "AlegreyaSans-Regular.ttf"]


def test_a_family_without_bold_or_italic_still_shows_them(project):
    plain, bold, _, slanted = text_project(project).set("a **b** *c*", font="Marcellus").items
    assert plain.outline is None and bold.outline.color == bold.color
    assert slanted.transform[2] < 0


def test_a_variable_font_takes_any_weight(project):
    typesetting = text_project(project)
    light, heavy = (typesetting.set("Weight", font="Cinzel", weight=w) for w in (100, 650))
    assert [dict(runs(block)[0].font.axes) for block in (light, heavy)] == [
        {"wght": 400},
        {"wght": 650},
    ]
    assert heavy.width > light.width


def test_fonts_come_from_the_project_then_the_bundle_then_the_system(project, system_fonts):
    (system_fonts / "s.ttf").write_bytes(block_font("Spectral", "a"))
    (system_fonts / "t.ttf").write_bytes(block_font("Local Hand", "a"))
    typesetting = text_project(
        project, files={"fonts/deep/own.OTF": block_font("Cinzel", "a", cff=True)}
    )
    assert files_of(typesetting.set("a", font="Cinzel")) == ["own.OTF"]
    assert files_of(typesetting.set("a", font="own.OTF")) == ["own.OTF"]
    assert files_of(typesetting.set("a", font="Spectral")) == ["Spectral-Regular.ttf"]
    assert typesetting.faults() == []
    assert files_of(typesetting.set("a", font="Local Hand")) == ["t.ttf"]
    assert typesetting.faults() == [
        ("system-font", "the font 'Local Hand' comes from this computer")
    ]
    assert system_fonts / "t.ttf" in typesetting.project.files.seen


def test_a_collection_gives_each_of_its_faces(project):
    collection, file = TTCollection(), io.BytesIO()
    collection.fonts = [TTFont(io.BytesIO(block_font("Pair", "ab", w))) for w in (400, 700)]
    collection.save(file)
    block = text_project(project, files={"fonts/pair.ttc": file.getvalue()}).set(
        "a**b**", font="Pair"
    )
    assert [run.font.face for run in runs(block)] == [0, 1]
    assert copied(block) == "ab"


def test_roles_and_fallbacks_are_chosen_in_fonts_yaml(project):
    files = {
        "fonts/fonts.yaml": "body: Crimson Text\nflavor: Marcellus\nfallback: [Second]\n",
        "fonts/a.ttf": block_font("First", "你好"),
        "fonts/b.ttf": block_font("Second", "你"),
    }
    typesetting = text_project(project, files=files)
    assert files_of(typesetting.set("a你好")) == ["CrimsonText-Regular.ttf", "b.ttf", "a.ttf"]
    assert files_of(typesetting.set("a", font="flavor")) == ["Marcellus-Regular.ttf"]


def test_a_missing_font_is_reported_where_it_is_named(project, check):
    files = {"cards.yaml": "cards: [{name: A, text: B}]", "fonts/fonts.yaml": "\nbody: Spectrall\n"}
    [fault] = check(project(files))
    assert (fault["code"], Path(fault["file"]).name, fault["line"]) == (
        "missing-font",
        "fonts.yaml",
        2,
    )
    assert fault["hint"].startswith("Did you mean 'Spectral'?")


def test_a_damaged_font_is_an_error_and_never_a_traceback(project, cardgen):
    whole, chance = block_font("Blocks", "AB"), random.Random(1)
    for data in [b"", b"not a font", *(whole[: chance.randrange(len(whole))] for _ in range(6))]:
        files = {"fonts/b.ttf": data, "fonts/fonts.yaml": "body: Blocks"}
        result = cardgen("check", project({"cards.yaml": "cards: [{name: A, text: AB}]", **files}))
        assert result.exit_code == 1 and "[unreadable-file]" in result.stdout + result.stderr


def test_a_missing_glyph_names_the_character_and_the_fix(project, check):
    cards = "cards:\n  - name: Tea\n    text: Drink 茶.\n  - name: More\n    text: Drink 茶.\n"
    faults = check(project({"cards.yaml": cards}))
    assert [(f["code"], f["line"], f["card"]) for f in faults] == [
        ("missing-glyph", 3, "cards/tea"),
        ("missing-glyph", 5, "cards/more"),
    ]
    assert "'茶' (U+8336" in faults[0]["message"] and "fonts/" in faults[0]["hint"]
    assert check(project({"cards.yaml": cards, "fonts/c.ttf": block_font("C", "茶")})) == []


@pytest.mark.parametrize("font", catalog.BUNDLED)
def test_cyrillic_greek_and_symbols_need_no_other_font(project, font):
    typesetting = text_project(project)
    text = "Привет **Ґава** *Καλημέρα* Łódź ◆ ◇ ● × − → ← ★ ☆ ♥ ♦ ♣ ♠ ✓ ✗ ≤ ½ ⚀ 🔥 ❤\ufe0f"
    assert lines(typesetting.set(text, font=font)) == [text.replace("*", "")]
    assert len(runs(typesetting.set("πΩμέγα", font=font))) == 1
    assert typesetting.faults() == []


def test_arabic_is_joined_and_runs_from_the_right(project):
    typesetting = text_project(project)
    [word] = runs(typesetting.set("ببب"))
    assert len({glyph.id for glyph in word.glyphs if glyph.advance}) == 3, "first, middle, last"
    block = typesetting.set("اسحب (Draw 2) ثم 12", 80)
    seen = [run.text.strip() for run in runs(block) if run.text.strip()]
    assert seen == ["12", "ثم", ")", "Draw 2", "(", "اسحب"]
    assert end_of(runs(block)[-1]) == pytest.approx(80)
    [bracket] = runs(typesetting.set("("))
    assert (
        runs(block)[1 + [r.text.strip() for r in runs(block)].index("ثم")].glyphs[-1].id
        == bracket.glyphs[0].id
    )
    wrapped = typesetting.set("واحد اثنان ثلاثة أربعة", 16)
    assert lines(wrapped)[0].startswith("واحد") and lines(wrapped)[-1].endswith("أربعة")


def test_hindi_is_reordered_and_conjoined(project):
    typesetting = text_project(project)
    [ka], [ki], [ksha] = (runs(typesetting.set(text)) for text in ("क", "कि", "क्ष"))
    assert ki.glyphs[1].id == ka.glyphs[0].id, "the vowel sign stands before its consonant"
    assert len(ksha.glyphs) == 1
    assert typesetting.faults() == []


@pytest.mark.parametrize(
    "text",
    [
        "◆ Affluent officials flee: 2 × 3 → ★ ♥ <b> {x} “quoted”",
        "Привет, Καλημέρα, Épée",
        "दो पत्ते खींचिए क्षत्रिय",
    ],
)
def test_text_copied_from_the_pdf_is_the_text_that_went_in(project, text):
    effects = {"outline": Stroke(WHITE, 0.4), "shadow": Shadow(WHITE)}
    assert copied(text_project(project).set(text, font="Spectral", size=5, **effects)) == text


def test_text_is_copied_by_a_reader_that_ignores_actual_text(project):
    block = text_project(project).set("\u200b★ official ◆ fly", font="Spectral")
    text = pypdf.PdfReader(io.BytesIO(pdf_of(block))).pages[0].extract_text()
    assert text.split() == ["★", "official", "◆", "fly"]


def test_text_on_an_arc_is_copied_in_one_piece(project):
    typesetting = text_project(project)
    block = typesetting.typesetter.on_arc(
        typesetting.parse("Around the rim"), TextStyle(size=5), 60, 15
    )
    assert copied(block) == "Around the rim"


def test_the_symbol_font_is_built_from_the_current_pictures():
    tool = runpy.run_path(str(REPOSITORY / "tools/symbol_font.py"))
    built, kept = TTFont(io.BytesIO(tool["build"]())), TTFont(tool["FONT"])
    assert built.getBestCmap() == kept.getBestCmap()
    assert all(
        built["glyf"][name].getCoordinates(built["glyf"])
        == kept["glyf"][name].getCoordinates(kept["glyf"])
        for name in built.getGlyphOrder()
    )
