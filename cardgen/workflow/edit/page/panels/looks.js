// Shows the user's own cards in each look, to choose from.

import { pictureAddress } from "../../../preview/shared/cards.js";
import { html } from "../../../preview/shared/dom.js";
import { openDialog } from "../dialogs.js";
import { ask } from "../server.js";

/** @import {Session} from "../session.js" */

export const EMPTY = "empty";

/**
 * Each look's pictures are asked for in turn, so that the first show at once.
 * @param {string[]} names @param {(name: string) => Promise<string[]>} pictures @param {(name: string) => void} choose
 */
export function lookButtons(names, pictures, choose) {
  const fans = names.map((name) =>
    html("span", { class: "fan" }, name === EMPTY && html("i", {}, "Start from nothing")),
  );
  const buttons = names.map((name, at) =>
    html(
      "button",
      { type: "button", value: name, "aria-label": name, onclick: () => choose(name) },
      fans[at],
      html("b", {}, name.replace(/-back$/, "").replace("-", " ")),
    ),
  );
  const grid = html("div", { class: "looks" }, ...buttons);
  setTimeout(async () => {
    for (const [at, name] of names.entries()) {
      const keys = name === EMPTY || !grid.isConnected ? [] : await pictures(name);
      if (!Array.isArray(keys)) return;
      fans[at].append(
        ...keys.map((key) => html("img", { alt: "", src: pictureAddress(key, 140) })),
      );
    }
  });
  return grid;
}

/** @param {Session} session */
export async function chooseLook(session) {
  const { card, side } = session.view;
  /** @type {string[]} */
  const names = await ask("/looks", { card, side });
  const choose = (/** @type {string} */ name) => {
    dialog.close();
    session.change("Choose a look", [{ do: "look", name }]);
  };
  const about = html(
    "p",
    { class: "quiet" },
    "Every card that shares this layout takes the look. Your own layout file stays where it is.",
  );
  const dialog = openDialog(
    "Choose a look",
    about,
    lookButtons([...names, EMPTY], (name) => ask("/look", { name, card, side }), choose),
  );
  dialog.classList.add("wide");
}
