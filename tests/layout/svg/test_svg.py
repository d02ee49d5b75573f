import io
import random
from pathlib import Path

import pytest
import resvg_py
from PIL import Image
from pypdf import PdfReader
from support.pixels import difference, near

LAYOUT = """
size: 40x40
elements:
  art: {type: image, box: [0, 0, 40, 40], src: picture.svg, fit: stretch%s}
"""
CARDS = "layout: face.yaml\ncards: [{name: A}]"
SQUARE = '<rect width="100" height="100" fill="#123456"/>'

VECTORS = {
    "shapes": """<rect x="5" y="5" width="40" height="30" rx="8" fill="teal"/>
        <circle cx="70" cy="25" r="20" fill="#c33" stroke="#000" stroke-width="3"/>
        <ellipse cx="30" cy="70" rx="25" ry="12" fill="rgb(20,90,200)" fill-opacity=".5"/>
        <polygon points="60,60 95,60 80,95"/><line x2="100" y2="100" stroke="gold"/>""",
    "path": """<path d="M10 80Q30 10 50 50t40 0a20 12 30 1 1-30 30zm5-70h20v20h-20z"
        fill-rule="evenodd" fill="#285" stroke="navy" stroke-dasharray="4 2"/>""",
    "transforms": """<g transform="translate(50 50) rotate(30) scale(2,.5) skewX(20)">
        <rect x="-15" y="-30" width="30" height="60" fill="purple"/></g>""",
    "use": """<defs><path id="a" d="M0 0h30v30z"/></defs><use href="#a" x="10" fill="red"/>
        <use xlink:href="#a" y="50" transform="scale(1.2)" color="blue" fill="currentColor"/>""",
    "gradients": """<linearGradient id="a" x2="0" y2="1"><stop stop-color="red"/>
        <stop offset=".5" stop-color="lime"/><stop offset=".5" stop-color="blue"/></linearGradient>
        <radialGradient id="b" href="#a"/><rect width="50" height="100" fill="url(#a)"/>
        <path d="M50 50c0-60 50-60 50 0s-50 60-50 0" fill="url(#b)"/>""",
    "fading gradient": """<linearGradient id="a"><stop stop-color="navy"/>
        <stop offset="1" stop-color="navy" stop-opacity="0"/></linearGradient>
        <circle cx="50" cy="50" r="30" fill="orange"/>
        <rect width="100" height="100" fill="url(#a)"/>""",
    "group opacity": """<g opacity=".5"><rect width="60" height="60" fill="red"/>
        <rect x="30" y="30" width="60" height="60" fill="blue"/></g>""",
    "clip": """<clipPath id="c"><circle cx="20" cy="20" r="20" transform="scale(2)"/></clipPath>
        <rect width="100" height="60" clip-path="url(#c)" transform="translate(9)" fill="red"/>""",
    "style sheet": """<style>/* x */ .a,.b{fill:#e80} rect{fill:green} #c{fill:blue}</style>
        <rect class="a" width="50" height="50" fill="red"/><rect x="50" width="50" height="50"/>
        <rect id="c" class="b" y="50" width="50" height="50"/>
        <rect class="b" x="50" y="50" width="50" height="50" style="fill:black"/>
        <rect width="100" height="100" display="none"/>""",
}
PIXELS = {
    "filter": """<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>
        <circle cx="50" cy="50" r="30" filter="url(#f)"/>""",
    "mask": """<mask id="m"><circle cx="50" cy="50" r="30" fill="white"/></mask>
        <rect width="100" height="100" fill="red" mask="url(#m)"/>""",
    "pattern": """<pattern id="p" width=".25" height=".25"><rect width="12" height="25"/></pattern>
        <rect width="100" height="100" fill="url(#p)"/>""",
}


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 100 100">{body}</svg>'


def game(project, picture, extra=""):
    return project({"cards.yaml": CARDS, "face.yaml": LAYOUT % extra, "picture.svg": picture})


def built(cardgen, folder):
    result = cardgen("build", folder, "--only", "images,print", "--paper", "a4")
    assert result.exit_code == 0, result.stderr
    (face,) = folder.glob("build/images/*/a.png")
    return Image.open(face), PdfReader(folder / "build/print/cards-a4.pdf").pages[0]


@pytest.mark.parametrize("name", [*VECTORS, *PIXELS])
def test_an_svg_looks_as_resvg_draws_it(cardgen, project, name):
    picture = svg((VECTORS | PIXELS)[name])
    face, page = built(cardgen, game(project, picture))
    drawn = resvg_py.svg_to_bytes(picture, width=face.width, background="white")
    assert difference(face, Image.open(io.BytesIO(drawn)).convert("RGB")) < 2
    assert len(page.images) == (name in PIXELS)


def test_a_font_that_an_svg_names_must_exist(check, project):
    picture = svg('<text y="80" font-size="90" font-family="No Such Font">M</text>')
    assert [fault["code"] for fault in check(game(project, picture))] == ["missing-font"]


@pytest.mark.parametrize("body", [VECTORS["group opacity"] + SQUARE, PIXELS["mask"]])
def test_a_tint_recolours_every_mark(cardgen, project, body):
    face, _ = built(cardgen, game(project, svg(body), ', tint: "#00aa55"'))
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
        parts = svg(rng.choice(list(VECTORS.values()))).split('"')
        for _ in range(3):
            parts[rng.randrange(5, len(parts), 2)] = rng.choice(junk)
        result = cardgen("build", game(project, '"'.join(parts)), "--only", "images", "--dpi", 20)
        assert result.exit_code == 0 or "picture.svg" in result.stderr
