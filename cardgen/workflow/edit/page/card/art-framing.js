// Pans and zooms one card's art inside its box.

import { followDrag } from "../dragging.js";
import { inside } from "./geometry.js";

/** @import {Session} from "../session.js" */
/** @import {Placed} from "../types.js" */
/** @import {Stage} from "./stage.js" */
/** @typedef {{zoom: number, x: number, y: number}} Framing */

/** @param {Placed} placed @returns {Framing} */
export const framingOf = ({ art }) => ({
  zoom: art?.zoom ?? 1,
  x: art?.pan[0] ?? 0,
  y: art?.pan[1] ?? 0,
});

/** The trial changes the layout, which looks the same on this card. @param {Session} session @param {string} id @param {Framing} framing */
export function tryFraming(session, id, { zoom, x, y }) {
  session.tryOut([
    { do: "set", id, key: "zoom", value: zoom.toFixed(2) },
    { do: "set", id, key: "pan", value: [x.toFixed(2), y.toFixed(2)] },
  ]);
}

/** @param {Session} session @param {string} id @param {Framing} framing */
export const saveFraming = (session, id, framing) =>
  session.change("Frame the art", [{ do: "frame-art", id, ...framing }]);

/** @param {Stage} stage @param {{x: number, y: number}} step */
export function nudgeArt({ session, framing }, step) {
  const placed = session.placed(framing ?? "");
  if (!placed) return;
  const { zoom, x, y } = framingOf(placed);
  saveFraming(session, placed.id, { zoom, x: x + step.x, y: y + step.y });
}

/** @param {Stage} stage @param {Placed} placed @param {PointerEvent} press */
export function panArt(stage, placed, press) {
  const { session } = stage;
  const [start, before] = [inside(placed, stage.pointAt(press)), framingOf(placed)];
  const framingAt = (/** @type {PointerEvent} */ event) => {
    const { x, y } = inside(placed, stage.pointAt(event));
    return { ...before, x: before.x + x - start.x, y: before.y + y - start.y };
  };
  followDrag(press, {
    start: () => session.hold(),
    move: (event) => tryFraming(session, placed.id, framingAt(event)),
    cancel: () => session.release(),
    drop(event) {
      session.release(true);
      saveFraming(session, placed.id, framingAt(event));
    },
  });
}

/** Return a listener that zooms at each notch, and saves once the wheel rests. @param {Stage} stage */
export function zoomArtByWheel(stage) {
  /** @type {Framing | null} */
  let framing = null;
  let timer = 0;
  return (/** @type {WheelEvent} */ event) => {
    const placed = stage.session.placed(stage.framing ?? "");
    if (!placed) return;
    const before = framing ?? framingOf(placed);
    const zoom = Math.min(Math.max(before.zoom * Math.exp(-event.deltaY / 800), 1), 20);
    const after = { zoom, x: (before.x * zoom) / before.zoom, y: (before.y * zoom) / before.zoom };
    framing = after;
    tryFraming(stage.session, placed.id, after);
    clearTimeout(timer);
    timer = setTimeout(async () => {
      await saveFraming(stage.session, placed.id, after);
      if (framing === after) framing = null;
    }, 350);
  };
}
