// The keyboard. A field, a menu or a dialog keeps the keys that it needs.

import { html } from "../../preview/shared/dom.js";
import { nudgeArt } from "./card/art-framing.js";
import { duplicate, grow, nudge, remove, restack, rotate, toggleHidden, wrap } from "./commands.js";
import { openDialog } from "./dialogs.js";
import { parentOf } from "./session.js";

/** @import {Stage} from "./card/stage.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const HELP = {
  "Arrow keys": "Nudge by 0.1 mm, or with Shift by 1 mm. In a row or column, reorder",
  "Alt + arrow keys": "Resize",
  "R, Shift + R": "Rotate by 15°",
  "N, Shift + N": "Select the next or the previous element",
  Escape: "Select the container, or cancel a drag",
  "In the layers": "Enter renames. Alt + arrow keys move a layer, also into or out of a container",
  "[ and ]": "Draw it earlier or later",
  "Ctrl + D, Delete, H": "Duplicate, delete, hide",
  "Ctrl + A, Ctrl + G": "Select all, make a group",
  "Ctrl + Z, Ctrl + Y": "Undo, redo",
  "Page Up, Page Down": "Show another card",
  F: "Flip the card",
  "+, −, 0": "Zoom in, zoom out, fit",
  "Shift + drag": "Keep the direction, or the shape",
  "Alt + drag": "Do not snap",
  "Alt + click": "Select what lies underneath",
};

export function showKeys() {
  const rows = Object.entries(HELP).flatMap(([keys, text]) => [
    html("dt", {}, keys),
    html("dd", {}, text),
  ]);
  openDialog(
    "Keys",
    html("dl", {}, ...rows),
    html("p", { class: "quiet" }, "On a Mac, ⌘ stands for Ctrl."),
  );
}

/** @param {Stage} stage */
export function listenToKeys(stage) {
  let turn = Promise.resolve();
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.defaultPrevented || document.querySelector("dialog, :popover-open")) return;
    const isUndo = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    if (
      target.matches("input, textarea, select") &&
      (!isUndo || target.dataset.unsent || target.matches("[type=search]"))
    ) {
      if (event.key === "Escape") stage.viewport.focus();
      return;
    }
    const action = actionFor(stage, event);
    if (!action) return;
    event.preventDefault();
    // A key acts on what the one before has made. One that is held down does not run ahead.
    if (event.repeat && stage.session.isBusy) return;
    turn = turn
      .then(() => stage.session.settled)
      .then(() => void action())
      .catch(reportError);
  });
}

/** @param {Stage} stage @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor(stage, event) {
  const { session } = stage;
  const [key, sign] = [event.key.toLowerCase(), event.shiftKey ? -1 : 1];
  const showCard = (/** @type {number} */ step) => {
    const card =
      session.cards[session.cards.findIndex(({ uid }) => uid === session.view.card) + step];
    return card && session.show({ card: card.uid });
  };
  if (key in ARROWS && (session.selection.length || session.isBusy)) {
    const [x, y] = ARROWS[key].map((part) => part * (event.shiftKey ? 1 : 0.1));
    return () =>
      stage.framing
        ? nudgeArt(stage, { x: 5 * x, y: 5 * y })
        : (event.altKey ? grow : nudge)(session, { x, y });
  }
  /** @type {Record<string, () => unknown>} */
  const withControl = {
    z: () => session.undo(event.shiftKey),
    y: () => session.undo(true),
    d: () => duplicate(session),
    g: () => stage.selected.length && wrap(session, "group"),
    a: () => session.select(session.view.layers.map(({ id }) => id)),
  };
  if (event.ctrlKey || event.metaKey) return withControl[key];
  /** @type {Record<string, () => unknown>} */
  const alone = {
    delete: () => remove(session),
    backspace: () => remove(session),
    h: () => toggleHidden(session),
    r: () => rotate(session, 15 * sign),
    "[": () => restack(session, -1),
    "]": () => restack(session, 1),
    f: () => session.show({ side: session.view.side === "face" ? "back" : "face" }),
    pageup: () => showCard(-1),
    pagedown: () => showCard(1),
    "+": () => stage.zoomBy(1.25),
    "=": () => stage.zoomBy(1.25),
    "-": () => stage.zoomBy(0.8),
    0: () => stage.zoomBy(),
    "?": showKeys,
    n() {
      const ids = [...session.layers.keys()].filter((id) => session.placed(id));
      session.select([ids.at((ids.indexOf(session.selection[0]) + sign) % ids.length) ?? ""]);
    },
    escape() {
      const wasFraming = stage.framing;
      stage.framing = null;
      session.select(wasFraming ? session.selection : session.selection.slice(0, 1).map(parentOf));
    },
  };
  return alone[key];
}
