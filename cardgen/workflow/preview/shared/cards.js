// The list of all cards, and their pictures. The preview and the editor share it.

import { getJson } from "./following.js";

/** @import {SearchedCard} from "../../../export/web/search.js" */
/**
 * @typedef {object} Listed
 * @property {string} uid
 * @property {[width: number, height: number, shape: string]} size
 * @property {string} place
 * @property {boolean} [isPage] It is a page of the booklet.
 * @typedef {SearchedCard & Listed} Card
 */

const WIDTHS = [120, 240, 480, 720, 1200, 2400]; // The server draws only these.

/** @returns {Promise<{title: string, cards: Card[]}>} */
export async function loadCards() {
  /** @type {{title: string, decks: Card["deck"][], cards: any[]}} */
  const { title, decks, cards } = await getJson("/cards");
  const byId = new Map(decks.map((deck) => [deck.id, deck]));
  return { title, cards: cards.map((card) => ({ ...card, deck: byId.get(card.deck) })) };
}

/** @param {string} key @param {number} pixels The card's width on the screen. */
export function pictureAddress(key, pixels, showsBleed = false) {
  const width = WIDTHS.find((one) => one >= pixels * devicePixelRatio) ?? WIDTHS.at(-1);
  return `/pictures/${key}-${width}${showsBleed ? "-bleed" : ""}.png`;
}

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {Card[]} cards */
export const countedCopies = (cards) =>
  counted(
    cards.reduce((sum, { count }) => sum + count, 0),
    "copy",
    "copies",
  );

/** @param {Card[]} cards */
export const totals = (cards) => `${counted(cards.length, "design")}, ${countedCopies(cards)}`;
