// What is open and selected. Every change goes through here, one at a time, and in order.

import { element } from "../../preview/shared/dom.js";
import { confirmed, notify } from "./dialogs.js";
import { ask, latestOnly, send } from "./server.js";

/** @import {Card, Change, Drawn, Layer, Option, View} from "./types.js" */
/** @typedef {"view" | "selection" | "drawn" | "cards" | "saved"} Topic */

export class Session {
  /** @type {string[]} */ selection = [];
  /** @type {Card[]} */ cards = [];
  /** @type {Map<string, Layer>} */ layers = new Map();
  atSource = false;
  #topics = new EventTarget();
  #queue = Promise.resolve(true);
  #tryLatest = latestOnly();
  #trials = 0;
  #isHeld = false;
  #missedRefresh = false;

  /**
   * @param {View} view
   * @param {Record<string, {holdsElements: boolean, required: string | null, options: Option[]}>} types
   */
  constructor(view, types) {
    this.view = view;
    this.types = types;
    /** @type {Drawn} The picture on the stage, which may be of a change that is only tried. */
    this.drawn = view;
    this.#take(view);
  }

  /** @param {Topic[]} topics @param {() => void} listener It runs now too. */
  on(topics, listener) {
    for (const topic of topics) this.#topics.addEventListener(topic, listener);
    listener();
  }

  /** @param {Topic} topic */
  tell(topic) {
    this.#topics.dispatchEvent(new Event(topic));
  }

  /** @param {string[]} ids */
  select(ids) {
    this.selection = [...new Set(ids)].filter((id) => this.layers.has(id));
    this.tell("selection");
  }

  /** The selected elements that lie in no other selected one, from the bottom up. */
  get outermost() {
    const isInside = (/** @type {string} */ id) =>
      this.selection.some((other) => id.startsWith(`${other}/`));
    return [...this.layers.keys()].filter((id) => this.selection.includes(id) && !isInside(id));
  }

  get isBusy() {
    return element("editor").ariaBusy === "true";
  }

  /** This is kept once every change so far has been answered. */
  get settled() {
    return this.#queue;
  }

  /** @param {string} id */
  placed(id) {
    return this.view.boxes.find((one) => one.id === id);
  }

  /** Return the layers that share a parent with this one. @param {string} id */
  siblings(id) {
    return this.layers.get(parentOf(id))?.children ?? this.view.layers;
  }

  /** Show another card or side, or the same one as the files now have it. @param {{card?: string, side?: string}} [wanted] */
  show(wanted = {}) {
    if (this.#isHeld) this.#missedRefresh = true;
    if (this.#isHeld) return this.#queue;
    return this.#enqueue(async () => {
      const { card, index, side } = this.view;
      const view = await ask("/view", { card, index, side, ...wanted });
      if (this.#isHeld) this.#missedRefresh = true;
      else if (!view.refusal && JSON.stringify(view) !== JSON.stringify(this.view))
        this.#take(view);
      return !view.refusal;
    });
  }

  /** While a drag lasts, the view stays as it was when the drag began. */
  hold() {
    this.#isHeld = true;
  }

  /** End a drag. Without *keepsPicture*, the card returns to what the files say. */
  release(keepsPicture = false) {
    this.#isHeld = false;
    this.#trials += 1;
    if (!keepsPicture) this.#draw(this.view);
    if (this.#missedRefresh) setTimeout(() => this.show());
    this.#missedRefresh = false;
  }

  /** Draw the card as these changes would make it. @param {Change[]} changes */
  tryOut(changes, card = this.view.card) {
    const trial = this.#trials;
    this.#tryLatest(async () => {
      if (trial !== this.#trials) return;
      const drawn = await send("/try", { ...this.request(changes), card, mayReplace: true });
      if (trial === this.#trials && !drawn.refusal) this.#draw(drawn);
    });
  }

  /** Write these changes as one step of undo. @param {string} label @param {Change[]} changes */
  change(label, changes) {
    this.#trials += 1;
    return this.#enqueue(async () => {
      const request = { ...this.request(changes), label };
      let reply = await send("/change", request);
      if (reply.needsConsent) {
        const agrees = await confirmed("Replace the expression?", reply.refusal, "Replace it");
        reply = agrees ? await send("/change", { ...request, mayReplace: true }) : { refusal: "" };
      }
      return this.#finish(reply);
    });
  }

  undo(redo = false) {
    return this.#enqueue(async () =>
      this.#finish(await send("/undo", { ...this.request([]), redo })),
    );
  }

  /** @param {Change[]} changes */
  request(changes) {
    const { card, index, side, files } = this.view;
    return { card, index, side, files, changes, atSource: this.atSource };
  }

  /** @param {View & {refusal?: string, selected?: string[], notices?: string[]}} reply */
  #finish({ refusal, selected, notices, ...view }) {
    if (refusal !== undefined) {
      if (refusal) notify(refusal, "error");
      this.#draw(this.view);
      return false;
    }
    if (selected?.length) this.selection = selected;
    this.#take(view);
    this.tell("saved");
    if (notices?.length) notify(notices.join(" "));
    return true;
  }

  /** @param {() => Promise<boolean>} job */
  #enqueue(job) {
    const queue = this.#queue.then(job, job);
    this.#queue = queue;
    element("editor").ariaBusy = "true";
    queue.finally(() => {
      if (this.#queue === queue) element("editor").ariaBusy = "false";
    });
    return queue;
  }

  /** @param {View} view */
  #take(view) {
    /** @type {(layer: Layer) => Layer[]} */
    const flat = (layer) => [layer, ...layer.children.flatMap(flat)];
    this.view = view;
    this.layers = new Map(view.layers.flatMap(flat).map((layer) => [layer.id, layer]));
    this.selection = this.selection.filter((id) => this.layers.has(id));
    this.#draw(view);
    this.tell("view");
  }

  /** @param {Drawn} drawn */
  #draw(drawn) {
    this.drawn = drawn;
    this.tell("drawn");
  }
}

/** An id is the names from the top down, joined by slashes. @param {string} id */
export const parentOf = (id) => id.slice(0, id.lastIndexOf("/"));
