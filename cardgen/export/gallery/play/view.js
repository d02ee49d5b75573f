// Shows a game. A project's text reaches the page only as text or as an attribute's value.

import { designOf, isBoard, say, sizeOf, table, topOf } from "./model.js";

/** @import { Game, Piece, Stack } from "./model.js" */
/** @typedef {{stack?: number, held?: number}} Selection The id of a stack, or of a piece in hand. */

const LAYERS = { board: 1, sheet: 2, card: 3, token: 4, standee: 5 };
/** The elements of the stacks, by id, each with the JSON that it shows. @type {Map<number, [HTMLElement, string]>} */
const shownStacks = new Map();

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} action */
export function button(label, action) {
  const made = element("button", "", label);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} path */
const urlOf = (path) => path.split("/").map(encodeURIComponent).join("/");

/** @param {Piece} piece */
export const nameOf = (piece, up = piece.up) =>
  up ? designOf(piece).name : say(`hidden_${designOf(piece).kind}`);

/** Return one side of a piece. A card without a back gets a plain one. @param {Piece} piece */
export function pictureOf(piece, up = piece.up) {
  const { face, back, kind, shape, width, height } = designOf(piece);
  const path = up ? face : (back ?? (kind === "card" ? null : face));
  const side = element(path ? "img" : "span", `side ${shape} ${path ? "" : "plain"}`);
  if (path) Object.assign(side, { src: urlOf(path), alt: "", draggable: false });
  side.style.cssText = `--width:${width};--height:${height}`;
  return side;
}

/** @param {HTMLElement} placed @param {number[]} box */
function placeAt(placed, [left, top, width, height]) {
  Object.assign(placed.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  return placed;
}

/** Draw what never moves: the marked spaces, the labels and the booklet. */
export function showMarkings() {
  for (const { kind, box, name } of table.objects) {
    if (kind === "space" || kind === "pile")
      part("world").append(placeAt(element("div", "space"), box));
    if (kind === "booklet" && table.rules) {
      const link = Object.assign(element("a", "booklet", name), {
        href: urlOf(table.rules),
        target: "_blank",
      });
      part("world").append(placeAt(link, box));
    }
  }
  for (const { text, box, size } of table.labels) {
    const label = placeAt(element("div", "label", text), box);
    label.style.fontSize = `${size}px`;
    part("world").append(label);
  }
}

/** @param {Stack} stack */
export function describe(stack) {
  const [top, count] = [topOf(stack), stack.pieces.length];
  if (stack.die) return say("die_shows", { die: say("die", stack.die), value: stack.die.value });
  if (stack.bag)
    return say("bag", {
      name: stack.bag.name || say("pieces"),
      count: stack.bag.endless ? say("endless") : count,
    });
  return top && count > 1 ? say("on_pile", { name: nameOf(top), count }) : nameOf(stack.pieces[0]);
}

/** @param {HTMLElement} shown @param {Stack} stack */
function fillStack(shown, stack) {
  const [top, count, { width, height }] = [topOf(stack), stack.pieces.length, sizeOf(stack)];
  const kind = stack.bag ? "bag" : stack.die ? "die" : count > 1 ? "pile" : "";
  shown.className = `stack ${kind} ${isBoard(stack) ? "board" : ""}`;
  shown.ariaLabel = describe(stack);
  placeAt(shown, [stack.x - width / 2, stack.y - height / 2, width, height]);
  shown.replaceChildren();
  if (stack.die)
    shown.append(
      element("b", "", String(stack.die.value)),
      element("small", "", say("die", stack.die)),
    );
  // A mixed bag must not show what comes out next.
  if (top && (!stack.bag || stack.pieces.every((piece) => piece.design === top.design))) {
    shown.appendChild(pictureOf(top, top.up)).style.rotate = `${stack.bag ? 0 : top.turn}deg`;
  }
  if (stack.bag || count > 1)
    shown.append(element("span", "count", stack.bag?.endless ? "∞" : String(count)));
}

/** @param {Game} game @param {Selection} selection */
function showStacks(game, selection) {
  const present = new Set(game.stacks.map((stack) => stack.id));
  for (const [id, [shown]] of shownStacks) {
    if (present.has(id)) continue;
    shown.remove();
    shownStacks.delete(id);
  }
  game.stacks.forEach((stack, index) => {
    const [shown, was] = shownStacks.get(stack.id) ?? [
      part("world").appendChild(element("button", "")),
      "",
    ];
    const top = topOf(stack);
    const now = JSON.stringify([stack.x, stack.y, stack.pieces.length, top, stack.die, stack.bag]);
    if (now !== was) fillStack(shown, stack);
    shown.dataset.stack = String(stack.id);
    shown.ariaPressed = String(stack.id === selection.stack);
    shown.style.zIndex = String(
      (top && !stack.bag ? LAYERS[designOf(top).kind] : 3) * 10_000 + index,
    );
    shownStacks.set(stack.id, [shown, now]);
  });
}

/** @param {Game} game @param {Selection} selection */
function showHand(game, selection) {
  const { pieces, hidden } = game.hands[game.seat];
  const hadFocus = part("hand").contains(document.activeElement);
  const cards = pieces.map((piece) => {
    const held = element("button", "held", pictureOf(piece, !hidden));
    held.dataset.held = String(piece.id);
    held.ariaLabel = nameOf(piece, !hidden);
    held.ariaPressed = String(piece.id === selection.held);
    return held;
  });
  part("hand").replaceChildren(...cards);
  if (hadFocus) cards.find((held) => held.ariaPressed === "true")?.focus();
  part("hide").textContent = hidden ? say("show_hand") : say("hide_hand");
  [...part("seats").children].forEach((seat, index) => {
    seat.textContent = `${table.seats[index].name} · ${game.hands[index].pieces.length}`;
    seat.ariaPressed = String(index === game.seat);
  });
}

/** @param {Game} game @param {Selection} selection */
export function showGame(game, selection) {
  showStacks(game, selection);
  showHand(game, selection);
}

/** @param {Stack | undefined} stack */
export const elementOf = (stack) => stack && shownStacks.get(stack.id)?.[0];
