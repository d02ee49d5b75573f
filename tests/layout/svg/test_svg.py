import random
from pathlib import Path

import pytest
from PIL import Image
from support.drawings import data_address, random_svg, svg
from support.pixels import encoded, near

LAYOUT = """
size: 40x40
elements:
  art: {type: image, box: [0, 0, 40, 40], src: picture.svg, fit: stretch%s}
"""
CARDS = "layout: face.yaml\ncards: [{name: A}]"
SQUARE = '<rect width="100" height="100" fill="#123456"/>'

MASKED = """<mask id="m"><circle cx="50" cy="50" r="30" fill="white"/></mask>
    <rect width="100" height="100" fill="red" mask="url(#m)"/>"""


def game(project, picture, extra=""):
    return project({"cards.yaml": CARDS, "face.yaml": LAYOUT % extra, "picture.svg": picture})


def built(cardgen, folder):
    result = cardgen("build", folder, "--only", "images")
    assert result.exit_code == 0, result.stderr
    (face,) = folder.glob("build/images/*/a.png")
    return Image.open(face)


def test_a_font_that_an_svg_names_must_exist(check, project):
    picture = svg('<text y="80" font-size="90" font-family="No Such Font">M</text>')
    assert [fault["code"] for fault in check(game(project, picture))] == ["missing-font"]


def test_a_glyph_that_an_svg_needs_must_exist(check, project):
    (fault,) = check(game(project, svg('\n<text y="80">A\ue9f1</text>')))
    assert (fault["code"], fault["line"]) == ("missing-glyph", 2) and "U+E9F1" in fault["message"]


@pytest.mark.parametrize("sides", [[9000], [6400, 6401]])
def test_embedded_pictures_count_toward_the_pixel_limit(check, project, sides):
    addresses = [data_address("image/png", encoded(Image.new("1", (n, n)))) for n in sides]
    (fault,) = check(game(project, svg("".join(f'<image href="{a}"/>' for a in addresses))))
    assert fault["code"] == "limit" and "holds pictures of more than" in fault["message"]


@pytest.mark.parametrize("body", [f'<g opacity=".5">{SQUARE * 2}</g>{SQUARE}', MASKED])
def test_a_tint_recolours_every_mark(cardgen, project, body):
    face = built(cardgen, game(project, svg(body), ', tint: "#00aa55"'))
    assert near(face.getpixel((236, 236)), (0, 170, 85))


@pytest.mark.parametrize(
    ("picture", "code"),
    [
        (svg('<image href="../secret.png" width="9" height="9"/>'), "outside-project"),
        (
            svg(
                '<filter id="f"><feImage xlink:href="../secret.png"/></filter><g filter="url(#f)"/>'
            ),
            "outside-project",
        ),
        (svg('<image href="#/../../secret.png"/>'), "outside-project"),
        (svg('<image href="data:/../../secret.png"/>'), "outside-project"),
        (svg('<g id="a"><use href="#a"/></g>'), "limit"),
        (svg("<g>" * 500 + "</g>" * 500), "limit"),
        (
            svg(
                "".join(
                    f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(9)
                )
            ),
            "limit",
        ),
        ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "limit"),
        ('<svg xmlns="http://www.w3.org/2000/svg"/>', "unreadable-file"),
        ("<html/>", "unreadable-file"),
    ],
)
def test_an_unsafe_or_invalid_svg_is_refused(check, project, picture, code):
    assert [fault["code"] for fault in check(game(project, picture))] == [code]


def test_a_syntax_error_is_shown_on_the_svgs_own_line(check, project):
    (fault,) = check(game(project, svg("\n\n<rect></g>")))
    assert (Path(fault["file"]).name, fault["line"]) == ("picture.svg", 3)


def test_no_mangled_svg_gives_a_traceback(cardgen, project):
    rng = random.Random(7)
    junk = ["", "0", "-1", "1e999", "nan", "none", "url(#a)", "50%", "z", "M", "9" * 30, "a 1 1"]
    for _ in range(40):
        parts = random_svg(rng).split('"')
        for _ in range(3):
            parts[rng.randrange(5, len(parts), 2)] = rng.choice(junk)
        result = cardgen("build", game(project, '"'.join(parts)), "--only", "images", "--dpi", 20)
        assert result.exit_code == 0 or "picture.svg" in result.stderr
