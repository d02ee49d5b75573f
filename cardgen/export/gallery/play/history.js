// The present game and those before it, kept in the browser so that a reload changes nothing.

import { table } from "./model.js";
import { newGame } from "./moves.js";

/** @import { Game } from "./model.js" */

const MOST_UNDOS = 100;
const MOST_STORED = 1_000_000; // characters; browsers allow about five million
const STORAGE_KEY = `cardgen table ${location.pathname}`;

export class GameHistory {
  /** Each game as JSON, with the present one last. @type {string[]} */
  #games = [];

  constructor() {
    try {
      const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
      if (saved.key === table.key) this.#games = saved.games;
    } catch {
      // The browser forbids storage, or holds something else there.
    }
    /** @type {Game} */
    this.game = this.#games.length ? this.#present() : newGame();
    this.commit();
  }

  get canUndo() {
    return this.#games.length > 1;
  }

  /** Keep the changes made to `game` as one step, and return whether they could be stored. */
  commit() {
    const json = JSON.stringify(this.game);
    if (json !== this.#games.at(-1)) this.#games = [...this.#games.slice(-MOST_UNDOS), json];
    const games = this.#games.slice(-Math.max(Math.floor(MOST_STORED / json.length), 1));
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ key: table.key, games }));
      return true;
    } catch {
      return false;
    }
  }

  /** Forget the changes since the last step. */
  revert() {
    this.game = this.#present();
  }

  undo() {
    if (this.canUndo) this.#games.pop();
    this.revert();
  }

  reset() {
    this.game = newGame();
  }

  /** @returns {Game} */
  #present() {
    return JSON.parse(this.#games[this.#games.length - 1]);
  }
}
