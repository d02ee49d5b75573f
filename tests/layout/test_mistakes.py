"""Each mistake in a layout is one error, on its line, however many cards it hits."""

import random

import pytest
from support.layouts import svg

from cardgen.layout.elements import ELEMENTS

CARDS = "[{name: A, cost: 1}, {name: B, cost: 2}]"


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("colr: red", "unknown-key", "'color'"),
        ("width: 3", "unknown-key", "'w'"),
        ("src: a.png", "unknown-key", "image"),
        ("color: bleu", "bad-value", "'blue'"),
        ("color: #ff0000", None, '"#ff0000"'),
        ("color:", "bad-value", "null"),
        ("color: {{ vars.ink }}", None, '"{{ vars.ink }}"'),
        ("align: centre", "bad-value", "'center'"),
        ("size: 9em", "bad-value", "9pt"),
        ("shrink: 70", "bad-value", "70%"),
        ("padding: [1, 2, 3]", "bad-value", "3 values"),
        ("fill: {stop: [red, blue]}", "bad-value", "'stops'"),
        ("style: headng", "broken-reference", "'heading'"),
        ("after: grond", "broken-reference", "'ground'"),
        ("avoid: grond", "broken-reference", "'ground'"),
        ("ignore: smal-text", "bad-value", "'small-text'"),
        ('if: "{{ false and card.cots }}"', "bad-expression", "'cost'"),
        ('if: "{{ cost }}"', "bad-expression", "'card.cost'"),
        ('if: "{{ vars.inkk }}"', "bad-expression", "'ink'"),
        ('if: "{{ game.titel }}"', "bad-expression", "'title'"),
        ('if: "{{ item }}"', "bad-expression", "each"),
        ('if: "{{ card.cost | lenght }}"', "bad-expression", "'length'"),
        ('if: "{{ card.cost / 0 }}"', "bad-expression", "on 2 cards"),
        ('color: "{{ vars.ink ~ 1 }}"', "bad-value", "on 2 cards"),
        ('vars: {a: "{{ vars.a }}"}', "bad-expression", "itself"),
        ("font: Crimsen Text", "missing-font", "Crimson Text"),
    ],
)
def test_a_mistake_in_an_option(laid, line, code, said):
    layout = f"""
        vars: {{ink: black}}
        styles: {{heading: {{size: 12pt}}}}
        elements:
          ground: {{type: rect, fill: white}}
          title:
            type: text
            box: safe
            text: "{{{{ card.name }}}}"
            {line}
    """
    [fault] = laid(layout, CARDS, faults=True).faults
    assert (fault.severity, fault.file, fault.line) == ("error", "card.yaml", 9)
    assert code in (None, fault.code) and said in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ("", "missing-key"),
        ("- a", "bad-value"),
        ("element: {}", "unknown-key"),
        ("elements: [{type: rect}]", "bad-value"),
        ("elements: {a: {box: safe}}", "missing-key"),
        ("elements: {a: {type: circle}}", "bad-value"),
        ("elements: {a: {type: text}}", "missing-key"),
        ("elements: {a: {type: text, txt: Hi}}", "unknown-key"),
        ("elements: {a: {type: row, repeat: 2}}", "missing-key"),
        ("elements: {a: {type: icon, name: coinn}}", "broken-reference"),
        ("elements: {a: {type: image, src: ../a.png}}", "outside-project"),
        ("elements: {a: {type: path, d: nonsense}}", "bad-value"),
        ("elements: {a: null}", "broken-reference"),
        ("extends: card.yaml", "bad-value"),
        ("extends: ../base.yaml", "outside-project"),
        ("extends: base.yaml", "missing-file"),
        (
            "styles: {s: {type: group, elements: {a: {style: s}, b: {style: s}}}}\n"
            "elements: {a: {style: s}}",
            "limit",
        ),
        (
            "elements: {a: {type: group, repeat: 1000,"
            " item: {type: group, repeat: 1000, item: {type: rect}}}}",
            "limit",
        ),
    ],
)
def test_a_mistake_in_the_structure(laid, layout, code):
    assert laid(layout, CARDS, faults=True).codes == [code]


@pytest.mark.parametrize(
    ("first", "step"),
    [("abcdefgh", "vars.v{0} ~ vars.v{0}"), ("[1]", "[vars.v{0}, vars.v{0}]"), ("1", "vars.v{0}")],
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_chain_of_variables_cannot_run_away(laid, first, step, order):
    chain = "".join(f'  v{i + 1}: "{{{{ {step.format(i)} }}}}"\n' for i in range(400)[::order])
    layout = f"vars:\n  v0: {first}\n{chain}elements: {{a: {{type: rect, if: vars.v400}}}}"
    assert set(laid(layout, faults=True).codes) in ({"limit"}, {"bad-expression"})


def test_a_fault_in_shared_text_is_reported_for_every_card(laid):
    layout = 'elements: {t: {type: text, box: safe, text: "{{ card.text }}"}}'
    result = laid(
        layout, "\n- {name: A, text: '{coinn}'}\n- {name: B, text: '{coinn}'}", faults=True
    )
    assert [(fault.code, fault.line) for fault in result.faults] == [
        ("unknown-icon", 4),
        ("unknown-icon", 5),
    ]


def test_no_wrong_value_gives_a_traceback(laid):

    rng = random.Random(1)
    values = [
        "0",
        "-1",
        "1e999",
        "nan",
        "''",
        "[]",
        "{}",
        "[[]]",
        "{a: b}",
        "[0, 0]",
        "[0, 0, 0, 0]",
        "true",
    ]
    values += [
        "null",
        "50%",
        "[[1, 2], [3]]",
        "'{{ card }}'",
        "'{{ [] }}'",
        "'{{ none }}'",
        "'{{ size }}'",
        "9999",
    ]
    values += [
        "['{{ none }}', 1]",
        "{stops: [[1, red], [0, transparent]]}",
        "²",
        "0.0001",
        "'{{ [card] * 4 }}'",
    ]
    needed = {
        "text": "text: Hi",
        "image": "src: a.svg",
        "icon": "name: coin",
        "path": "d: M0 0H5",
        "polygon": "points: [[0, 0], [1, 1]]",
    }
    dot = svg(2, 2, '<circle r="1"/>')
    for kind, element_type in ELEMENTS.items():
        options = element_type.options
        lines = []
        for key in sorted(options.keys() - {"type"}):
            for value in rng.sample(values, 8):
                base = needed.get(
                    kind, "repeat: 2, item: {type: ellipse}" if "item" in options else ""
                )
                base = "" if f"{key}:" in base else base
                lines.append(f"  e{len(lines)}: {{type: {kind}, {key}: {value}, {base}}}\n")
        result = laid("elements:\n" + "".join(lines), files={"a.svg": dot}, faults=True)
        assert "bad-value" in result.codes and result.frame.elements
