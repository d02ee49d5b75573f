// The close-up, the look through a pile, and the question of how many cards to deal.

import { designOf, say } from "./model.js";
import { button, element, nameOf, part, pictureOf } from "./view.js";

/** @import { Piece } from "./model.js" */

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
part("close").addEventListener("click", () => dialog.close());

/** @param {string} title @param {string} kind @param {HTMLElement[]} content */
function openDialog(title, kind, content) {
  part("dialog-title").textContent = title;
  part("dialog-body").className = kind;
  part("dialog-body").replaceChildren(...content);
  if (!dialog.open) dialog.showModal();
}

export const closeDialog = () => dialog.close();
export const isDialogOpen = () => dialog.open;

/** @param {Piece} piece @param {boolean} up */
export function showCloseUp(piece, up) {
  const picture = Object.assign(pictureOf(piece, up), { alt: up ? designOf(piece).text : "" });
  openDialog(nameOf(piece, up), "close-up", [picture]);
}

/**
 * Show a pile's faces from the top down, each with the same choices.
 * @param {Piece[]} pieces
 * @param {Record<string, (index: number) => void>} choices
 */
export function showPile(pieces, choices) {
  const items = pieces.map((piece, index) => {
    const buttons = Object.entries(choices).map(([label, choose]) =>
      button(label, () => choose(index)),
    );
    const picture = Object.assign(pictureOf(piece, true), {
      loading: "lazy",
      alt: designOf(piece).text,
    });
    return element(
      "figure",
      "",
      picture,
      element("figcaption", "", nameOf(piece, true)),
      ...buttons,
    );
  });
  openDialog(say("pile_from_top", { count: pieces.length }), "look", items.reverse());
}

/** @param {(each: number) => void} choose */
export function askHowMany(choose) {
  const numbers = Array.from({ length: 13 }, (_, index) =>
    button(String(index + 1), () => {
      dialog.close();
      choose(index + 1);
    }),
  );
  openDialog(say("how_many"), "numbers", numbers);
}
