// The settings of cards.yaml that a design needs: the game's title, and the cards' size.

import { html } from "../../../preview/shared/dom.js";
import { ask } from "../server.js";
import { commits } from "./controls.js";

/** @import {Session} from "../session.js" */

/** @param {Session} session @returns {[data: unknown, make: () => Element][]} */
export function projectRows(session) {
  const { title, size } = session.view;
  const save = (/** @type {string} */ key, /** @type {string} */ text) =>
    session.change(`Change the ${key}`, [{ do: "project", key, text }]);
  const titleRow = () => {
    const input = html("input", {
      value: title,
      dir: "auto",
      "aria-label": "Title",
      "data-focus": "game title",
    });
    commits(input, (text) => save("title", text));
    return row("Title", input);
  };
  const sizeRow = () => {
    const select = html("select", { "aria-label": "Card size", "data-focus": "card size" });
    select.addEventListener("change", () => save("size", select.value));
    listSizes(select, size);
    return row("Card size", select);
  };
  const exactRow = () => {
    const value = size.map((side) => +side.toFixed(2)).join("x");
    const input = html("input", {
      value,
      title: "Millimetres, or as 2.5x3.5in",
      "aria-label": "Exact size",
      "data-focus": "exact size",
    });
    commits(input, (text) => save("size", text));
    return row("Exact size", input);
  };
  return [
    [["title", title], titleRow],
    [["size", size], sizeRow],
    [["exact size", size], exactRow],
  ];
}

/** @param {string} label @param {Element} control */
const row = (label, control) =>
  html(
    "div",
    { class: "option given" },
    html("span", { class: "label" }, label),
    html("div", { class: "control" }, control),
  );

/** @param {number[]} size */
const measured = (size) => `${size.map((side) => +side.toFixed(1)).join(" × ")} mm`;

/** @param {HTMLSelectElement} select @param {number[]} size */
async function listSizes(select, size) {
  select.append(html("option", { disabled: true, selected: true }, measured(size)));
  /** @type {Record<string, number[]>} */
  const sizes = await ask("/sizes");
  if (sizes.refusal) return;
  for (const [value, one] of Object.entries(sizes)) {
    const selected = measured(one) === measured(size);
    if (selected) select.querySelector(":disabled")?.remove();
    select.append(html("option", { value, selected }, `${value}, ${measured(one)}`));
  }
}
