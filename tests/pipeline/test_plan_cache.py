import shutil

import pytest
from PIL import Image
from support.builds import modified, tree
from support.pixels import encoded

from cardgen import pipeline
from cardgen.compose.booklet import typeset
from cardgen.compose.box import boxes
from cardgen.compose.options import Options
from cardgen.load.source import ProjectSource

RULES = """# Rules

Charge costs {{ cards[1].cost }}.

![](art/map.png)

```card
card: rally
```
"""
FILES = {
    "cards.yaml": "game: {title: Edits}\ncards: deck.csv\nbooklet: rules.md\n",
    "deck.csv": "name,cost,text,art\nRally,1,Draw.,art/rally.png\nCharge,2,Hit.,\n"
    + "".join(f"Filler {n},3,Wait {n}.,\n" for n in range(9))
    + "Last,4,Flee.,art/last.png\n",
    "rules.md": RULES,
}
BOTH = {"booklet", "box"}
# Each edit has its file, the old and the new text, and what must be planned again.
EDITS = [
    ("deck.csv", "Flee.", "Hide.", set()),
    ("art/last.png", "", "", set()),
    ("deck.csv", "Charge,2", "Charge,7", {"booklet"}),
    ("art/map.png", "", "", {"booklet"}),
    ("rules.md", "costs", "takes", {"booklet"}),
    ("deck.csv", "Draw.", "Discard.", BOTH),
    ("art/rally.png", "", "", BOTH),
    ("deck.csv", "Last", "Least", BOTH),
]


def picture(color, size=600):
    return encoded(Image.new("RGB", (size, size), color))


@pytest.fixture
def planned(monkeypatch):
    names = set()
    plans = {"booklet": (typeset, "typeset_book"), "box": (boxes, "plan_boxes")}
    for name, plan in plans.items():
        real = getattr(*plan)
        monkeypatch.setattr(*plan, lambda job, n=name, f=real: names.add(n) or f(job))
    return names


def build(folder, out="build"):
    options = Options(only=("booklet", "box"), paper=("a4",))
    outcome = pipeline.build(ProjectSource(folder), options, out=folder / out, jobs=1)
    assert outcome.built, outcome.diagnostics
    return outcome.diagnostics


def test_the_booklet_and_box_are_redone_only_for_what_they_read(project, planned):
    # The last card's picture is too small, and its warning must not switch the cache off.
    art = {"art/map.png": picture("tan"), "art/rally.png": picture("teal")}
    folder = project(FILES | art | {"art/last.png": picture("teal", 20)})
    assert [fault.code for fault in build(folder)] == ["low-resolution"]
    for step, (name, old, new, redone) in enumerate(EDITS):
        file = folder / name
        if old:
            file.write_text(file.read_text().replace(old, new))
        else:
            file.write_bytes(picture("plum", 20 if "last" in name else 600))
        before = modified(folder / "build/print")
        planned.clear()
        faults = build(folder)
        assert planned == redone, (name, new)
        after = modified(folder / "build/print")
        assert {path.partition("-")[0] for path in after if after[path] != before[path]} <= redone
        if name == "deck.csv":
            assert faults == build(folder, f"clean{step}")
            assert tree(folder / "build") == tree(folder / f"clean{step}")


def test_a_plans_own_warning_is_repeated_and_its_lost_file_is_made_again(project, planned):
    art = {f"art/{name}.png": picture("teal") for name in ("rally", "last")}
    folder = project(FILES | art | {"art/map.png": picture("tan")})
    (folder / "cover.yaml").write_text("vars: {nothing: 1}\nextends: default-cover")
    settings = FILES["cards.yaml"].replace("rules.md", "{file: rules.md, cover: cover.yaml}")
    (folder / "cards.yaml").write_text(settings)
    faults, files = build(folder), tree(folder / "build")
    shutil.rmtree(folder / "build/print")
    planned.clear()
    assert (build(folder), planned, tree(folder / "build")) == (faults, set(), files)
    assert [fault.code for fault in faults] == ["unused-variable"]
