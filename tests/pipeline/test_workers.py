"""Cards that workers lay out give the files and diagnostics of cards laid out in one process."""

import json
import multiprocessing
import os

import pytest
from PIL import Image
from pypdf import PdfReader
from support.builds import tree
from support.pixels import encoded

from cardgen.pipeline import workers
from cardgen.pipeline.card_batches import BatchMaker
from cardgen.pipeline.layout_stage import LayoutStage

LAYOUT = """
size: 40x50
elements:
  art: {type: image, box: [4, 4, 32, 10], src: "{{ card.art }}"}
  text:
    type: text
    box: [4, 15, 32, 30]
    font: Cinzel
    text: "{{ card.name }} {{ copy.label }} {{ card.text }}"
"""
ONE_GLYPH = "/", "\u2215"  # Cinzel shows both with the same glyph.


@pytest.fixture
def deck(project):
    cards = [{"name": f"N{n}", "count": 1 + n % 2, "art": "a.png", "text": "A"} for n in range(24)]
    cards[6]["text"], cards[20]["text"] = ONE_GLYPH
    cards[9] |= {"art": "small.png", "back": "back.yaml"}
    cards[15] |= {"text": "Too long. " * 40, "back": "back.yaml"}
    cards[17]["text"] = "{coin} <b>tags</b>"
    cards[22]["art"] = "absent.png"
    settings = {"layout": "face.yaml", "icons": {"coin": "fa:coins"}, "cards": cards}
    return project(
        {
            "cards.yaml": json.dumps(settings, indent=1),
            "face.yaml": LAYOUT,
            "back.yaml": "elements: {ground: {type: rect, box: trim, fill: teal}}",
            "a.png": encoded(Image.new("RGB", (300, 100), "plum")),
            "small.png": encoded(Image.new("RGB", (30, 10), "teal")),
        }
    )


@pytest.fixture
def batches(monkeypatch):
    """Use workers however small the deck is, and list the batches that come from them."""
    monkeypatch.setattr(workers, "_FORK_SECONDS", 0)
    monkeypatch.setattr(workers, "_SPAWN_SECONDS", 0)
    taken, take = [], LayoutStage._take_batch
    monkeypatch.setattr(LayoutStage, "_take_batch", lambda *each: taken.append(take(*each)))
    return taken


def built(cardgen, deck, jobs, only="print"):
    out = deck / f"out{jobs}"
    flags = ("--only", only, "--paper", "a4", "--dpi", 40, "--draft", "--jobs", jobs, "--out", out)
    result = cardgen("build", deck, *flags)
    assert result.exit_code == 0, result.stderr
    return result.stderr, tree(out)


@pytest.mark.parametrize(("method", "only"), [("fork", "print,images"), ("spawn", "print")])
def test_workers_build_what_one_process_does(cardgen, deck, batches, monkeypatch, method, only):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this system cannot {method}")
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda: context)
    faults, files = built(cardgen, deck, 1, only)
    assert all(code in faults for code in ("low-resolution", "overflow", "missing-art"))
    assert "credits.txt" in files and not batches
    assert built(cardgen, deck, 2, only) == (faults, files)
    assert batches


def test_check_reports_the_same_from_workers(cardgen, deck, batches, monkeypatch):
    results = []
    for cores in (1, 2):
        monkeypatch.setattr(workers, "core_count", lambda cores=cores: cores)
        results.append(cardgen("check", deck).output)
    assert results[0] == results[1] and "rich_text: true" in results[0] and batches


def test_a_glyph_that_two_cards_use_for_different_letters_is_copied_as_each(cardgen, deck):
    built(cardgen, deck, 1)
    forms = (
        page["/Resources"]["/XObject"] for page in PdfReader(deck / "out1/print/cards-a4.pdf").pages
    )
    content = b"".join(form.get_object().get_data() for each in forms for form in each.values())
    assert content.count(b"/ActualText") == content.count(b"2215>>>BDC") == 1


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="the patch is inherited")
def test_cards_of_a_worker_that_dies_are_laid_out_all_the_same(cardgen, deck, batches, monkeypatch):
    monkeypatch.setattr(BatchMaker, "_cards", property(lambda _: os._exit(1)))
    assert built(cardgen, deck, 2) == built(cardgen, deck, 1)
