// Shows the card at some zoom, with its guides, the selection and its handles.

import { pictureAddress } from "../../../preview/shared/cards.js";
import { element, svg } from "../../../preview/shared/dom.js";
import { latestOnly } from "../server.js";
import { around, boundsOf, contains, cornersOf, pointOf, upright } from "./geometry.js";

/** @import {Session} from "../session.js" */
/** @import {Box, Placed} from "../types.js" */
/** @import {Move, Point} from "./geometry.js" */
/** @import {Guide} from "./snapping.js" */
/** @typedef {{moves?: Move[], guides?: Guide[], band?: Box, hover?: Placed, label?: string}} Marks */

const HANDLES = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
};
const TRUE_SIZE = 96 / 25.4; // pixels a millimetre

/** @param {Point[]} corners @param {string} kind */
const outline = (corners, kind) =>
  svg("polygon", { class: kind, points: corners.map(({ x, y }) => `${x},${y}`).join(" ") });

export class Stage {
  zoom = 6; // pixels a millimetre
  grid = 0;
  snaps = true;
  showsGuides = true;
  /** @type {string | null} The picture whose art a drag pans. */ framing = null;
  #fits = true;
  /** @type {Marks} */ #marks = {};
  #loadLatest = latestOnly();
  viewport = element("viewport");
  #sheet = element("sheet");
  #picture = /** @type {HTMLImageElement} */ (element("picture"));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.on(["drawn"], () => this.#resize());
    session.on(["view", "selection"], () => {
      if (!session.selection.includes(this.framing ?? "")) this.framing = null;
      this.mark({});
    });
    new ResizeObserver(() => this.#resize()).observe(this.viewport);
  }

  /** Zoom by a factor about a point of the screen, or with none fit the card. @param {number} [factor] @param {MouseEvent} [at] */
  zoomBy(factor, at) {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    const screen = at ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const before = this.pointAt(screen);
    this.#fits = !factor;
    this.zoom = Math.min(Math.max(this.zoom * (factor ?? 1), 0.4), 60);
    this.#resize();
    const after = this.pointAt(screen);
    this.viewport.scrollBy((before.x - after.x) * this.zoom, (before.y - after.y) * this.zoom);
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.#sheet.getBoundingClientRect();
    const { bleed } = this.session.view;
    return { x: (clientX - left) / this.zoom - bleed, y: (clientY - top) / this.zoom - bleed };
  }

  /** Return the elements at a point, the smallest first, so that none is out of reach. @param {Point} point */
  elementsAt(point) {
    const { boxes } = this.session.view;
    const holdsFlow = (/** @type {Placed} */ one) =>
      boxes.some(({ id, flows }) => flows && id.startsWith(`${one.id}/`));
    const area = (/** @type {Placed} */ { box }) => Math.round(box[2] * box[3]);
    const hits = boxes.filter(
      (one) => contains(one, point, 3 / this.zoom) && (!one.isBlank || holdsFlow(one)),
    );
    // What a loop repeats stands for its container, and is selected in the tree of layers.
    const named = hits.flatMap((one) => this.session.placed(one.id.split("/*")[0]) ?? []);
    return [...new Set(named)].reverse().sort((a, b) => area(a) - area(b));
  }

  /** Tell whether the card is dark at a point, so that black would not show. @param {Point} point */
  isDarkAt({ x, y }) {
    const { size, bleed } = this.session.view;
    const scale = this.#picture.naturalWidth / (size[0] + 2 * bleed);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    if (!pen || !scale) return false;
    pen.drawImage(this.#picture, -(x + bleed) * scale, -(y + bleed) * scale);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    return alpha > 0 && 0.3 * red + 0.59 * green + 0.11 * blue < 90;
  }

  get selected() {
    return this.session.outermost.flatMap((id) => this.session.placed(id) ?? []);
  }

  /** The one selected element, or an upright box around several. */
  get frame() {
    const { selected } = this;
    return selected.length > 1 ? upright(boundsOf(selected)) : selected.at(0);
  }

  /** Draw what a gesture shows, over the guides and the selection. @param {Marks} marks */
  mark(marks = this.#marks) {
    this.#marks = marks;
    const { view, selection } = this.session;
    const moveOf = (/** @type {Placed} */ { id }) => marks.moves?.find((one) => one.id === id);
    const chosen = view.boxes.filter(({ id }) => selection.includes(id));
    const drawn = [
      ...this.#cardGuides(),
      ...view.boxes
        .filter((one) => one.isEmpty && this.showsGuides)
        .map((one) => outline(cornersOf(one, moveOf(one)), "empty")),
      marks.hover && outline(cornersOf(marks.hover), "hover"),
      ...chosen.flatMap((one) =>
        ["halo", "selected"].map((kind) => outline(cornersOf(one, moveOf(one)), kind)),
      ),
      ...(marks.guides ?? []).flatMap((guide) => this.#guide(guide)),
      marks.band && outline(cornersOf(upright(marks.band)), "band"),
      ...(marks.moves || marks.band || this.framing ? [] : this.#handles()),
      marks.label &&
        this.#label(marks.label, around(chosen.flatMap((one) => cornersOf(one, moveOf(one))))),
    ];
    element("marks").replaceChildren(...drawn.filter((one) => one instanceof Element));
    this.viewport.classList.toggle("framing", Boolean(this.framing));
    element("framing-hint").hidden = !this.framing;
  }

  #resize() {
    const { size, key } = this.session.drawn;
    const { bleed } = this.session.view;
    const [width, height] = size.map((side) => side + 2 * bleed);
    const { offsetWidth, offsetHeight } = this.viewport;
    if (this.#fits)
      this.zoom = Math.max(
        Math.min((offsetWidth - 84) / width, (offsetHeight - 84) / height, 24),
        0.4,
      );
    this.#sheet.style.cssText = `width:${width * this.zoom}px;height:${height * this.zoom}px`;
    element("marks").setAttribute("viewBox", `${-bleed} ${-bleed} ${width} ${height}`);
    element("zoom").textContent = `${Math.round((100 * this.zoom) / TRUE_SIZE)}%`;
    this.mark();
    const address = pictureAddress(key, size[0] * this.zoom, true);
    this.#loadLatest(async () => {
      if (this.#picture.getAttribute("src") === address) return;
      this.#picture.src = address; // The browser keeps the old picture until this one has come.
      await this.#picture.decode().catch(() => {});
    });
  }

  #cardGuides() {
    const { trim, safe, bleed, size } = this.session.view;
    const [width, height] = size;
    const outside = `M${-bleed} ${-bleed}H${width + bleed}V${height + bleed}H${-bleed}Z${trim}`;
    const steps = (/** @type {number} */ length) =>
      Array.from(
        { length: this.grid * this.zoom > 3 ? length / this.grid + 1 : 0 },
        (_, n) => n * this.grid,
      );
    const lines = [
      ...steps(width).map((x) => `M${x} 0V${height}`),
      ...steps(height).map((y) => `M0 ${y}H${width}`),
    ];
    return [
      svg("path", { class: this.showsGuides ? "bleed" : "bleed covered", d: outside }),
      svg("path", { class: "grid", d: lines.join("") }),
      ...(this.showsGuides
        ? [svg("path", { class: "trim", d: trim }), svg("path", { class: "safe", d: safe })]
        : []),
    ];
  }

  #handles() {
    const { frame, zoom } = this;
    if (!frame) return [];
    const [top, center] = [pointOf(frame, 0, -1), pointOf(frame, 0, 0)];
    const angle = frame.box[3] ? Math.atan2(top.y - center.y, top.x - center.x) : -Math.PI / 2;
    const [cx, cy] = [top.x + (22 * Math.cos(angle)) / zoom, top.y + (22 * Math.sin(angle)) / zoom];
    // A thin box has no room for every handle, and must stay free to be dragged.
    const [isNarrow, isLow] = [frame.box[2] * zoom < 16, frame.box[3] * zoom < 16];
    const squares = Object.entries(HANDLES)
      .filter(([, [across, down]]) =>
        isNarrow && isLow ? across + down === 2 : !(isLow && down) && !(isNarrow && across),
      )
      .map(([name, [across, down]]) => {
        const { x, y } = pointOf(frame, across, down);
        const square = { x: x - 4 / zoom, y: y - 4 / zoom, width: 8 / zoom, height: 8 / zoom };
        return svg("rect", {
          class: `handle ${name}`,
          "data-handle": `${across} ${down}`,
          ...square,
        });
      });
    return [
      svg("line", { class: "selected", x1: top.x, y1: top.y, x2: cx, y2: cy }),
      svg("circle", { class: "handle turn", "data-handle": "turn", cx, cy, r: 5 / zoom }),
      ...squares,
    ];
  }

  /** @param {Guide} guide */
  #guide({ axis, at, name }) {
    const { size, bleed } = this.session.view;
    const [start, end] = [
      -bleed - 8 / this.zoom,
      size[axis === "x" ? 1 : 0] + bleed + 8 / this.zoom,
    ];
    const d = axis === "x" ? `M${at} ${start}V${end}` : `M${start} ${at}H${end}`;
    const place =
      axis === "x"
        ? { x: at, y: start - 4 / this.zoom, "text-anchor": "middle" }
        : { x: end + 4 / this.zoom, y: at + 4 / this.zoom };
    return [
      svg("path", { class: "guide", d }),
      svg("text", { class: "guide-name", "font-size": 11 / this.zoom, ...place }, name),
    ];
  }

  /** @param {string} text @param {Box} box */
  #label(text, [x, y, width, height]) {
    const scale = `translate(${x + width / 2} ${y + height}) scale(${1 / this.zoom})`;
    const half = text.length * 3.3 + 8;
    const tag = svg("rect", { x: -half, y: 8, width: 2 * half, height: 20, rx: 5 });
    return svg("g", { class: "measure", transform: scale }, tag, svg("text", { y: 22 }, text));
  }
}
