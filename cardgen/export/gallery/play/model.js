// The table's data, and the state of a game on it. Lengths are millimetres, as in cardgen.

/**
 * @typedef {object} Design
 * @property {string} uid
 * @property {string} name
 * @property {string} text
 * @property {"card" | "token" | "standee" | "board" | "sheet"} kind
 * @property {number} width
 * @property {number} height
 * @property {string} shape
 * @property {string} face
 * @property {string | null} back
 *
 * @typedef {object} LaidObject One thing of the set-up. Its box is x, y, width and height.
 * @property {"piece" | "pile" | "bag" | "space" | "die" | "booklet"} kind
 * @property {string} name
 * @property {number[]} box
 * @property {number[]} cards
 * @property {boolean} up
 * @property {boolean} shuffled
 * @property {boolean} endless
 * @property {number} sides
 * @property {number[][]} spaces
 * @property {{seat?: number, space?: number}[]} deals
 *
 * @typedef {object} Table
 * @property {string} key It changes when a saved game no longer fits the table.
 * @property {Design[]} designs
 * @property {LaidObject[]} objects
 * @property {{text: string, box: number[], size: number}[]} labels
 * @property {{name: string, cards: number[]}[]} seats
 * @property {number[]} bounds
 * @property {string | null} rules
 * @property {Record<string, string>} words
 *
 * @typedef {{id: number, design: number, up: boolean, turn: number}} Piece
 *
 * @typedef {object} Stack A lone piece, a pile, a bag or a die. The last piece is on top.
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {Piece[]} pieces
 * @property {{name: string, size: number, endless: boolean}} [bag]
 * @property {{sides: number, value: number, size: number}} [die]
 *
 * @typedef {{pieces: Piece[], hidden: boolean}} Hand
 * @typedef {{stacks: Stack[], hands: Hand[], seat: number, nextId: number}} Game
 * @typedef {{x: number, y: number}} Point
 */

/** @type {Table} */
export const table = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * Return a phrase of the catalogue, by its key without "play_".
 * @param {string} key @param {Record<string, string | number>} values
 */
export const say = (key, values = {}) =>
  table.words[`play_${key}`].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {Piece} piece */
export const designOf = (piece) => table.designs[piece.design];

/** @param {Stack} stack @returns {Piece | undefined} */
export const topOf = (stack) => stack.pieces.at(-1);

/** @param {number[]} box @returns {Point} */
export const centreOf = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Stack} stack */
export function sizeOf(stack) {
  const side = (stack.bag ?? stack.die)?.size;
  return side ? { width: side, height: side } : designOf(stack.pieces[stack.pieces.length - 1]);
}

/** A board stays where it is, so that dragging it moves the view. @param {Stack} stack */
export const isBoard = (stack) =>
  !stack.bag && stack.pieces.length === 1 && designOf(stack.pieces[0]).kind === "board";
