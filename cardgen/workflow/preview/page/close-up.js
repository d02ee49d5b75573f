// One card or page, large, with the line of each of its elements.

import { element, html } from "../shared/dom.js";
import { labelOf, Side } from "./sides.js";

/** @import {Card} from "../shared/cards.js" */
/** @import {Grid} from "./grid.js" */
/** @import {DrawnElement} from "./sides.js" */

const MOST_ZOOM = 4;

export class CloseUp {
  /** @type {Card | undefined} */ card;
  #side = new Side(({ elements }) => this.#list(elements));
  #zoom = 1;

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    element("close-up").append(this.#side.box);
    element("close").addEventListener("click", () => this.open(null));
    element("zoom-in").addEventListener("click", () => this.zoomBy(1));
    element("zoom-out").addEventListener("click", () => this.zoomBy(-1));
  }

  /** Show a card, and bring its tile into view. Null closes. @param {string | null} uid */
  open(uid) {
    const tile = this.grid.tiles.get(uid ?? this.card?.uid ?? "")?.button;
    this.show(this.grid.cards.find((card) => card.uid === uid));
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" }); // The grid has just changed its width.
    this.grid.visible.refresh();
  }

  /** @param {number} step */
  openNext(step) {
    const { shown } = this.grid;
    const at = shown.findIndex(({ uid }) => uid === this.card?.uid);
    this.open(shown.at((at + step) % shown.length)?.uid ?? null);
  }

  /** @param {Card | undefined} card */
  show(card) {
    this.card = card;
    element("results").querySelector("[aria-current]")?.removeAttribute("aria-current");
    document.body.classList.toggle("inspecting", Boolean(card));
    document.body.classList.toggle("large", Boolean(card && card.size[0] > 100));
    element("inspector").hidden = !card;
    if (!card) {
      this.grid.visible.all.delete(this.#side);
      return;
    }
    this.#side.setCard(card);
    this.grid.visible.add(this.#side);
    this.grid.tiles.get(card.uid)?.button.setAttribute("aria-current", "true");
    element("inspected-name").textContent = card.name;
    element("inspected-place").textContent = [card.deck.name, card.place]
      .filter(Boolean)
      .join(" · ");
  }

  /** The middle of what is seen stays in its place. @param {number} step */
  zoomBy(step) {
    const view = element("close-up");
    const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.#zoom = Math.min(Math.max(this.#zoom + step / 2, 1), MOST_ZOOM);
    view.style.setProperty("--zoom", String(this.#zoom));
    view.scrollTo(
      across * view.scrollWidth - view.clientWidth / 2,
      down * view.scrollHeight - view.clientHeight / 2,
    );
    this.#side.show();
  }

  /** @param {DrawnElement[]} elements */
  #list(elements) {
    const row = (/** @type {DrawnElement} */ drawn) => {
      const highlight = (/** @type {boolean} */ isOn) => () => {
        for (const box of this.#side.box.querySelectorAll("rect")) {
          box.classList.toggle("highlighted", isOn && box.dataset.label === labelOf(drawn));
        }
      };
      const events = { onpointerenter: highlight(true), onpointerleave: highlight(false) };
      return html("li", events, drawn.name, html("code", {}, drawn.place));
    };
    const distinct = new Map(elements.map((drawn) => [labelOf(drawn), drawn]));
    element("elements").replaceChildren(...[...distinct.values()].map(row));
  }
}
