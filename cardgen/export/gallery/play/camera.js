// Which part of the table shows, and how large.

/** @import { Point } from "./model.js" */

const [LEAST_SCALE, MOST_SCALE, MOST_FITTED_SCALE] = [0.08, 12, 2.4]; // pixels a millimetre

export class Camera {
  x = 0;
  y = 0;
  scale = 1;

  /** @param {HTMLElement} frame @param {HTMLElement} world */
  constructor(frame, world) {
    this.frame = frame;
    this.world = world;
  }

  /** Show all of a box, with room around it to play in. @param {number[]} box */
  fit([x, y, width, height]) {
    const { clientWidth, clientHeight } = this.frame;
    this.scale = Math.min(
      clientWidth / (width + 50),
      clientHeight / (height + 50),
      MOST_FITTED_SCALE,
    );
    this.x = clientWidth / 2 - (x + width / 2) * this.scale;
    this.y = clientHeight / 2 - (y + height / 2) * this.scale;
    this.pan(0, 0);
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.world.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    this.world.style.setProperty("--pixel", `${1 / this.scale}px`);
  }

  /** Zoom about a point of the screen, which stays where it is. @param {number} factor */
  zoom(factor, about = this.middle()) {
    const fixed = this.onTable(about);
    const before = this.scale;
    this.scale = Math.min(Math.max(before * factor, LEAST_SCALE), MOST_SCALE);
    this.pan(fixed.x * (before - this.scale), fixed.y * (before - this.scale));
  }

  /** @returns {Point} */
  middle() {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** @param {Point} onScreen @returns {Point} */
  onTable({ x, y }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: (x - left - this.x) / this.scale, y: (y - top - this.y) / this.scale };
  }
}
