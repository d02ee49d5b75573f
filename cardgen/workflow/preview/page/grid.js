// The cards that match, deck by deck. Tiles outlive each save, so the scroll position stays.

import { readSearch } from "../../../export/web/search.js";
import { counted, countedCopies, totals } from "../shared/cards.js";
import { element, html, patch, setChildren } from "../shared/dom.js";
import { isOn, Side } from "./sides.js";

/** @import {Card} from "../shared/cards.js" */
/** @import {VisibleSides} from "./sides.js" */
/** @typedef {{button: HTMLElement, caption: HTMLElement, side: Side}} Tile */

const TILES_A_BATCH = 2000;

/** @param {string} id */
export const control = (id) => /** @type {HTMLSelectElement} */ (element(id));

export class Grid {
  /** @type {Card[]} */ cards = [];
  /** @type {Card[]} */ shown = [];
  /** @type {Map<string | null, string>} */ severities = new Map();
  /** @type {Map<string, Tile>} */ tiles = new Map();
  /** @type {Map<string, {heading: HTMLElement, grid: HTMLElement}>} */ #sections = new Map();
  #limit = TILES_A_BATCH;
  #observer;

  /** @param {VisibleSides} visible */
  constructor(visible) {
    this.visible = visible;
    const onScreen = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      for (const { target, isIntersecting } of entries) {
        const side = this.tiles.get(target.getAttribute("data-card") ?? "")?.side;
        if (side && isIntersecting) visible.add(side);
        else if (side) visible.all.delete(side);
      }
      visible.refresh();
    };
    this.#observer = new IntersectionObserver(onScreen, { rootMargin: "300px" });
    const showMore = () => {
      this.#limit += TILES_A_BATCH;
      this.render();
    };
    element("more").addEventListener("click", showMore);
    new IntersectionObserver(([more]) => more.isIntersecting && showMore()).observe(
      element("more"),
    );
  }

  /** @param {Card[]} cards */
  setCards(cards) {
    this.cards = cards;
    const uids = new Set(cards.map(({ uid }) => uid));
    for (const [uid, { button, side }] of this.tiles) {
      if (uids.has(uid)) continue;
      this.#observer.unobserve(button);
      this.visible.all.delete(side);
      this.tiles.delete(uid);
    }
    fillMenu(control("deck"), new Map(cards.map(({ deck }) => [deck.id, deck.name])));
    fillMenu(
      control("type"),
      new Map(cards.filter(({ type }) => type).map(({ type }) => [type, type])),
    );
  }

  render() {
    const [query, deck, type] = ["search", "deck", "type"].map((id) => control(id).value);
    const { tests, hint } = readSearch(query, this.cards);
    const matches = this.cards.filter(
      (card) =>
        (!deck || card.deck.id === deck) &&
        (!type || card.type === type) &&
        (!isOn("only-problems") || this.severities.has(card.uid)) &&
        tests.every((test) => test(card)),
    );
    this.shown = matches.slice(0, this.#limit);
    const decks = [...new Set(this.shown.map((card) => card.deck))];
    setChildren(
      element("results"),
      decks.flatMap((one) => this.#section(one, matches)),
    );
    element("more").hidden = matches.length <= this.#limit;
    const designs = matches.filter(({ isPage }) => !isPage);
    element("found").textContent = matches.length
      ? totals(designs)
      : `No card matches. ${hint}`.trim();
  }

  /** @param {Card["deck"]} deck @param {Card[]} matches */
  #section(deck, matches) {
    const section = this.#sections.get(deck.id) ?? {
      heading: html("h2"),
      grid: html("div", { class: "grid" }),
    };
    this.#sections.set(deck.id, section);
    const some = matches.filter((card) => card.deck === deck);
    const amount = some[0].isPage ? counted(some.length, "page") : countedCopies(some);
    section.heading.replaceChildren(html("bdi", {}, deck.name), " ", html("small", {}, amount));
    setChildren(
      section.grid,
      this.shown.filter((card) => card.deck === deck).map((card) => this.#tile(card)),
    );
    return [section.heading, section.grid];
  }

  /** @param {Card} card */
  #tile(card) {
    const { uid, name, count, size, isPage } = card;
    const { button, caption, side } = this.tiles.get(uid) ?? this.#newTile(uid);
    const isWide = size[0] > 80 && (size[0] > size[1] || size[0] > 130);
    side.setCard(card);
    button.className = `card ${isWide ? "wide" : ""} ${this.severities.get(uid) ?? ""}`;
    patch(caption, [
      [name, () => html("span", { dir: "auto" }, name)],
      [count, () => html("small", {}, count === 1 || isPage ? "" : `×${count}`)],
    ]);
    return button;
  }

  /** @param {string} uid */
  #newTile(uid) {
    const [side, caption] = [new Side(), html("span", { class: "caption" })];
    const button = html("button", { type: "button", "data-card": uid }, side.box, caption);
    this.tiles.set(uid, { button, caption, side });
    this.#observer.observe(button);
    return { button, caption, side };
  }
}

/** @param {HTMLSelectElement} select @param {Map<string, string>} choices */
function fillMenu(select, choices) {
  const chosen = select.value;
  const entries = [["", select.options[0].text], ...choices];
  patch(
    select,
    entries.map(([value, name]) => [[value, name], () => html("option", { value }, name)]),
  );
  select.value = choices.has(chosen) ? chosen : "";
  select.hidden = choices.size < 2;
}
