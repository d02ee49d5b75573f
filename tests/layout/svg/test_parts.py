"""An SVG's named parts: one drawn alone, and one that serves as a box."""

import pytest
from support.layouts import lay_out, pixels, runs

WHITE, RED, GREEN, BLUE = (255, 255, 255), (255, 0, 0), (0, 128, 0), (0, 0, 255)


def drawing(body, page='viewBox="0 0 60 90"'):
    spaces = {
        "": "http://www.w3.org/2000/svg",
        ":xlink": "http://www.w3.org/1999/xlink",
        ":inkscape": "http://www.inkscape.org/namespaces/inkscape",
        ":serif": "http://www.serif.com/",
    }
    names = " ".join(f'xmlns{prefix}="{address}"' for prefix, address in spaces.items())
    return f"<svg {names} {page}>{body}</svg>"


LAYERS = drawing("""
  <style>.off { display: none } .blue { fill: blue }</style>
  <defs>
    <linearGradient id="base"><stop stop-color="green"/><stop offset="1" stop-color="green"/>
    </linearGradient>
    <linearGradient id="moss" xlink:href="#base"/>
    <filter id="soft"><feGaussianBlur stdDeviation="1"/></filter>
    <rect id="kept" x="10" y="70" width="10" height="10" fill="red"/>
    <symbol id="badge" viewBox="5 5 2 3"><path d="M5 5h1v3H5z" fill="red"/></symbol>
  </defs>
  <view id="corner" viewBox="0 0 20 30"/>
  <rect id="wood" x="10" y="10" width="10" height="10" fill="red"/>
  <g style="display:none" transform="translate(20)" fill="url(#moss)">
    <g inkscape:label="stone"><rect x="10" y="10" width="10" height="10"/></g>
    <rect id="blurred" y="30" width="10" height="10" filter="url(#soft)"/>
  </g>
  <rect id="water" class="off blue" x="10" y="40" width="10" height="10"/>
  <use id="clone" xlink:href="#wood" y="45"/>
""")
SPOTS = [(15, 15), (35, 15), (15, 45), (15, 60), (15, 75), (25, 35)]


def shown(frame):
    at = pixels(frame)
    return {spot: at(*spot) for spot in SPOTS if at(*spot) != WHITE}


@pytest.mark.parametrize(
    ("part", "marks"),
    [
        ("wood", {(15, 15): RED}),
        ("stone", {(35, 15): GREEN}),
        ("water", {(15, 45): BLUE}),
        ("clone", {(15, 60): RED}),
        ("kept", {(15, 75): RED}),
        ("blurred", {(25, 35): GREEN}),
        ("corner", {}),
        ("badge", {spot: RED for spot in SPOTS if spot[0] < 30}),
    ],
)
def test_one_part_is_drawn_alone_where_it_lies(laid, part, marks):
    layout = f"elements: {{a: {{type: image, src: a.svg#{part}}}}}"
    frame = laid(layout, files={"a.svg": LAYERS}).frame
    assert shown(frame) == marks
    assert part != "corner" or pixels(frame)(45, 45) == RED


def test_a_cell_or_a_back_names_a_part(project):
    files = {
        "cards.yaml": "size: 60x90\nlayout: l.yaml\nback: art/a.svg#water\ncards: data/a.csv",
        "data/a.csv": "Name,Art\nA,../art/a.svg#wood\nB,../art/a.svg#Stone",
        "l.yaml": 'elements: {a: {type: image, src: "{{ card.art }}"}}',
        "art/a.svg": LAYERS,
    }
    faces, cards, report = lay_out(project(files))
    assert report.diagnostics() == []
    assert [shown(faces.face(card)) for card in cards] == [{(15, 15): RED}, {(35, 15): GREEN}]
    assert shown(faces.back(cards[0])) == {(15, 45): BLUE}


def test_a_bare_file_and_init_take_a_part_for_art(cardgen, check, project):
    folder = project({"a.csv": "Name,Picture\nA,a.svg#wood", "a.svg": LAYERS})
    cardgen("init", folder / "new", "--from", folder / "a.csv")
    assert check(folder / "new", "--strict") == []
    for path in (folder / "a.csv", folder / "new"):
        assert lay_out(path).cards[0]["art"] == "a.svg#wood"


def test_a_cropped_part_fills_its_box(laid):
    layout = "elements: {a: {type: image, src: a.svg#stone, crop: true, w: 40}}"
    result = laid(layout, files={"a.svg": LAYERS})
    assert result.box("a") == pytest.approx((10, 25, 40, 40), abs=0.4)
    at = pixels(result.frame)
    assert (at(11, 26), at(49, 64), at(9, 45)) == (GREEN, GREEN, WHITE)


def test_a_file_whose_name_holds_the_sign_is_taken_whole(laid):
    layout = "elements: {a: {type: image, src: a.svg#2.svg}}"
    assert (15, 15) in shown(laid(layout, files={"a.svg#2.svg": LAYERS}).frame)


PLACE = 'x="10" y="20" width="30" height="15"'
BOXED = "elements: {t: {type: text, text: Hi, box: 'a.svg#Rules für'}}"


@pytest.mark.parametrize(
    "body",
    [
        f'<g style="display:none"><rect id="rect7" inkscape:label="Rules für" {PLACE}/></g>',
        f'<g id="Card"><rect id="Rules f&#195;&#188;r" {PLACE} rx="4"/></g>',  # as Figma writes
        f'<rect id="Rules_f_xFC_r" {PLACE}/>',  # as Illustrator writes
        f'<rect id="x" data-name="rules-FÜR" {PLACE}/>',
        f'<rect id="x" serif:id="Rules für" {PLACE}/>',
        '<rect id="Rules für" width="30" height="15" transform="translate(10 20)"/>',
        '<g transform="scale(2)"><g id="Rules für"><path d="M5 10h15v3z"/><circle cx="9" cy="15"'
        ' r="2.5"/></g></g>',
        '<rect id="Rules für" x="-40" y="20" width="30" height="15" transform="scale(-1,1)"/>',
        '<rect id="r" width="30" height="15"/><use id="Rules für" href="#r" x="10" y="20"/>',
        '<svg x="10" y="20" width="30" height="15" viewBox="0 0 2 1"><rect id="Rules für"'
        ' width="100%" height="100%"/></svg>',
    ],
    ids=range(10),
)
def test_a_named_shape_is_a_box(laid, body):
    result = laid(BOXED, files={"a.svg": drawing(body)})
    assert result.box("t") == (10, 20, 30, 15)
    [(_, matrix)] = runs(result.frame)
    assert matrix[:4] == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("page", "image", "box"),
    [
        ('width="60mm" height="90mm" viewBox="-10 0 120 180"', "", (10, 10, 15, 7.5)),
        ('width="66" height="96"', "", (7, 17, 30, 15)),  # The page holds the bleed.
        ('width="66" height="96"', "box: bleed", (7, 17, 30, 15)),
        ('viewBox="0 0 60 90"', "box: [20, 10, 30, 45]", (25, 20, 15, 7.5)),
        ('viewBox="0 0 60 45"', "box: trim, fit: stretch", (10, 40, 30, 30)),
        ('viewBox="0 0 60 45"', "fit: contain", (10, 42.5, 30, 15)),
    ],
)
def test_a_box_lies_where_its_page_is_drawn(laid, page, image, box):
    frame = f"  frame: {{type: image, src: a.svg, {image}}}\n" if image else ""
    layout = f"elements:\n{frame}  t: {{type: rect, box: a.svg#b}}"
    files = {"a.svg": drawing(f'<rect id="b" {PLACE}/>', page)}
    assert laid(layout, top="size: 60x90\nbleed: 3", files=files).box("t") == box


def test_text_turns_with_its_rectangle(laid):
    body = f'<rect id="Rules für" {PLACE} transform="rotate(90 25 27.5)"/>'
    result = laid(BOXED, files={"a.svg": drawing(body)})
    assert result.box("t") == (17.5, 12.5, 15, 30)
    assert runs(result.frame)[0][1][:4] == (0, 1, -1, 0)


@pytest.mark.parametrize(
    ("body", "code", "said"),
    [
        (f'<rect id="Rules fur" {PLACE}/>', "broken-reference", "Did you mean 'Rules fur'?"),
        (f'<g id="title"><rect id="rect12" {PLACE}/></g>', "broken-reference", "are: title."),
        (f"<rect {PLACE}/>", "broken-reference", "Figma"),
        (f'<rect inkscape:label="Rules für" {PLACE}/>' * 2, "bad-value", "2 parts"),
        ('<g id="Rules für"/>', "bad-value", "no shape"),
        (f'<rect id="Rules für" {PLACE} style="transform: scale(2)"/>', "bad-value", "measure"),
        ("<g>" * 5000 + '<g id="Rules für"/>' + "</g>" * 5000, "limit", "deep"),
    ],
    ids=range(7),
)
def test_a_box_that_cannot_be_found_is_an_error_on_its_line(laid, body, code, said):
    [fault] = laid(f"\n# A note.\n{BOXED}", files={"a.svg": drawing(body)}, faults=True).faults
    assert (fault.code, fault.file, fault.line) == (code, "card.yaml", 2)
    assert said in f"{fault.message} {fault.hint}"


def test_a_misspelt_part_names_the_cell_that_chose_it(laid):
    layout = 'elements: {a: {type: image, src: "a.svg#{{ card.kind }}"}}'
    cards = "\n- {name: A, kind: wood}\n- {name: B, kind: stoen}"
    [fault] = laid(layout, cards, files={"a.svg": LAYERS}, faults=True).faults
    assert (fault.file, fault.line, fault.hint) == ("cards.yaml", 5, "Did you mean 'stone'?")


def test_moving_a_rectangle_moves_the_text_of_cards_that_do_not_show_the_file(cardgen, project):
    layout = "elements: {f: {type: image, src: art/a.svg, if: card.name == 'A'}, "
    layout += "t: {type: text, text: Hi, box: art/a.svg#b}}"
    data = "size: 60x90\nlayout: l.yaml\ncards: [{name: A}, {name: B}]"
    folder = project({"cards.yaml": data, "l.yaml": layout, "art/a.svg": ""})
    pictures = []
    for x in (10, 20):
        body = f'<rect id="b" x="{x}" y="20" width="30" height="15" fill="none"/>'
        (folder / "art/a.svg").write_text(drawing(body))
        cardgen("build", folder, "--out", folder / "out", "--only", "images")
        pictures.append(next((folder / "out").rglob("b.png")).read_bytes())
    assert pictures[0] != pictures[1]
