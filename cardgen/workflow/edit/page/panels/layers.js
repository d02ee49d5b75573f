// The tree of layers, in the order of the file: later ones lie on top, or further along a flow.

import { element, html, patch } from "../../../preview/shared/dom.js";
import { duplicate, moveInto, remove, restack, toggleHidden } from "../commands.js";
import { followDrag } from "../dragging.js";
import { glyph, glyphButton } from "../glyphs.js";
import { parentOf } from "../session.js";

/** @import {Session} from "../session.js" */
/** @import {Layer} from "../types.js" */

export class LayerTree {
  #list = element("layers");
  /** @type {Set<string>} */ #folded = new Set();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const buttons = [
      glyphButton("raise", "Draw it earlier", () => restack(session, -1)),
      glyphButton("lower", "Draw it later", () => restack(session, 1)),
      glyphButton("copy", "Duplicate", () => duplicate(session)),
      glyphButton("delete", "Delete", () => remove(session)),
    ];
    element("layer-tools").append(...buttons);
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
    session.on(["view", "selection"], () => {
      const [first] = session.selection;
      for (const id of this.#folded) if (first?.startsWith(`${id}/`)) this.#folded.delete(id);
      for (const button of buttons) button.disabled = !first;
      this.#render();
      const row = this.#row(first);
      row?.scrollIntoView({ block: "nearest" });
      if (
        this.#list.contains(document.activeElement) &&
        session.selection.length === 1 &&
        !this.#list.querySelector("input")
      )
        row?.focus();
    });
  }

  get #shown() {
    const isFolded = (/** @type {Layer} */ { id }) =>
      [...this.#folded].some((one) => id.startsWith(`${one}/`));
    return [...this.session.layers.values()].filter((layer) => !isFolded(layer));
  }

  /** @param {string | undefined} id */
  #row(id) {
    return /** @type {HTMLElement[]} */ ([...this.#list.children]).find(
      (row) => row.dataset.focus === id,
    );
  }

  #render() {
    const { session } = this;
    const shown = this.#shown;
    patch(
      this.#list,
      shown.map((layer) => {
        const { id, type, isHidden, children } = layer;
        return [
          [id, type, isHidden, children.length > 0, this.#folded.has(id)],
          () => this.#newRow(layer),
        ];
      }),
    );
    const drawn = new Set(session.view.boxes.filter(({ isEmpty }) => !isEmpty).map(({ id }) => id));
    shown.forEach(({ id }, at) => {
      const row = /** @type {HTMLElement} */ (this.#list.children[at]);
      row.setAttribute("aria-selected", String(session.selection.includes(id)));
      row.tabIndex = id === (session.selection[0] ?? shown[0].id) ? 0 : -1;
      row.classList.toggle("absent", !drawn.has(id));
      row.title = drawn.has(id) ? "Double-click to rename" : "This card does not show it";
    });
  }

  /** @param {Layer} layer */
  #newRow({ id, name, type, isHidden, isItem, children }) {
    const depth = id.split("/").length - 1;
    const isOpen = !this.#folded.has(id);
    const quiet = {
      tabindex: -1,
      onpointerdown: (/** @type {Event} */ event) => event.stopPropagation(),
    };
    const fold = glyphButton(
      "open",
      `${isOpen ? "Fold" : "Unfold"} ${name}`,
      () => this.#fold(id, isOpen),
      { ...quiet, class: "tool fold" },
    );
    const eye = glyphButton(
      isHidden ? "hidden" : "shown",
      `${isHidden ? "Show" : "Hide"} ${name}`,
      () => toggleHidden(this.session, [id]),
      { ...quiet, class: `tool eye${isHidden ? " closed" : ""}` },
    );
    return html(
      "li",
      {
        role: "treeitem",
        "aria-label": name,
        "aria-level": depth,
        "aria-expanded": children.length > 0 && String(isOpen),
        "data-focus": id,
        style: `--depth:${depth - 1}`,
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#onPress(event, id),
        ondblclick: (/** @type {Event} */ event) =>
          /** @type {Element} */ (event.target).closest("button, input") || this.#rename(id),
      },
      children.length ? fold : html("span", { class: "fold" }),
      glyph(type),
      html("span", { class: "name", dir: "auto" }, isItem ? "each item" : name),
      eye,
    );
  }

  /** @param {string} id @param {boolean} isFolded */
  #fold(id, isFolded) {
    if (isFolded) this.#folded.add(id);
    else this.#folded.delete(id);
    this.#render();
  }

  /** @param {string} id */
  #rename(id) {
    const [row, layer] = [this.#row(id), this.session.layers.get(id)];
    const label = row?.querySelector(".name");
    if (!row || !label || !layer || layer.isItem) return;
    const input = html("input", {
      value: layer.name,
      "aria-label": "Name",
      onpointerdown: (/** @type {Event} */ event) => event.stopPropagation(),
    });
    input.addEventListener("blur", () => {
      input.replaceWith(label);
      if (input.value !== layer.name)
        this.session.change("Rename", [{ do: "rename", id, name: input.value }]);
    });
    input.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape") input.value = layer.name;
      if (event.key === "Escape" || event.key === "Enter") row.focus();
    });
    label.replaceWith(input);
    input.select();
  }

  /** @param {PointerEvent} press @param {string} id */
  #onPress(press, id) {
    const { session } = this;
    const adds = press.shiftKey || press.ctrlKey || press.metaKey;
    const unmark = () => this.#list.querySelector("[data-drop]")?.removeAttribute("data-drop");
    followDrag(press, {
      click() {
        const others = session.selection.filter((one) => one !== id);
        session.select(
          !adds ? [id] : others.length < session.selection.length ? others : [...others, id],
        );
      },
      start: () => session.selection.includes(id) || session.select([id]),
      cancel: unmark,
      move: (event) => {
        unmark();
        const target = this.#dropAt(event);
        target?.row.setAttribute("data-drop", target.where);
        target?.row.scrollIntoView({ block: "nearest" });
      },
      drop: (event) => {
        unmark();
        const target = this.#dropAt(event);
        if (target) moveInto(session, session.outermost, target.parent, target.before);
      },
    });
  }

  /** @param {PointerEvent} event */
  #dropAt({ clientX, clientY }) {
    const { session } = this;
    const under = document.elementFromPoint(clientX, clientY);
    const last = this.#list.lastElementChild;
    if (under === this.#list && last)
      return { row: last, where: "after", parent: "", before: null };
    const row = under?.closest("[role=treeitem]");
    const layer = session.layers.get(row?.getAttribute("data-focus") ?? "");
    if (!row || !layer || session.selection.some((id) => `${layer.id}/`.startsWith(`${id}/`)))
      return null;
    const { top, height } = row.getBoundingClientRect();
    const share = (clientY - top) / height;
    if (
      session.types[layer.type]?.holdsElements &&
      share > 0.25 &&
      (share < 0.75 || row.getAttribute("aria-expanded") === "true")
    ) {
      return { row, where: "inside", parent: layer.id, before: null };
    }
    const siblings = session.siblings(layer.id);
    const next = siblings
      .slice(siblings.indexOf(layer) + Math.round(share))
      .find(({ id }) => !session.selection.includes(id));
    return {
      row,
      where: share < 0.5 ? "before" : "after",
      parent: parentOf(layer.id),
      before: next?.name ?? null,
    };
  }

  /** With Alt, the arrows move the layer: up and down, into the container above, and out again. @param {KeyboardEvent} event */
  #onKey(event) {
    const { session } = this;
    const id = /** @type {HTMLElement} */ (event.target).dataset.focus ?? "";
    const ids = this.#shown.map((layer) => layer.id);
    const go = (/** @type {number} */ step) => {
      const next = ids[ids.indexOf(id) + step] ?? id;
      session.select(event.shiftKey ? [...session.selection, next] : [next]);
      this.#row(next)?.focus();
    };
    const siblings = session.siblings(id);
    const above = siblings[siblings.findIndex((one) => one.id === id) - 1];
    /** @type {Record<string, () => unknown>} */
    const actions = event.altKey
      ? {
          ArrowUp: () => restack(session, -1),
          ArrowDown: () => restack(session, 1),
          ArrowRight: () => above && moveInto(session, [id], above.id, null),
          ArrowLeft: () => parentOf(id) && moveInto(session, [id], parentOf(parentOf(id)), null),
        }
      : {
          ArrowUp: () => go(-1),
          ArrowDown: () => go(1),
          ArrowLeft: () => this.#fold(id, true),
          ArrowRight: () => this.#fold(id, false),
          " ": () => go(0),
          Enter: () => this.#rename(id),
          F2: () => this.#rename(id),
        };
    if (!id || !(event.key in actions)) return;
    event.preventDefault();
    actions[event.key]();
  }
}
