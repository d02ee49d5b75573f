"""Where elements end up."""

import random

import pytest
from support.layouts import runs, words

from cardgen.frame.geometry import apply
from cardgen.frame.units import PT

LONG = "Each rival discards a card, and you gain two gold for every relic that you hold. "


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ("box: [1, 2, 3, 4]", (1, 2, 3, 4)),
        ("box: [1in, 72pt, 1cm, 50%]", (25.4, 25.4, 10, 45)),
        ("box: [100% - 8, -1, 50% + 1in, 4]", (52, -1, 55.4, 4)),
        ("box: trim", (0, 0, 60, 90)),
        ("box: safe", (3, 3, 54, 84)),
        ("box: safe, inset: [1, 2]", (5, 4, 50, 82)),
        ("center: [10, 20], w: 4, h: 6", (8, 17, 4, 6)),
        ("w: 10, shape: round", (25, 40, 10, 10)),
        ("box: [10, 10, 20, 4], rotate: 90", (18, 2, 4, 20)),
        ('box: ["{{ size.width / 2 }}", 0, "{{ 1 + 1 }}in", 1]', (30, 0, 50.8, 1)),
    ],
)
def test_a_box(laid, options, box):
    assert laid(f"elements: {{a: {{type: rect, {options}}}}}").box("a") == box


def test_boxes_are_measured_from_their_parent_but_named_ones_from_the_card(laid):
    result = laid("""
        elements:
          g:
            type: group
            box: [10, 20, 30, 40]
            elements: {a: {type: rect, box: [1, 1, 50%, 2]}, b: {type: rect, box: trim}}
    """)
    assert (result.box("a"), result.box("b")) == ((11, 21, 15, 2), (0, 0, 60, 90))


@pytest.mark.parametrize(
    ("align", "lefts"),
    [
        ("left", [0, 5, 10]),
        ("center", [8, 13, 18]),
        ("right", [16, 21, 26]),
        ("justify", [0, 13, 26]),
    ],
)
def test_a_row_aligns_its_items(laid, align, lefts):
    row = f"type: row, box: [0, 0, 30, 4], gap: 1, align: {align}, repeat: 3"
    boxes = laid(f"elements: {{r: {{{row}, item: {{type: ellipse}}}}}}").boxes("r.item")
    assert boxes == [(left, 0, 4, 4) for left in lefts]


def test_a_row_wraps(laid):
    row = "type: row, box: [0, 0, 10, 30], gap: [1, 2], wrap: true, repeat: 3"
    boxes = laid(f"elements: {{r: {{{row}, item: {{type: rect, w: 4, h: 3}}}}}}").boxes("r.item")
    assert [box[:2] for box in boxes] == [(0, 0), (5, 0), (0, 5)]


def test_a_column_shares_out_spare_room_and_skips_what_is_absent(laid):
    result = laid("""
        elements:
          c:
            type: column
            box: [0, 0, 20, 50]
            padding: 2
            gap: 1
            elements:
              a: {type: rect, h: 4}
              hidden: {type: rect, h: 9, if: false}
              empty: {type: text, text: "{{ card.text }}"}
              b: {type: rect, grow: 1}
              free: {type: rect, box: [0, 0, 1, 1]}
              d: {type: rect, grow: 3}
    """)
    assert [result.box(name) for name in "abd"] == [(2, 2, 16, 4), (2, 7, 16, 10), (2, 18, 16, 30)]


def test_min_h_holds_until_the_content_needs_more(laid):
    layout = """
        elements:
          c: {type: column, elements: {t: {type: text, min_h: 12, text: "{{ card.text }}"}},
              box: safe}
    """
    assert laid(layout, "[{name: A, text: Short}]").box("t")[3] == 12
    assert laid(layout, f"[{{name: A, text: '{LONG * 3}'}}]").box("t")[3] > 18


def test_text_in_a_row_gives_way_to_an_icon(laid):
    result = laid(f"""
        elements:
          r:
            type: row
            box: [5, 5, 40, 30]
            elements: {{i: {{type: icon, name: coin, w: 8}}, t: {{type: text, text: '{LONG}'}}}}
    """)
    assert result.box("t")[::2] == (13, 32)


def test_a_grid_keeps_the_cell_of_an_item_that_is_not_drawn(laid):
    result = laid("""
        elements:
          g: {type: grid, box: [0, 0, 21, 11], columns: 2, gap: 1, each: [1, 0, 0, 1],
              item: {type: rect, if: item}}
    """)
    assert result.boxes("g.item") == [(0, 0, 10, 5), (11, 6, 10, 5)]


@pytest.mark.parametrize(
    "container", ["type: grid, columns: 2, rows: 2", "type: row", "type: column"]
)
def test_too_many_items_overflow(laid, container):
    items = "repeat: card.cost, item: {type: rect, w: 3, h: 3}"
    layout = f"elements: {{c: {{{container}, box: [5, 5, 8, 8], {items}}}}}"
    [fault] = laid(
        layout, "\n- {name: Cheap, cost: 2}\n- {name: Dear, cost: 5}", faults=True
    ).faults
    assert (fault.code, fault.file, fault.line) == ("overflow", "cards.yaml", 5)
    assert "'Dear'" in fault.message and "'c'" in fault.message


def test_a_row_of_icons_shrinks(laid):
    row = "type: row, box: [5, 5, 16, 4], shrink: 50%, repeat: 5, item: {type: rect, w: 4, h: 4}"
    assert laid(f"elements: {{r: {{{row}}}}}").boxes("r.item")[-1] == (17.8, 5, 3.2, 3.2)


TEXTBOX = """
    elements:
      words:
        type: column
        box: [5, 5, 50, 16]
        shrink: 70%
        elements:
          rules: {type: text, size: 10pt, text: "{{ card.text }}"}
          note: {type: text, size: 9pt, text: Aside}
"""


def test_a_container_shrinks_its_texts_together(laid):
    result = laid(TEXTBOX, f"[{{name: A, text: '{LONG * 2}'}}]")
    rules, note = (runs(result.frame)[index][0].size / PT for index in (0, -1))
    assert 7 <= rules < 10 and note / rules == pytest.approx(0.9)
    assert words(result.frame) == LONG * 2 + "Aside"


def test_text_past_the_floor_is_an_error_and_is_marked_but_never_cut(laid):
    result = laid(TEXTBOX, f"[{{name: Wordy, text: '{LONG * 6}'}}]", faults=True)
    [fault] = result.faults
    assert (fault.code, fault.card.endswith("/wordy")) == ("overflow", True)
    assert "'words'" in fault.message and "70%" in fault.message and "card.yaml:2" in fault.hint
    assert words(result.frame) == LONG * 6 + "Aside does not fit"


@pytest.mark.parametrize(
    ("options", "text"),
    [("max_lines: 1", "The Longest Name"), ("max_lines: 3", "Unbreakablenames")],
)
def test_text_shrinks_to_its_width(laid, options, text):
    element = f"type: text, box: [5, 5, 22, 30], size: 12pt, text: {text}, {options}"
    assert laid(f"elements: {{t: {{{element}}}}}", faults=True).codes == ["overflow"]
    [(run, _)] = runs(laid(f"elements: {{t: {{{element}, shrink: 50%}}}}").frame)
    assert 20.5 < sum(glyph.advance for glyph in run.glyphs) * run.size <= 22


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_text_flows_around_a_badge_drawn_later(laid, valign):
    result = laid(f"""
        elements:
          c:
            type: column
            box: [5, 5, 50, 30]
            valign: {valign}
            elements:
              head: {{type: text, text: Heading}}
              t: {{type: text, avoid: badge, text: '{LONG * 2}'}}
          badge: {{type: ellipse, box: [40, 16, 15, 8]}}
    """)
    ends = [
        apply(at, run.x + sum(glyph.advance for glyph in run.glyphs) * run.size, run.y)
        for run, at in runs(result.frame)
    ]
    beside = [x for x, baseline in ends if 16 < baseline < 26]
    assert beside and max(beside) < 40 < max(x for x, _ in ends)


def random_element(rng, depth):
    kind = rng.choice(
        ["rect", "ellipse", "line", "icon", "text", "text"]
        + ["row", "column", "grid", "group"] * depth
    )
    options = [f"type: {kind}"]
    lengths = ["0", "2", "15", "40%", "100% - 70"]
    options += [
        f"{key}: {rng.choice(lengths)}"
        for key in ("w", "h", "min_w", "min_h")
        if rng.random() < 0.2
    ]
    options += [
        extra for extra in ("grow: 1", "rotate: 30", "inset: 2", "clip: hex") if rng.random() < 0.15
    ]
    if kind in ("row", "column", "grid", "text"):
        extras = [
            "shrink: 60%",
            "padding: 3",
            "align: center",
            "valign: justify",
            "fill: {stops: [red, tan]}",
        ]
        options += rng.sample(extras, 2)
    if kind in ("text", "icon"):
        options.append("name: coin" if kind == "icon" else f"text: '{LONG[: rng.randint(1, 70)]}'")
    elif kind in ("row", "column", "grid", "group"):
        children = [f"e{i}: {random_element(rng, depth - 1)}" for i in range(rng.randint(0, 3))]
        options.append(f"elements: {{{', '.join(children)}}}")
    return f"{{{', '.join(options)}}}"


@pytest.mark.parametrize("seed", range(6))
def test_any_nesting_gives_real_boxes_or_an_overflow(laid, seed):
    rng = random.Random(seed)
    elements = "".join(f"  top{i}: {random_element(rng, 3)}\n" for i in range(25))
    result = laid(f"elements:\n{elements}", faults=True)
    warnings = {"unsafe-text", "small-text", "low-contrast", "hidden-text"}
    assert set(result.codes) <= {"overflow", *warnings}
    assert len(result.frame.elements) > 20
    for element in result.frame.elements:
        assert 0 <= element.box.width < 1000 and 0 <= element.box.height < 1000
