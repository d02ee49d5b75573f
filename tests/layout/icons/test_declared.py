import io
import re
from pathlib import Path

import pytest
from PIL import Image
from support.typesetting import icons, lines, text_project

from cardgen.draw.raster import Rasterizer, RenderRequest
from cardgen.frame.model import Color, Frame
from cardgen.layout.icons import declared
from cardgen.layout.icons.bundled import OwnDrawings
from cardgen.layout.text import keywords, stretches
from cardgen.load import text_settings

PAGES = [Path(__file__).parents[3] / "docs" / name for name in ("text.md", "icons.md")]
DOCS = "".join(page.read_text(encoding="utf-8") for page in PAGES)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def halves(left, right):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">'
        f'<rect width="10" height="10" {left}/><rect x="10" width="10" height="10" {right}/></svg>'
    )


def rendered(block):
    frame = Frame(block.width, block.height, block.items)
    return next(Rasterizer().render([RenderRequest(frame, (40, 40))])).convert("RGB")


@pytest.mark.parametrize(
    ("picture", "color", "expected"),
    [
        (halves('fill="currentColor"', 'fill="currentColor"'), "", (RED, RED)),
        (halves("", ""), "", (RED, RED)),
        (halves('fill="currentColor"', 'style="fill: #00f"'), "", (RED, BLUE)),
        (halves('fill="currentColor"', 'fill="blue"'), ", color: lime", (GREEN, BLUE)),
        (halves('fill="lime"', 'fill="blue"'), "", (GREEN, BLUE)),
        (halves('fill="black"', 'fill="blue"'), ", color: lime", (GREEN, GREEN)),
    ],
)
def test_an_icon_takes_the_texts_colour_unless_it_has_its_own(project, picture, color, expected):
    typesetting = text_project(project, f"icons: {{x: {{src: x.svg{color}}}}}", {"x.svg": picture})
    image = rendered(typesetting.set("{x}", color=Color(1, 0, 0)))
    assert (image.getpixel((10, 20)), image.getpixel((30, 20))) == expected


def test_icons_may_be_bitmaps_or_built_in_ones_changed(project):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), BLUE).save(file, "PNG")
    settings = "icons: {T: art/t.png, gold: {src: coin, color: red, size: 2}, heart: {color: lime}}"
    typesetting = text_project(project, settings, {"art/t.png": file.getvalue()})
    assert rendered(typesetting.set("{T}")).getpixel((20, 20)) == BLUE
    coin, gold, heart = icons(typesetting.set("{coin}{gold}{heart}"))
    assert (gold.picture, gold.tint, heart.tint) == (coin.picture, Color(1, 0, 0), Color(0, 1, 0))
    assert gold.box.height == pytest.approx(2 * coin.box.height)
    assert typesetting.faults() == []


def test_every_built_in_icon_draws_something_of_its_own(project):
    typesetting = text_project(project)
    images = [rendered(typesetting.set(f"{{{name}}}")) for name in OwnDrawings(None).names]
    assert len({image.tobytes() for image in images}) == len(images) >= 24
    assert all(image.convert("L").getextrema() == (0, 255) for image in images)


def test_a_misspelt_icon_warns_and_prints_as_typed(project):
    typesetting = text_project(project)
    assert lines(typesetting.set("Pay {coinn}")) == ["Pay {coinn}"]
    [fault] = typesetting.report.diagnostics()
    assert (fault.severity, fault.code, fault.hint) == (
        "warning",
        "unknown-icon",
        "Did you mean 'coin'?",
    )


def test_a_wrong_declaration_is_reported_on_its_line(project, check):
    settings = "icons:\n  a: gone.svg\n  b: ../out.svg\n  c: {src: swrod}\n  dd: {color: red}\n"
    faults = check(
        project({"cards.yaml": settings + 'cards: [{name: A, text: "{a}{b}{c}{dd}"}]\n'})
    )
    assert [(fault["code"], fault["line"]) for fault in faults] == [
        ("missing-art", 2),
        ("outside-project", 3),
        ("bad-value", 4),
        ("missing-key", 5),
    ]


def test_the_manual_names_every_icon_and_key():
    quoted = set(re.findall(r"`(\w+)`", DOCS))
    assert {
        *OwnDrawings(None).names,
        *declared.KEYS,
        *keywords.KEYS,
        *stretches.RULE_KEYS,
        *text_settings.KEYS,
    } <= quoted
