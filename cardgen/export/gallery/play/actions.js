// What can be done with the selected stack or card. Each action is a button, and has a key.

import { askHowMany, closeDialog, showCloseUp, showPile } from "./dialogs.js";
import { designOf, isBoard, say, topOf } from "./model.js";
import { deal, flip, putNear, roll, shuffle, take, takeFromHand, toHand, turn } from "./moves.js";

/** @import { Game, Point, Stack } from "./model.js" */
/** @import { Selection } from "./view.js" */
/**
 * @typedef {{label: string, key: string, run: () => void}} Action
 * @typedef {(change: () => Selection | void, news?: string) => void} Commit
 */

/** @param {Game} game @param {Stack} stack @param {Commit} commit */
function lookThrough(game, stack, commit) {
  /** @param {(index: number) => void} move @returns {(index: number) => void} */
  const andLookAgain = (move) => (index) => {
    commit(() => {
      move(index);
    });
    if (stack.pieces.length) lookThrough(game, stack, commit);
    else closeDialog();
  };
  const { pieces } = stack;
  showPile(pieces, {
    [say("to_hand")]: andLookAgain((index) => toHand(game, take(game, stack, index), game.seat)),
    [say("to_table")]: andLookAgain((index) => {
      putNear(game, take(game, stack, index), stack).pieces[0].up = true;
    }),
    [say("to_top")]: andLookAgain((index) => pieces.push(...pieces.splice(index, 1))),
    [say("to_bottom")]: andLookAgain((index) => pieces.unshift(...pieces.splice(index, 1))),
  });
}

/** @param {Game} game @param {Stack} stack @param {Commit} commit @returns {Action[]} */
export function stackActions(game, stack, commit) {
  /** @type {Action[]} */
  const actions = [];
  /** @param {unknown} applies @param {string} label @param {string} key @param {() => void} run */
  const offer = (applies, label, key, run) => applies && actions.push({ label, key, run });
  const top = topOf(stack);
  const isCard = top && designOf(top).kind === "card";
  const isSeveral = stack.pieces.length > 1 && !stack.bag?.endless;
  const isLoose = top && !stack.bag;
  const takeOut = () => {
    putNear(game, take(game, stack), stack).pieces[0].up = true;
  };
  offer(stack.die, say("roll"), "r", () => commit(() => roll(stack), say("rolled")));
  offer(top && !isBoard(stack) && (isCard || isLoose), say("draw"), "d", () =>
    commit(() => toHand(game, take(game, stack), game.seat)),
  );
  offer(top && (stack.bag || isSeveral), stack.bag ? say("take_one") : say("reveal"), "r", () =>
    commit(takeOut),
  );
  offer(isSeveral && isCard, say("deal"), "e", () =>
    askHowMany((each) => commit(() => deal(game, stack, each))),
  );
  offer(isSeveral, say("shuffle"), "s", () => commit(() => shuffle(stack), say("shuffled")));
  offer(isSeveral, say("look_through"), "l", () => lookThrough(game, stack, commit));
  offer(isLoose, say("flip"), "f", () => commit(() => flip(stack)));
  offer(isLoose, say("turn"), "t", () => commit(() => turn(stack)));
  offer(isLoose, say("close_up"), "c", () => top && showCloseUp(top, top.up));
  return actions;
}

/** @param {Game} game @param {number} id @param {() => Point} middle @param {Commit} commit @returns {Action[]} */
export function handActions(game, id, middle, commit) {
  const hand = game.hands[game.seat];
  const piece = hand.pieces.find((held) => held.id === id);
  if (!piece) return [];
  /** @param {boolean} up */
  const play = (up) => () =>
    commit(() => {
      piece.up = up;
      return { stack: putNear(game, takeFromHand(game, id), middle()).id };
    });
  return [
    { label: say("face_up"), key: "p", run: play(true) },
    { label: say("face_down"), key: "f", run: play(false) },
    { label: say("close_up"), key: "c", run: () => showCloseUp(piece, !hand.hidden) },
  ];
}
