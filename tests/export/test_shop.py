import codecs
import csv
import io
import itertools
import struct

import pypdf
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageMath
from support import paper
from support.paper import BACK, FACE, find, is_color, red
from support.pixels import encoded

from cardgen.export.shop.cmyk import to_cmyk


@pytest.fixture
def shop(cardgen, project):
    def build(files, *flags, status=0):
        folder = project(files)
        result = cardgen("build", folder, "--only", "shop", "--jobs", 1, *flags)
        assert result.exit_code == status, result.output
        return folder / "build/shop", result.output

    return build


def two_designs():
    files = paper.game([("size: poker", 2)])
    files["cards.yaml"] = files["cards.yaml"].replace("name: c0", "count: 3, name: '=c0'")
    return files


def rows(folder):
    return list(csv.DictReader((folder / "quantities.csv").read_text().splitlines()))


def most_ink(image):
    bands = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda b: b["c"] + b["m"] + b["y"] + b["k"], **bands)
    return total.getextrema()[1] / 255


def heavy_press_profile():
    """A made-up CMYK press that prints black with all four inks: 400%, well past the limit."""

    def table(inputs, outputs, corner):
        identity = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
        grid = bytes(v for at in itertools.product((0, 1), repeat=inputs) for v in corner(at))
        ramp = bytes(range(256))
        head = b"mft1\0\0\0\0" + bytes([inputs, outputs, 2, 0])
        return head + identity + ramp * inputs + grid + ramp * outputs

    white = struct.pack(">3i", 63190, 65536, 54061)
    to_lab = table(4, 3, lambda inks: (0 if any(inks) else 255, 128, 128))
    to_inks = table(3, 4, lambda lab: [0 if lab[0] else 255] * 4)
    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", 12) + b"Heavy press\0" + bytes(80),
        b"wtpt": b"XYZ \0\0\0\0" + white,
        **{b"A2B%d" % n: to_lab for n in range(3)},
        **{b"B2A%d" % n: to_inks for n in range(3)},
    }
    start, index, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        index += name + struct.pack(">II", start + len(body), len(data))
        body += data
    head = struct.pack(">I4xI", start + len(body), 0x02100000) + b"prtrCMYKLab " + bytes(12)
    head = (head + b"acsp" + bytes(28) + white).ljust(128, b"\0")
    return head + struct.pack(">I", len(tags)) + index + body


@pytest.mark.parametrize(
    ("service", "sizes"),
    [
        (
            "thegamecrafter",
            {"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500), "mini": (600, 825)}
            | {"square": (1125, 1125), "small-square": (825, 825), "jumbo": (1125, 1725)},
        ),
        (
            "makeplayingcards",
            {"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497)}
            | {"standard": (816, 1110)},
        ),
    ],
)
def test_pictures_have_the_shops_exact_size_and_no_rim(shop, service, sizes):
    files = paper.game([(f"size: {name}", 1) for name in sizes])
    files["face.yaml"] = files["face.yaml"].replace("bleed", "trim")
    folder, _ = shop(files, "--shop", service)
    for number, (name, pixels) in enumerate(sizes.items()):
        (row,) = rows(folder / service / name)
        for side, blue in ("face", FACE), ("back", BACK):
            image = Image.open(folder / service / name / row[side])
            assert (image.size, image.mode) == (pixels, "RGB")
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            for corner in itertools.product((0, image.width - 1), (0, image.height - 1)):
                assert is_color(image, *corner, (red(number), 0, blue))


def test_each_shop_gets_quantities_and_order_in_its_own_way(shop):
    folder, output = shop(two_designs())
    crafter = rows(folder / "thegamecrafter/poker")
    assert [(row["name"], row["quantity"]) for row in crafter] == [("'=c0", "3"), ("c1", "1")]
    for side, blue in ("faces", FACE), ("backs", BACK):
        pictures = sorted((folder / "makeplayingcards/poker" / side).iterdir())
        for picture, number in zip(pictures, (0, 0, 0, 1), strict=True):
            assert is_color(Image.open(picture), 400, 500, (red(number), 0, blue))

    path = folder / "drivethrucards/cards-poker.pdf"
    pdf = pypdf.PdfReader(path)
    assert [page.getpixel((13, 18))[2] > 110 for page in paper.pages(path, 10)] == [True, False] * 4
    pictures = set()
    for page in pdf.pages:
        assert (list(page.mediabox), list(page.trimbox)) == ([0, 0, 198, 270], [9, 9, 189, 261])
        (picture,) = page["/Resources"]["/XObject"].values()
        assert picture.get_object()["/ColorSpace"] == "/DeviceCMYK"
        pictures.add(picture.idnum)
    assert len(pictures) == 4
    assert "not PDF/X" in output and b"GTS_PDFX" not in path.read_bytes()
    paper.assert_sound(path)

    hand = Image.open(folder / "hand.png")
    assert hand.getpixel((0, 0))[3] == 0
    assert all(find(hand.convert("RGB"), (red(number), 0, FACE)) for number in (0, 1))


def test_a_wide_card_is_turned_so_that_its_back_is_upright_behind_it(shop):
    folder, _ = shop(paper.game([("size: poker landscape", 1)]), "--shop", "thegamecrafter")
    (row,) = rows(folder / "thegamecrafter/poker")
    face, back = (Image.open(folder / "thegamecrafter/poker" / row[s]) for s in ("face", "back"))
    behind = find(paper.seen_through(back, True), (red(0), 200, BACK))
    assert behind == pytest.approx(find(face, (red(0), 200, FACE)), abs=1)


@pytest.mark.parametrize("profile", [None, heavy_press_profile()], ids=["plain", "profile"])
def test_no_colour_passes_the_ink_limit(profile):
    levels = [*range(0, 255, 7), 255]
    colors = bytes(part for color in itertools.product(levels, repeat=3) for part in color)
    inks = to_cmyk(Image.frombytes("RGB", (len(levels) ** 3, 1), colors), profile)
    assert 2.3 < most_ink(inks) <= 2.4
    assert inks.getpixel((inks.width - 1, 0)) == pytest.approx((0, 0, 0, 0), abs=1)
    assert inks.getpixel((0, 0))[3] == 255


def test_with_a_profile_the_pdf_is_pdfx(shop, tmp_path):
    (tmp_path / "press.icc").write_bytes(heavy_press_profile())
    flags = ("--shop", "drivethrucards", "--color-profile", tmp_path / "press.icc")
    folder, output = shop(paper.game([("size: poker", 1)]), *flags)
    path = folder / "drivethrucards/cards-poker.pdf"
    pdf = pypdf.PdfReader(path)
    assert "not PDF/X" not in output and pdf.pdf_header == "%PDF-1.4"
    assert (pdf.metadata["/GTS_PDFXVersion"], pdf.metadata["/Trapped"]) == (
        "PDF/X-1a:2003",
        "/False",
    )
    (intent,) = pdf.trailer["/Root"]["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == heavy_press_profile()
    assert b"DeviceRGB" not in path.read_bytes() and b"/SMask" not in path.read_bytes()
    paper.assert_sound(path)


LETTERING = """
elements:
  panel: {type: rect, box: [0, 40, 63.5, 15], fill: "#3060c0"}
  black: {type: text, box: [5, 5, 50, 10], size: 8pt, color: black, text: Draw two cards}
  large: {type: text, box: [5, 15, 50, 14], size: 30pt, weight: bold, color: "#221e1b", text: HIM}
  grey: {type: text, box: [5, 30, 50, 9], size: 18pt, color: "#777", text: HIM}
  over: {type: text, box: [5, 41, 50, 12], size: 24pt, color: black, text: HIM}
  under: {type: text, box: [5, 56, 50, 9], color: black, text: HIM, ignore: [hidden-text]}
  cover: {type: rect, box: [4, 56, 52, 9], fill: white}
  art: {type: image, box: [5, 66, 50.8, 17], src: art.png, fit: stretch}
"""


def test_with_a_profile_dark_text_stays_on_the_black_plate(shop, tmp_path):
    art = Image.new("RGB", (600, 200), "white")
    ImageDraw.Draw(art).text((10, 60), "Finished", "black", font_size=50)
    art.paste("black", (400, 20, 580, 180))
    files = {"cards.yaml": "{layout: a.yaml, cards: [A]}", "a.yaml": LETTERING}
    (tmp_path / "press.icc").write_bytes(heavy_press_profile())
    flags = ("--shop", "drivethrucards", "--color-profile", tmp_path / "press.icc")
    folder, _ = shop(files | {"art.png": encoded(art)}, *flags)
    page = pypdf.PdfReader(folder / "drivethrucards/cards-poker.pdf").pages[1]
    inks = Image.frombytes("CMYK", (825, 1125), page["/Resources"]["/XObject"]["/Card"].get_data())

    def part(left, top, right, bottom):
        return inks.crop([round((mm + 3.175) * 300 / 25.4) for mm in (left, top, right, bottom)])

    def most(*box):
        return tuple(high for _, high in part(*box).getextrema())

    for box in [(4, 4, 60, 15), (4, 15, 60, 29), (4, 66, 35, 84)]:
        assert most(*box) == pytest.approx((0, 0, 0, 255), abs=3)
    assert most(4, 30, 60, 39) == pytest.approx((0, 0, 0, 156), abs=3)
    assert most(5, 57, 55, 64) == pytest.approx((0, 0, 0, 0), abs=1)
    assert min(most(42, 70, 52, 80)) > 100  # A broad black keeps all four inks.
    # Black letters leave no hole in the other plates, which would show when one slips.
    cyan, _, _, black = part(4, 41, 60, 54).split()
    assert ImageChops.invert(black).getextrema()[0] == 0 and cyan.getextrema()[0] > 100
    assert most_ink(inks) <= 2.4


@pytest.mark.parametrize(
    ("safe", "shops", "named"),
    [
        (3, "drivethrucards", "3.175 mm that DriveThruCards"),
        (1, "makeplayingcards", "3.048 mm that MakePlayingCards"),
        (3.1, "makeplayingcards", None),
        (3.1, "makeplayingcards,thegamecrafter", "3.175 mm that The Game Crafter"),
        (3.175, "drivethrucards", None),
    ],
)
def test_text_is_checked_against_the_shops_own_safe_zone(shop, safe, shops, named):
    layout = "elements:\n  name: {type: text, box: safe, text: Hello}"
    files = {"cards.yaml": f"{{safe: {safe}, layout: a.yaml, cards: [A]}}", "a.yaml": layout}
    _, output = shop(files, "--shop", shops)
    assert output.count("[unsafe-text]") == bool(named)
    assert not named or (named in output and "a.yaml:2" in output)


@pytest.mark.parametrize(
    "data", [b"", b"not a profile", None, heavy_press_profile()[:400]], ids=range(4)
)
def test_a_profile_that_is_not_for_a_press_is_refused(shop, tmp_path, data):
    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    (tmp_path / "bad.icc").write_bytes(screen if data is None else data)
    _, output = shop(two_designs(), "--color-profile", tmp_path / "bad.icc", status=1)
    assert "'bad.icc' is " in output


def test_a_size_that_the_named_shop_lacks_is_an_error(shop):
    folder, output = shop(paper.game([("size: jumbo", 1)]), "--shop", "makeplayingcards", status=1)
    assert "MakePlayingCards does not make cards of 88.9 x 139.7 mm" in output
    assert not folder.exists()


def test_with_no_shop_named_a_lacking_size_is_told_and_one_that_none_makes_is_an_error(shop):
    folder, output = shop(paper.game([("size: poker", 1), ("size: mini", 1)]))
    assert "MakePlayingCards does not make cards of 44.45 x 63.5 mm" in output
    notes = (folder / "makeplayingcards/README.txt").read_text()
    assert "d1/c1" in notes.partition("NOT INCLUDED")[2]
    assert (folder / "thegamecrafter/mini").is_dir()
    shop(paper.game([("size: poker", 1), ("size: 50x70", 1)]), status=1)


def test_a_lacking_size_is_told_once_whichever_way_its_cards_lie(shop):
    _, output = shop(
        paper.game([("size: mini", 1), ("size: mini landscape", 2), ("size: poker", 1)])
    )
    assert output.count("DriveThruCards does not make") == 1
    assert "DriveThruCards leave out 3 cards" in output


def test_the_pdf_is_the_same_whichever_other_shops_are_built_and_follows_a_change(cardgen, project):
    folder = project(two_designs())

    def pdf(*flags):
        assert cardgen("build", folder, "--only", "shop", "--jobs", 1, *flags).exit_code == 0
        return (folder / flags[1] / "shop/drivethrucards/cards-poker.pdf").read_bytes()

    together = pdf("--out", folder / "all")
    assert pdf("--out", folder / "one", "--shop", "drivethrucards") == together
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text().replace("count: 3", "count: 4"))
    assert len(pypdf.PdfReader(io.BytesIO(pdf("--out", folder / "all"))).pages) == 10


def test_a_spreadsheet_can_tell_the_encoding_of_the_quantities(shop):
    folder, _ = shop({"cards.yaml": "cards: [{name: Épée}]"}, "--shop", "thegamecrafter")
    data = (folder / "thegamecrafter/poker/quantities.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8) and "Épée".encode() in data


def test_the_hand_holds_cards_of_one_size(shop):
    folder, _ = shop(
        paper.game([("size: tarot", 1), ("size: poker", 2)]), "--shop", "thegamecrafter"
    )
    hand = Image.open(folder / "hand.png").convert("RGB")
    assert set(paper.cards_on(hand)) == {1, 2}


def test_naming_a_shop_adds_its_files_to_a_default_build_and_asks_for_nothing_else(
    cardgen, project
):
    folder = project(paper.game([("size: jumbo", 1)]))
    result = cardgen("build", folder, "--shop", "thegamecrafter", "--paper", "a5", "--dpi", 20)
    assert result.exit_code == 0 and "no booklet" not in result.stdout  # though no box fits
    assert {"print", "shop"} <= {path.name for path in (folder / "build").iterdir()}
