import os
import random
import re
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from support import paper
from support.booklets import block, build, game
from support.pixels import encoded

from cardgen.compose.booklet import settings
from cardgen.compose.booklet.blocks import registry

BARE = "{file: rules.md, cover: none}"
BLUE = encoded(Image.new("RGB", (400, 100), (0, 0, 255)))


@pytest.fixture
def words(cardgen, project):
    def of(rules, booklet=BARE, **files):
        return " ".join(paper.text(build(cardgen, project(game(rules, booklet, **files)))))

    return of


def test_the_text_draws_on_the_database(words):
    text = words(
        "Deal {game.hand_size} of {{ decks.main.total }} cards ({{ cards | length }} designs).\n"
        "Play [[ambush]], [[main/rally|two Rallies]] or [[Stun]]. {{ decks.main.cards[1].text }}"
    )
    assert "Deal 5 of 6 cards (7 designs). Play Ambush, two Rallies or Stun. Strike first." in text


def test_bars_in_additions_do_not_split_a_cell(words):
    text = words("| A | B |\n|---|---|\n| {{ cards | length }} | [[Ambush|traps]] x\\|y |\n")
    assert "7 traps x|y" in text


def test_html_and_code_stay_text(words):
    text = words(
        '<img src="/etc/hostname"> <script>alert("x")</script> a<!-- gone -->b\n\n'
        "<!-- gone\n\ngone too --> kept\n\n<div>\n**bold**\n</div>\n\n"
        "`{{ nope }} [[nope]]` \\{nope} { {{ open\n\n```text\n{nope} | [[a|b]]\n```\n"
    )
    assert '<img src="/etc/hostname"> <script>alert("x")</script> ab kept <div> bold </div>' in text
    assert "{{ nope }} [[nope]] {nope} { {{ open {nope} | [[a|b]]" in text and "gone" not in text


def test_links_are_printed_and_never_followed(words):
    text = words("[site](https://example.org/a) <https://example.org/b> [up](../secret.md)")
    assert "site (https://example.org/a) https://example.org/b up" in text


@pytest.mark.parametrize(
    ("typed", "code", "line", "hint"),
    [
        ("one\ntwo [[Ambsh]]", "broken-reference", 2, "Did you mean 'Ambush'?"),
        ("> - a\n> - b {coinn}", "broken-reference", 2, "Did you mean 'coin'?"),
        ("# A {zzz}\n\n# B", "broken-reference", 1, "icons:"),
        ("a\n{game.hand}", "unknown-key", 2, "hand_size"),
        ("{card.name}", "broken-reference", 1, "card's text"),
        ("| a |\n|---|\n| b |\n| {{ decks.man.total }} |", "bad-expression", 4, "'main'"),
        ("{{ cards.__class__ }}", "bad-expression", 1, ""),
        ("| a |\n|---|\n| b | lost |", "syntax", 3, "\\|"),
        ("text\n![x](gone.png)", "missing-art", 2, ""),
        ("![x](../outside.png)", "outside-project", 1, ""),
        ("![x](%2E%2E/outside.png)", "outside-project", 1, ""),
        ("![x](https://example.org/a.png)", "remote-art", 1, ""),
        ("[a](#nowhere)", "broken-reference", 1, ""),
        ("<!-- never closed\n\nlost", "syntax", 1, "-->"),
        (">" * 60 + " deep", "limit", 1, ""),
        ("{{ 'x ' * 45000 }}" * 40, "limit", 1, ""),
        ("**" + "W" * 42 + "**", "overflow", 1, ""),
        ("a \U0010fffd", "missing-glyph", 1, "fonts/"),
        (block("glosary"), "unknown-key", 1, "Did you mean 'glossary'?"),
        (block("cards Ambush"), "syntax", 1, ""),
        (block("cards", "cards:\n  - Ambush\n  - Gone"), "broken-reference", 4, ""),
        (block("cards", "cards: [Rally]"), "broken-reference", 2, "main/rally, traits/rally"),
        (block("cards", "cards: [Stun]"), "bad-value", 1, ""),
        (block("cards", "form: main"), "unknown-key", 2, "Did you mean 'from'?"),
        (block("cards", "from: mian"), "broken-reference", 2, "Did you mean 'main'?"),
        (block("cards", "where: card.cost > 99"), "broken-reference", 1, ""),
        (block("cards", "from: main\nwidth: wide"), "bad-value", 3, ""),
        (block("cards", "from: main\nlabels: [a, b]"), "bad-value", 3, ""),
        (block("cards", "from: main\ncaption: See [[Gone]]"), "broken-reference", 3, ""),
        (block("contents") * 2, "duplicate-key", 5, "line 3"),
        (block("card"), "missing-key", 1, ""),
        (block("card", "card: Ambush\ncallouts:\n  titel: x"), "broken-reference", 4, "'title'"),
        (block("table", "columns:\n  A: card.cots"), "bad-expression", 3, "'cost'"),
        (block("tree", "from: traits\nby: neds"), "broken-reference", 3, "'needs'"),
        (block("components", "notes: {mian: x}"), "unknown-key", 2, "'main'"),
        (block("figure", "layout: gone.yaml"), "missing-file", 2, ""),
        (block("fight"), "broken-reference", 1, "combat"),
    ],
)
def test_a_mistake_is_reported_on_its_line(project, check, typed, code, line, hint):
    [fault] = check(project(game(f"First.\n\n{typed}\n", BARE)))
    assert (fault["code"], Path(fault["file"]).name, fault["line"]) == (code, "rules.md", line + 2)
    assert hint in fault["hint"]


def test_renaming_a_card_fails_the_check(project, cardgen):
    folder = project(game("Play [[Ambush]]."))
    assert cardgen("check", folder).exit_code == 0
    cards = folder / "cards.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"Ambush", b"Trap"))
    assert cardgen("check", folder).exit_code == 1


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_link_in_the_file_system_cannot_lead_out(project, check, tmp_path):
    (tmp_path / "secret.png").write_bytes(BLUE)
    folder = project(game("![x](in.png)"))
    (folder / "in.png").symlink_to(tmp_path / "secret.png")
    assert [fault["code"] for fault in check(folder)] == ["outside-project"]


@pytest.mark.parametrize(
    ("booklet", "code"),
    [
        ("gone.md", "missing-file"),
        ("../rules.md", "outside-project"),
        ("{cover: none}", "missing-key"),
        ("{file: rules.md, accent: reed}", "bad-value"),
        ("{file: rules.md, font: Gone}", "missing-font"),
        ("{file: rules.md, size: 10x10}", "bad-value"),
    ],
)
def test_a_wrong_setting_is_reported_on_its_line(project, check, booklet, code):
    assert [(f["code"], f["line"]) for f in check(project(game("Text", booklet)))] == [(code, 2)]


def test_the_file_may_be_saved_in_any_common_way(words):
    rules = "# Épée\n\n- crème brûlée, déjà vu, à côté\n- two\n\n" + block("glossary", "from: main")
    expected = words(rules)
    for saved in rules.replace("\n", "\r\n").encode("utf-8-sig"), rules.encode("utf-16"):
        assert words(saved) == expected
    assert words(rules.replace("# ", "#\u00a0").replace("- ", "-\u00a0")) == expected


def test_front_matter_is_left_out(words):
    text = words("---\ntitle: Draft\ntags: [rules]\n---\nPlay.\n")
    assert "Play." in text and "Draft" not in text


def test_a_picture_keeps_its_shape_at_the_width_asked(cardgen, project):
    rules = 'See:\n![A map](<art/my map.png> "50%")\n\nand ![](art/my%20map.png) inline.'
    pdf = build(cardgen, project(game(rules, BARE, **{"art/my map.png": BLUE})))
    [page] = paper.pages(pdf)
    left, top, right, _ = paper.find(page, (0, 0, 255))
    figure = paper.find(page.crop((0, top, page.width, top + 50)), (0, 0, 255))
    assert (figure[2] - figure[0], figure[3]) == pytest.approx((59 * 3, 59 * 3 / 4), abs=2)
    assert left < figure[0] and right == figure[2] and "A map" in paper.text(pdf)[0]


def test_the_default_cover_names_the_game(cardgen, project):
    pdf = build(cardgen, project(game("# How to play\n\nText.")))
    cover, page = paper.text(pdf)
    assert all(part in cover for part in ("Test Game", "How to play", "2-4", "v2.1"))
    assert "How to play" not in page and pypdf.PdfReader(pdf).metadata.title == "Test Game"


def test_a_translation_is_used_with_its_language(cardgen, project):
    files = game("Play [[Ambush]].", BARE, **{"rules.de.md": "Spiele [[Ambush]]."})
    files["cards.yaml"] = files["cards.yaml"].replace("Ambush,", "Ambush, name_de: Falle,")
    assert "Spiele Falle." in paper.text(build(cardgen, project(files), "--lang", "de"))[0]


def test_jumbled_markdown_never_gives_a_traceback(project, cardgen):
    parts = [
        "# ",
        "## ",
        "> ",
        "- ",
        "1. ",
        "  ",
        "\n",
        "\n\n",
        "|",
        "|-|\n",
        "```",
        "```\n",
        "---",
    ]
    parts += [
        "**",
        "[[Ambush]]",
        "[[",
        "]]",
        "{{",
        "}}",
        "{coin}",
        "![",
        "](a.png)",
        "](#a)",
        "<br>",
    ]
    parts += [
        "word ",
        "word:",
        "<!--",
        "-->",
        "&#10;",
        "\\",
        *(f"\n{block(n)}" for n in registry.BLOCKS),
    ]
    chance = random.Random(2)
    for _ in range(25):
        rules = "".join(chance.choices(parts, k=60))
        assert cardgen("check", project(game(rules, **{"a.png": BLUE}))).exit_code in (0, 1)


def test_the_manual_lists_every_block_and_key():
    manual = (Path(__file__).parents[3] / "docs/booklet.md").read_text(encoding="utf-8")
    for name, kind in registry.BLOCKS.items():
        keys = re.search(rf"^\| `{name}` \|.*\|(.*)\|$", manual, re.MULTILINE)[1]
        keys = keys.replace("*which cards*", "`cards` `from` `where` `sort`")
        assert set(re.findall(r"`(\w+)", keys)) == set(kind.keys)
    assert all(f"\n  {key}: " in manual for key in settings.KEYS)


def test_a_translated_build_says_that_its_rules_are_not(cardgen, project):
    files = game("Play [[Ambush]].", BARE)
    files["cards.yaml"] = files["cards.yaml"].replace("Ambush,", "Ambush, name_de: Falle,")
    folder = project(files)
    flags = ("--only", "booklet", "--paper", "a4", "--lang", "all")
    assert cardgen("build", folder, *flags).stderr.count("write rules.de.md to translate") == 1
    (folder / "rules.de.md").write_text("Spiele [[Ambush]].")
    assert "to translate" not in cardgen("build", folder, *flags).stderr
