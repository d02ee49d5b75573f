// Panels that choose a font, an icon, a column or a condition.

import { pictureAddress } from "../../../preview/shared/cards.js";
import { html } from "../../../preview/shared/dom.js";
import { openPopover } from "../dialogs.js";
import { chooseFile, FONT_FILES, upload } from "../panels/pictures.js";
import { ask, latestOnly } from "../server.js";
import { cardPath, literal } from "./expressions.js";

/** @import {Session} from "../session.js" */
/** @import {Field} from "./controls.js" */

/** @type {Record<string, string>} */
const TESTS = {
  "is filled in": "",
  "is empty": "not",
  is: "==",
  "is not": "!=",
  "is more than": ">",
  "is less than": "<",
};

/** Return a style that shows text in a font of the project. The browser fetches it when used. @param {string} name */
export function fontStyle(name) {
  const family = `card-${[...name].map((letter) => letter.codePointAt(0)).join("-")}`;
  if (![...document.fonts].some((face) => face.family === family)) {
    document.fonts.add(new FontFace(family, `url("/font?${new URLSearchParams({ name })}")`));
  }
  return `font-family:${family},sans-serif`;
}

/** @param {Event} event @param {Field} field */
export async function chooseFont(event, { session, changes }) {
  const list = html("div", { class: "menu fonts" });
  const take = async (/** @type {File} */ file) => {
    panel.hidePopover();
    session.change("Add a font", [await upload(file, "font"), ...changes({ usesFont: true })]);
  };
  const onclick = () => chooseFile(take, FONT_FILES);
  const panel = openPopover(
    event,
    "Fonts",
    list,
    html("button", { type: "button", class: "plain", onclick }, "Add a font file…"),
  );
  /** @type {string[]} */
  const names = await ask("/fonts");
  const choose = (/** @type {string} */ value) => () => {
    panel.hidePopover();
    session.change("Change the font", changes({ value }));
  };
  if (Array.isArray(names))
    list.append(
      ...names.map((name) =>
        html("button", { type: "button", style: fontStyle(name), onclick: choose(name) }, name),
      ),
    );
  list.querySelector("button")?.focus();
}

/** @param {Event} event @param {(name: string) => void} take */
export function chooseIcon(event, take) {
  const search = html("input", {
    type: "search",
    placeholder: "Search: wood, dragon, heart…",
    "aria-label": "Search the icons",
  });
  const grid = html("div", { class: "icons" });
  const panel = openPopover(event, "Icons", search, grid);
  const searchLatest = latestOnly();
  const button = (/** @type {{name: string, key: string}} */ { name, key }) => {
    const onclick = () => {
      panel.hidePopover();
      take(name);
    };
    return html(
      "button",
      { type: "button", title: name, "aria-label": name, onclick },
      html("img", { alt: "", src: pictureAddress(key, 40) }),
    );
  };
  const find = () =>
    searchLatest(async () => {
      const found = await ask("/icons", { words: search.value });
      grid.replaceChildren(
        ...(found.length
          ? found.map(button)
          : [html("p", { class: "quiet" }, "No icon has that name.")]),
      );
    });
  search.addEventListener("input", find);
  find();
}

/** @param {Event} event @param {Session} session @param {(expression: string) => void} take */
export function chooseColumn(event, session, take) {
  const paths = [
    ...session.view.columns.map(({ label, field }) => [label, cardPath(field)]),
    ["Game’s title", "game.title"],
    ["Deck’s name", "deck.name"],
    ["Number in the deck", "design.number"],
  ];
  chooseOne(event, "Columns", paths, (path) => take(`{{ ${path} }}`));
}

/** @param {Event} event @param {string} title @param {string[][]} entries Each is a label and a value. @param {(value: string) => void} take */
export function chooseOne(event, title, entries, take) {
  const buttons = entries.map(([label, value]) => {
    const onclick = () => {
      panel.hidePopover();
      take(value);
    };
    return html("button", { type: "button", onclick }, label);
  });
  const panel = openPopover(event, title, html("div", { class: "menu" }, ...buttons));
}

/** @param {Event} event @param {Field} field */
export function chooseCondition(event, { session, changes }) {
  const column = html(
    "select",
    { "aria-label": "Column" },
    ...session.view.columns.map(({ field, label }) => html("option", { value: field }, label)),
  );
  const test = html(
    "select",
    { "aria-label": "Test" },
    ...Object.keys(TESTS).map((name) => html("option", {}, name)),
  );
  const value = html("select", { "aria-label": "Value" });
  const listValues = () => {
    const { values = [] } = session.view.columns.find(({ field }) => field === column.value) ?? {};
    value.replaceChildren(
      ...values.map((one) => html("option", { value: literal(one) }, String(one))),
    );
    value.hidden = ["", "not"].includes(TESTS[test.value]);
  };
  for (const select of [column, test]) select.addEventListener("change", listValues);
  listValues();
  const onclick = () => {
    const [path, sign] = [cardPath(column.value), TESTS[test.value]];
    // A card with an empty cell cannot be compared with a number, so it counts as 0.
    const compared = `${"<>".includes(sign) ? `(${path} or 0)` : path} ${sign} ${value.value || "''"}`;
    panel.hidePopover();
    session.change(
      "Change the condition",
      changes({ value: value.hidden ? `${sign} ${path}`.trim() : compared }),
    );
  };
  const form = html(
    "div",
    { class: "menu" },
    column,
    test,
    value,
    html("button", { type: "button", class: "primary", onclick }, "Apply"),
  );
  const panel = openPopover(event, "Condition", html("h3", {}, "Show it only where"), form);
}
