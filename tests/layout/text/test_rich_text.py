"""Tags, tables, quotes, rules and reminders, and the setting that switches them on."""

import json
import random

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from pypdf import PdfReader
from support.booklets import build, game
from support.data import cards, xlsx
from support.typesetting import end_of, lines, runs, text_project

from cardgen.frame.geometry import apply, bounds, leaves
from cardgen.frame.model import Run, Shape
from cardgen.frame.units import PT

RICH = "rich_text: true\n"


def styles(typesetting, text, **style):
    """Return each run's words with its font's name, less the family's."""
    found = runs(typesetting.set(text, **style))
    return [(run.text, run.font.file.rpartition("-")[2][:-4]) for run in found]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a<br>b<BR/>c<br />\nd%ne", ["a", "b", "c", "d", "e"]),
        ("<p>one</p>\n<p>two</p>", ["one", "two"]),
        ("<b>a<br>- b<br>- c</b>", ["a", "• b", "• c"]),
        ("<b>R&amp;D</b> &lt;i&gt; &#42;a&#42;", ["R&D <i> *a*"]),
        ("stray</b> and <i>open", ["stray and open"]),
        (r"\<b> 5\%n", ["<b> 5%n"]),
        *(
            (text, [text])
            for text in ("a < b > c", "<3 <foo> <span>x</span> <script>", "50% now, R&amp;D", "<b")
        ),
    ],
)
def test_tags_are_read_and_any_other_bracket_prints(project, typed, printed):
    typesetting = text_project(project, RICH)
    assert lines(typesetting.set(typed)) == printed
    assert typesetting.faults() == []


def test_tags_and_stars_choose_the_faces(project):
    typesetting = text_project(project, RICH)
    assert styles(typesetting, "<b>a<i>b</i></b><em>c</em><strong>d</strong> **<i>e</i>**") == [
        *(("a", "Bold"), ("b", "BoldItalic"), ("c", "Italic"), ("d", "Bold")),
        *((" ", "Regular"), ("e", "BoldItalic")),
    ]
    assert styles(typesetting, "<i>a</i><em>b</em>", italic=True) == [
        ("a", "Italic"),
        ("b", "Regular"),
    ]


def test_lines_lie_under_and_through_their_words(project):
    block = text_project(project, RICH).set("a <u>under</u> <s>gone</s>")
    by_text = {run.text: run for run in runs(block)}
    under, through = (bounds(item.path) for item in block.items if isinstance(item, Shape))
    for rule, run in ((under, by_text["under"]), (through, by_text["gone"])):
        assert (rule.x, rule.right) == pytest.approx((run.x, end_of(run)))
    assert through.bottom < by_text["gone"].y < under.y


def test_raised_and_lowered_text_is_smaller(project):
    block = text_project(project, RICH).set("x<sup>2</sup><sub>i</sub>")
    plain, up, down = ((r.size, apply(at, r.x, r.y)[1]) for r, at in leaves(block.items))
    assert up[0] == down[0] < plain[0] and up[1] < plain[1] < down[1]


@pytest.mark.parametrize(
    "tag",
    [
        '<span color="red" size="200%" font="Cinzel">big</span>',
        "<font color=#f00 size=18pt face=Cinzel>big</font>",
        "<span style='color: red; font-size: 24px; font-family: Cinzel, serif'>big</span>",
        "<span color=“red” size=“2em” font=“Cinzel”>big</span>",
    ],
)
def test_a_stretch_takes_a_colour_size_and_font(project, tag):
    block = text_project(project, RICH).set(f"a {tag}\nb")
    big = runs(block)[1]
    assert (big.text, big.color.rgb) == ("big", (1, 0, 0)) and "inzel" in big.font.file
    assert big.size == pytest.approx(18 * PT)
    assert block.lines[0].box.height == pytest.approx(2 * block.lines[1].box.height)


@pytest.mark.parametrize("attribute", ["color=rde", "size=huge", "size=9999%", "class=x"])
def test_a_wrong_attribute_warns_and_prints_as_typed(project, attribute):
    typesetting, text = text_project(project, RICH), f"<span {attribute}>a</span>"
    assert lines(typesetting.set(text)) == [text]
    assert [code for code, _ in typesetting.faults()] == ["unknown-markup"]


def test_no_text_loses_a_letter_or_shows_a_placeholder(project):
    settings = (
        'keywords: {Q: {reminder: "<b>{n}</b>."}}\ntext_rules: [{between: "()"}, {before: ":"}]\n'
    )
    typesetting, rng = text_project(project, RICH + settings), random.Random(4)
    parts = [
        *"ZZZ (): *|\"'\n\\<{}",
        "<b>",
        "</b>",
        "<sup>",
        "<p>",
        "%n",
        "Q 2",
        "|-|-|",
        "\ufdd1<u>",
    ]
    for _ in range(600):
        text = "".join(rng.choices(parts, k=rng.randrange(1, 25))).replace("{Z", "{ZZ")
        rich = typesetting.typesetter.parse(text, typesetting.project.where, None, True)
        shown = "".join(span.text for paragraph in rich.paragraphs for span in paragraph.spans)
        assert shown.count("Z") == text.count("Z"), text
        assert "\ufdd1" not in shown, text
        typesetting.set(text, 12)


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "\"It's *'odd'*,\" the kings' men said", "“It’s ‘odd’,” the kings’ men said"),
        ("en", 'Move 6" or 5\'10", "roll 6"', 'Move 6" or 5\'10", “roll 6”'),
        ("en", "'Tis the '90s' rock 'n' roll", "’Tis the ’90s’ rock ’n’ roll"),
        ("de", "\"Geht's 'gut'?\"", "„Geht’s ‚gut‘?“"),
        ("de-CH", '"Ja"', "«Ja»"),
        ("fr", '"L\'or" et " non "', "«\u00a0L’or\u00a0» et «\u00a0non\u00a0»"),
        ("pl", '"Tak"', "„Tak”"),
    ],
)
def test_quotes_follow_the_language(project, language, typed, printed):
    typesetting = text_project(project, f"rich_text: {{language: {language}}}")
    assert lines(typesetting.set(typed)) == [printed]


def test_a_bare_file_has_its_language_guessed_aloud(project, cardgen):
    folder = project({"k.csv": "Name,Text\nHeld,Ziehe eine Karte und lege die andere ab.\n"})
    assert "the language 'de'" in cardgen("check", folder / "k.csv").stderr
    cardgen("init", folder / "new", "--from", folder / "k.csv")
    assert "\nrich_text: {language: de}" in (folder / "new/cards.yaml").read_text()


def test_a_table_lines_its_cells_up_and_wraps_the_longest(project):
    text = "| d6 | Result |\n|--:|---|\n| 1 | Nothing at all happens here today |\n| 10 | a \\| b |"
    block = text_project(project, RICH).set(text, 35)
    places = {
        run.text: (apply(at, run.x, 0)[0], apply(at, end_of(run), 0)[0])
        for run, at in leaves(block.items)
        if isinstance(run, Run)
    }
    assert places["d6"][1] == pytest.approx(places["1"][1]) == places["10"][1]
    assert places["Result"][0] == pytest.approx(places["a | b"][0])
    assert max(right for _, right in places.values()) <= 35 and not block.too_wide
    assert block.lines[1].box.height > 1.8 * block.lines[2].box.height


def test_rules_style_brackets_and_labels(project):
    rules = 'text_rules: [{between: "()", italic: true}, {before: ":", weight: bold}]'
    typesetting = text_project(project, rules)
    assert styles(typesetting, "Play: a (b (c) **d**) e: (f\nAt 1:30. Go: now") == [
        *(("Play:", "Bold"), (" a ", "Regular"), ("(b (c) ", "Italic"), ("d", "BoldItalic")),
        *((")", "Italic"), (" e: (f", "Regular"), ("At 1:30. Go: now", "Regular")),
    ]


@pytest.mark.parametrize("rule", ["{italic: true}", "{between: abc}", '{before: ":", size: big}'])
def test_a_wrong_rule_is_reported_on_its_line(project, check, rule):
    faults = check(project({"cards.yaml": f"cards: [{{name: A}}]\ntext_rules:\n  - {rule}\n"}))
    assert [(fault["severity"], fault["line"]) for fault in faults] == [("error", 3)]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Armor 2", "Armor\u00a02 (Prevent 2.)"),
        ("Flying, Armor X. Draw.", "Flying, Armor\u00a0X. (Soars. Prevent X.) Draw."),
        ("Flying. Flying again.", "Flying. (Soars.) Flying again."),
        ("Flying (My own words.)", "Flying (My own words.)"),
        ("Lose all Armor.", "Lose all Armor."),
    ],
)
def test_a_keyword_is_explained_once_in_the_rules(project, typed, printed):
    settings = 'keywords: {Armor: {reminder: "Prevent {n}."}, Flying: {reminder: Soars.}}\n'
    typesetting = text_project(project, f'{settings}cards: [{{name: A, text: "{typed}"}}]')
    assert lines(typesetting.set(typed)) == [printed]
    assert lines(typesetting.set("A Flying unit")) == ["A Flying unit"]


def test_paragraph_spacing_adds_room_at_typed_breaks(project):
    typesetting = text_project(project)
    close, apart = (typesetting.set("a\nb\nc", size=3, paragraph_spacing=s) for s in (0, 0.5))
    assert apart.height - close.height == pytest.approx(3)


@pytest.mark.parametrize(
    "text", ["<b>a</b>%nb", "Gain {wood}", "It's", "| a | b |\n| c | d |", "Burn 🔥"]
)
def test_an_existing_project_prints_as_typed_and_is_told_of_the_setting(project, cardgen, text):
    assert lines(text_project(project).set(text)) == text.split("\n")
    settings = f"cards:\n  - {{name: A, text: {json.dumps(text, ensure_ascii=False)}}}\n"
    result = cardgen("check", project({"cards.yaml": settings}), "--strict")
    assert result.exit_code == 0
    assert "add the line 'rich_text: true'" in result.stderr and "line 2" in result.stderr
    silenced = cardgen("check", project({"cards.yaml": settings + "rich_text: false"}))
    assert "rich_text" not in silenced.output


def test_a_word_that_is_too_wide_suggests_the_setting(project, cardgen):
    layout = "elements: {t: {type: text, box: [5, 5, 15, 30], text: unquestionable}}"
    folder = project({"cards.yaml": "layout: l.yaml\ncards: [{name: A}]", "l.yaml": layout})
    assert "to hyphenate long words" in cardgen("check", folder).stderr


def test_nothing_is_suggested_where_nothing_would_change(project, cardgen):
    folder = project({"cards.yaml": "cards: [{name: A, text: 'Move 6\" for {coin}, if a < b.'}]"})
    assert cardgen("check", folder).output == ""


def test_the_booklet_takes_tags_icons_and_quotes(project, cardgen):
    files = game('## Play\n\nAn <u>"odd"</u> H<sub>2</sub>O {wood} `"code"` <x>\n')
    files["cards.yaml"] += RICH
    text = "".join(page.extract_text() for page in PdfReader(build(cardgen, project(files))).pages)
    assert 'An“odd”H2O"code"<x>' in "".join(text.split())


def test_the_gallery_and_the_table_show_words_without_markup(project, cardgen):
    text = "<b>Dusk:</b> {2}{wood}<br>{shield:3}%n| a | b |<br>| c | d |"
    folder = project({"c.csv": f"Name,Text,Extra\nLamp,{text},<i>rare</i>\n"})
    cardgen("build", folder / "c.csv", "--only", "tts,images", "--dpi", 50, "--jobs", 1)
    save = max((folder / "build/tts").glob("*.json"), key=lambda path: path.stat().st_size)
    assert json.dumps("Dusk: 2 wood\n3 shield\na | b\nc | d") in save.read_text()
    page = (folder / "build/index.html").read_text()
    assert (
        "Dusk: 2 wood" in page and "rare" in page and "i>rare" not in page.replace("\\u003e", ">")
    )


def styled_workbook():
    def change(book):
        sheet, bold, plain = book["Cards"], InlineFont(b=True), InlineFont(b=False)
        sheet["A2"] = CellRichText(TextBlock(bold, "Old"), " Lamp")
        sheet["B2"] = CellRichText(
            TextBlock(bold, "Dusk: "), "a < b", TextBlock(InlineFont(i=True), "c")
        )
        # Excel leaves the first run in the cell's own font.
        sheet["B3"] = CellRichText("Dawn:", TextBlock(plain, " rest"))
        sheet["B3"].font = sheet["B4"].font = Font(b=True)

    return xlsx(change, Cards=[["Name", "Text"], ["", ""], ["Bed", ""], ["Wall", "All bold"]])


def test_bold_and_italic_inside_a_cell_are_kept(project):
    assert cards(project({"c.xlsx": styled_workbook()}) / "c.xlsx", "name", "text") == [
        ("Old Lamp", "<b>Dusk:</b> a < b<i>c</i>"),
        ("Bed", "<b>Dawn:</b> rest"),
        ("Wall", "All bold"),
    ]


def test_an_existing_project_keeps_its_cells_plain(project, cardgen):
    folder = project({"c.xlsx": styled_workbook(), "cards.yaml": "cards: c.xlsx"})
    assert cards(folder, "name", "text")[0] == ("Old Lamp", "Dusk: a < bc")
    assert "(c.xlsx, cell Cards!B2)" in cardgen("check", folder).stderr


@pytest.mark.parametrize("space", [" ", "\u00a0"])
def test_min_space_widens_only_narrower_spaces(project, space):
    def width(setting, font):
        typesetting = text_project(project, f"rich_text: {setting}\n")
        return typesetting.set(f"loses{space}1{space}HP", font=font, size=10).width

    def gain(font):
        return width("{min_space: 0.25}", font) - width("{min_space: 0}", font)

    assert gain("Alegreya Sans") == pytest.approx(2 * 10 * (0.25 - 0.165), abs=0.01)
    assert gain("Marcellus") == 0  # Its space is 0.3 wide.
