"""With no settings, the booklet and the box look like the cards."""

import colorsys
import io
import subprocess

import pytest
from PIL import Image, ImageDraw
from support import paper
from support.booklets import block
from support.paper import PIXELS_A_MM, find

GREEN = (30, 110, 60)
RULES = "# How to play\n\n## Turns\n\nDraw a card."
CARDS = "cards: [{name: Otter, text: Draw two cards and keep one.}]\nbooklet: rules.md\n"
FACE = """\
elements:
  name: {type: text, box: [5, 5, 53, 9], text: "{{ card.name }}", font: Cinzel, size: 14pt}
  text: {type: text, box: [5, 40, 53, 30], text: "{{ card.text }}", font: Crimson Text, size: 8pt}
  mark: {type: rect, box: [0, 80, 100%, 4], fill: "#00ff00"}
"""


def picture(ground, emblem, format="PNG"):
    image = Image.new("RGB", (750, 1050), ground)
    ImageDraw.Draw(image).ellipse((225, 375, 525, 675), emblem)
    data = io.BytesIO()
    image.save(data, format, resolution=300)
    return data.getvalue()


def flat(color):
    return f'elements: {{ground: {{type: rect, box: bleed, fill: "{color}"}}}}'


def colors(printed, files):
    """Return the colour of the box's flaps, and that of the booklet's cover."""
    folder = printed({"rules.md": RULES, **files}, only="box,booklet")
    found = []
    for name in ("box", "booklet"):
        (page,) = paper.pages(folder / f"{name}-a4.pdf", 20, "-l", 1)
        found.append(max(c for c in page.getcolors(1 << 20) if c[1] != (255, 255, 255))[1])
    return found


def fonts(pdf):
    listed = subprocess.run(["pdffonts", pdf], capture_output=True, text=True, check=True).stdout
    return {row.split("+")[1].split("-")[0] for row in listed.splitlines()[2:]}


GREEN_GAMES = {
    "layout": {"cards.yaml": CARDS + "back: b.yaml", "b.yaml": flat("#1e6e3c")},
    "png": {"cards.yaml": CARDS + "back: b.png", "b.png": picture(GREEN, "gold")},
    "emblem on white": {"cards.yaml": CARDS + "back: b.png", "b.png": picture("white", GREEN)},
    "turned": {
        "cards.yaml": CARDS + "size: poker landscape\nback: b.jpg",
        "b.jpg": picture(GREEN, "red", "JPEG"),
    },
    "svg": {
        "cards.yaml": CARDS + "back: b.svg",
        "b.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">'
        '<path d="M0 0H50V70H0Z" fill="#1e6e3c"/></svg>',
    },
    "no back": {"cards.yaml": CARDS + "layout: f.yaml", "f.yaml": flat("#1e6e3c")},
    "largest deck": {
        "cards.yaml": "booklet: rules.md\ndecks:\n  a: {back: r.yaml, cards: [{name: A}]}\n"
        "  b: {back: g.yaml, cards: [{name: B, count: 9}]}",
        "r.yaml": flat("red"),
        "g.yaml": flat("#1e6e3c"),
    },
}


@pytest.mark.parametrize("name", GREEN_GAMES)
def test_a_green_game_gets_a_green_box_and_booklet(printed, name):
    assert colors(printed, GREEN_GAMES[name]) == [pytest.approx(GREEN, abs=6)] * 2


def test_black_backs_with_some_gold_stay_black(printed):
    files = {"cards.yaml": CARDS + "back: b.png", "b.png": picture("#101010", "gold")}
    assert colors(printed, files) == [pytest.approx((16, 16, 16), abs=2)] * 2


def test_a_pale_back_colours_the_box_and_is_darkened_for_the_booklets_headings(printed):
    box, cover = colors(printed, {"cards.yaml": CARDS + "back: b.yaml", "b.yaml": flat("#88ccff")})
    assert box == pytest.approx((0x88, 0xCC, 0xFF), abs=1) and max(cover) < 160
    assert colorsys.rgb_to_hsv(*cover)[0] == pytest.approx(colorsys.rgb_to_hsv(*box)[0], abs=0.01)


def test_a_projects_own_colours_win(printed):
    cards = CARDS.replace("rules.md", "{file: rules.md, accent: purple}")
    files = {"cards.yaml": cards + "back: b.yaml\nbox: {color: navy}", "b.yaml": flat("green")}
    assert colors(printed, files) == [(0, 0, 128), (128, 0, 128)]


@pytest.mark.parametrize(
    ("settings", "roles", "expected"),
    [
        ("", "", {"Cinzel", "CrimsonText"}),
        (", font: Noto Sans, title_font: Spectral", "", {"NotoSans", "Spectral"}),
        ("", "title: Marcellus", {"Marcellus", "CrimsonText"}),
    ],
)
def test_the_booklet_takes_the_cards_fonts_unless_others_are_named(
    printed, settings, roles, expected
):
    cards = CARDS.replace("rules.md", f"{{file: rules.md, cover: none{settings}}}")
    files = {"cards.yaml": cards + "layout: f.yaml", "f.yaml": FACE, "rules.md": RULES}
    folder = printed(files | ({"fonts/fonts.yaml": roles} if roles else {}), only="booklet")
    assert fonts(folder / "booklet-a4.pdf") == expected


def test_the_boxs_panels_take_the_cards_fonts(printed):
    files = {"cards.yaml": CARDS + "layout: f.yaml", "f.yaml": FACE, "rules.md": RULES}
    captions = {"AlegreyaSans"}
    assert fonts(printed(files, only="box") / "box-a4.pdf") == {"Cinzel", "CrimsonText"} | captions


@pytest.mark.parametrize(("width", "wide"), [("", 63.5 * 6 / 8), ("width: 20", 20)])
def test_a_cards_text_is_pictured_at_six_points_unless_a_width_is_given(printed, width, wide):
    files = {
        "cards.yaml": CARDS.replace("rules.md", "{file: r.md, cover: none}") + "layout: f.yaml",
        "f.yaml": FACE,
        "r.md": block("cards", width),
    }
    (page,) = paper.pages(printed(files, only="booklet") / "booklet-a4.pdf")
    left, _, right, _ = find(page, (0, 255, 0))
    assert (right - left) / PIXELS_A_MM == pytest.approx(wide, abs=1)


def test_a_glossary_repeats_its_sections_heading_on_each_further_page(printed):
    cards = ", ".join(f"{{name: N{n}, text: Wait.}}" for n in range(70))
    files = {
        "cards.yaml": f"layout: f.yaml\nbooklet: {{file: r.md, cover: none}}\ncards: [{cards}]",
        "f.yaml": "elements: {}",
        "r.md": "## Every card\n\n" + block("glossary"),
    }
    first, *rest = paper.text(printed(files, only="booklet") / "booklet-a4.pdf")
    assert "continued" not in first
    assert rest and all("Every card (continued)" in page for page in rest)
