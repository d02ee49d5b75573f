import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from support.builds import modified, tree
from support.pixels import encoded

from cardgen import pipeline
from cardgen.compose.options import Options
from cardgen.diagnostics.progress import Progress
from cardgen.layout.faces import Faces
from cardgen.layout.text.catalog import package_family
from cardgen.load.source import ProjectSource

LAYOUT = """
size: 30x40
vars: {ground: "%s"}
elements:
  ground: {type: rect, box: bleed, fill: "{{ vars.ground }}"}
  art: {type: image, box: [4, 4, 22, 10], src: "{{ card.art }}"}
  text:
    type: text
    box: [4, 15, 22, 21]
    size: 7pt
    text: "{{ card.name }} {{ card.cost }} {{ card.ally.name if card.ally else '' }}
      {{ game.motto }} {{ copy.label }} / {{ %s }} {{ card.text }}"
"""
FLAGS = [[], ["--backs", "fold"], ["--image-edge", "round"], ["--gap", 3], ["--ink-saving"]]
LINKS = {
    "art/link.png": ["a.png", "b.png"],
    "set": ["one", "two"],
    "chosen.yaml": ["face.yaml", "other.yaml"],
    "fonts/body.ttf": ["../spare/spectral.ttf", "../spare/marcellus.ttf"],
}


class Game:
    """A small project that can be edited at random."""

    def __init__(self, folder, seed):
        self.folder, self.rng = folder, random.Random(seed)
        self.cards = {f"c{n}": self.new_card() for n in range(6)}
        self.cards["c1"]["ally"] = "c0"
        self.motto, self.ground, self.font, self.made = "Hope", "#ffeecc", "Spectral", 6
        self.art = {name: self.color() for name in ("a", "b", "coin")}
        self.flags = []
        self.links = {"art/link.png": "a.png", "set": "one", "chosen.yaml": "face.yaml"}
        self.links["fonts/body.ttf"] = "../spare/spectral.ttf"
        self.cards["c0"] |= {"art": "art/link.png", "layout": "chosen.yaml"}
        self.cards["c1"]["art"] = "set/a.png"

    def color(self):
        return tuple(self.rng.randrange(256) for _ in range(3))

    def new_card(self):
        name, art = f"N{self.rng.randrange(99)}", f"art/{self.rng.choice('ab')}.png"
        return {"name": name, "cost": "1", "count": 1, "art": art, "text": "{coin}"}

    def edit(self):
        rng = self.rng
        key = rng.choice(list(self.cards))
        card = self.cards[key]
        match rng.randrange(18):
            case 0:
                self.cards["c0"]["name"] = f"M{rng.randrange(99)}"  # which c1 shows too
            case 1:
                card["cost"] = rng.choice(["1", "+1", "01", "2"])
            case 2:
                card["count"] = rng.randrange(3)
            case 3 if key not in ("c0", "c1"):
                del self.cards[key]
            case 4:
                self.cards[f"c{self.made}"] = self.new_card()
                self.made += 1
            case 5:
                self.art[rng.choice(list(self.art))] = self.color()
            case 6:
                self.motto += "!"
            case 7:
                self.ground = f"#ff{rng.randrange(200, 256):02x}cc"
            case 8:
                self.font = rng.choice(["Spectral", "Crimson Text", "body.ttf"])
            case 9:
                self.flags = rng.choice(FLAGS)
            case 10:
                card["art"] = rng.choice(["art/a.png", "art/b.png", "art/link.png", "set/a.png"])
            case 11 | 12:
                card["art"] = "small.png"  # This raises a warning, which names the card's line.
            case 13:
                self.cards = {key: self.cards.pop(key), **self.cards}
            case _:
                self.point_elsewhere(rng.choice(list(LINKS)))

    def point_elsewhere(self, link):
        self.links[link] = next(target for target in LINKS[link] if target != self.links[link])

    def save(self):
        fields = {"cost": "number", "ally": {"type": "ref", "to": "unit", "required": False}}
        cards = [{"id": key, "type": "unit", **card} for key, card in self.cards.items()]
        settings = {
            "game": {"title": "Edits", "motto": self.motto},
            "layout": "face.yaml",
            "icons": {"coin": "art/coin.png"},
            "types": {"unit": {"fields": fields}},
            "cards": cards,
        }
        files = {
            "cards.yaml": json.dumps(settings, indent=1).encode(),
            "face.yaml": (LAYOUT % (self.ground, "deck.id")).encode(),
            "other.yaml": (LAYOUT % ("#ccffee", "deck.total ~ design.number")).encode(),
            "small.png": encoded(Image.new("RGB", (30, 30), "teal")),
            "one/a.png": encoded(Image.new("RGB", (300, 300), "teal")),
            "two/a.png": encoded(Image.new("RGB", (300, 300), "plum")),
            "spare/spectral.ttf": package_family("Spectral")[0].path.read_bytes(),
            "spare/marcellus.ttf": package_family("Marcellus")[0].path.read_bytes(),
            "fonts/fonts.yaml": f"body: {self.font}".encode(),
        }
        for name, color in self.art.items():
            files[f"art/{name}.png"] = encoded(Image.new("RGB", (300, 300), color))
        for name, data in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(data)
        for link, target in self.links.items():
            (self.folder / link).unlink(missing_ok=True)
            (self.folder / link).symlink_to(target)


@pytest.fixture
def game(tmp_path):
    made = Game(tmp_path / "game", 0)
    made.save()
    return made


def build(cardgen, game, *flags):
    result = cardgen("build", game.folder, "--paper", "a4", "--jobs", 1, *game.flags, *flags)
    assert result.exit_code == 0, result.stderr
    return result


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_a_build_equals_a_clean_one(cardgen, tmp_path, monkeypatch, seed):
    game = Game(tmp_path / "game", seed)
    out, aside = game.folder / "build", tmp_path / "aside"
    for step in range(12):
        game.save()
        warnings = build(cardgen, game).stderr
        out.rename(aside)
        with monkeypatch.context() as patch:
            patch.setenv("CARDGEN_CACHE", str(tmp_path / f"cache{step}"))
            assert build(cardgen, game).stderr == warnings
        assert tree(aside) == tree(out)
        shutil.rmtree(out)
        aside.rename(out)
        game.edit()


@pytest.mark.parametrize("link", LINKS)
def test_a_link_that_points_elsewhere_is_a_change(cardgen, game, link):
    game.font = "body.ttf"
    game.save()
    build(cardgen, game, "--only", "images")
    before = tree(game.folder / "build/images")
    assert "nothing changed" in build(cardgen, game, "--only", "images").stdout
    game.point_elsewhere(link)
    game.save()
    build(cardgen, game, "--only", "images")
    build(cardgen, game, "--only", "images", "--out", game.folder / "clean")
    assert before != tree(game.folder / "build/images") == tree(game.folder / "clean/images")


def test_a_folder_that_becomes_a_link_out_is_refused_though_its_files_are_the_same(cardgen, game):
    build(cardgen, game, "--only", "images")
    (game.folder / "art").symlink_to((game.folder / "art").rename(game.folder.parent / "art"))
    result = cardgen("build", game.folder, "--paper", "a4", "--only", "images")
    assert (result.exit_code, "[outside-project]" in result.stderr) == (1, True)


def test_editing_one_card_redraws_that_card_alone(cardgen, game):
    build(cardgen, game, "--only", "images")
    before = modified(game.folder / "build/images")
    game.cards["c4"]["name"] = "Other"
    game.save()
    build(cardgen, game, "--only", "images")
    after = modified(game.folder / "build/images")
    assert [Path(path).name for path in after if after[path] != before[path]] == ["c4.png"]


class LayoutCount(Progress):
    def step(self, label, done, total):
        if label == "lay out":
            self.cards = total


def cards_laid_out(game, **options):
    game.save()
    count = LayoutCount()
    outcome = pipeline.build(ProjectSource(game.folder), Options(**options), jobs=1, progress=count)
    assert outcome.built
    return count.cards, [(fault.code, fault.line) for fault in outcome.diagnostics]


def test_a_warning_is_repeated_from_the_cache_and_follows_its_line(game):
    game.cards["c3"]["art"] = "small.png"
    _, [(code, line)] = cards_laid_out(game, only=("print",))
    game.cards["c4"]["name"] = "Other"
    assert cards_laid_out(game, only=("print",)) == (1, [("low-resolution", line)])
    game.cards["c2"]["flavor"] = game.cards["c5"]["flavor"] = "A new line"
    assert cards_laid_out(game, only=("print",))[1] == [(code, line + 1)]
    del game.cards["c2"]["flavor"]
    assert cards_laid_out(game, only=("print",)) == (2, [(code, line)])


def test_a_new_card_is_laid_out_with_only_those_that_show_their_number(game):
    game.cards["c2"]["layout"] = "other.yaml"
    cards_laid_out(game, only=("print",))
    game.cards = {"new": game.new_card(), **game.cards}
    assert cards_laid_out(game, only=("print",))[0] == 2


def test_another_paper_takes_the_same_drawings(game, monkeypatch):
    cards_laid_out(game, only=("print",), paper=("a4",))
    monkeypatch.delattr(Faces, "_lay_out_side")
    assert cards_laid_out(game, only=("print",), paper=("letter",))[0] == 0


def test_a_layouts_warning_outlasts_the_card_that_first_raised_it(cardgen, project):
    cards = "layout: a.yaml\ncards: [%s{name: B}]"
    layout = "extends: default\nvars: {nothing: 1}"
    folder = project({"cards.yaml": cards % "{name: A}, ", "a.yaml": layout})
    for first in ("{name: A}, ", ""):
        (folder / "cards.yaml").write_text(cards % first)
        assert "[unused-variable]" in cardgen("build", folder, "--only", "print").stderr


def test_frames_that_the_cache_has_lost_are_laid_out_again(cardgen, game, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    build(cardgen, game, "--only", "images")
    before = tree(game.folder / "build/images")
    shutil.rmtree(tmp_path / "cache/frames")
    shutil.rmtree(game.folder / "build/images")
    build(cardgen, game, "--only", "images")
    assert tree(game.folder / "build/images") == before


def test_with_nothing_changed_nothing_is_written(cardgen, game):
    build(cardgen, game)
    before = modified(game.folder / "build")
    assert "nothing changed" in build(cardgen, game).stdout
    assert modified(game.folder / "build") == before


def test_a_removed_cards_files_go_and_other_targets_stay(cardgen, game):
    build(cardgen, game)
    (game.folder / "build/images/mine.txt").write_text("my notes")
    del game.cards["c5"]
    game.save()
    build(cardgen, game, "--only", "images")
    files = tree(game.folder / "build")
    assert not [path for path in files if "c5" in path]
    assert {"print/cards-a4.pdf", "images/mine.txt"} <= files.keys()


@pytest.mark.parametrize("damage", ["cache", "cache byte", "manifest", "output", "lost output"])
def test_what_is_damaged_is_rebuilt(cardgen, game, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    build(cardgen, game)
    out = game.folder / "build"
    clean = tree(out)
    (record,), face = (tmp_path / "cache").glob("builds/*"), next(out.glob("images/*/c2.png"))
    match damage:
        case "cache":
            record.write_bytes(os.urandom(100))
        case "cache byte":
            record.write_bytes(record.read_bytes().replace(b"Edits", b"Exits"))
        case "manifest":
            (out / "manifest.json").write_text('{"cardgen": "1", "files": [')
        case "output":
            face.write_bytes(b"scribble")
        case _:
            face.unlink()
    assert "Built Edits" in build(cardgen, game).stdout
    if damage == "output":
        shutil.rmtree(out / "set-aside")
    assert tree(out) == clean


def test_an_svg_from_the_cache_prints_as_a_freshly_read_one(project):
    art = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="a">
        <stop stop-opacity="0"/><stop offset="1"/></linearGradient><g opacity=".5">
        <circle r="4" fill="url(#a)"/><rect width="5" height="5" fill-opacity=".5"/></g></svg>"""
    folder = project({"cards.yaml": "cards: [{name: A, art: a.svg}]", "a.svg": art})
    for out in ("fresh", "cached"):
        command = [sys.executable, "-m", "cardgen", "build", "--only", "print", "--out", out]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    assert tree(folder / "fresh") == tree(folder / "cached")


def test_a_picture_saved_in_mid_build_is_not_cached_under_its_old_self(cardgen, game, monkeypatch):
    picture, make_folder = game.folder / "art/coin.png", Path.mkdir

    def save_once_checked(folder, *arguments, **options):
        picture.write_bytes(encoded(Image.new("RGB", (300, 300))))
        make_folder(folder, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", save_once_checked)
        result = cardgen("build", game.folder, "--only", "images", "--jobs", 1)
    assert (result.exit_code, "saved during the build" in result.stderr) == (1, True)
    assert tree(game.folder / "build") == {}


def test_a_first_build_that_one_card_stops_keeps_the_other_cards(game):
    game.cards["c3"]["art"] = "absent.png"
    game.save()
    assert not pipeline.build(ProjectSource(game.folder), Options(only=("print",)), jobs=1).built
    game.cards["c3"]["art"] = "art/a.png"
    assert cards_laid_out(game, only=("print",)) == (1, [])
