import random
import re

import pypdf
import pytest
from PIL import Image, ImageStat
from support import paper
from support.booklets import block, build, game
from support.pixels import difference, encoded

from cardgen.compose.booklet.pages.breaks import PageBreaker, space_between
from cardgen.compose.booklet.slices import Slice

PICTURE = encoded(Image.new("RGB", (400, 300), (0, 0, 255)))
COVER = 'elements: {a: {type: rect, box: bleed, fill: "%s"}}'


def manuscript(chance, chapters):
    """Return rules in which every word tells the number of its block."""
    parts = []
    for chapter in range(chapters):
        parts.append(f"# Chapter c{chapter}c")
        for _ in range(chance.randint(1, 6)):
            n, kind = len(parts), chance.choice(["text"] * 4 + ["section", "note", "table", "art"])
            text = " ".join(f"p{n}w{word}" for word in range(chance.randint(5, 130)))
            rows = "".join(f"| t{n}r{row} | cell |\n" for row in range(chance.randint(1, 40)))
            parts.append(
                {
                    "text": text,
                    "section": f"## Section s{n}s\n\n{text}",
                    "note": f"> {text}",
                    "table": f"| head{n}x | B |\n|---|---|\n{rows}",
                    "art": f'![Figure f{n}f](a.png "{chance.randint(30, 100)}%")',
                }[kind]
            )
    return "\n\n".join(parts)


def text_lines(page):
    """Return a page's lines, without its running head and number."""
    lines = [line.strip() for line in page.extract_text().splitlines()]
    return [line for line in lines if re.search(r"[a-z]", line)]


@pytest.mark.parametrize("seed", range(4))
def test_pages_break_as_a_typesetter_would(cardgen, project, seed):
    rules = manuscript(random.Random(seed), 9)
    pdf = build(cardgen, project(game(rules, **{"a.png": PICTURE})))
    pages = [text_lines(page) for page in pypdf.PdfReader(pdf).pages[1:]]
    words = r"p\d+w\d+|t\d+r\d+"
    assert re.findall(words, str(pages)) == re.findall(words, rules)
    assert sorted(re.findall(r"f\d+f", str(pages))) == sorted(re.findall(r"f\d+f", rules))
    for lines in pages:
        assert not re.fullmatch(r"(Chapter|Section) \w+|head\d+x B", lines[-1]), "stranded"
        for n in set(re.findall(r"t(\d+)r", str(lines))):
            assert f"head{n}x B" in lines, "a table repeats its header"
        for n in set(re.findall(r"p(\d+)w", str(lines))):
            here = sum(f"p{n}w" in line for line in lines)
            assert here > 1 or here == sum(f"p{n}w" in line for ls in pages for line in ls), "widow"
    for image in paper.pages(pdf, 25.4)[1:-1]:
        inked = image.crop((0, 0, 148, 195)).convert("L").point(lambda v: v < 250).getbbox()
        assert 135 < inked[3] <= 195, "a hole"


def test_contents_bookmarks_and_page_references_agree_with_the_pages(cardgen, project):
    rules = '[Last](#chapter-c5c "page"), p. [](#chapter-c3c "page").\n\n'
    rules += manuscript(random.Random(7), 6)
    folder = project(game(rules, **{"a.png": PICTURE}))
    reader = pypdf.PdfReader(build(cardgen, folder))
    pages = [text_lines(page) for page in reader.pages]
    titles = re.findall(r"^#+ (.*)", rules, re.MULTILINE)
    found = {t: next(n for n, lines in enumerate(pages) if t in lines) for t in titles}
    flat = [b for entry in reader.outline for b in (entry if isinstance(entry, list) else [entry])]
    assert [(b.title, reader.get_destination_page_number(b)) for b in flat] == list(found.items())
    assert [b.title for b in reader.outline if not isinstance(b, list)] == [
        t for t in titles if t[0] == "C"
    ]
    opening = " ".join(" ".join(pages[1]).split())
    assert all(f"{title} {page + 1}" in opening for title, page in found.items())
    assert f"Last (page {found['Chapter c5c'] + 1}), p. {found['Chapter c3c'] + 1}." in opening
    goals = [link.get_object()["/Dest"][0].get_object() for link in reader.pages[1]["/Annots"]]
    assert list(map(reader.get_page_number, goals))[: len(titles)] == list(found.values())
    for number, page in enumerate(reader.pages[1:], 2):
        assert page.extract_text().split()[-1] == str(number)
    letter = pypdf.PdfReader(build(cardgen, folder, paper="letter"))
    assert [text_lines(page) for page in letter.pages[1:]] == pages[1:]


def test_a_row_or_note_taller_than_a_page_goes_on(cardgen, project):
    text = " ".join(f"w{n}" for n in range(1300))
    pdf = build(cardgen, project(game(f"| A | B |\n|-|-|\n| a | {text} |\n\n> {text}\n")))
    assert re.findall(r"w\d+", " ".join(paper.text(pdf))) == text.split() * 2


def test_page_breaks_make_no_empty_page(cardgen, project):
    rules = (
        block("pagebreak") + "One.\n\n" + block("pagebreak") * 3 + "Two.\n\n" + block("pagebreak")
    )
    _, one, two = paper.text(build(cardgen, project(game(rules))))
    assert "One." in one and "Two." in two


def test_any_slices_are_paged_once_each_and_fit():
    chance = random.Random(4)
    for _ in range(150):
        slices = [
            Slice(
                chance.choice([4, 4, 4, 9, chance.uniform(0, 100)]),
                before=chance.choice([0, 2, 8]),
                cost=chance.choice([0, 0, 100, 1e6]),
                new_page=chance.random() < 0.03,
                floats=int(chance.random() < 0.2),
                anchors=(str(number),),
            )
            for number in range(chance.randint(1, 40))
        ]
        pages = PageBreaker(100, 0).pages(slices)
        placed = [piece for page in pages for piece in page.slices]
        assert sorted(placed, key=lambda piece: int(piece.anchors[0])) == slices
        assert [p for p in placed if not p.floats] == [p for p in slices if not p.floats]
        for page in pages:
            gaps = sum(map(space_between, page.slices, page.slices[1:]))
            assert sum(piece.height for piece in page.slices) + gaps * 0.85 <= 100 + 1e-5


def folded(sides):
    """Print on both sides, flipping on the short edge; stack the sheets, fold, and leaf through."""
    width, height = sides[0].size
    halves = (0, 0, width // 2, height), (width - width // 2, 0, width, height)
    before_staple, after_staple = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        behind = paper.seen_through(back, left_right=True)
        left, right = (
            (front.crop(half), paper.seen_through(behind.crop(half), True)) for half in halves
        )
        # Seen from outside with the spine at the left, the right half is the first leaf.
        before_staple += right
        after_staple[:0] = reversed(left)
    return before_staple + after_staple


@pytest.mark.parametrize("seed", range(8))
def test_the_folded_sheets_read_as_the_booklet(cardgen, project, seed):
    chance = random.Random(seed)
    count, name = (
        chance.randint(0, 4) * 4 + seed % 4 + 1,
        chance.choice(["a4", "letter", "a3", "200x280"]),
    )
    has_back = seed >= 4
    colors = [(12 * n, 255 - 12 * n, 90 * (n % 3)) for n in range(count)]
    files = {f"{n}.png": encoded(Image.new("RGB", (400, 200), c)) for n, c in enumerate(colors)}
    files |= {"front.yaml": COVER % "#0000ff", "back.yaml": COVER % "#ff00ff"}
    rules = block("pagebreak").join(f"![]({n}.png)\n\n" for n in range(count))
    booklet = (
        f"{{file: rules.md, cover: front.yaml, back_cover: {'back.yaml' if has_back else 'none'}}}"
    )
    reading = build(cardgen, project(game(rules, booklet, **files)), paper=name)
    imposed = reading.with_stem(f"{reading.stem}-folded")
    pages, leaves = paper.pages(reading, 25.4), folded(paper.pages(imposed, 25.4))
    assert len(pages) == 1 + count + has_back and len(leaves) == -(-len(pages) // 4) * 4
    blanks = [Image.new("RGB", pages[0].size, "white")] * (len(leaves) - len(pages))
    expected = pages[: 1 + count] + blanks + pages[1 + count :]
    for leaf, page in zip(leaves, expected, strict=True):
        assert difference(leaf, page.crop((0, 0, *leaf.size))) < 4
    for leaf, color in zip(leaves[1:], colors, strict=False):
        assert paper.find(leaf, color)[3] < leaf.height / 2, "in its place, and upright"
    assert pypdf.PdfReader(imposed).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    paper.assert_sound(imposed)


def test_a_small_page_keeps_its_size_on_the_sheet(cardgen, project):
    booklet = "{file: rules.md, size: 100x120, cover: front.yaml}"
    reading = build(cardgen, project(game("Text.", booklet, **{"front.yaml": COVER % "#0000ff"})))
    box = pypdf.PdfReader(reading).pages[0].mediabox
    assert (box.width / 72 * 25.4, box.height / 72 * 25.4) == pytest.approx((100, 120), abs=0.01)
    outside = paper.pages(reading.with_stem("booklet-a4-folded"))[0]
    assert paper.find(outside, (0, 0, 255)) == pytest.approx((445.5, 135, 745.5, 495), abs=1.5)


def test_an_edit_reaches_both_files_and_a_rebuild_repeats(cardgen, project):
    folder = project(game("Deal {game.hand_size}."))
    first = build(cardgen, folder).read_bytes()
    cards = (folder / "cards.yaml").read_bytes()
    (folder / "cards.yaml").write_bytes(cards.replace(b"hand_size: 5", b"hand_size: 7"))
    reading = build(cardgen, folder)
    for pdf in reading, reading.with_stem("booklet-a4-folded"):
        assert "Deal 7." in " ".join(paper.text(pdf))
    (folder / "cards.yaml").write_bytes(cards)
    assert build(cardgen, folder).read_bytes() == first


@pytest.mark.parametrize("game_build", ["senruo_build", "throne_build"])
def test_the_games_booklets_are_sound(request, game_build):
    files = sorted((request.getfixturevalue(game_build) / "print").glob("booklet-*.pdf"))
    assert len(files) == 4
    for pdf in files:
        paper.assert_sound(pdf)


def test_ink_saving_adds_a_booklet_without_tint_and_fills_and_changes_no_other(cardgen, project):
    folder = project(game("| Aa | B |\n|-|-|\n| a | b |\n", "{file: rules.md, paper: wheat}"))
    reading = build(cardgen, folder)
    folded = reading.with_stem("booklet-a4-folded")
    before = reading.read_bytes(), folded.read_bytes()
    saving = build(cardgen, folder, "--ink-saving").with_stem("booklet-a4-folded-ink-saving")

    def ink(pdf):
        sides = paper.pages(pdf, 25.4)
        return sum(255 - ImageStat.Stat(side.convert("L")).mean[0] for side in sides)

    assert (reading.read_bytes(), folded.read_bytes()) == before
    assert ink(saving) < ink(folded) / 5
    assert paper.text(saving) == paper.text(folded)


def test_a_draft_marks_the_place_of_a_missing_picture_and_keeps_its_caption(cardgen, project):
    pdf = build(cardgen, project(game("![The map](gone.png)\n")), "--draft")
    assert "missing art The map" in paper.text(pdf)[1]


def test_a_footnote_of_one_word_prints_as_typed(cardgen, project):
    pdf = build(
        cardgen, project(game("Draw[^1] a [card].\n\n[^1]: Optional\n\n[card]: #top\n\n## Top"))
    )
    assert "Draw[^1] a card. [^1]: Optional" in paper.text(pdf)[1]
