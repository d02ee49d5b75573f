import random

import pytest
from support.typesetting import HERE, icons, lines, runs, text_project

from cardgen.frame.model import Color

CARDS = """
game: {title: Test, hand_size: 5}
lists:
  effect:
    - {name: Poison, power: 2, text: "Lose **{card.power}** {heart}."}
types:
  spell: {fields: {cost: whole, tags: list, bonus: {type: whole, required: false},
                   special: {type: ref, to: effect}}}
cards:
  - {name: Sting, type: spell, cost: 3, tags: [a, b], special: Poison, text: "Echo {card.text}"}
"""


def marked(rich):
    """Spell spans out: <b|bold>, <i|italic>, <icon|name>, and / between lines."""

    def spelled(span):
        kind = "icon" if span.icon else "b" * span.mark.bold + "i" * span.mark.italic
        return f"<{kind}|{span.text}>" if kind else span.text

    return "/".join("".join(map(spelled, paragraph.spans)) for paragraph in rich.paragraphs)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("**Swift.** Draw *one*.", "<b|Swift.> Draw <i|one>."),
        ("***Both***", "<bi|Both>"),
        ("**a *b* c**", "<b|a ><bi|b><b| c>"),
        ("*a **b** c*", "<i|a ><bi|b><i| c>"),
        ("**a *b***", "<b|a ><bi|b>"),
        ("***a** b*", "<bi|a><i| b>"),
        ("***a* b**", "<bi|a><b| b>"),
        ("**Action:**Draw", "<b|Action:>Draw"),
        ("**2*** dice", "<b|2>* dice"),
        ("**a *b c** d", "<b|a *b c> d"),
        ("**5* hero**", "<b|5* hero>"),
        ("*one\ntwo*", "<i|one>/<i|two>"),
        ("抽*两张*牌", "抽<i|两张>牌"),
        ("Pay 2{coin}{coin}.", "Pay 2<icon|coin><icon|coin>."),
        ("{{coin} x", "{<icon|coin> x"),
        (r"\*not\* \{coin}", "*not* {coin}"),
        (r"one\ntwo", "one/two"),
        (r"C:\\new", r"C:\new"),
        ("one\r\ntwo\rthree\u2028four", "one/two/three/four"),
        ("tab\there\x00\x1b", "tab here"),
    ],
)
def test_markup(project, typed, expected):
    assert marked(text_project(project).parse(typed)) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "2 * 3 * 4",
        "2*3*4 and 2**8",
        "a */* creature",
        "a 5* hero meets a 4* foe",
        "*Only in solo games",
        "* Only in solo games",
        "- 1 to all rolls",
        "1. Introduction",
        "**never closed",
        "**** and *****",
        "{ {{ }} } {}",
        "{{ card.name }} {{coin}} {% if x %} {7*7} {card.}",
        "{nothing like any icon}",
        "<b>x</b> <img src=/etc/passwd> &amp; _a_ `b` # c [d](e) \\",
    ],
)
def test_anything_else_prints_as_typed(project, typed):
    typesetting = text_project(project)
    assert lines(typesetting.set(typed)) == [typed]
    assert typesetting.faults() == []


def test_no_letter_is_lost_whatever_the_markup(project):
    typesetting, chance = text_project(project), random.Random(3)
    parts = [*"****{}\\<\n  ab1.-/", "**", "- ", "1. ", "{coin}", "é", "\n\n"]
    for _ in range(1500):
        typed = "".join(chance.choices(parts, k=chance.randrange(25)))
        shown = "".join(lines(typesetting.set(typed, chance.choice([2, 9, 50]))))
        assert [c for c in shown if c in "abé1"] == [c for c in typed if c in "abé1"], typed
        assert shown.count("*") <= typed.count("*")


@pytest.mark.parametrize("unit", ["*a ", "**a *", "{", "{{", "{card.", "\\", "- a\n", "a* ", " "])
def test_long_hostile_markup_is_read_whole(project, unit):
    typed = unit * (60_000 // len(unit)) + "end"
    assert text_project(project).parse(typed).paragraphs[-1].spans[-1].text.endswith("end")


def test_text_past_the_limit_is_refused(project):
    typesetting = text_project(project)
    typesetting.parse("a" * 100_001)
    assert [code for code, _ in typesetting.faults()] == ["limit"]


def test_lists_hang_from_their_markers(project):
    block = text_project(project).set(
        "Pick:\n- one two three four five six\n  - deep\n- two\nDone", 24
    )
    assert lines(block) == ["Pick:", "• one two three", "four five six", "– deep", "• two", "Done"]
    left = [line.box.x for line in block.lines]
    assert left[0] == left[1] == left[4] == left[5] == 0
    assert left[2] == pytest.approx(left[3]) and left[2] > 2


def test_lookups_quote_fields_references_and_constants(project):
    typesetting = text_project(project, CARDS)
    rich = typesetting.parse(
        "{card.cost} {card.tags} {game.hand_size} {card.special}: {card.special.text}"
    )
    assert marked(rich) == "3 a, b 5 Poison: Lose <b|2> <icon|heart>."
    assert typesetting.faults() == []


@pytest.mark.parametrize(
    ("typed", "code", "hint"),
    [
        ("{card.cots}", "unknown-key", "Did you mean 'cost'?"),
        ("{game.handsize}", "unknown-key", "Did you mean 'hand_size'?"),
        ("{card.__class__}", "unknown-key", "The fields there are"),
        ("{card.name.upper}", "unknown-key", "none"),
        ("{card.bonus}", "missing-key", "Give the field a value"),
        ("{card.text}", "bad-value", "circle"),
    ],
)
def test_a_wrong_lookup_is_an_error_and_stays_as_typed(project, typed, code, hint):
    typesetting = text_project(project, CARDS)
    assert marked(typesetting.parse(typed)) == typed
    [fault] = typesetting.report.diagnostics()
    assert (fault.code, fault.line, fault.card) == (code, HERE.line, "cards/sting")
    assert hint in fault.hint


def test_lookups_cannot_multiply_without_end(project):
    fields = ", ".join(f"f{n}: '{f'{{card.f{n + 1}}}' * 30}'" for n in range(7))
    typesetting = text_project(project, f"cards: [{{name: A, {fields}, f7: x}}]")
    typesetting.parse("{card.f0}")
    assert [code for code, _ in typesetting.faults()] == ["limit"]


def test_plain_text_has_no_markup(project):
    typesetting = text_project(project, CARDS)
    typed = "**Pay** {card.cost}{coin}{coin}:\n\n- draw\n- {tap}, rest"
    plain = typesetting.typesetter.plain(typed, typesetting.project.cards[0])
    assert plain == "Pay 3 coin coin:\n\n• draw\n• tap, rest"


def test_keywords_are_styled_as_whole_words(project):
    settings = """
keywords:
  Poison: {color: "#00ff00", icon: skull, also: [Poisoned]}
  First Strike: {italic: true}
  First: {weight: black}
  飞行:
  Rally: {color: red}
"""
    typesetting = text_project(project, settings)
    block = typesetting.set("Poisoned, Poisonous, poison, **Poison**")
    assert [run.text for run in runs(block) if run.color == Color(0, 1, 0)] == [
        "Poisoned",
        "Poison",
    ]
    assert [icon.tint for icon in icons(block)] == [Color(0, 1, 0)] * 2
    assert runs(block)[-1].font.file.endswith("-Bold.ttf")
    assert (
        marked(typesetting.parse("First Strike 获得飞行能力"))
        == "<i|First Strike> 获得<b|飞行>能力"
    )
    assert runs(typesetting.set("First Strikes"))[0].font.file.endswith("-Black.ttf")
    assert runs(typesetting.set("Rally"))[0].color == Color(0, 0, 0), "a card's name is a title"


def test_a_wrong_keyword_is_reported_on_its_line(project, check):
    settings = "keywords:\n  A: {colour: red}\n  B: {icon: skul}\n  C: {color: reed}\n"
    faults = check(project({"cards.yaml": f"{settings}cards: [{{name: A}}]\n"}))
    assert [(fault["code"], fault["line"]) for fault in faults] == [
        ("unknown-key", 2),
        ("broken-reference", 3),
        ("bad-value", 4),
    ]
