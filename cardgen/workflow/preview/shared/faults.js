// The count of problems that the check found, and their list. The preview and the editor share it.

import { counted } from "./cards.js";
import { element, html } from "./dom.js";

/** @import {Card} from "./cards.js" */
/** @import {Fault, State} from "./following.js" */

export class Problems {
  /** @type {State | null} */ #state = null;
  /** @type {boolean | null} Null leaves it to the problems themselves. */ #isWanted = null;

  /** @param {boolean} opensOnErrors Otherwise only files that cannot be read open the list. */
  constructor(opensOnErrors) {
    this.opensOnErrors = opensOnErrors;
    element("status").addEventListener("click", () => {
      this.#isWanted = Boolean(element("faults").hidden);
      this.#unfold();
    });
  }

  /** @param {State} state @param {Card[]} cards @param {(uid: string) => void} showCard */
  show(state, cards, showCard) {
    const { errors, warnings, faults, checking, stale } = state;
    const isWorse = errors > (this.#state?.errors ?? 0) || (stale && !this.#state?.stale);
    if (isWorse && !this.#isWanted) this.#isWanted = null;
    this.#state = { ...state, stale: stale || !cards.length };
    const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
    const [text, kind] = checking ? ["Checking…", "waiting"] : ["No problems", ""];
    showStatus(counts.filter(Boolean).join(", ") || text, faults[0]?.severity ?? kind);
    const row = (/** @type {Fault} */ fault) => {
      const card = cards.find(({ uid }) => uid === fault.card);
      return faultRow(fault, card && (() => showCard(card.uid)));
    };
    element("fault-list").replaceChildren(...faults.map(row));
    element("stale").hidden = !stale;
    this.#unfold();
  }

  /** @param {string} text */
  showStopped(text) {
    showStatus(text, "waiting");
  }

  #unfold() {
    const { errors = 0, stale = false, faults = [] } = this.#state ?? {};
    const isOpen =
      faults.length > 0 && (this.#isWanted ?? (errors > 0 && (this.opensOnErrors || stale)));
    element("faults").hidden = !isOpen;
    element("status").setAttribute("aria-expanded", String(isOpen));
  }
}

/** @param {string} text @param {string} kind */
function showStatus(text, kind) {
  Object.assign(element("status"), { textContent: text, className: kind });
}

/** Return the worst severity of each card that has a problem. @param {Fault[]} faults */
export const severitiesOf = (faults) =>
  new Map(faults.toReversed().map(({ card, severity }) => [card, severity]));

/** @param {Fault} fault @param {() => void} [showCard] */
export function faultRow({ severity, code, place, message, hint, source }, showCard) {
  const button = showCard && html("button", { type: "button", onclick: showCard }, "Show the card");
  return html(
    "li",
    { class: severity },
    html("p", {}, html("b", {}, place), ` ${message} `, html("small", {}, code), button),
    source && html("pre", {}, html("code", {}, source)),
    html("p", {}, hint),
  );
}
