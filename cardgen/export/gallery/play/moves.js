// Every change to a game. No rule is enforced, and a piece always lies in exactly one place.

import { centreOf, designOf, sizeOf, table, topOf } from "./model.js";

/** @import { Game, Piece, Point, Stack } from "./model.js" */

/** @param {number} below */
const randomBelow = (below) => Math.floor(Math.random() * below);

/** @param {Game} game */
function newId(game) {
  game.nextId += 1;
  return game.nextId;
}

/** Lay the table out, shuffle and deal. @returns {Game} */
export function newGame() {
  /** @type {Game} */
  const game = { stacks: [], hands: [], seat: 0, nextId: 0 };
  /** @param {number[]} designs @param {boolean} up */
  const copies = (designs, up) =>
    designs.map((design) => ({ id: newId(game), design, up, turn: 0 }));
  game.hands = table.seats.map((seat) => ({ pieces: copies(seat.cards, true), hidden: false }));
  for (const laid of table.objects) {
    if (laid.kind === "space" || laid.kind === "booklet") continue;
    const stack = putDown(game, copies(laid.cards, laid.up).reverse(), centreOf(laid.box));
    const size = laid.box[2];
    if (laid.kind === "bag") stack.bag = { name: laid.name, size, endless: laid.endless };
    if (laid.kind === "die") stack.die = { sides: laid.sides, value: laid.sides, size };
    if (laid.shuffled) shuffle(stack);
    for (const { seat, space } of laid.deals) {
      const pieces = take(game, stack).map((piece) => ({ ...piece, up: true }));
      if (space === undefined) toHand(game, pieces, seat ?? 0);
      else putDown(game, pieces, centreOf(table.objects[space].box));
    }
  }
  return game;
}

/** @param {Game} game @param {Piece[]} pieces @param {Point} at */
export function putDown(game, pieces, { x, y }) {
  /** @type {Stack} */
  const stack = { id: newId(game), x, y, pieces };
  game.stacks.push(stack);
  return stack;
}

/** @param {Game} game @param {Stack} stack */
function removeStack(game, stack) {
  game.stacks = game.stacks.filter((other) => other !== stack);
}

/**
 * Take one piece out, or none if there is none. An endless bag gives a new one.
 * @param {Game} game @param {Stack} stack
 */
export function take(game, stack, index = stack.pieces.length - 1) {
  if (stack.bag?.endless) return [{ ...stack.pieces[index], id: newId(game) }];
  const taken = stack.pieces.splice(index, 1);
  if (!stack.pieces.length && !stack.bag) removeStack(game, stack);
  return taken;
}

/** @param {Game} game @param {number} id */
export function takeFromHand(game, id) {
  const { pieces } = game.hands[game.seat];
  const index = pieces.findIndex((piece) => piece.id === id);
  return index < 0 ? [] : pieces.splice(index, 1);
}

/** @param {Game} game @param {Piece[]} pieces @param {number} seat */
export function toHand(game, pieces, seat, index = game.hands[seat].pieces.length) {
  const upright = pieces.map((piece) => ({ ...piece, up: true, turn: 0 }));
  game.hands[seat].pieces.splice(index, 0, ...upright);
}

/** @param {Game} game @param {Stack} stack @param {number} [index] */
export function stackToHand(game, stack, index) {
  removeStack(game, stack);
  toHand(game, stack.pieces, game.seat, index);
}

/** Deal to every seat in turn, while the cards last. @param {Game} game @param {Stack} stack @param {number} each */
export function deal(game, stack, each) {
  for (let dealt = 0; dealt < each * game.hands.length && stack.pieces.length; dealt += 1) {
    toHand(game, take(game, stack), (game.seat + dealt) % game.hands.length);
  }
}

/** @param {Stack} stack */
export function shuffle({ pieces }) {
  for (let index = pieces.length - 1; index > 0; index -= 1) {
    const other = randomBelow(index + 1);
    [pieces[index], pieces[other]] = [pieces[other], pieces[index]];
  }
}

/** Turn a whole pile over, so that its bottom card comes to the top. @param {Stack} stack */
export function flip({ pieces }) {
  for (const piece of pieces.reverse()) piece.up = !piece.up;
}

/** @param {Stack} stack */
export function turn({ pieces }) {
  for (const piece of pieces)
    piece.turn = (piece.turn + (designOf(piece).shape === "hex" ? 60 : 90)) % 360;
}

/** @param {Stack} stack */
export function roll({ die }) {
  if (die) die.value = 1 + randomBelow(die.sides);
}

/** @param {Stack} moved @param {Stack} target */
function accepts(target, moved) {
  const [upper, lower] = [topOf(moved), topOf(target)];
  if (!upper || moved.bag) return false;
  // An endless bag swallows what is put back, so it takes only its own kind.
  if (target.bag)
    return !target.bag.endless || moved.pieces.every((p) => p.design === lower?.design);
  if (!lower) return false;
  const [a, b] = [designOf(upper), designOf(lower)];
  return a.kind === "card" && b.kind === "card" && a.width === b.width && a.height === b.height;
}

/** Return the pile or bag that a stack would join, if it were let go. @param {Game} game @param {Stack} moved */
export function stackUnder(game, moved) {
  return game.stacks.findLast((other) => {
    const reach = Math.min(sizeOf(other).width, sizeOf(other).height) * (other.bag ? 0.5 : 0.3);
    const isNear = Math.hypot(other.x - moved.x, other.y - moved.y) < reach;
    return other !== moved && isNear && accepts(other, moved);
  });
}

/** Return the marked space that a stack would snap to. @param {Stack} moved */
function spaceUnder(moved) {
  const top = topOf(moved);
  const isCard = top && !moved.bag && designOf(top).kind === "card";
  const spaces = table.objects.flatMap((laid) => {
    if (isCard && (laid.kind === "space" || laid.kind === "pile")) return [centreOf(laid.box)];
    return laid.spaces.map(([x, y]) => ({ x, y }));
  });
  const reach = Math.min(sizeOf(moved).width, sizeOf(moved).height) * 0.4;
  return spaces.find(({ x, y }) => Math.hypot(x - moved.x, y - moved.y) < reach);
}

/** Let a stack go, and return the stack that now holds its pieces. @param {Game} game @param {Stack} moved */
export function drop(game, moved) {
  Object.assign(moved, spaceUnder(moved));
  const target = stackUnder(game, moved);
  removeStack(game, moved);
  if (!target) game.stacks.push(moved);
  else if (!target.bag?.endless) target.pieces.push(...moved.pieces);
  return target ?? moved;
}

/**
 * Lay pieces on the first free spot near a point. They snap to a marked space, as if dropped there.
 * @param {Game} game @param {Piece[]} pieces @param {Point} near
 */
export function putNear(game, pieces, near) {
  const { width, height } = designOf(pieces[0]);
  /** @param {Point} at */
  const isFree = (at) =>
    game.stacks.every((other) => {
      const size = sizeOf(other);
      const isClear =
        Math.abs(other.x - at.x) * 2 >= size.width + width ||
        Math.abs(other.y - at.y) * 2 >= size.height + height;
      return isClear || size.width > 2.5 * width;
    });
  const spots = [0, 1, -1, 2, -2, 3, -3].flatMap((row) =>
    [0, 1, -1, 2, -2, 3, -3].map((column) => ({
      x: near.x + column * (width + 4),
      y: near.y + row * (height + 4),
    })),
  );
  /** @param {Point} at */
  const distance = (at) => Math.hypot(at.x - near.x, at.y - near.y);
  const snapped = spots
    .sort((a, b) => distance(a) - distance(b))
    .flatMap((at) => [spaceUnder({ id: 0, ...at, pieces }) ?? at, at]);
  return putDown(game, pieces, snapped.find(isFree) ?? near);
}
