// Pulls a drag to the trim, the safe zone, centres, other elements and the grid.

import { boundsOf, rounded } from "./geometry.js";

/** @import {Box, View} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @typedef {{axis: "x" | "y", at: number, name: string}} Guide */

const REACH = 6; // pixels

/** @param {Box} box @param {"x" | "y"} axis */
export function linesOf(box, axis) {
  const [start, length] = axis === "x" ? [box[0], box[2]] : [box[1], box[3]];
  return [start, start + length / 2, start + length];
}

export class Snapper {
  /** @type {Guide[]} */ #lines = [];
  /** @type {Guide[]} These are the lines that the last step snapped to. */ guides = [];

  /** @param {View} view @param {string[]} moving @param {{zoom: number, grid: number, snaps: boolean}} stage */
  constructor(view, moving, stage) {
    this.stage = stage;
    const stays = (/** @type {string} */ id) =>
      !id.includes("*") && !moving.some((one) => `${id}/`.startsWith(`${one}/`));
    const others = view.boxes.filter(({ id }) => stays(id));
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const add = (/** @type {Box} */ box, /** @type {string[]} */ names) =>
        this.#lines.push(
          ...linesOf(box, axis).map((at, index) => ({ axis, at, name: names[index] ?? names[0] })),
        );
      add([0, 0, ...view.size], ["trim", "centre", "trim"]);
      const { bleed, size } = view;
      for (const at of bleed ? [-bleed, size[axis === "x" ? 0 : 1] + bleed] : [])
        this.#lines.push({ axis, at, name: "bleed" });
      add(view.safeBox, ["safe zone"]);
      for (const other of others)
        add(boundsOf([other]), [decodeURIComponent(other.id.split("/").pop() ?? "")]);
    }
  }

  /**
   * Return the step that puts one of the moving edges on a line. With *isFree*, it is only rounded.
   * @param {{x: number[], y: number[]}} edges @param {Point} step @param {boolean} isFree
   */
  snapped(edges, step, isFree) {
    const { zoom, grid, snaps } = this.stage;
    const result = { x: rounded(step.x), y: rounded(step.y) };
    this.guides = [];
    for (const axis of /** @type {const} */ (["x", "y"])) {
      if (isFree || !edges[axis].length) continue;
      if (grid) result[axis] = rounded(edges[axis][0] + step[axis], grid) - edges[axis][0];
      let nearest = snaps ? REACH / zoom : 0;
      /** @type {Guide[]} */
      let found = [];
      for (const line of this.#lines.filter((one) => one.axis === axis)) {
        for (const edge of edges[axis]) {
          const distance = Math.abs(line.at - edge - step[axis]);
          if (distance >= nearest - 1e-6) continue; // Of equal lines, the card's own come first.
          [nearest, found, result[axis]] = [distance, [line], line.at - edge];
        }
      }
      this.guides.push(...found);
    }
    return result;
  }
}
