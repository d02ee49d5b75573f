import io

import pytest
from PIL import Image, ImageDraw

from cardgen.frame.bleed import with_bleed
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, Box, Frame, Shape
from cardgen.layout.pictures import has_clear_corners

GREEN, ORANGE = (20, 120, 60), (240, 130, 0)


def png(radius):
    image = Image.new("RGBA", (750, 1050))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 749, 1049), radius, GREEN)
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


@pytest.fixture
def bled(cardgen, project):
    def build(elements, settings="", radius=0):
        cards = f"layout: a.yaml\n{settings}\ncards: [{{name: A}}]"
        files = {"cards.yaml": cards, "a.yaml": f"elements: {elements}", "a.png": png(radius)}
        folder = project(files)
        result = cardgen("build", folder, "--only", "images", "--image-edge", "bleed", "--dpi", 254)
        assert result.exit_code == 0, result.stderr
        return Image.open(next(folder.glob("build/images/*/a.png"))).convert("RGB")

    return build


def assert_all(image, color):
    for (low, high), part in zip(image.getextrema(), color, strict=True):
        assert part - 12 <= low <= high <= part + 12


@pytest.mark.parametrize(
    ("element", "radius"),
    [
        ("{type: image, box: trim, src: a.png}", 0),
        ("{type: image, box: trim, src: a.png}", 38),
        ('{type: path, box: trim, d: "M0 0H63.5V88.9H0Z", fill: "#14783c"}', 0),
        ('{type: rect, box: trim, radius: 3, fill: "#14783c"}', 0),
    ],
)
def test_art_without_bleed_leaves_no_rim_and_no_seam(bled, element, radius):
    assert_all(bled(f"{{art: {element}}}", radius=radius), GREEN)


def test_a_band_that_stops_at_the_cut_runs_on_over_the_background(bled):
    image = bled(
        '{a: {type: rect, box: bleed, fill: "#14783c"},'
        ' b: {type: path, box: trim, d: "M0 0H63.5V20H0Z", fill: "#f08200"}}'
    )
    assert_all(image.crop((0, 0, image.width, 225)), ORANGE)
    assert_all(image.crop((0, 240, *image.size)), GREEN)


def test_a_round_token_bleeds_in_the_colour_of_its_rim(bled):
    image = bled(
        '{a: {type: ellipse, box: trim, fill: "#f08200"},'
        ' b: {type: ellipse, box: [1, 1, 28, 28], fill: "#14783c"}}',
        "size: 30\nshape: round",
    )
    ring = Image.new("L", image.size)
    ImageDraw.Draw(ring).ellipse((4, 4, image.width - 5, image.height - 5), outline=255, width=33)
    assert_all(Image.composite(image, Image.new("RGB", image.size, ORANGE), ring), ORANGE)


def test_a_frame_that_covers_its_bleed_is_returned_as_it_is():
    frame = Frame(60, 90, (Shape(rectangle(Box(-3, -3, 66, 96)), BLACK),), bleed=3)
    assert (
        with_bleed(frame, 3, has_clear_corners) is frame
        and with_bleed(frame, 2, has_clear_corners) is frame
    )
    assert with_bleed(frame, 4, has_clear_corners).bleed == 4
