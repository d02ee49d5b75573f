// One side of one card: a tile's picture, or the close-up. Only those near the screen are drawn.

import { pictureAddress } from "../shared/cards.js";
import { element, html, setChildren, svg } from "../shared/dom.js";
import { getJson } from "../shared/following.js";

/** @import {Card} from "../shared/cards.js" */
/**
 * @typedef {{name: string, box: number[], place: string}} DrawnElement
 * @typedef {{key: string, bleed: number, trim: string, safe: string, elements: DrawnElement[]}} SideInfo
 */

const CARDS_A_REQUEST = 12;

/** @param {string} id */
export const isOn = (id) => element(id).getAttribute("aria-pressed") === "true";

/** @param {DrawnElement} drawn */
export const labelOf = ({ name, place }) => `${name}  ${place}`;

export class Side {
  box = html("span", { class: "side" });
  /** @type {Card | null} */ card = null;
  /** @type {SideInfo | null} */ info = null;
  version = ""; // `info` is of this version of the cards.
  #address = "";

  /** @param {((info: SideInfo) => void) | null} onShown Only the close-up has one. */
  constructor(onShown = null) {
    this.onShown = onShown;
  }

  /** @param {Card} card */
  setCard(card) {
    const [width, height, shape] = card.size;
    if (String(card.size) !== String(this.card?.size)) {
      this.box.className = `side ${shape}`;
      this.box.style.cssText = `--width:${width};--height:${height}`;
    }
    this.card = card;
  }

  /** The old picture stays until the new one is ready. */
  async show() {
    const { card, info, box } = this;
    if (!card || !info) return;
    const showsBleed = isOn("guides") && !card.isPage;
    const src = pictureAddress(info.key, Math.max(box.offsetWidth * 1.5, 241), showsBleed);
    this.#address = src;
    let image = box.querySelector("img");
    if (!image || image.getAttribute("src") !== src) {
      const next = html("img", { src });
      const isLoaded = await new Promise((resolve) => {
        next.onload = () => resolve(true);
        next.onerror = () => resolve(false);
      });
      if (!isLoaded || this.#address !== src || this.info !== info) return;
      image = next;
    }
    image.alt = this.onShown ? card.name : "";
    box.classList.toggle("with-bleed", showsBleed);
    setChildren(box, [image, this.#overlay(card, info, showsBleed)]);
    this.onShown?.(info);
  }

  /** @param {Card} card @param {SideInfo} info @param {boolean} showsBleed */
  #overlay({ size: [width, height] }, info, showsBleed) {
    const bleed = showsBleed ? info.bleed : 0;
    const guides = Object.entries(showsBleed ? { trim: info.trim, safe: info.safe } : {});
    // Small boxes lie on top, where the pointer can reach them.
    const area = (/** @type {DrawnElement} */ { box }) => box[2] * box[3];
    const elements = this.onShown || isOn("boxes") ? info.elements : [];
    const rectangle = (/** @type {DrawnElement} */ drawn) => {
      const [x, y, width, height] = drawn.box;
      return svg("rect", { x, y, width, height, "data-label": labelOf(drawn) });
    };
    return svg(
      "svg",
      {
        viewBox: `${-bleed} ${-bleed} ${width + 2 * bleed} ${height + 2 * bleed}`,
        class: isOn("boxes") && "boxed",
      },
      ...guides.flatMap(([name, d]) =>
        ["halo", name].map((kind) => svg("path", { d, class: kind })),
      ),
      ...elements.toSorted((a, b) => area(b) - area(a)).map(rectangle),
    );
  }
}

/** Keeps the sides that can be seen up to date, the nearest first. */
export class VisibleSides {
  /** @type {Set<Side>} */ all = new Set();
  cardsVersion = "";
  #isFetching = false;

  /** @param {Side} side */
  add(side) {
    this.all.add(side);
    if (side.version === this.#wanted(side)) side.show();
  }

  async refresh() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      for (let sides = this.#outdated(); sides.length; sides = this.#outdated()) {
        const asked = sides.map((side) => ({
          side,
          uid: side.card?.uid ?? "",
          version: this.#wanted(side),
        }));
        const query = new URLSearchParams(asked.map(({ uid }) => ["card", uid]));
        const infos = await getJson(`/${isOn("backs") ? "backs" : "faces"}?${query}`);
        for (const { side, uid, version } of asked)
          Object.assign(side, { info: infos[uid], version }).show();
      }
    } catch {
      // The server has stopped, and the status button says so.
    } finally {
      this.#isFetching = false;
    }
  }

  /** @param {Side} side */
  #wanted(side) {
    return `${this.cardsVersion} ${isOn("backs")} ${side.card?.uid}`;
  }

  #outdated() {
    const distance = (/** @type {Side} */ { box }) => {
      const { top, bottom } = box.getBoundingClientRect();
      return Math.max(top - innerHeight, -bottom, 0);
    };
    const sides = [...this.all].filter((side) => side.version !== this.#wanted(side));
    return sides.sort((a, b) => distance(a) - distance(b)).slice(0, CARDS_A_REQUEST);
  }
}
