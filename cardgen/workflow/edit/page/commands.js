// What the buttons and the keys do to the selection.

import { boundsOf, pointOf, resized, rounded, shifted, turned } from "./card/geometry.js";
import { linesOf } from "./card/snapping.js";
import { notify } from "./dialogs.js";
import { parentOf } from "./session.js";

/** @import {Point} from "./card/geometry.js" */
/** @import {Session} from "./session.js" */
/** @import {Box, Change, Placed} from "./types.js" */

export const FLOWS = ["row", "column", "grid"];

/** @param {Session} session */
const placedOf = (session) => session.outermost.flatMap((id) => session.placed(id) ?? []);

/** @param {Session} session */
function freeOf(session) {
  const free = placedOf(session).filter(({ flows }) => !flows);
  if (!free.length && session.selection.length)
    notify("Its row or column places it. Select that, or drag it out in the layers.");
  return free;
}

/** @param {Session} session @param {string} label @param {Change[]} changes */
function apply(session, label, changes) {
  if (changes.length) session.change(label, changes);
}

/** In a flow, an arrow key reorders. @param {Session} session @param {Point} step */
export function nudge(session, step) {
  const some = placedOf(session);
  if (some.length === 1 && some[0].flows) return restack(session, Math.sign(step.x + step.y));
  apply(
    session,
    "Nudge",
    freeOf(session).map((one) => shifted(one, step)),
  );
}

/** @param {Session} session @param {Point} step */
export function grow(session, step) {
  apply(
    session,
    "Resize",
    placedOf(session).map((one) => resized(one, [1, 1], step, false)),
  );
}

/** @param {Session} session @param {number} degrees */
export function rotate(session, degrees) {
  apply(
    session,
    "Rotate",
    placedOf(session).map((one) => turned(one, pointOf(one, 0, 0), degrees)),
  );
}

/** One element aligns to the safe zone or its container, and several to each other. @param {Session} session @param {"x" | "y"} axis @param {number} line */
export function align(session, axis, line) {
  const free = freeOf(session);
  const parent = session.placed(parentOf(free[0]?.id ?? ""));
  const whole =
    free.length > 1 ? boundsOf(free) : parent ? boundsOf([parent]) : session.view.safeBox;
  const stepOf = (/** @type {Placed} */ one) =>
    linesOf(whole, axis)[line] - linesOf(boundsOf([one]), axis)[line];
  apply(
    session,
    "Align",
    free.map((one) => shifted(one, { x: 0, y: 0, [axis]: stepOf(one) })),
  );
}

/** Make the gaps equal. @param {Session} session @param {"x" | "y"} axis */
export function distribute(session, axis) {
  const spans = freeOf(session).map((one) => ({ one, lines: linesOf(boundsOf([one]), axis) }));
  if (spans.length < 3) return;
  spans.sort((a, b) => a.lines[1] - b.lines[1]);
  const filled = spans.reduce((sum, { lines }) => sum + lines[2] - lines[0], 0);
  let at = spans[0].lines[0];
  const gap = (spans[spans.length - 1].lines[2] - at - filled) / (spans.length - 1);
  const moves = spans.map(({ one, lines }) => {
    const step = at - lines[0];
    at += lines[2] - lines[0] + gap;
    return shifted(one, { x: 0, y: 0, [axis]: step });
  });
  apply(session, "Distribute", moves);
}

/** Move the selected layer one place later (1) or earlier (-1). @param {Session} session @param {number} step */
export function restack(session, step) {
  const [id] = session.outermost;
  const siblings = id ? session.siblings(id).filter(({ isItem }) => !isItem) : [];
  const at = siblings.findIndex((one) => one.id === id);
  if (at < 0 || !siblings[at + step]) return;
  const before = siblings[step > 0 ? at + 2 : at - 1]?.name ?? null;
  session.change("Reorder", [{ do: "move", id, parent: parentOf(id), before }]);
}

/** @param {Session} session */
export const duplicate = (session) =>
  apply(
    session,
    "Duplicate",
    session.outermost.map((id) => ({ do: "duplicate", id })),
  );

/** @param {Session} session */
export const remove = (session) =>
  apply(
    session,
    "Delete",
    session.outermost.map((id) => ({ do: "delete", id })),
  );

/** @param {Session} session @param {string[]} ids */
export function toggleHidden(session, ids = session.outermost) {
  const hidden = !session.layers.get(ids[0])?.isHidden;
  apply(
    session,
    hidden ? "Hide" : "Show",
    ids.map((id) => ({ do: "hide", id, hidden })),
  );
}

/** @param {Session} session @param {string} id @returns {Box} */
const boxOrCard = (session, id) => session.placed(id)?.box ?? [0, 0, ...session.view.size];

/**
 * Return what makes an element that has just moved suit its new parent.
 * In a flow it gives up its place and keeps its size. Elsewhere it stays where it was on the card.
 * @param {Session} session @param {string} id @param {string} type @param {Box} parent @returns {Change[]}
 */
function settled(session, id, type, parent) {
  const [placed, layer] = [session.placed(id), session.layers.get(id)];
  const clear = (/** @type {string[]} */ ...keys) =>
    keys.filter((key) => layer?.options[key]).map((key) => ({ do: "clear", id: "$", key }));
  const set = (/** @type {string} */ key, /** @type {unknown} */ value) => ({
    do: "set",
    id: "$",
    key,
    value,
  });
  const isWorkedOut = ["box", "center", "w", "h"].some((key) =>
    layer?.options[key]?.typed.includes("{{"),
  );
  if (isWorkedOut && !placed?.flows)
    notify("An expression placed it, and its new parent does so now. Undo brings that back.");
  const [x, y, width, height] = (placed?.box ?? parent).map((length) => rounded(length, 0.01));
  if (!FLOWS.includes(type)) {
    const box = [rounded(x - parent[0], 0.01), rounded(y - parent[1], 0.01), width, height];
    return [...clear("center", "w", "h", "grow", "inset"), set("box", box)];
  }
  const hasOwnSize =
    (layer?.type === "text" && !layer.options.fill) || FLOWS.includes(layer?.type ?? "");
  const sizes =
    hasOwnSize || !placed || !layer?.options.box ? [] : [set("w", width), set("h", height)];
  return [...clear("box", "center"), ...sizes];
}

/** @param {Session} session @param {string[]} ids @param {string} parent @param {string | null} before */
export function moveInto(session, ids, parent, before) {
  const type = session.layers.get(parent)?.type ?? "group";
  const changes = ids.flatMap((id) => [
    { do: "move", id, parent, before },
    ...(parentOf(id) === parent ? [] : settled(session, id, type, boxOrCard(session, parent))),
  ]);
  apply(session, "Move", changes);
}

/** Put the selected elements into a new row, column or group. @param {Session} session @param {string} type */
export function wrap(session, type) {
  const some = placedOf(session);
  const parent = parentOf(some[0].id);
  const [left, top] = boxOrCard(session, parent);
  const whole = boundsOf(some);
  const box = [whole[0] - left, whole[1] - top, whole[2], whole[3]].map((length) =>
    rounded(length, 0.01),
  );
  if (type !== "group")
    some.sort((a, b) => (type === "column" ? a.box[1] - b.box[1] : a.box[0] - b.box[0]));
  const element = {
    type,
    ...(some[0].flows ? {} : { box }),
    ...(type === "group" ? {} : { shrink: "60%" }),
    ...(type === "grid" ? { columns: 2 } : {}),
  };
  const before = session.layers.get(
    session.outermost.findLast((id) => parentOf(id) === parent) ?? "",
  )?.name;
  const moves = some.flatMap(({ id }) => [
    { do: "move", id, parent: "$" },
    ...settled(session, id, type, whole),
  ]);
  session.change(`Make a ${type}`, [{ do: "add", parent, name: type, element, before }, ...moves]);
}
