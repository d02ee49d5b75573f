"""An SVG prints as Chromium draws it, or a diagnostic names the feature that does not."""

import random

import pytest
from PIL import Image
from pypdf import PdfReader
from support.drawings import data_address, deck, in_browser, random_svg, svg, wrong_pixels
from support.pixels import encoded

from cardgen.layout.text.catalog import package_family

MARKER = """<marker id="m" overflow="inherit" orient="auto">
    <path d="M0-9l18 9-18 9z" fill="blue" stroke="none" marker-start="none"/></marker>"""


def box(attributes):
    return f'<rect x="20" y="20" width="60" height="60" {attributes}/>'


def embedded(kind, data):
    return f'<image width="80" height="80" xlink:href="{data_address(kind, data)}"/>'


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
    "fading-gradient": """<linearGradient id="a"><stop stop-color="navy"/>
        <stop offset="1" stop-color="navy" stop-opacity="0"/></linearGradient>
        <circle cx="50" cy="50" r="30" fill="orange"/>
        <rect width="100" height="100" fill="url(#a)"/>""",
    "group-opacity": """<g opacity=".5"><rect width="60" height="60" fill="red"/>
        <rect x="30" y="30" width="60" height="60" fill="blue"/></g>""",
    "clip": """<clipPath id="c"><circle cx="20" cy="20" r="20" transform="scale(2)"/></clipPath>
        <rect width="100" height="60" clip-path="url(#c)" transform="translate(9)" fill="red"/>""",
    "style-sheet": """<style>/* x */ .a,.b{fill:#e80} rect{fill:green} #c{fill:blue}</style>
        <rect class="a" width="50" height="50" fill="red"/><rect x="50" width="50" height="50"/>
        <rect id="c" class="b" y="50" width="50" height="50"/>
        <rect class="b" x="50" y="50" width="50" height="50" style="fill:black"/>
        <rect width="100" height="100" display="none"/>""",
    "wide-gamut": box('style="fill:#f00;fill:color(display-p3 .2 .6 .3)"'),
    "light-dark": box('style="fill:light-dark(rgb(218, 132, 52), black)"'),
    "mixed": box('fill="color-mix(in srgb, red 30%, blue)"'),
    "oversaturated": box('fill="hsl(120, 200%, 25%)"'),
    "variables": "<style>:root{--a:teal}</style>"
    + box('stroke-width="9" style="fill:var(--no,#c33);stroke:var(--a)"'),
    "selectors": "<style>g>rect:nth-child(2):not(.a){fill:red!important}</style><g><g/>"
    + box('style="fill:blue"')
    + "</g>",
    "selectors-in-use": """<style>.a rect{fill:red} g rect{stroke:gold;stroke-width:9}</style>
        <defs class="a"><g id="r"><rect width="50" height="50"/></g></defs>
        <use href="#r" fill="blue"/>""",
    "css-transform": box('style="transform:rotate(30deg);transform-origin:center"'),
    "ring-gauge": """<circle cx="50" cy="50" r="35" fill="none" stroke="#c00" stroke-width="15"
        pathLength="100" stroke-dasharray="30 100"/>""",
    "dots": """<path d="M1 5h8" transform="scale(10)" stroke="red" stroke-width=".6"
        stroke-linecap="round" stroke-dasharray="0 1.1"/>""",
    "hairlines": f'<path d="{"".join(f"M0 {n / 2}h99" for n in range(99))}" stroke="#000"'
    ' stroke-width=".001"/>',
    "flat-arc": '<path d="M10 10a0 10 0 0 1 80 0V90z"/>',
    "hidden-link": '<g display="none"><image href="../sketch.png"/></g>' + box(""),
}
PIXELS = {
    "filter": """<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>
        <circle cx="50" cy="50" r="30" filter="url(#f)"/>""",
    "mask": """<mask id="m"><circle cx="50" cy="50" r="30" fill="white"/></mask>
        <rect width="100" height="100" fill="red" mask="url(#m)"/>""",
    "pattern": """<pattern id="p" width=".25" height=".25"><rect width="12" height="25"/></pattern>
        <rect width="100" height="100" fill="url(#p)"/>""",
    "miter": """<path d="M40 95L50 45L60 95" fill="none" stroke="#000" stroke-width="16"
        stroke-miterlimit="10"/>""",
    "long-gradient": """<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="10000">
        <stop stop-color="red"/><stop offset=".01" stop-color="blue"/></linearGradient>"""
    + box('fill="url(#g)"'),
    "blend": box('fill="red"') + '<circle r="60" fill="#0af" style="mix-blend-mode:multiply"/>',
    "upright-shadow": '<g style="filter:drop-shadow(6px 6px 1px #000)">'
    + box('fill="gold" transform="rotate(30 50 50)"')
    + "</g>",
    "turned-blur": '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>'
    + box('filter="url(#f)" transform="rotate(30 50 50)"'),
    "symbol": """<symbol id="s" viewBox="0 0 10 10" x="20" width="40" height="40"
        transform="skewX(20)"><circle cx="5" cy="5" r="6"/></symbol><use href="#s"/>""",
    "markers": MARKER
    + '<g marker-start="url(#m)" fill="none" stroke="red"><path d="M50 50l30 9"/>'
    + f"{box('')}</g>",
    "pattern-in-its-user": """<g fill="url(#p)"><pattern id="p" width=".5" height=".5">
        <circle r="20" fill="red"/></pattern><rect width="100" height="100"/></g>""",
    "uneven-tiles": """<pattern id="p" patternUnits="userSpaceOnUse" width="8.25" height="100">
        <rect width="4" height="100"/></pattern><rect width="100" height="100" fill="url(#p)"/>""",
    "photoshop": embedded("img/png", encoded(Image.new("RGB", (9, 9), "teal"))),
    "cmyk": embedded("image/jpeg", encoded(Image.new("CMYK", (9, 9), (0, 200, 200, 0)), "JPEG")),
    "inner-svg": embedded("image/svg+xml", svg(box('fill="oklch(70% 0.1 150)"')).encode()),
}
REPORTED = {
    "<foreignObject>": '<foreignObject width="9" height="9"/>',
    "<flowRoot>": "<flowRoot><flowPara>Flowed</flowPara></flowRoot>",
    "<animate>": '<rect><animate attributeName="x" to="9" dur="1s"/></rect>',
    "non-scaling-stroke": box('stroke="red" vector-effect="non-scaling-stroke"'),
    "clip-path: inset(9px)": box('style="clip-path:inset(9px)"'),
    "display: contents": '<g style="display:contents"/>',
    "@layer": "<style>@layer a{rect{fill:red}}</style>",
    "'marker-mid' on an arc": MARKER + '<path d="M9 9a9 9 0 1 1 9 9" marker-mid="url(#m)"/>',
    "on a closed path": MARKER + '<g marker-end="url(#m)"><polygon points="0 0 9 0 9 9"/></g>',
    "'opacity' on <tspan>": '<text y="20">A<tspan opacity=".5">B</tspan></text>',
    "<mask> that refers to itself": '<mask id="m" mask="url(#m)"/>' + box('mask="url(#m)"'),
    "<pattern> that refers to itself": f'<g fill="url(#p)"><pattern id="p">{box("")}</pattern>'
    + f"{box('')}</g>",
    "a filter on a turned": '<filter id="f"><feOffset dy="4"/></filter><g transform="rotate(40)">'
    + box('filter="url(#f)"')
    + "</g>",
}


@pytest.fixture
def unlike(browser, cardgen, project):
    """Build pictures with no diagnostic. Return those that are not as in Chromium."""

    def compare(pictures, files=None):
        folder = project(deck(pictures) | (files or {}))
        result = cardgen("build", folder, "--only", "images", "--dpi", 100, "--jobs", 1)
        assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
        counts = {
            name: wrong_pixels(Image.open(folder / f"build/images/cards/{name}.png"), expected)
            for name, expected in in_browser(browser, pictures).items()
        }
        return {name: count for name, count in counts.items() if count > 3}

    return compare


def test_each_feature_looks_as_in_chromium(unlike):
    pictures = {name: svg(body) for name, body in (VECTORS | PIXELS).items()}
    pictures["background"] = svg(box('fill="white"'), 'style="background-color:#224"')
    pictures["rem"] = svg('<rect font-size="5" width="2rem" height="1.5rem"/>', 'font-size="40"')
    assert unlike(pictures) == {}


def test_random_drawings_look_as_in_chromium(unlike):
    assert unlike({f"seed{n}": random_svg(random.Random(n)) for n in range(30)}) == {}


def test_text_is_set_in_the_projects_font(unlike):
    font = package_family("Marcellus")[0].path.read_bytes()
    face = f"@font-face{{font-family:own;src:url({data_address('font/ttf', font)})}}"
    text = f'<style>{face}</style><text y="70" font-size="60" font-family="own">Rag</text>'
    files = {"fonts/a.ttf": font, "fonts/fonts.yaml": "own: a.ttf"}
    assert unlike({"text": svg(text)}, files) == {}


def test_only_what_needs_pixels_gets_them(printed):
    bodies = VECTORS | {"miter": PIXELS["miter"]}
    folder = printed(deck({name: svg(body) for name, body in bodies.items()}))
    pages = PdfReader(folder / "cards-a4.pdf").pages
    assert sum(len(page.images) for page in pages) == 1


def test_what_would_print_wrongly_is_named_on_its_line(check, project):
    pictures = {f"p{n}": svg(f"\n{body}") for n, body in enumerate(REPORTED.values())}
    faults = check(project(deck(pictures)))
    assert {fault["code"] for fault in faults} == {"unsupported-svg"}
    for name, feature in zip(pictures, REPORTED, strict=True):
        (fault,) = [each for each in faults if each["file"].endswith(f"/{name}.svg")]
        assert feature in fault["message"] and fault["line"] > 1
