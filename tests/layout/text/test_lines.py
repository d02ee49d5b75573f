import math
import random
from itertools import pairwise

import pytest
from support.typesetting import block_font, end_of, icons, lines, runs, text_project

from cardgen.frame.geometry import apply, leaves
from cardgen.frame.model import BLACK, WHITE, Box, Color, Stroke
from cardgen.layout.text import Shadow, TextStyle

PROSE = (
    "Whenever a creature you control deals combat damage to a player, **you may draw a card** "
    "and gain two life; if you do, *discard* a card at the end of the turn."
)


@pytest.fixture
def blocks(project):
    """Set text in characters that are each 1 mm wide."""
    characters = "abcx123+/–-.,!?()«»\u00a0你好世界。，「」"
    typesetting = text_project(project, files={"fonts/b.ttf": block_font("Blocks", characters)})
    return lambda text, width, **style: typesetting.set(text, width, font="Blocks", size=1, **style)


def test_pairs_are_kerned_and_ligatures_formed(project):
    typesetting = text_project(project)
    assert (
        typesetting.set("AV").width < typesetting.set("A").width + typesetting.set("V").width - 0.05
    )
    [run] = runs(typesetting.set("fin", font="Spectral"))
    assert [glyph.text for glyph in run.glyphs] == ["fi", "n"]


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("aaa bbb ccc", 7, ["aaa bbb", "ccc"]),
        ("aaa-bbb", 5, ["aaa-", "bbb"]),
        ("aaa bb\u00a0ccc", 7, ["aaa", "bb\u00a0ccc"]),
        ("aaa bbb !", 7, ["aaa", "bbb !"]),
        ("aaa +1/+1", 7, ["aaa", "+1/+1"]),
        ("aaaa 2–3", 7, ["aaaa", "2–3"]),
        ("aaa\u00adbbb", 5, ["aaa-", "bbb"]),
        ("aaa\u00adbbb", 6, ["aaabbb"]),
        ("aa **bb**cc", 6, ["aa", "bbcc"]),
        ("你好世界。你好", 4, ["你好世", "界。你好"]),
        ("你好世「界」", 4, ["你好世", "「界」"]),
        ("aaa bbb ccc x", 11, ["aaa bbb", "ccc x"]),
    ],
)
def test_lines_break_by_unicode_rules(blocks, text, width, expected):
    assert lines(blocks(text, width)) == expected


def test_a_word_too_wide_is_flagged_and_never_cut(blocks):
    block = blocks("a bbbbbbbb c", 5)
    assert (lines(block), block.too_wide, block.width) == (["a", "bbbbbbbb", "c"], True, 8)
    assert not blocks("a bbbbbbbb c", 8).too_wide


@pytest.mark.parametrize(("align", "left"), [("left", 0), ("center", 3), ("right", 6)])
def test_alignment_ignores_the_space_at_a_lines_end(blocks, align, left):
    assert runs(blocks("aaaa bbbbbbbb", 10, align=align))[0].x == left


def test_justified_lines_reach_both_edges_but_for_the_last(project, blocks):
    block = text_project(project).set(PROSE, 55, align="justify")
    ends = [end_of(runs(line)[-1]) for line in block.lines]
    assert ends[:-1] == pytest.approx([55] * (len(ends) - 1)) and ends[-1] < 54
    chinese = blocks("你好世界你好世界", 4.5, align="justify")
    assert end_of(runs(chinese)[0]) == pytest.approx(4.5)


def test_lines_keep_their_words_and_stay_clear_of_boxes(project):
    typesetting, chance = text_project(project), random.Random(5)
    for _ in range(150):
        width = chance.uniform(22, 70)
        corners = [(chance.uniform(-5, width), chance.uniform(-3, 25)) for _ in range(3)]
        boxes = tuple(Box(*at, chance.uniform(1, 30), chance.uniform(1, 12)) for at in corners)
        boxes = boxes[: chance.randrange(4)]
        align = chance.choice(["left", "center", "right", "justify"])
        block = typesetting.set(PROSE, width, avoid=boxes, align=align)
        assert " ".join(lines(block)) == PROSE.replace("*", "")
        assert not block.too_wide
        for line in block.lines:
            left, right = runs(line)[0].x + 1e-4, end_of(runs(line)[-1]) - 1e-4
            assert left >= 0 and right <= width
            assert all(end_of(a) == pytest.approx(b.x) for a, b in pairwise(runs(line)))
            level = [
                b for b in boxes if b.y < line.box.bottom - 1e-4 and b.bottom > line.box.y + 1e-4
            ]
            assert all(right <= box.x or left >= box.right for box in level)


def test_text_fits_its_own_measured_width(project):
    typesetting = text_project(project)
    for words in range(1, 25):
        text = " ".join(PROSE.split()[:words])
        block = typesetting.set(
            text, typesetting.set(text, letter_spacing=0.13).width, letter_spacing=0.13
        )
        assert len(block.lines) == 1 and not block.too_wide


@pytest.mark.parametrize("text", ["{coin}", "{coin} starts", "ends with {coin}"])
def test_an_icon_scales_with_the_text_and_stands_on_its_line(project, text):
    typesetting = text_project(project)
    full, half = typesetting.set(text, size=4), typesetting.set(text, size=4, scale=0.5)
    [icon], baseline = icons(full), full.lines[0].baseline
    assert tuple(icons(half)[0].box) == pytest.approx([part / 2 for part in icon.box])
    assert 0 <= icon.box.y < baseline - 2.4 and baseline < icon.box.bottom < baseline + 0.6
    assert icon.box.right <= full.width


def test_an_icon_wraps_like_a_word(blocks):
    def counts(text, width):
        return [
            (len("".join(r.text for r in runs(ln))), len(icons(ln)))
            for ln in blocks(text, width).lines
        ]

    assert counts("aaaa {coin}{coin}.", 7) == [(4, 0), (1, 2)]
    assert counts("aaaa 2 {coin}", 7) == [(4, 0), (2, 1)]
    assert not blocks("{coin}" * 30, 10).too_wide


def test_small_caps_are_real_or_else_imitated(project):
    typesetting = text_project(project)
    [real] = runs(typesetting.set("Ab", case="small-caps"))
    assert real.text == "Ab" and real.glyphs[1].id != runs(typesetting.set("Ab"))[0].glyphs[1].id
    large, small = runs(typesetting.set("Ab", case="small-caps", font="Crimson Text"))
    assert (small.text, small.size) == ("B", pytest.approx(large.size * 0.8))
    assert lines(typesetting.set("Straße {coin}", case="upper")) == ["STRASSE "]


def test_outline_and_shadow_lie_behind_and_are_not_copied(project):
    effects = {"outline": Stroke(BLACK, 1), "shadow": Shadow(Color(1, 0, 0), 2, 2), "color": WHITE}
    drawn = runs(text_project(project).set("One **two**", scale=0.5, **effects))
    assert [run.color for run in drawn] == [Color(1, 0, 0)] * 2 + [WHITE] * 4
    assert [run.outline and run.outline.width for run in drawn] == [0.5] * 4 + [None] * 2
    assert "".join(run.text for run in drawn if not run.decorative) == "One two"


@pytest.mark.parametrize("radius", [20, -20])
def test_text_on_an_arc_follows_its_circle(project, radius):
    typesetting = text_project(project)
    rich, style = typesetting.parse("Around the rim"), TextStyle(size=5)
    block = typesetting.typesetter.on_arc(rich, style, 50, radius)
    feet = [apply(at, (run.x + end_of(run)) / 2, run.y) for run, at in leaves(block.items)]
    centre = (25, block.lines[0].baseline + radius)
    assert [math.dist(foot, centre) for foot in feet] == pytest.approx([20] * 14)
    assert feet == sorted(feet) and all(0 < y < block.height for _, y in feet)
    assert not block.too_wide
    assert typesetting.typesetter.on_arc(rich, style, 50, radius / 10).too_wide


def test_a_label_is_literal_and_anchored(project):
    typesetter, style = text_project(project).typesetter, TextStyle(align="right")
    [(run, at)] = leaves(typesetter.label("**a** {coin}", 40, 9, style))
    assert run.text == "**a** {coin}"
    assert apply(at, end_of(run), run.y) == pytest.approx((40, 9))
