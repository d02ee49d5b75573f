// The pictures on the editor's buttons, as strokes on a grid of 20 by 20.

import { html, svg } from "../../preview/shared/dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  text: "M4 6V4h12v2M10 4v12M7.5 16h5",
  rect: "M3 5h14v10H3z",
  ellipse: "M3.5 10a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
  line: "M4 16L16 4",
  polygon: "M10 3l7 5.5-2.7 8H5.7L3 8.5z",
  path: "M3 15C6 2 12 19 17 5",
  image: "M3 4h14v12H3zM3 13l4-4 4 4 2-2 4 4M13 7.5h.1",
  icon: "M10 3l2.1 4.6 5 .6-3.7 3.4 1 5-4.4-2.5-4.4 2.5 1-5L2.9 8.2l5-.6z",
  pips: "M1.5 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0M8 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0M14.5 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  row: "M3 5h5.5v10H3zM11.5 5H17v10h-5.5z",
  column: "M5 3h10v5.5H5zM5 11.5h10V17H5z",
  grid: "M4 4h12v12H4zM10 4v12M4 10h12",
  group: "M3 3h10v10H3zM7 13v4h10V7h-4",
  area: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  undo: "M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  redo: "M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11",
  left: "M3 3v14M6 5h10v3H6zM6 12h6v3H6z",
  center: "M10 2v16M4 5h12v3H4zM6.5 12h7v3h-7z",
  right: "M17 3v14M4 5h10v3H4zM8 12h6v3H8z",
  top: "M3 3h14M5 6h3v10H5zM12 6h3v6h-3z",
  middle: "M2 10h16M5 4h3v12H5zM12 6.5h3v7h-3z",
  bottom: "M3 17h14M5 4h3v10H5zM12 8h3v6h-3z",
  justify: "M3 5h14M3 10h14M3 15h14",
  across: "M3 3v14M17 3v14M8 6h4v8H8z",
  down: "M3 3h14M3 17h14M6 8h8v4H6z",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  shown: "M2 10c4-7 12-7 16 0c-4 7-12 7-16 0M8 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  hidden: "M2 9c4 5.5 12 5.5 16 0M5 12l-1.5 2.5M10 13.2V16M15 12l1.5 2.5",
  copy: "M7 7h10v10H7zM13 7V3H3v10h4",
  delete: "M3 5h14M8 5V3h4v2M5 5l1 12h8l1-12M8.5 8v6M11.5 8v6",
  raise: "M10 16V4M5 9l5-5 5 5",
  lower: "M10 4v12M5 11l5 5 5-5",
  open: "M6 8l4 4 4-4",
  reset: "M4 4v4h4M4.5 8A6 6 0 1 1 4 11",
  filter: "M3 4h14l-5.5 6.5V16l-3-1.5v-4z",
  search: "M3.5 8.5a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12.2 12.2L17 17",
  field: "M3 4h14v12H3zM3 8h14M8 4v12",
};

/** @param {string} name */
export function glyph(name) {
  const path = svg("path", { d: STROKES[name] ?? STROKES.rect });
  return svg("svg", { class: "glyph", viewBox: "0 0 20 20", "aria-hidden": "true" }, path);
}

/** @param {string} name @param {string} label @param {(event: MouseEvent) => unknown} onclick @param {Record<string, unknown>} [more] */
export function glyphButton(name, label, onclick, more = {}) {
  const attributes = { type: "button", class: "tool", title: label, "aria-label": label, onclick };
  return html("button", { ...attributes, ...more }, glyph(name));
}
