"""SVGs of our own, and a comparison of what cardgen and Chromium make of them."""

import io
from base64 import b64encode

from PIL import Image, ImageChops, ImageFilter

SIDE = 200  # pixels
# pdfium rounds a bitmap's box outwards, so the box is a little short of 200 pixels at 100 dpi.
LAYOUT = """
size: 50.8x50.8
elements:
  art: {type: image, box: [0.02, 0.02, 50.76, 50.76], src: "{{ card.name }}.svg", fit: stretch}
"""
_COLUMNS = 10
_COLORS = [
    *("teal", "#c33", "#08f8", "rgb(20 90 200)", "rgba(90,20,20,.5)", "hsl(40, 90%, 50%)"),
    *("oklch(70% 0.1 150)", "currentColor", "none", "url(#linear)", "url(#radial)"),
]


def svg(body, root=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 100 100" {root}>{body}</svg>'


def data_address(kind, data):
    return f"data:{kind};base64,{b64encode(data).decode()}"


def deck(pictures):
    """Return a project's files, with one card for each picture."""
    cards = ", ".join(f"{{name: {name}}}" for name in pictures)
    files = {f"{name}.svg": picture for name, picture in pictures.items()}
    return files | {"face.yaml": LAYOUT, "cards.yaml": f"layout: face.yaml\ncards: [{cards}]"}


def in_browser(browser, pictures):
    """Return each picture as an <img> shows it."""
    rows = -(-len(pictures) // _COLUMNS)
    page = browser.new_page(viewport={"width": _COLUMNS * SIDE, "height": rows * SIDE})
    addresses = [data_address("image/svg+xml", each.encode()) for each in pictures.values()]
    page.set_content(
        f"<style>* {{margin: 0}} img {{float: left; width: {SIDE}px; height: {SIDE}px}}</style>"
        + "".join(f'<img src="{address}">' for address in addresses)
    )
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    corners = [(n % _COLUMNS * SIDE, n // _COLUMNS * SIDE) for n in range(len(pictures))]
    crops = [shot.crop((x, y, x + SIDE, y + SIDE)) for x, y in corners]
    return dict(zip(pictures, crops, strict=True))


def wrong_pixels(one, other):
    """Count the pixels that differ by over 24 levels, leaving out edges up to two pixels wide."""
    bands = ImageChops.difference(one.convert("RGB"), other).split()
    largest = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
    wrong = largest.point(lambda level: 255 * (level > 24))
    return wrong.filter(ImageFilter.BoxBlur(1)).histogram()[255]


def random_svg(rng):
    """Return a drawing of random shapes, paths, paints, transforms and clips."""

    def numbers(count, low=5, high=95):
        return " ".join(f"{rng.uniform(low, high):.1f}" for _ in range(count))

    def attributes(names, low=5, high=95):
        return " ".join(f'{name}="{numbers(1, low, high)}"' for name in names.split())

    def segment():
        verb = rng.choice("LlHhVvCcSsQqTtAaZm")
        count = {"h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "z": 0}.get(verb.lower(), 2)
        arc = f"{numbers(3, 5, 40)} {rng.randrange(2)} {rng.randrange(2)} " * (verb in "Aa")
        return verb + arc + (numbers(count) if verb.isupper() else numbers(count, -30, 30))

    def outline():
        return rng.choice(
            [
                f'path d="M{numbers(2)}L{numbers(2)}{"".join(segment() for _ in range(4))}"',
                f"rect {attributes('x y width height', 10, 50)} {attributes('rx', 0, 20)}",
                f"ellipse {attributes('cx cy')} {attributes('rx ry', 10, 40)}",
                f'polygon points="{numbers(10)}"',
            ]
        )

    def style():
        choices = {
            "fill": _COLORS,
            "stroke": _COLORS[:-1],
            "color": _COLORS[:3],
            "stroke-width": ["3", "4%", "1.5mm", ".4em"],
            "stroke-linejoin": ["round", "bevel", "miter"],
            "stroke-linecap": ["round", "square"],
            "fill-rule": ["evenodd"],
            "fill-opacity": [".5", "70%"],
            "opacity": [".6"],
            "paint-order": ["stroke"],
            "clip-path": ["url(#clip)"],
        }
        chosen = [(name, rng.choice(choices[name])) for name in rng.sample(list(choices), 4)]
        move = rng.choice(["", "", f"rotate({numbers(1)} 50 50)", "skewX(15)", "scale(.7 1.2)"])
        markup = " ".join(f'{name}="{value}"' for name, value in chosen[:2])
        css = ";".join(f"{name}:{value}" for name, value in chosen[2:])
        return f'{markup} style="{css}" transform="{move}"'

    stops = '<stop stop-color="gold"/><stop offset=".8" stop-color="navy" stop-opacity=".6"/>'
    return svg(
        f'<linearGradient id="linear" {attributes("x1 y2", 0, 0.6)}>{stops}</linearGradient>'
        f'<radialGradient id="radial" href="#linear" {attributes("fx fy", 0.3, 0.7)}/>'
        f'<clipPath id="clip"><{outline()}/></clipPath>'
        f'<g {style()}><{outline()} id="first" {style()}/><{outline()} {style()}/></g>'
        f'<use href="#first" {attributes("x y", -20, 20)} {style()}/>'
    )
