import io
import random
import shutil
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageFile
from pypdf import PdfReader
from support.pixels import difference, encoded, near, poppler

from cardgen.draw.png import deflated_rows, png
from cardgen.layout.pictures import BadPicture, measure_bitmap

LAYOUT = """
size: 40x40
elements:
  ground: {type: rect, box: bleed, fill: "#ffff00"}
  art: {type: image, box: [0, 0, 40, 40], src: "{{ card.art }}", fit: stretch}
"""
RED, BLUE, YELLOW = (200, 30, 30), (30, 30, 200), (255, 255, 0)


def game(project, picture, name="picture.png", cards=1):
    rows = "".join(f"- {{name: C{n}, art: {name}}}\n" for n in range(cards))
    settings = f"layout: face.yaml\nignore: [low-resolution]\ncards:\n{rows}"
    return project({"cards.yaml": settings, "face.yaml": LAYOUT, name: picture})


def build(cardgen, folder, *flags):
    result = cardgen("build", folder, "--only", "images,print", "--paper", "a4", *flags)
    assert result.exit_code == 0, result.stderr
    return Image.open(next(folder.glob("build/images/*/c0.*"))), folder / "build/print/cards-a4.pdf"


def halves(mode="RGB", top=RED, bottom=BLUE):
    image = Image.new(mode, (64, 64), top)
    image.paste(Image.new(mode, (64, 32), bottom), (0, 32))
    return image


def noise(size):
    return Image.frombytes("RGB", (40, 40), random.Random(1).randbytes(4800)).resize((size, size))


def exif_rotated():
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(halves().rotate(90), "JPEG", exif=exif, quality=95)


def swapped_profile():
    """sRGB with its red and blue primaries changed over."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")


KINDS = {
    "jpeg": (encoded(halves(), "JPEG", quality=95), RED, BLUE),
    "webp": (encoded(halves(), "WEBP", lossless=True), RED, BLUE),
    "palette": (encoded(halves().quantize()), RED, BLUE),
    "exif": (exif_rotated(), RED, BLUE),
    "cmyk": (encoded(halves().convert("CMYK"), "JPEG", quality=95), RED, BLUE),
    "16-bit": (encoded(halves("I;16", 0x4040, 0xC0C0)), (64, 64, 64), (192, 192, 192)),
    "alpha": (encoded(halves("RGBA", (*RED, 255), (0, 0, 0, 0))), RED, YELLOW),
    "grey alpha": (encoded(halves("LA", (0, 128), (0, 0))), (127, 127, 0), YELLOW),
    "colour key": (encoded(halves(), transparency=BLUE), RED, YELLOW),
    "profile": (encoded(halves(), "JPEG", quality=95, icc_profile=swapped_profile()), BLUE, RED),
    "damaged profile": (encoded(halves(), icc_profile=b"nonsense"), RED, BLUE),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_picture_has_its_true_colours_on_screen_and_paper(cardgen, project, kind):
    picture, top, bottom = KINDS[kind]
    face, pdf = build(cardgen, game(project, picture))
    assert near(face.getpixel((236, 100)), top)
    assert near(face.getpixel((236, 380)), bottom)
    page = poppler(pdf.read_bytes(), dpi=40)
    common = [color for count, color in page.getcolors(10**6) if count > 300]
    assert any(near(color, top) for color in common)
    assert any(near(color, bottom) for color in common)


def test_the_same_art_on_a_hundred_cards_is_stored_once(cardgen, project):
    folder = game(project, encoded(noise(400), "JPEG"), cards=100)
    assert cardgen("build", folder, "--only", "print", "--paper", "a4").exit_code == 0
    assert (folder / "build/print/cards-a4.pdf").read_bytes().count(b"/Subtype/Image") == 1


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_large_photo_is_scaled_to_print_resolution(cardgen, project, format):
    _, pdf = build(cardgen, game(project, encoded(noise(2000), format)))
    (stored,) = PdfReader(pdf).pages[0].images
    assert stored.image.size == (472, 472)
    assert difference(stored.image.convert("RGB"), noise(472)) < 3


def test_a_jpeg_near_print_resolution_is_not_compressed_again(cardgen, project):
    photo = encoded(noise(600), "JPEG")
    _, pdf = build(cardgen, game(project, photo))
    assert photo in pdf.read_bytes()


@pytest.mark.parametrize(
    ("flags", "format", "side", "dpi"),
    [
        ([], "PNG", 472, 300),
        (["--dpi", 150, "--image-format", "jpeg"], "JPEG", 236, 150),
        (["--image-format", "webp"], "WEBP", 472, None),
        (["--image-edge", "bleed"], "PNG", 547, 300),
    ],
)
def test_card_images_have_the_size_and_format_asked_for(cardgen, project, flags, format, side, dpi):
    face, _ = build(cardgen, game(project, encoded(halves())), *flags)
    assert (face.format, face.size) == (format, (side, side))
    assert dpi is None or round(face.info["dpi"][0]) == dpi


def test_round_corners_are_transparent(cardgen, project):
    face, _ = build(cardgen, game(project, encoded(halves())), "--image-edge", "round")
    assert face.getpixel((2, 2))[3] == 0
    assert face.getpixel((236, 0)) == (*RED, 255)


def png_claiming_size(width, height):
    data = encoded(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("picture", "code", "words"),
    [
        (encoded(noise(200))[:2000], "unreadable-file", "cut off"),
        (encoded(noise(200), "JPEG")[:2000], "unreadable-file", "cut off"),
        (b"", "unreadable-file", "not a picture"),
        (b"version https://git-lfs.github.com/spec/v1\n", "unreadable-file", "git lfs pull"),
        (png_claiming_size(10_000, 10_000), "limit", "million pixels"),
        (png_claiming_size(90_000, 90_000), "limit", "million pixels"),
    ],
    ids=range(6),
)
def test_a_bad_picture_is_reported_on_its_cards_line(check, project, picture, code, words):
    (fault,) = check(game(project, picture))
    assert (fault["code"], Path(fault["file"]).name, fault["line"]) == (code, "cards.yaml", 4)
    assert words in fault["message"] + fault["hint"]


def test_no_damaged_picture_gives_a_traceback(cardgen, project):
    rng = random.Random(3)
    for _ in range(40):
        data = bytearray(rng.choice(list(KINDS.values()))[0])
        data[rng.randrange(len(data))] = rng.randrange(256)
        flags = ("--only", "images,print", "--paper", "a4", "--dpi", 20)
        result = cardgen("build", game(project, bytes(data)), *flags)
        assert result.exit_code == 0 or "picture.png" in result.stderr


def test_unused_art_is_a_warning_that_can_be_silenced(check, project):
    picture = encoded(noise(900))
    files = {
        "art/used.png": picture,
        "art/old/spare.png": picture,
        "art/notes.txt": "",
        "art/_kept/a.png": picture,
    }
    cards = "cards: [{name: A, art: art/used.png}]\n"
    (fault,) = check(project({"cards.yaml": cards, **files}))
    assert (fault["severity"], fault["code"]) == ("warning", "unused-art")
    assert fault["file"].endswith("art/old/spare.png")
    assert check(project({"cards.yaml": cards + "ignore: [unused-art]", **files})) == []


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
def test_the_png_writer_is_lossless(mode):
    rng = random.Random(5)
    for size in [(1, 1), *((rng.randint(1, 300), rng.randint(1, 300)) for _ in range(6))]:
        image = Image.frombytes(mode, size, rng.randbytes(size[0] * size[1] * len(mode)))
        image.paste("grey", (0, 0, size[0], rng.randrange(size[1])))
        data = png(image, 300)
        Image.open(io.BytesIO(data)).verify()
        assert Image.open(io.BytesIO(data)).tobytes() == image.tobytes()
        zlib.decompress(deflated_rows(image))  # which, unlike Pillow, insists on the checksum


def test_a_jpeg_is_refused_exactly_when_decoding_all_of_it_fails():
    """The check skips a JPEG's pixels, so damage anywhere must still get the decoder's verdict."""
    rng, verdicts = random.Random(8), set()
    kinds = ({}, {"restart_marker_rows": 1}, {"progressive": True})
    photos = [encoded(noise(80), "JPEG", **options) for options in kinds]
    for _ in range(600):
        data = bytearray(rng.choice(photos))
        at = rng.randrange(200, len(data))
        damage = rng.choice([rng.randbytes(3), b"\xff" + rng.randbytes(1), b""])
        data[at : rng.choice([at + 1, at + 40, len(data) - 2, len(data)])] = damage
        is_sound = succeeds(lambda data=data: Image.open(io.BytesIO(data)).load(), OSError)
        assert succeeds(lambda data=data: measure_bitmap(bytes(data)), BadPicture) == is_sound
        verdicts.add(is_sound)
    assert verdicts == {True, False}


def succeeds(function, failure):
    try:
        function()
    except failure:
        return False
    return True


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_large_picture_is_decoded_once_and_the_cache_changes_no_byte(
    cardgen, project, format, tmp_path, monkeypatch
):
    exif = Image.Exif()
    exif[0x0112] = 6
    folder = game(project, encoded(halves().rotate(90).resize((2100, 2001)), format, exif=exif))
    loads, prepare = [], ImageFile.ImageFile.load_prepare
    monkeypatch.setattr(
        ImageFile.ImageFile, "load_prepare", lambda i: prepare(i) or loads.append(i.width)
    )
    flags = ("--only", "images,print,tts", "--paper", "a4", "--jobs", 1)

    def built(cache):
        monkeypatch.setenv("CARDGEN_CACHE", str(cache))
        shutil.rmtree(folder / "build", ignore_errors=True)
        assert cardgen("build", folder, *flags).exit_code == 0
        return {file: file.read_bytes() for file in (folder / "build").rglob("*.[pj]*[gf]")}

    first = built(tmp_path / "cache")
    assert built(tmp_path / "cache") == first
    assert sum(width > 472 for width in loads) == 1  # A sprite sheet reads the card's image.
    assert built(folder / "face.yaml") == first  # No cache can be made inside a file.
    face = Image.open(next(folder.glob("build/images/*/c0.png")))
    assert near(face.getpixel((236, 100)), RED)
    assert near(face.getpixel((236, 380)), BLUE)
