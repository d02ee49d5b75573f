// What can be done with the selected stack or card. Each action is a button, and has a key.

import { askHowMany, closeDialog, showCloseUp, showPile } from "./dialogs.js";
import { designOf, isBoard, topOf } from "./model.js";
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
    "To hand": andLookAgain((index) => toHand(game, take(game, stack, index), game.seat)),
    "To table": andLookAgain((index) => {
      putNear(game, take(game, stack, index), stack).pieces[0].up = true;
    }),
    "To top": andLookAgain((index) => pieces.push(...pieces.splice(index, 1))),
    "To bottom": andLookAgain((index) => pieces.unshift(...pieces.splice(index, 1))),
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
  offer(stack.die, "Roll", "r", () => commit(() => roll(stack), "Rolled."));
  offer(top && !isBoard(stack) && (isCard || isLoose), "Draw", "d", () =>
    commit(() => toHand(game, take(game, stack), game.seat)),
  );
  offer(top && (stack.bag || isSeveral), stack.bag ? "Take one" : "Reveal", "r", () =>
    commit(takeOut),
  );
  offer(isSeveral && isCard, "Deal", "e", () =>
    askHowMany((each) => commit(() => deal(game, stack, each))),
  );
  offer(isSeveral, "Shuffle", "s", () => commit(() => shuffle(stack), "Shuffled."));
  offer(isSeveral, "Look through", "l", () => lookThrough(game, stack, commit));
  offer(isLoose, "Flip", "f", () => commit(() => flip(stack)));
  offer(isLoose, "Turn", "t", () => commit(() => turn(stack)));
  offer(isLoose, "Close-up", "c", () => top && showCloseUp(top, top.up));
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
    { label: "Play", key: "p", run: play(true) },
    { label: "Play face down", key: "f", run: play(false) },
    { label: "Close-up", key: "c", run: () => showCloseUp(piece, !hand.hidden) },
  ];
}
