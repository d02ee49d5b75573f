// Works out where elements lie on the card, and what a move, a resize or a turn does to each.

/** @import {Box, Placed} from "../types.js" */
/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{do: "place", id: string, x: number, y: number, width: number, height: number, degrees: number}} Move
 */

/** @param {Box} box @returns {Point} */
export const centerOf = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Placed} placed @param {Partial<Move>} parts @returns {Move} */
function move({ id }, parts) {
  return { do: "place", id, x: 0, y: 0, width: 0, height: 0, degrees: 0, ...parts };
}

/** @param {DOMMatrix} matrix @param {Point} vector */
function along(matrix, { x, y }) {
  return { x: matrix.a * x + matrix.c * y, y: matrix.b * x + matrix.d * y };
}

/** Return an element's own turn and flip, without its parents'. @param {Placed} placed */
const ownMatrix = (placed) =>
  new DOMMatrix(placed.outer).inverse().multiply(new DOMMatrix(placed.matrix));

/**
 * Return the card's point for a place in the element: -1, 0 or 1 across and down.
 * @param {Placed} placed @param {number} across @param {number} down @param {Move} [moved]
 */
export function pointOf(placed, across, down, moved = move(placed, {})) {
  const [x, y, width, height] = placed.box;
  /** @type {Box} */
  const box = [x + moved.x, y + moved.y, width + moved.width, height + moved.height];
  const turn = new DOMMatrix().rotate(moved.degrees).multiply(ownMatrix(placed));
  const offset = along(turn, { x: (across * box[2]) / 2, y: (down * box[3]) / 2 });
  const center = centerOf(box);
  const point = { x: center.x + offset.x, y: center.y + offset.y };
  return new DOMMatrix(placed.outer).transformPoint(point);
}

/** @param {Placed} placed @param {Move} [moved] */
export function cornersOf(placed, moved) {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return corners.map(([across, down]) => pointOf(placed, across, down, moved));
}

/** @param {Point[]} points @returns {Box} */
export function around(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @param {Placed[]} some */
export const boundsOf = (some) => around(some.flatMap((placed) => cornersOf(placed)));

/** Return an upright stand-in for several elements, which has their handles. @param {Box} box @returns {Placed} */
export function upright(box) {
  const same = [1, 0, 0, 1, 0, 0];
  return {
    id: "",
    box,
    parent: box,
    outer: same,
    matrix: same,
    flows: false,
    isBlank: false,
    art: null,
  };
}

/** Return a card's point in the element's own, unturned coordinates. @param {Placed} placed @param {Point} point */
export const inside = (placed, point) =>
  new DOMMatrix(placed.matrix).inverse().transformPoint(point);

/** @param {Placed} placed @param {Point} point */
export function contains(placed, point, margin = 0) {
  const { x, y } = inside(placed, point);
  const [left, top, width, height] = placed.box;
  const isAcross = x >= left - margin && x <= left + width + margin;
  return isAcross && y >= top - margin && y <= top + height + margin;
}

/** @param {Placed} placed @param {Point} step It is measured on the card. */
export const shifted = (placed, step) =>
  move(placed, along(new DOMMatrix(placed.outer).inverse(), step));

/**
 * Pull a handle by *step*. The opposite side stays where it is, even in a turned element.
 * @param {Placed} placed @param {number[]} handle @param {Point} step @param {boolean} keepsShape
 */
export function resized(placed, [across, down], step, keepsShape) {
  const [, , oldWidth, oldHeight] = placed.box;
  const pull = along(new DOMMatrix(placed.matrix).inverse(), step);
  let width = Math.max(across * pull.x, Math.min(0.2 - oldWidth, 0));
  let height = Math.max(down * pull.y, Math.min(0.2 - oldHeight, 0));
  if (keepsShape && oldWidth && oldHeight) {
    const share = across ? width / oldWidth : height / oldHeight;
    [width, height] = [oldWidth * share, oldHeight * share];
  }
  const middle = along(ownMatrix(placed), { x: (across * width) / 2, y: (down * height) / 2 });
  return move(placed, { x: middle.x - width / 2, y: middle.y - height / 2, width, height });
}

/** Give an element its share of a resize of the box around several. @param {Placed} placed @param {Box} whole @param {Move} moved */
export function scaled(placed, whole, moved) {
  const [growX, growY] = [moved.width / (whole[2] || 1), moved.height / (whole[3] || 1)];
  const center = pointOf(placed, 0, 0);
  const step = {
    x: moved.x + (center.x - whole[0]) * growX,
    y: moved.y + (center.y - whole[1]) * growY,
  };
  const isSideways = Math.abs(placed.matrix[1]) > Math.abs(placed.matrix[0]);
  const width = placed.box[2] * (isSideways ? growY : growX);
  const height = placed.box[3] * (isSideways ? growX : growY);
  const { x, y } = shifted(placed, step);
  return move(placed, { x: x - width / 2, y: y - height / 2, width, height });
}

/** @param {Placed} placed @param {Point} pivot @param {number} degrees */
export function turned(placed, pivot, degrees) {
  const center = pointOf(placed, 0, 0);
  const arm = { x: center.x - pivot.x, y: center.y - pivot.y };
  const swung = along(new DOMMatrix().rotate(degrees), arm);
  const [a, b, c, d] = placed.outer;
  const step = shifted(placed, { x: swung.x - arm.x, y: swung.y - arm.y });
  return { ...step, degrees: degrees * Math.sign(a * d - b * c) };
}

/** @param {number} length */
export const rounded = (length, step = 0.1) =>
  Number((Math.round(length / step) * step).toFixed(3));
