// Starts the preview, and keeps it in step with the files.

import { loadCards } from "../shared/cards.js";
import { element } from "../shared/dom.js";
import { Problems, severitiesOf } from "../shared/faults.js";
import { followState } from "../shared/following.js";
import { CloseUp } from "./close-up.js";
import { listenToControls } from "./controls.js";
import { Grid } from "./grid.js";
import { VisibleSides } from "./sides.js";

const visible = new VisibleSides();
const grid = new Grid(visible);
const closeUp = new CloseUp(grid);
const problems = new Problems(true);
listenToControls(grid, closeUp);

async function showCards() {
  const { title, cards } = await loadCards();
  const position = grid.cards.findIndex(({ uid }) => uid === closeUp.card?.uid);
  grid.setCards(cards);
  // A renamed card has a new id, but the same position.
  if (closeUp.card)
    closeUp.show(cards.find(({ uid }) => uid === closeUp.card?.uid) ?? cards[position]);
  element("title").textContent = title;
  document.title = `${title} · preview`;
}

followState(
  async (state) => {
    if (state.cardsVersion !== visible.cardsVersion) await showCards();
    visible.cardsVersion = state.cardsVersion;
    grid.severities = severitiesOf(state.faults);
    grid.render();
    problems.show(state, grid.cards, (uid) => closeUp.open(uid));
    visible.refresh();
  },
  () => problems.showStopped("The preview has stopped"),
);
