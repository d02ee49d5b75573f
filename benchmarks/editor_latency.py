"""Times the editor in Chromium, from the user's action until the true card is on the screen.

python benchmarks/editor_latency.py [--runs N] [--game NAME]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

CARDGEN = Path(sys.executable).parent / "cardgen"
GOALS = {"starter": 100, "senruo": 300}  # milliseconds
LEAST_ACTIONS = 25  # of each kind, in a game
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# The page's own clock is used, so the time that Playwright takes to ask is not counted.
START_CLOCK = """(action) => {
  const picture = document.getElementById("picture");
  window.measured = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("the picture did not change")), 30000);
    addEventListener(action, ({ timeStamp }) => {
      picture.addEventListener("load", async () => {
        await picture.decode();
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      }, { once: true });
    }, { once: true, capture: true });
  });
}"""
ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("marks").getScreenCTM());
  return [point.x, point.y];
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="actions of each kind on each card")
    parser.add_argument("--game", choices=GOALS, action="append")
    arguments = parser.parse_args()
    print("| Game | Cards | Goal | While dragging | Slowest card | Saved nudge | Slowest card |")
    print("|---|---|---|---|---|---|---|")
    for game in arguments.game or GOALS:
        with editing(game) as page:
            chosen = first_of_each_deck(page)
            runs = max(arguments.runs, LEAST_ACTIONS // len(chosen))
            cards = [time_card(page, card, runs) for card in chosen]
        cells = []
        for kind in zip(*cards, strict=True):
            cells += [median(time for card in kind for time in card), max(map(median, kind))]
        figures = " | ".join(f"{time:.0f} ms" for time in (GOALS[game], *cells))
        print(f"| {game} | {len(cards)} | {figures} |", flush=True)


@contextmanager
def editing(game: str) -> Iterator[Page]:
    """Open a new copy of a game in the editor, with an empty cache."""
    browser_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if browser_path is None:
        raise SystemExit("there is no Chromium on PATH")
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        folder, environment = Path(work, game), {**os.environ, "CARDGEN_CACHE": f"{work}/cache"}
        subprocess.run([CARDGEN, "init", folder, "--from", game], check=True, capture_output=True)
        command = [CARDGEN, "edit", folder, "--port", "0", "--no-open"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as server:
            try:
                browser = playwright.chromium.launch(executable_path=browser_path)
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.set_default_timeout(300_000)
                page.goto(server.stdout.readline().split()[2])
                page.wait_for_selector("#status:not(.waiting):not(:empty)")
                yield page
            finally:
                server.terminate()


def ask(page: Page, path: str) -> dict:
    return page.evaluate("async (path) => (await fetch(path)).json()", path)


def first_of_each_deck(page: Page) -> list[dict]:
    cards = [card for card in ask(page, "/cards")["cards"] if not card.get("isPage")]
    return list({card["deck"]: card for card in reversed(cards)}.values())[::-1]


def time_card(page: Page, card: dict, runs: int) -> tuple[list[float], list[float]]:
    """Move the card's topmost free element. No place repeats, so no picture comes from a cache."""
    page.fill("#search", f'deck="{card["deck"]}"')
    page.click(f'.tile[data-card="{card["uid"]}"]')
    page.wait_for_selector(f'.tile[data-card="{card["uid"]}"][aria-current=true]')
    view = ask(page, f"/view?card={card['uid']}")
    layers = {layer["id"] for layer in view["layers"]}
    width = view["size"][0]
    # What reaches into the bleed is cut to it, so it may look the same after a move.
    drawn = [box for box in view["boxes"] if not box["isEmpty"]]
    top = [box for box in drawn if box["id"] in layers and 0 < box["box"][2] < width][-1]
    page.click(f'#layers [data-focus="{top["id"]}"]')
    left, upper, width, height = top["box"]
    distances = [0, *(1.5 + 0.4 * step for step in range(runs))]  # millimetres
    start, *points = (
        page.evaluate(ON_SCREEN, [left + width / 2 - far, upper + height / 2 - far])
        for far in distances
    )

    def wait_for_saved_card() -> None:
        """A picture that was asked for earlier would stop the clock too soon."""
        page.wait_for_selector(f'#picture[src*="{view["key"]}"]')
        page.eval_on_selector("#picture", "(picture) => picture.decode()")

    def timed(event: str, action: Callable[[], None]) -> float:
        page.evaluate(START_CLOCK, event)
        action()
        time = page.evaluate("window.measured")
        page.wait_for_timeout(300)  # A person's pause, in which the strip and the check start.
        return time

    wait_for_saved_card()
    page.mouse.move(*start)
    page.keyboard.down("Alt")  # With snapping, a small move may change nothing.
    page.mouse.down()
    dragging = [timed("pointermove", partial(page.mouse.move, *point)) for point in points]
    page.keyboard.press("Escape")
    page.mouse.up()
    page.keyboard.up("Alt")
    wait_for_saved_card()
    return dragging, [timed("keydown", lambda: page.keyboard.press("ArrowLeft")) for _ in points]


if __name__ == "__main__":
    main()
