"""Words divide by their language, and only where that helps."""

import random
import subprocess
import sys

import pytest
from support.layouts import lay_out, runs
from support.typesetting import lines, text_project

from cardgen.frame.units import PT

LONG = "Counterbalance every enchantment surrounding the northernmost fortifications immediately."
TEXT = 'type: text, text: "{{ card.text }}", size: 10pt'


def printed(project, element, text=LONG, setting="true"):
    settings = f"rich_text: {setting}\nlayout: l.yaml\ncards: [{{name: A, text: {text}}}]"
    laid = lay_out(project({"cards.yaml": settings, "l.yaml": f"elements: {{t: {element}}}"}))
    found = [run for run, _ in runs(laid.frame)]
    return [run.text for run in found], round(found[0].size / PT, 1), laid.codes


@pytest.mark.parametrize(
    ("language", "word", "parts"),
    [
        ("de", "Schadenspunkte", ["Schadens-", "punkte"]),
        ("en", "(unquestionable)", ["(unquestion-", "able)"]),
        ("fi", "Schadenspunkte", ["Schadenspunkte"]),
    ],
)
def test_a_word_wider_than_its_line_divides_by_language(project, language, word, parts):
    typesetting = text_project(project, f"rich_text: {{language: {language}}}")
    assert lines(typesetting.set(word, 17)) == parts


@pytest.mark.parametrize(
    "element",
    [
        f"{{{TEXT}, box: [5, 5, 36, HEIGHT], shrink: 0.6}}",
        f"{{type: column, box: [5, 5, 36, HEIGHT], shrink: 0.6, elements: {{u: {{{TEXT}}}}}}}",
    ],
)
def test_text_divides_only_when_it_must_and_before_it_shrinks(project, element):
    roomy, size, _ = printed(project, element.replace("HEIGHT", "60"))
    assert size == 10 and "-" not in "".join(roomy)
    tight = element.replace("HEIGHT", str((len(roomy) - 0.9) * 12 * PT))
    divided, size, codes = printed(project, tight)
    assert (size, codes) == (10, []) and any(line.endswith("-") for line in divided)
    for setting in ("false", "{hyphens: false}"):
        whole, size, _ = printed(project, tight, setting=setting)
        assert size < 10 and "-" not in "".join(whole)


def test_a_short_word_in_a_title_shrinks_whole(project):
    words, size, _ = printed(project, f"{{{TEXT}, box: [5, 5, 14, 20], shrink: 0.5}}", "Movement")
    assert words == ["Movement"] and size < 10


def test_dividing_keeps_every_letter_within_the_width(project):
    typesetting, rng = text_project(project, "rich_text: true"), random.Random(2)
    words = [*LONG.split(), "**bold**faced,", "{coin}treasury", "*understanding*!", "2"]
    for _ in range(150):
        text, width = " ".join(rng.choices(words, k=12)), rng.uniform(16, 50)
        block = typesetting.set(text, width, hyphens="always", align="justify")
        plain = "".join(lines(typesetting.set(text))).replace(" ", "")
        assert "".join(lines(block)).replace("-", "").replace(" ", "") == plain
        assert all(line.box.right <= width + 1e-4 for line in block.lines)


def test_check_opens_no_set_or_dictionary_that_it_does_not_need(project):
    folder = project({"cards.yaml": "rich_text: true\ncards: [{name: A, text: 'Pay {coin}, é.'}]"})
    script = f"""
import sys, cardgen
opened = []
sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
cardgen.check({str(folder)!r})
print([n for n in opened if any(s in n for s in ("justmyresource", "emoji_", "twemoji", "pyphen"))])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.strip() == "[]", result.stderr
