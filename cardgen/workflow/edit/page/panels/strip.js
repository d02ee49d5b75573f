// The strip of all cards. Only those on screen exist, so a deck of any size scrolls.

import { readSearch } from "../../../../export/web/search.js";
import { pictureAddress, totals } from "../../../preview/shared/cards.js";
import { element, html, patch } from "../../../preview/shared/dom.js";
import { severitiesOf } from "../../../preview/shared/faults.js";
import { ask, latestOnly } from "../server.js";

/** @import {Session} from "../session.js" */
/** @import {Card} from "../types.js" */

const TILE = 76; // pixels, with the gap

export class Strip {
  #scroller = element("strip");
  #track = element("track");
  #search = /** @type {HTMLInputElement} */ (element("search"));
  #fetchLatest = latestOnly();
  /** @type {Card[]} */ #matches = [];
  /** @type {Map<string, string>} Each card has its picture's key. */ #keys = new Map();
  /** @type {Set<string>} */ #fresh = new Set();
  /** @type {Map<string | null, string>} */ #severities = new Map();
  #shown = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.#scroller.addEventListener("scroll", () => this.#render());
    this.#scroller.addEventListener("keydown", (event) => this.#onKey(event));
    this.#scroller.addEventListener("wheel", (event) => this.#scroller.scrollBy(event.deltaY, 0), {
      passive: true,
    });
    new ResizeObserver(() => this.#render()).observe(this.#scroller);
    this.#search.addEventListener("input", () => this.#filter());
    session.on(["cards"], () => {
      this.#fresh = new Set();
      this.#filter();
    });
    session.on(["view"], () => this.#follow());
  }

  /** @param {import("../../../preview/shared/following.js").Fault[]} faults */
  markFaults(faults) {
    this.#severities = severitiesOf(faults);
    this.#render();
  }

  #filter() {
    const { cards } = this.session;
    const { tests, hint } = readSearch(this.#search.value, cards);
    this.#matches = cards.filter((card) => tests.every((test) => test(card)));
    element("found").textContent = this.#matches.length
      ? totals(this.#matches)
      : `No card matches. ${hint}`;
    this.#track.style.width = `${this.#matches.length * TILE}px`;
    this.#follow();
  }

  #follow() {
    const { card, side } = this.session.view;
    if (!this.#shown.endsWith(side)) this.#fresh = new Set();
    const left = this.#matches.findIndex(({ uid }) => uid === card) * TILE;
    const { scrollLeft, clientWidth } = this.#scroller;
    if (left >= 0 && this.#shown !== card + side) {
      this.#scroller.scrollLeft = Math.min(
        Math.max(scrollLeft, left + 2 * TILE - clientWidth),
        left - TILE,
      );
    }
    if (left >= 0) this.#shown = card + side;
    this.#render();
  }

  #render() {
    const first = Math.max(Math.floor(this.#scroller.scrollLeft / TILE) - 1, 0);
    const visible = this.#matches.slice(
      first,
      first + Math.ceil(this.#scroller.clientWidth / TILE) + 3,
    );
    patch(
      this.#track,
      visible.map((card, at) => [
        [card.uid, card.name, card.count, first + at],
        () => this.#tile(card, first + at),
      ]),
    );
    const current = visible.findIndex(({ uid }) => uid === this.session.view.card);
    visible.forEach(({ uid }, at) => {
      const tile = /** @type {HTMLElement} */ (this.#track.children[at]);
      const [image, key] = [tile.querySelector("img"), this.#keys.get(uid)];
      tile.setAttribute("aria-current", String(at === current));
      tile.tabIndex = at === Math.max(current, 0) ? 0 : -1;
      tile.className = `tile ${this.#severities.get(uid) ?? ""}`;
      const address = key && pictureAddress(key, TILE);
      if (image && address && image.getAttribute("src") !== address) image.src = address;
    });
    const outdated = visible.filter(({ uid }) => !this.#fresh.has(uid)).slice(0, 6);
    if (outdated.length) this.#fetchLatest(() => this.#fetchKeys(outdated.map(({ uid }) => uid)));
  }

  /** @param {string[]} uids */
  async #fetchKeys(uids) {
    const fresh = this.#fresh;
    if (uids.every((uid) => fresh.has(uid))) return;
    const sides = await ask(`/${this.session.view.side}s`, { card: uids.join("\n") });
    for (const uid of uids) {
      fresh.add(uid);
      if (sides[uid]) this.#keys.set(uid, sides[uid].key);
    }
    this.#render();
  }

  /** @param {Card} card @param {number} at */
  #tile({ uid, name, count, deck }, at) {
    const onclick = () => this.session.show({ card: uid });
    return html(
      "button",
      {
        type: "button",
        "data-card": uid,
        "data-focus": uid,
        title: `${name} · ${deck.name}`,
        style: `left:${at * TILE}px`,
        onclick,
      },
      html("img", { alt: "", draggable: "false", fetchpriority: "low" }),
      html("span", { dir: "auto" }, name),
      count !== 1 && html("small", {}, `×${count}`),
    );
  }

  /** @param {KeyboardEvent} event */
  async #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next =
      this.#matches[this.#matches.findIndex(({ uid }) => uid === this.session.view.card) + step];
    if (next) await this.session.show({ card: next.uid });
    /** @type {HTMLElement | null} */ (this.#track.querySelector("[aria-current=true]"))?.focus();
  }
}
