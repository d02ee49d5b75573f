// The deck as a table. A cell is saved when the focus leaves it.

import { element, html, patch } from "../../../preview/shared/dom.js";
import { openPopover } from "../dialogs.js";
import { ask, latestOnly } from "../server.js";

/** @import {Session} from "../session.js" */
/**
 * @typedef {{text: string, inherited: boolean}} Cell
 * @typedef {{uid: string, readOnly: string | null, cells: Cell[]}} Row
 * @typedef {{field: string, label: string, isNew?: boolean}} Heading
 * @typedef {{file: string, columns: Heading[], rows: Row[], start: number, designs: number,
 *   copies: number, previous: string | null, next: string | null}} Page
 */

export class CardTable {
  #panel = element("table");
  #loadLatest = latestOnly();
  /** @type {Page | null} */ #page = null;
  #newHeading = ""; // A new column reaches the file with its first cell.

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const toggle = element("show-table");
    toggle.addEventListener("click", () => {
      this.#panel.hidden = !this.#panel.hidden;
      toggle.setAttribute("aria-pressed", String(!this.#panel.hidden));
      this.#load();
    });
    element("add-column").addEventListener("click", (event) => this.#askForHeading(event));
    element("add-card").addEventListener("click", () =>
      session.change("Add a card", [{ do: "add-card" }]),
    );
    element("remove-card").addEventListener("click", () =>
      session.change("Remove a card", [{ do: "remove-card" }]),
    );
    for (const name of /** @type {const} */ (["previous", "next"])) {
      element(`${name}-rows`).addEventListener("click", () =>
        session.show({ card: this.#page?.[name] ?? "" }),
      );
    }
    session.on(["view"], () => this.#load());
  }

  /** @param {Event} event */
  #askForHeading(event) {
    const input = html("input", {
      required: true,
      placeholder: "Heading",
      "aria-label": "Heading",
    });
    const onsubmit = (/** @type {Event} */ submit) => {
      submit.preventDefault();
      panel.hidePopover();
      this.#newHeading = input.value.trim();
      if (this.#page) this.#render(this.#page);
      /** @type {HTMLElement | null} */ (
        element("rows").querySelector("[aria-current=true] td:last-child textarea")
      )?.focus();
    };
    const form = html(
      "form",
      { class: "buttons", onsubmit },
      input,
      html("button", { class: "primary" }, "Add"),
    );
    const panel = openPopover(event, "New column", form);
    input.focus();
  }

  /** @param {Page} page @returns {Page} */
  #withNewColumn(page) {
    const label = this.#newHeading;
    if (!label) return page;
    const columns = [...page.columns, { field: label, label, isNew: true }];
    const rows = page.rows.map((row) => ({
      ...row,
      cells: [...row.cells, { text: "", inherited: false }],
    }));
    return { ...page, columns, rows };
  }

  #load() {
    if (this.#panel.hidden) return;
    this.#loadLatest(async () => {
      const { card, index } = this.session.view;
      const page = await ask("/table", { card, index });
      if (!page.refusal) this.#render(page);
    });
  }

  /** @param {Page} page */
  #render(page) {
    const { columns, rows, start } = this.#withNewColumn(page);
    const current = rows.find(({ uid }) => uid === this.session.view.card);
    const hasMoved =
      element("rows").querySelector("[aria-current=true]")?.getAttribute("data-card") !==
      current?.uid;
    this.#page = page;
    element("table-about").textContent =
      current?.readOnly ?? `${page.file} · ${page.designs} designs, ${page.copies} copies`;
    element("table-about").classList.toggle("read-only", Boolean(current?.readOnly));
    for (const id of ["add-column", "add-card", "remove-card"])
      element(id).toggleAttribute("disabled", Boolean(current?.readOnly));
    element("previous-rows").hidden = !page.previous;
    element("next-rows").hidden = !page.next;
    const widthOf = (/** @type {number} */ at) =>
      Math.min(
        Math.max(columns[at].label.length, ...rows.map(({ cells }) => cells[at].text.length)) + 4,
        60,
      );
    const headings = columns.map(({ label }, at) =>
      html("th", { scope: "col", dir: "auto", style: `min-width:${widthOf(at) * 6.6}px` }, label),
    );
    element("headings").replaceChildren(html("th", {}), ...headings);
    patch(
      element("rows"),
      rows.map((row, at) => [
        [row, columns, start + at],
        () => this.#row(row, columns, start + at + 1),
      ]),
    );
    rows.forEach((row, at) => {
      const shown = element("rows").children[at];
      shown.setAttribute("aria-current", String(row === current));
      if (row === current && hasMoved) shown.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Row} row @param {Heading[]} columns @param {number} number */
  #row({ uid, readOnly, cells }, columns, number) {
    const { session } = this;
    const fields = cells.map(({ text, inherited }, at) => {
      const { field, label, isNew } = columns[at];
      const title =
        readOnly ??
        (inherited && text ? "It is inherited. A value typed here is this card’s own." : text);
      const attributes = {
        rows: 1,
        dir: "auto",
        title,
        readonly: Boolean(readOnly),
        class: inherited && "inherited",
      };
      const input = html(
        "textarea",
        { ...attributes, "aria-label": `${label}, row ${number}`, "data-focus": `${number} ${at}` },
        text,
      );
      const save = async () => {
        if (!input.dataset.unsent || !input.isConnected) return;
        delete input.dataset.unsent;
        const isSaved = await session.change(`Change ${label}`, [
          { do: "cell", card: uid, row: number - 1, field, text: input.value, isNew },
        ]);
        if (isSaved && isNew) this.#newHeading = "";
        if (!isSaved) input.value = text;
      };
      input.addEventListener("input", () => input.setAttribute("data-unsent", "true"));
      // A row that is drawn anew loses the focus too, and hands what was typed to its successor.
      input.addEventListener("blur", () => queueMicrotask(save));
      input.addEventListener("keydown", (event) => {
        if (event.key === "Escape")
          Object.assign(input, { value: text }).removeAttribute("data-unsent");
        const step =
          input.value.includes("\n") && event.key !== "Enter"
            ? 0
            : { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (!step || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        save();
        /** @type {HTMLTextAreaElement | null} */ (
          element("rows").querySelector(`[data-focus="${number + step} ${at}"]`)
        )?.focus();
      });
      return html("td", {}, input);
    });
    const show = () => uid !== session.view.card && session.show({ card: uid });
    return html(
      "tr",
      { "data-card": uid, onfocusin: show },
      html("th", { scope: "row", onclick: show }, String(number)),
      ...fields,
    );
  }
}
