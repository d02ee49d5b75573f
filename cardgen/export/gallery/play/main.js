// Joins the game, its view and the controls.

import { handActions, stackActions } from "./actions.js";
import { Camera } from "./camera.js";
import { isDialogOpen } from "./dialogs.js";
import { followPointers } from "./dragging.js";
import { GameHistory } from "./history.js";
import { isBoard, say, table } from "./model.js";
import { drop } from "./moves.js";
import { button, describe, elementOf, part, showGame, showMarkings } from "./view.js";

/** @import { Action, Commit } from "./actions.js" */
/** @import { Selection } from "./view.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_STEP = 10;

const past = new GameHistory();
const camera = new Camera(part("cloth"), part("world"));
/** @type {Selection} */
let selection = {};
/** @type {Action[]} */
let actions = [];

const selectedStack = () => past.game.stacks.find((stack) => stack.id === selection.stack);

/** @type {Commit} */
function commit(change, news = "") {
  const result = change();
  if (result) selection = result;
  const isStored = past.commit();
  const stack = selectedStack();
  const middle = () => camera.onTable(camera.middle());
  actions = stack
    ? stackActions(past.game, stack, commit)
    : handActions(past.game, selection.held ?? 0, middle, commit);
  const focused =
    part("actions").contains(document.activeElement) && document.activeElement?.textContent;
  const buttons = actions.map(({ label, key, run }) =>
    Object.assign(button(label, run), {
      title: say("shortcut", { key: key.toUpperCase() }),
      ariaKeyShortcuts: key,
    }),
  );
  part("actions").replaceChildren(...buttons);
  buttons.find((each) => each.textContent === focused)?.focus();
  part("undo").toggleAttribute("disabled", !past.canUndo);
  const advice = actions.length ? "" : say("advice");
  const warning = isStored ? "" : say("not_kept");
  part("news").textContent = [news, stack ? describe(stack) : advice, warning].join(" ").trim();
  showGame(past.game, selection);
}

const pointers = followPointers(past, camera, commit, () => showGame(past.game, selection));
const undo = () => commit(() => past.undo(), say("undone"));

part("undo").addEventListener("click", undo);
part("reset").addEventListener("click", () =>
  commit(() => {
    past.reset();
    return {};
  }, say("laid_anew")),
);
part("fit").addEventListener("click", () => camera.fit(table.bounds));
part("zoom-in").addEventListener("click", () => camera.zoom(1.4));
part("zoom-out").addEventListener("click", () => camera.zoom(1 / 1.4));
part("hide").addEventListener("click", () =>
  commit(() => {
    const hand = past.game.hands[past.game.seat];
    hand.hidden = !hand.hidden;
  }),
);
part("seats").append(
  ...table.seats.map((_, seat) =>
    button("", () =>
      commit(() => {
        past.game.seat = seat;
      }),
    ),
  ),
);

// A click without a pointer comes from the keyboard or a screen reader.
document.addEventListener("click", ({ target, detail }) => {
  const { stack, held } = (target instanceof HTMLElement && target.dataset) || {};
  if (!detail && (stack || held)) commit(() => ({ stack: Number(stack), held: Number(held) }));
});

document.addEventListener("keydown", (event) => {
  if (isDialogOpen() || pointers.isDragging() || event.altKey) return;
  const [key, stack] = [event.key.toLowerCase(), selectedStack()];
  if (key === "z") undo();
  else if (event.ctrlKey || event.metaKey) return;
  else if (stack && !isBoard(stack) && Object.hasOwn(ARROWS, event.key)) {
    const step = ARROW_STEP * (event.shiftKey ? 5 : 1);
    commit(() => {
      stack.x += ARROWS[event.key][0] * step;
      stack.y += ARROWS[event.key][1] * step;
    });
    event.preventDefault();
  } else if (stack && key === "p") {
    commit(() => ({ stack: drop(past.game, stack).id }));
    elementOf(selectedStack())?.focus();
  } else actions.find((action) => action.key === key)?.run();
});

showMarkings();
commit(() => {});
camera.fit(table.bounds);
