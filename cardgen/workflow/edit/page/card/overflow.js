// While a box is resized, says how many cards would overflow, and shows the worst of them.

import { element } from "../../../preview/shared/dom.js";
import { latestOnly, send } from "../server.js";

/** @import {Session} from "../session.js" */
/** @import {Change} from "../types.js" */

export class OverflowCounter {
  /** @type {string | undefined} */ worst;
  #countLatest = latestOnly();
  #isDragging = true;
  /** @type {Change[]} */ #changes = [];

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Change[]} changes */
  count(changes) {
    this.#changes = changes;
    this.#countLatest(async () => {
      if (!this.#isDragging) return;
      const reply = await send("/overflows", {
        ...this.session.request(changes),
        mayReplace: true,
      });
      if (!this.#isDragging || reply.refusal) return;
      this.#report(reply);
      if (!reply.worst || reply.worst === this.worst) return;
      this.worst = reply.worst;
      this.session.tryOut(this.#changes, this.worst);
    });
  }

  stop() {
    this.#isDragging = false;
    element("overflow").hidden = true;
  }

  /** Count once more, as the layout is now saved, and stay on the worst card. */
  async showWorst() {
    const { session } = this;
    const { card, files } = session.view;
    const unchanged = this.#changes.map(({ id }) => ({ do: "place", id }));
    const reply = await send("/overflows", session.request(unchanged));
    const hasMovedOn =
      session.view.card !== card || JSON.stringify(session.view.files) !== JSON.stringify(files);
    if (reply.refusal || !reply.worst || hasMovedOn) return;
    await session.show({ card: reply.worst });
  }

  /** @param {{overflowing: number, tried: number, cards: number, worst: string}} counts */
  #report({ overflowing, tried, cards, worst }) {
    const all =
      tried < cards
        ? `the ${tried} longest of ${cards} cards`
        : `${cards} card${cards === 1 ? "" : "s"}`;
    const name = this.session.cards.find(({ uid }) => uid === worst)?.name;
    const text = overflowing
      ? `${overflowing} of ${all} would overflow.`
      : `The text fits on ${all}.`;
    const shown = element("overflow");
    shown.textContent = name ? `${text} This is the worst: ${name}.` : text;
    shown.classList.toggle("error", overflowing > 0);
    shown.hidden = false;
  }
}
