// Mouse, pen and touch: drag a piece, drag the cloth to pan, and pinch or scroll to zoom.

import { isBoard } from "./model.js";
import { drop, putDown, stackToHand, stackUnder, take, takeFromHand } from "./moves.js";
import { elementOf, part } from "./view.js";

/** @import { Commit } from "./actions.js" */
/** @import { Camera } from "./camera.js" */
/** @import { GameHistory } from "./history.js" */
/** @import { Point, Stack } from "./model.js" */

const TAP_DISTANCE = 5; // pixels

/** @param {MouseEvent} event @returns {Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/**
 * @param {GameHistory} past
 * @param {Camera} camera
 * @param {Commit} commit
 * @param {() => void} show
 */
export function followPointers(past, camera, commit, show) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{target: Element, from: Point, hasMoved: boolean, carried?: Stack, grip: Point} | undefined} */
  let press;

  /** Dragging a pile takes its top card, and dragging its count takes all. @param {Element} target @param {Point} at */
  function pickUp(target, at) {
    const { game } = past;
    const { stack: id, held } = target.closest("button")?.dataset ?? {};
    if (held) {
      const isHidden = game.hands[game.seat].hidden;
      const pieces = takeFromHand(game, Number(held)).map((piece) => ({ ...piece, up: !isHidden }));
      return pieces.length ? putDown(game, pieces, at) : undefined;
    }
    const stack = game.stacks.find((each) => each.id === Number(id));
    if (!stack || isBoard(stack)) return undefined;
    const takesOne = stack.pieces.length > (stack.bag ? 0 : 1) && !target.closest(".count");
    return takesOne ? putDown(game, take(game, stack), stack) : stack;
  }

  /** Return the place in the hand under a point, or -1 if it is not over the hand. @param {Point} at */
  function placeInHand({ x, y }) {
    if (y < part("tray").getBoundingClientRect().top) return -1;
    const boxes = [...part("hand").children].map((held) => held.getBoundingClientRect());
    return boxes.filter(({ left, width }) => left + width / 2 < x).length;
  }

  /** @param {Stack} stack @param {Point} at */
  function showCarried(stack, at) {
    show();
    elementOf(stack)?.classList.add("carried");
    for (const target of document.querySelectorAll(".target")) target.classList.remove("target");
    const target = placeInHand(at) < 0 ? elementOf(stackUnder(past.game, stack)) : part("hand");
    target?.classList.add("target");
  }

  function endPress() {
    press = undefined;
    for (const marked of document.querySelectorAll(".target, .carried"))
      marked.classList.remove("target", "carried");
  }

  function cancelPress() {
    if (press?.carried) commit(() => past.revert());
    endPress();
  }

  /** @param {Point} before @param {Point} now @param {Point} other */
  function pinch(before, now, other) {
    /** @param {Point} at */
    const spread = (at) => Math.hypot(at.x - other.x, at.y - other.y) || 1;
    camera.zoom(spread(now) / spread(before), {
      x: (now.x + other.x) / 2,
      y: (now.y + other.y) / 2,
    });
    camera.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
  }

  for (const area of [part("cloth"), part("hand")]) {
    area.addEventListener("pointerdown", (event) => {
      if (event.button || !(event.target instanceof Element)) return;
      pointers.set(event.pointerId, pointOf(event));
      cancelPress();
      const start = { target: event.target, from: pointOf(event), hasMoved: false };
      if (pointers.size === 1) press = { ...start, grip: { x: 0, y: 0 } };
    });
  }

  window.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
    if (!before) return;
    pointers.set(event.pointerId, now);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(before, now, other);
    if (!press) return;
    if (!press.hasMoved) {
      if (Math.hypot(now.x - press.from.x, now.y - press.from.y) < TAP_DISTANCE) return;
      // The pressed element may be replaced, and a touch would end with it.
      part("cloth").setPointerCapture(event.pointerId);
      const from = camera.onTable(press.from);
      press.hasMoved = true;
      press.carried = pickUp(press.target, from);
      if (press.carried) press.grip = { x: press.carried.x - from.x, y: press.carried.y - from.y };
    }
    if (press.carried) {
      const { x, y } = camera.onTable(now);
      Object.assign(press.carried, { x: x + press.grip.x, y: y + press.grip.y });
      showCarried(press.carried, now);
    } else if (part("cloth").contains(press.target)) camera.pan(now.x - before.x, now.y - before.y);
  });

  window.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || !press) return;
    const { carried, hasMoved, target } = press;
    endPress();
    const place = placeInHand(pointOf(event));
    if (!hasMoved) {
      const { stack, held } = target.closest("button")?.dataset ?? {};
      commit(() => ({ stack: Number(stack), held: Number(held) }));
    } else if (carried && place < 0) commit(() => ({ stack: drop(past.game, carried).id }));
    else if (carried?.bag || carried?.die) commit(() => past.revert());
    else if (carried) commit(() => stackToHand(past.game, carried, place));
  });

  window.addEventListener(
    "pointercancel",
    (event) => pointers.delete(event.pointerId) && cancelPress(),
  );
  part("cloth").addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), pointOf(event));
    },
    { passive: false },
  );
  return { isDragging: () => Boolean(press?.carried) };
}
