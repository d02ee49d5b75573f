import io
import re

import pytest
from PIL import Image, ImageDraw, ImageStat
from support import paper

LAYOUT = """\
elements:
  ground: {type: rect, box: bleed, fill: "#102040"}
  art: {type: image, box: [4, 20, 55, 40], src: "{{ card.art }}"}
  name: {type: text, box: [4, 4, 55, 12], text: "{{ card.name }}", size: 24pt, color: white}
  dot: {type: ellipse, box: [4, 70, 10, 10], fill: "#e00000", keep_color: true}
  star: {type: text, box: [40, 70, 10, 10], text: "{star}", size: 18pt, color: "#fff8e0"}
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 55 40">
<rect width="55" height="40" fill="#e0a030"/><circle cx="27" cy="20" r="15"/></svg>"""


def bitmap():
    image = Image.new("RGB", (660, 480), "#e0a030")
    ImageDraw.Draw(image).ellipse((144, 60, 504, 420), "black")
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def cover(image):
    return 1 - sum(ImageStat.Stat(image).mean) / 765


@pytest.mark.parametrize("art", ["a.svg", "a.png"])
def test_a_dark_card_loses_its_ink_and_keeps_its_meaning(cardgen, project, art):
    cards = f"layout: a.yaml\ncards: [{{name: Moon, art: {art}, count: 9}}]"
    folder = project({"cards.yaml": cards, "a.yaml": LAYOUT, "a.svg": SVG, "a.png": bitmap()})
    result = cardgen("build", folder, "--only", "print", "--paper", "a4", "--ink-saving")
    pdfs = [folder / f"build/print/cards-a4{suffix}.pdf" for suffix in ("", "-ink-saving")]
    (colour,), (saving,) = (paper.pages(pdf, 127) for pdf in pdfs)
    assert cover(saving) < cover(colour) / 5
    told = re.search(r"([\d.]+)% in colour, ([\d.]+)% ink-saving", result.stdout).groups()
    assert [float(n) / 100 for n in told] == pytest.approx([cover(colour), cover(saving)], abs=0.02)
    assert paper.text(pdfs[1]) == paper.text(pdfs[0])
    paper.assert_sound(pdfs[1])

    def part(x, y, width, height):
        edges = (9.75 + x, 15.15 + y, 9.75 + x + width, 15.15 + y + height)
        return saving.crop([round(edge * 5) for edge in edges])

    assert part(8, 74, 2, 2).getcolors() == [(100, (224, 0, 0))]
    assert cover(part(20, 65, 15, 15)) == 0
    for box in (4, 4, 55, 12), (40, 70, 10, 10):  # the name and the star turned dark
        assert part(*box).convert("L").getextrema()[0] < 80
    assert part(13, 38, 6, 4).convert("L").getextrema()[0] < 150  # the disc's edge
    assert cover(part(28, 36, 6, 6)) < 0.2


def test_a_card_shown_small_in_the_booklet_saves_ink_as_it_does_in_print(cardgen, project):
    cards = "layout: a.yaml\nbooklet: {file: r.md, cover: none}\ncards: [{name: Moon, art: a.svg}]"
    rules = "```cards\nwidth: 9\n```"
    folder = project({"cards.yaml": cards, "a.yaml": LAYOUT, "a.svg": SVG, "r.md": rules})
    cardgen("build", folder, "--only", "booklet", "--paper", "a4", "--ink-saving")
    colour, saving = (
        paper.pages(folder / f"build/print/booklet-a4-folded{suffix}.pdf", 200)[0]
        for suffix in ("", "-ink-saving")
    )
    art = paper.find(colour, (0xE0, 0xA0, 0x30))
    assert cover(saving.crop(art)) < cover(colour.crop(art)) / 3
