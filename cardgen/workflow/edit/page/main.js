// Starts the editor once the project has cards, and keeps it in step with the files.

import { loadCards } from "../../preview/shared/cards.js";
import { element } from "../../preview/shared/dom.js";
import { Problems } from "../../preview/shared/faults.js";
import { followState, getJson } from "../../preview/shared/following.js";
import { listenToPointer } from "./card/gestures.js";
import { Stage } from "./card/stage.js";
import { Inspector } from "./inspector/inspector.js";
import { listenToKeys } from "./keys.js";
import { listenToBuild } from "./panels/build.js";
import { LayerTree } from "./panels/layers.js";
import { EMPTY } from "./panels/looks.js";
import { showPalette } from "./panels/palette.js";
import { listenToDrops } from "./panels/pictures.js";
import { showStart } from "./panels/start.js";
import { Strip } from "./panels/strip.js";
import { CardTable } from "./panels/table.js";
import { showToolbar } from "./panels/toolbar.js";
import { ask } from "./server.js";
import { Session } from "./session.js";

/** @import {View} from "./types.js" */

/** @param {View} view */
async function open(view) {
  const session = new Session(view, await getJson("/options"));
  element("editor").hidden = false;
  const stage = new Stage(session);
  for (const start of [showToolbar, showPalette, listenToPointer, listenToKeys, listenToDrops])
    start(stage);
  listenToBuild();
  new LayerTree(session);
  new Inspector(stage);
  new CardTable(session);
  return { session, strip: new Strip(session) };
}

/** @param {Session} session */
async function showCards(session) {
  const { title, cards } = await loadCards();
  session.cards = cards.filter(({ isPage }) => !isPage);
  element("title").textContent = title;
  document.title = `${title} · cardgen`;
  session.tell("cards");
}

/** @param {boolean} startsEmpty */
function follow(startsEmpty) {
  const problems = new Problems(false);
  /** @type {Awaited<ReturnType<typeof open>> | null} */
  let editor = null;
  let cardsVersion = "";
  followState(
    async (state) => {
      if (!editor) {
        const view = await ask("/view");
        if (!view.refusal) editor = await open(view);
        if (startsEmpty) editor?.session.change("Choose a look", [{ do: "look", name: EMPTY }]);
      } else if (state.cardsVersion !== cardsVersion && !state.stale) {
        editor.session.show();
      }
      if (editor && state.cardsVersion !== cardsVersion) await showCards(editor.session);
      if (editor) cardsVersion = state.cardsVersion;
      editor?.strip.markFaults(state.faults);
      problems.show(state, editor?.session.cards ?? [], (card) => editor?.session.show({ card }));
    },
    () => problems.showStopped("The editor has stopped"),
  );
}

follow(await showStart());
