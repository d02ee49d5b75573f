// New elements and the deck's columns. Each is dragged onto the card, or clicked.

import { element, html, patch } from "../../../preview/shared/dom.js";
import { centerOf, rounded } from "../card/geometry.js";
import { gapAt } from "../card/gestures.js";
import { linesOf, Snapper } from "../card/snapping.js";
import { FLOWS, wrap } from "../commands.js";
import { openPopover } from "../dialogs.js";
import { followDrag } from "../dragging.js";
import { glyph } from "../glyphs.js";
import { cardPath } from "../inspector/expressions.js";
import { addPicture, chooseFile } from "./pictures.js";

/** @import {Point} from "../card/geometry.js" */
/** @import {Stage} from "../card/stage.js" */
/** @import {Column} from "../types.js" */
/** @typedef {{name: string, size: number[], options: {type: string} & Record<string, unknown>}} Template */

const FILL = "#c9b48a";
const CENTERED = { align: "center", valign: "middle", shrink: "50%" };
/** @type {Record<string, Template>} */
const TEMPLATES = {
  Text: {
    name: "words",
    size: [30, 7],
    options: { type: "text", text: "Text", size: "10pt", ...CENTERED },
  },
  Box: { name: "panel", size: [30, 16], options: { type: "rect", fill: FILL } },
  Circle: { name: "disc", size: [12, 12], options: { type: "ellipse", fill: FILL } },
  Line: {
    name: "rule",
    size: [30, 0],
    options: { type: "line", stroke: "#333333", stroke_width: 0.3 },
  },
  Icon: { name: "icon", size: [8, 8], options: { type: "icon", name: "star" } },
  Pips: {
    name: "pips",
    size: [24, 5],
    options: { type: "row", repeat: 3, shrink: "50%", item: { type: "icon", name: "star" } },
  },
  Row: { name: "row", size: [40, 10], options: { type: "row", gap: 1, shrink: "60%" } },
  Column: { name: "column", size: [40, 24], options: { type: "column", gap: 1, shrink: "60%" } },
  Grid: { name: "grid", size: [40, 24], options: { type: "grid", columns: 2, gap: 1 } },
  Group: { name: "group", size: [30, 20], options: { type: "group" } },
};
/** A deck without pictures can be given a place for them. @type {Column} */
const ART = {
  field: "art",
  label: "Art",
  shows: "image",
  longest: 0,
  isList: false,
  values: [],
  own: null,
};
/** Corners as percentages of the box. @type {Record<string, string>} */
const SHAPES = {
  Triangle: "50,0 100,100 0,100",
  Diamond: "50,0 100,50 50,100 0,50",
  Hexagon: "50,0 100,25 100,75 50,100 0,75 0,25",
  Banner: "0,50 7,0 93,0 100,50 93,100 7,100",
  Ribbon: "0,0 100,0 94,50 100,100 0,100 6,50",
  Shield: "0,0 100,0 100,62 50,100 0,62",
  Pennant: "0,0 100,0 100,100 50,78 0,100",
};

/** @param {Stage} stage */
export function showPalette(stage) {
  const { session } = stage;
  const tools = Object.entries(TEMPLATES).map(([label, template]) => {
    const { type } = template.options;
    const button = source(stage, () => template, glyph(label === "Pips" ? "pips" : type), label);
    // With elements selected, a click on a container puts them into it.
    const wraps = (/** @type {Event} */ event) => {
      if (
        !session.types[type].holdsElements ||
        "item" in template.options ||
        stage.selected.length < 2
      )
        return;
      event.stopImmediatePropagation();
      wrap(session, type);
    };
    button.addEventListener("click", wraps, true);
    return button;
  });
  const shape = html(
    "button",
    { type: "button", onclick: (/** @type {Event} */ event) => chooseShape(stage, event) },
    glyph("polygon"),
    "Shape",
  );
  const onPicture = () => chooseFile((file) => addPicture(stage, file));
  const picture = html("button", { type: "button", onclick: onPicture }, glyph("image"), "Picture");
  element("tools").append(...tools.slice(0, 4), shape, picture, ...tools.slice(4));

  session.on(["view"], () => {
    const chip = (/** @type {Column} */ column) =>
      source(stage, () => templateFor(column, session.view.safeBox[2]), column.label);
    const { columns } = session.view;
    const listed = columns.some(({ shows }) => shows === "image") ? columns : [...columns, ART];
    patch(
      element("columns"),
      listed.map((column) => [column, () => chip(column)]),
    );
  });
}

/** @param {Stage} stage @param {Event} event */
function chooseShape(stage, event) {
  const buttons = Object.entries(SHAPES).map(([label, corners]) => {
    const points = corners
      .split(" ")
      .map((pair) => pair.split(",").map((part) => (part === "0" ? 0 : `${part}%`)));
    const size = ["Banner", "Ribbon"].includes(label) ? [44, 9] : [12, 12];
    const onclick = () => {
      panel.hidePopover();
      add(stage, {
        name: label.toLowerCase(),
        size,
        options: { type: "polygon", points, fill: FILL },
      });
    };
    const outline = corners.replace(/(\d+),(\d+) ?/g, "$1% $2%,").slice(0, -1);
    return html(
      "button",
      { type: "button", onclick },
      html("i", { style: `clip-path:polygon(${outline})` }),
      label,
    );
  });
  const panel = openPopover(event, "Shapes", html("div", { class: "menu shapes" }, ...buttons));
}

/** A short value gets a badge's box, and rules text a paragraph's. @param {Column} column @param {number} room @returns {Template} */
function templateFor({ field, shows, longest, isList }, room) {
  const path = cardPath(field);
  const value = `{{ ${path}${isList ? " | join(', ')" : ""} }}`;
  const width = rounded(room - 4);
  if (shows === "image")
    return {
      name: field,
      size: [width, rounded(width * 0.7)],
      options: { type: "image", src: value },
    };
  if (shows === "icon")
    return { name: field, size: [10, 10], options: { type: "icon", name: value } };
  const text = { type: "text", text: value };
  if (field === "name")
    return {
      name: field,
      size: [width, 8],
      options: { ...text, font: "title", size: "13pt", weight: "bold", ...CENTERED },
    };
  if (longest <= 3)
    return {
      name: field,
      size: [9, 9],
      options: { ...text, size: "14pt", weight: "bold", ...CENTERED },
    };
  if (longest <= 30)
    return { name: field, size: [Math.min(30, width), 6], options: { ...text, ...CENTERED } };
  return {
    name: field,
    size: [width, longest > 80 ? 24 : 14],
    options: { ...text, shrink: "70%" },
  };
}

/** @param {Stage} stage @param {() => Template} template @param {(Node | string)[]} content */
function source(stage, template, ...content) {
  const onpointerdown = (/** @type {PointerEvent} */ press) => {
    const ghost = html("div", { class: "ghost" }, button.textContent);
    const pointOn = (/** @type {PointerEvent} */ event) =>
      stage.viewport.contains(document.elementFromPoint(event.clientX, event.clientY))
        ? stage.pointAt(event)
        : null;
    const cancel = () => {
      ghost.remove();
      stage.mark({});
    };
    followDrag(press, {
      start: () => document.body.append(ghost),
      cancel,
      move(event) {
        ghost.style.translate = `${event.clientX + 10}px ${event.clientY + 10}px`;
        const point = pointOn(event);
        const flow = point && flowAt(stage, point);
        if (point && flow) stage.mark({ hover: flow, guides: gapAt(stage, flow.id, point).guides });
        else stage.mark(point ? snappedAt(stage, template().size, point) : {});
      },
      drop(event) {
        cancel();
        const point = pointOn(event);
        if (point) add(stage, template(), point);
      },
    });
  };
  const title = "Drag it onto the card, or click";
  const button = html(
    "button",
    { type: "button", title, onpointerdown, onclick: () => add(stage, template()) },
    ...content,
  );
  return button;
}

/** @param {Stage} stage @param {Point} point */
function flowAt(stage, point) {
  const { session } = stage;
  const holds = (/** @type {number[]} */ [x, y, width, height]) =>
    point.x > x && point.y > y && point.x < x + width && point.y < y + height;
  return session.view.boxes.findLast(({ id, box }) => {
    const layer = session.layers.get(id);
    return (
      FLOWS.includes(layer?.type ?? "") && !id.includes("*") && !layer?.options.item && holds(box)
    );
  });
}

/** Return a box about a point, kept inside the safe zone. @param {Stage} stage @param {number[]} size @param {Point} [point] @returns {import("../types.js").Box} */
function boxAt({ session }, size, point) {
  const [left, top, ...room] = session.view.safeBox;
  const [width, height] = size.map((side, at) => rounded(Math.min(side, room[at])));
  const { x, y } = point ?? { x: left + room[0] / 2, y: top + room[1] / 2 };
  const start = (
    /** @type {number} */ wanted,
    /** @type {number} */ low,
    /** @type {number} */ spare,
  ) => rounded(Math.min(Math.max(rounded(wanted, 0.5), low), low + spare));
  return [
    start(x - width / 2, left, room[0] - width),
    start(y - height / 2, top, room[1] - height),
    width,
    height,
  ];
}

/** @param {Stage} stage @param {number[]} size @param {Point} point */
function snappedAt(stage, size, point) {
  const box = boxAt(stage, size, point);
  const snapper = new Snapper(stage.session.view, [], stage);
  const { x, y } = snapper.snapped(
    { x: linesOf(box, "x"), y: linesOf(box, "y") },
    { x: 0, y: 0 },
    false,
  );
  /** @type {import("../types.js").Box} */
  const band = [rounded(box[0] + x, 0.01), rounded(box[1] + y, 0.01), box[2], box[3]];
  return { band, guides: snapper.guides };
}

/** @param {Stage} stage @param {Template} template @param {Point} [point] */
async function add(stage, { name, size, options }, point) {
  const flow = point && flowAt(stage, point);
  const { type, ...rest } = options;
  const sized =
    type === "text"
      ? {}
      : { w: Math.min(size[0], rounded(flow?.box[2] ?? 0)), h: Math.min(size[1], 10) };
  const box = point ? snappedAt(stage, size, point).band : boxAt(stage, size);
  const place = flow ? sized : { box };
  const ink = { text: "color", icon: "color", line: "stroke" }[type];
  if (ink && stage.isDarkAt(point ?? centerOf(box))) rest[ink] = "white";
  const before = flow ? gapAt(stage, flow.id, point).before : null;
  await stage.session.change(`Add ${name}`, [
    { do: "add", parent: flow?.id ?? "", name, before, element: { type, ...place, ...rest } },
  ]);
  stage.viewport.focus();
}
