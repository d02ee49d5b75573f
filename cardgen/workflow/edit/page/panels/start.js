// The first screen for a bare data file: how its columns were read, a look, and then a project.

import { counted } from "../../../preview/shared/cards.js";
import { element, html, patch } from "../../../preview/shared/dom.js";
import { faultRow } from "../../../preview/shared/faults.js";
import { notify } from "../dialogs.js";
import { ask, latestOnly, send } from "../server.js";
import { EMPTY, lookButtons } from "./looks.js";

/**
 * @typedef {{heading: string, role: string, why: string, example: string}} ReadColumn
 * @typedef {object} Reading
 * @property {string} file
 * @property {string[]} folders The last is a new one. One before it is the file's own.
 * @property {number} designs
 * @property {number} copies
 * @property {{name: string, isUsed: boolean}[]} sheets
 * @property {ReadColumn[]} columns
 * @property {string[]} roles
 * @property {string[]} sharedRoles
 * @property {string} look
 * @property {string[]} looks
 * @property {import("../../../preview/shared/following.js").Fault[]} faults
 */

/** @type {Record<string, string>} */
const ROLE_NAMES = {
  count: "Number of copies",
  text: "Rules text",
  art: "Picture",
  flavor: "Flavour text",
  color: "Colour",
  back_text: "Text on the back",
  field: "A value, with its heading",
  bookkeeping: "Not printed",
};

/** This ends once there is a project, and tells whether the user wants an empty layout. */
export async function showStart() {
  const reading = await ask("/start");
  if (!reading.file) return false;
  const page = new StartPage(reading);
  element("start").hidden = false;
  await new Promise((resolve) =>
    element("make-project").addEventListener(
      "click",
      async () => (await page.makeProject()) && resolve(null),
    ),
  );
  element("start").remove();
  return page.look === EMPTY;
}

class StartPage {
  /** @type {{columns: Record<string, string>, sheets?: string[]}} */ #choices = { columns: {} };
  #folder = /** @type {HTMLSelectElement} */ (element("start-folder"));
  #readLatest = latestOnly();

  /** @param {Reading} reading */
  constructor(reading) {
    const { file, folders, look } = reading;
    this.look = look;
    const where = (/** @type {string} */ folder) =>
      folder === folders.at(-1)
        ? `in the new folder ${folder}, with a copy of ${file}`
        : `beside ${file}, in ${folder}`;
    this.#folder.append(...folders.map((value) => html("option", { value }, where(value))));
    this.#show(reading);
  }

  get #query() {
    return { choices: JSON.stringify(this.#choices) };
  }

  async makeProject() {
    element("make-project").toggleAttribute("disabled", true);
    const { refusal } = await send("/start", {
      look: this.look,
      folder: this.#folder.value,
      ...this.#query,
    });
    element("make-project").toggleAttribute("disabled", false);
    if (refusal) notify(refusal, "error");
    return !refusal;
  }

  #readAgain() {
    this.#readLatest(async () => {
      const reading = await ask("/start", this.#query);
      if (reading.file) this.#show(reading);
      else notify(reading.refusal ?? "The project exists now. Reload the page.", "error");
    });
  }

  /** @param {Reading} reading */
  #show(reading) {
    const { file, designs, copies, sheets, columns, faults, looks } = reading;
    element("start-title").textContent =
      `${file}: ${counted(designs, "design")}, ${counted(copies, "copy", "copies")}`;
    // Their hints name flags, for which this page has menus.
    const listed = faults.map((fault) =>
      /--(column|sheet)/.test(fault.hint ?? "")
        ? { ...fault, hint: "You can change that below." }
        : fault,
    );
    element("start-faults").replaceChildren(
      ...listed.map((fault) => faultRow({ ...fault, source: "" })),
    );
    element("start-reading").hidden = !columns.length && !sheets.length;
    patch(
      element("start-sheets"),
      sheets.map((sheet) => [sheet.name, () => this.#sheetBox(sheet)]),
    );
    patch(
      element("start-columns"),
      columns.map((column) => [column, () => this.#row(column, reading)]),
    );
    const grid = lookButtons(
      [...looks, EMPTY],
      (name) => ask("/start-look", { name, ...this.#query }),
      (name) => this.#chooseLook(name),
    );
    element("start-looks").replaceChildren(
      ...(looks.length ? [html("h2", {}, "Choose a look to start from"), grid] : []),
    );
    this.#chooseLook(this.look);
  }

  /** @param {string} look */
  #chooseLook(look) {
    this.look = look;
    for (const button of element("start-looks").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === look));
  }

  /** @param {Reading["sheets"][number]} sheet */
  #sheetBox({ name, isUsed }) {
    const box = html("input", { type: "checkbox", value: name, checked: isUsed });
    box.addEventListener("change", () => {
      const boxes = [...element("start-sheets").querySelectorAll("input")];
      if (!boxes.some(({ checked }) => checked)) box.checked = true;
      this.#choices = {
        columns: {},
        sheets: boxes.filter(({ checked }) => checked).map(({ value }) => value),
      };
      this.#readAgain();
    });
    return html("label", { dir: "auto" }, box, `Sheet ${name}`);
  }

  /** @param {ReadColumn} column @param {Reading} reading */
  #row({ heading, role, why, example }, { roles, sharedRoles }) {
    const nameOf = (/** @type {string} */ one) =>
      ROLE_NAMES[one] ?? one[0].toUpperCase() + one.slice(1).replace("_", " ");
    const options = [...new Set([...roles, role])].map((value) =>
      html("option", { value, selected: value === role }, nameOf(value)),
    );
    const select = html(
      "select",
      { "aria-label": `${heading} is`, "data-focus": heading, disabled: !roles.includes(role) },
      ...options,
    );
    select.addEventListener("change", () => {
      // Most roles belong to one column, so the last choice takes it from an earlier one.
      const kept = Object.entries(this.#choices.columns).filter(
        ([, other]) => other !== select.value || sharedRoles.includes(other),
      );
      this.#choices.columns = Object.fromEntries([...kept, [heading, select.value]]);
      this.#readAgain();
    });
    return html(
      "tr",
      {},
      html("th", { scope: "row", dir: "auto" }, heading),
      html("td", { dir: "auto" }, example),
      html("td", {}, select),
      html("td", {}, why),
    );
  }
}
