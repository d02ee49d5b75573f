// The pointer on the card: select, drag, resize, rotate, and reorder what flows.

import { element } from "../../../preview/shared/dom.js";
import { followDrag } from "../dragging.js";
import { parentOf } from "../session.js";
import { panArt, zoomArtByWheel } from "./art-framing.js";
import {
  around,
  boundsOf,
  contains,
  pointOf,
  resized,
  rounded,
  scaled,
  shifted,
  turned,
} from "./geometry.js";
import { OverflowCounter } from "./overflow.js";
import { linesOf, Snapper } from "./snapping.js";

/** @import {Placed} from "../types.js" */
/** @import {Move, Point} from "./geometry.js" */
/** @import {Marks, Stage} from "./stage.js" */
/** @typedef {(step: Point, event: PointerEvent) => Marks & {moves: Move[]}} Gesture */

/** @param {Stage} stage */
export function listenToPointer(stage) {
  const { viewport, session } = stage;
  viewport.addEventListener("pointerdown", (event) => {
    if (event.target === viewport && event.offsetX >= viewport.clientWidth) return; // a scroll bar
    if (event.target === viewport && event.offsetY >= viewport.clientHeight) return;
    if (event.button === 0) onPress(stage, event);
  });
  viewport.addEventListener("pointermove", (event) => {
    if (!event.buttons) stage.mark({ hover: stage.elementsAt(stage.pointAt(event))[0] });
  });
  viewport.addEventListener("pointerleave", (event) => event.buttons || stage.mark({}));
  viewport.addEventListener("dblclick", (event) => {
    const art = stage
      .elementsAt(stage.pointAt(event))
      .find((one) => one.art && session.selection.includes(one.id));
    stage.framing = art && !stage.framing ? art.id : null;
    stage.mark({});
    if (!art) element("inspector").querySelector("textarea")?.focus();
  });
  const onArtWheel = zoomArtByWheel(stage);
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey || event.metaKey) stage.zoomBy(Math.exp(-event.deltaY / 400), event);
    else if (stage.framing) onArtWheel(event);
    else return;
    event.preventDefault();
  };
  viewport.addEventListener("wheel", onWheel, { passive: false });
}

/** @param {Stage} stage @param {PointerEvent} press */
function onPress(stage, press) {
  const { session, frame } = stage;
  const point = stage.pointAt(press);
  const handle = /** @type {Element} */ (press.target).getAttribute("data-handle");
  if (frame && handle === "turn")
    return transform(stage, press, "Rotate", turning(stage, frame, point));
  if (frame && handle)
    return transform(stage, press, "Resize", resizing(stage, frame, handle.split(" ").map(Number)));
  if (frame && stage.framing && contains(frame, point)) return panArt(stage, frame, press);
  stage.framing = null;

  const hits = stage.elementsAt(point);
  const hit = hits.at(0);
  const { boxes, size } = session.view;
  const click = () => {
    if (press.shiftKey && hit) {
      const others = session.selection.filter((id) => id !== hit.id);
      return session.select(
        others.length < session.selection.length ? others : [...others, hit.id],
      );
    }
    // Alt reaches what lies under the selected element.
    const next = press.altKey
      ? hits[(hits.findIndex(({ id }) => id === session.selection[0]) + 1) % hits.length]
      : hit;
    session.select(next ? [next.id] : []);
  };
  const isOnSelection = stage.selected.some(
    (one) =>
      contains(one, point, 3 / stage.zoom) &&
      (!hit || hit.id.startsWith(`${one.id}/`) || boxes.indexOf(hit) <= boxes.indexOf(one)),
  );
  const isGround = !hit || hit.box[2] * hit.box[3] >= 0.99 * size[0] * size[1];
  if (!isOnSelection && isGround) return selectByBand(stage, press, click);
  if (!isOnSelection && !press.shiftKey && !press.altKey && hit) session.select([hit.id]);
  const [first] = stage.selected;
  if (stage.selected.length === 1 && first.flows) reorder(stage, press, first, click);
  else transform(stage, press, "Move", moving(stage), click);
}

/** @param {Stage} stage @param {PointerEvent} press @param {string} label @param {Gesture} gesture @param {() => void} [click] */
function transform(stage, press, label, gesture, click) {
  const { session } = stage;
  const start = stage.pointAt(press);
  const counter = label === "Resize" ? new OverflowCounter(session) : null;
  /** @type {Move[]} */
  let moves = [];
  followDrag(press, {
    click,
    start: () => session.hold(),
    move(event) {
      const point = stage.pointAt(event);
      const marks = gesture({ x: point.x - start.x, y: point.y - start.y }, event);
      stage.mark(marks);
      if (JSON.stringify(marks.moves) === JSON.stringify(moves)) return;
      moves = marks.moves;
      session.tryOut(moves, counter?.worst);
      counter?.count(moves);
    },
    async drop() {
      session.release(moves.length > 0);
      counter?.stop();
      const isSaved = moves.length > 0 && (await session.change(label, moves));
      if (!isSaved) stage.mark({});
      else await counter?.showWorst();
    },
    cancel() {
      counter?.stop();
      session.release();
      stage.mark({});
    },
  });
}

/** @param {Stage} stage @returns {Gesture} */
function moving(stage) {
  const free = stage.selected.filter((one) => !one.flows);
  const snapper = new Snapper(stage.session.view, stage.session.selection, stage);
  const box = boundsOf(free);
  return (step, event) => {
    if (!free.length) return { moves: [] };
    const edges = { x: linesOf(box, "x"), y: linesOf(box, "y") };
    if (event.shiftKey) {
      const still = Math.abs(step.x) > Math.abs(step.y) ? "y" : "x";
      [step[still], edges[still]] = [0, []];
    }
    const snapped = snapper.snapped(edges, step, event.altKey);
    const label = `${rounded(box[0] + snapped.x)}, ${rounded(box[1] + snapped.y)} mm`;
    return { moves: free.map((one) => shifted(one, snapped)), guides: snapper.guides, label };
  };
}

/** @param {Stage} stage @param {Placed} frame @param {number[]} handle @returns {Gesture} */
function resizing(stage, frame, handle) {
  const { selected, session } = stage;
  const snapper = new Snapper(session.view, session.selection, stage);
  const grip = pointOf(frame, handle[0], handle[1]);
  const isUpright = Math.abs(frame.matrix[1]) < 1e-6;
  const edges = {
    x: isUpright && handle[0] ? [grip.x] : [],
    y: isUpright && handle[1] ? [grip.y] : [],
  };
  return (step, event) => {
    const whole = resized(
      frame,
      handle,
      snapper.snapped(edges, step, event.altKey),
      event.shiftKey,
    );
    const moves =
      selected.length === 1 ? [whole] : selected.map((one) => scaled(one, frame.box, whole));
    const label = `${rounded(frame.box[2] + whole.width)} × ${rounded(frame.box[3] + whole.height)} mm`;
    return { moves, guides: snapper.guides, label };
  };
}

/** @param {Stage} stage @param {Placed} frame @param {Point} start @returns {Gesture} */
function turning({ selected }, frame, start) {
  const pivot = pointOf(frame, 0, 0);
  const angle = (/** @type {number} */ x, /** @type {number} */ y) =>
    (Math.atan2(y, x) * 180) / Math.PI;
  const [before, grip] = [
    angle(frame.matrix[0], frame.matrix[1]),
    angle(start.x - pivot.x, start.y - pivot.y),
  ];
  return (step, event) => {
    const free = before + angle(start.x + step.x - pivot.x, start.y + step.y - pivot.y) - grip;
    const isNearStep = Math.abs(free - rounded(free, 15)) < 3 && !event.altKey;
    const after = rounded(free, event.shiftKey || isNearStep ? 15 : 1);
    return {
      moves: selected.map((one) => turned(one, pivot, after - before)),
      label: `${(after + 360) % 360}°`,
    };
  };
}

/** @param {Stage} stage @param {PointerEvent} press @param {() => void} click */
function selectByBand(stage, press, click) {
  const { session } = stage;
  const bandTo = (/** @type {PointerEvent} */ event) =>
    around([stage.pointAt(press), stage.pointAt(event)]);
  followDrag(press, {
    click,
    move: (event) => stage.mark({ band: bandTo(event) }),
    cancel: () => stage.mark({}),
    drop(event) {
      const [left, top, width, height] = bandTo(event);
      const within = session.view.boxes.filter((one) => {
        const [x, y, w, h] = boundsOf([one]);
        return x >= left && y >= top && x + w <= left + width && y + h <= top + height;
      });
      session.select([...(press.shiftKey ? session.selection : []), ...within.map(({ id }) => id)]);
      session.select(session.outermost);
    },
  });
}

/**
 * Return the gap of a row, column or grid that is nearest to a point.
 * @param {Stage} stage @param {string} container @param {Point} point
 */
export function gapAt({ session }, container, point) {
  const members = session.view.boxes.filter(({ id, flows }) => flows && parentOf(id) === container);
  /** @type {"x" | "y"} */
  const axis = session.layers.get(container)?.type === "column" ? "y" : "x";
  const distance = (/** @type {Placed} */ one) =>
    Math.hypot(pointOf(one, 0, 0).x - point.x, pointOf(one, 0, 0).y - point.y);
  const nearest = [...members].sort((a, b) => distance(a) - distance(b)).at(0);
  if (!nearest) return { before: null, guides: [] };
  const [start, middle, end] = linesOf(boundsOf([nearest]), axis);
  const next = point[axis] < middle ? nearest : members[members.indexOf(nearest) + 1];
  const guides = [{ axis, at: point[axis] < middle ? start : end, name: "goes here" }];
  return { before: session.layers.get(next?.id)?.name ?? null, guides };
}

/** An element in a flow takes another place in it. @param {Stage} stage @param {PointerEvent} press @param {Placed} placed @param {() => void} click */
function reorder(stage, press, placed, click) {
  const parent = parentOf(placed.id);
  followDrag(press, {
    click,
    move: (event) =>
      stage.mark({ guides: gapAt(stage, parent, stage.pointAt(event)).guides, moves: [] }),
    cancel: () => stage.mark({}),
    async drop(event) {
      const { before } = gapAt(stage, parent, stage.pointAt(event));
      await stage.session.change("Reorder", [{ do: "move", id: placed.id, parent, before }]);
      stage.mark({});
    },
  });
}
