// The buttons above the card: sides, undo, aligning, snapping and zoom.

import { element, html } from "../../../preview/shared/dom.js";
import { align, distribute } from "../commands.js";
import { glyphButton } from "../glyphs.js";
import { showKeys } from "../keys.js";

/** @import {Stage} from "../card/stage.js" */

/** @param {Stage} stage */
export function showToolbar(stage) {
  const { session } = stage;
  const undo = glyphButton("undo", "Undo", () => session.undo());
  const redo = glyphButton("redo", "Redo", () => session.undo(true));
  element("history").append(undo, redo);
  const sides = ["face", "back"].map((side) =>
    html(
      "button",
      { type: "button", value: side, onclick: () => session.show({ side }) },
      side === "face" ? "Face" : "Back",
    ),
  );
  element("sides").append(...sides);
  const aligners = ["left", "center", "right", "top", "middle", "bottom"].map((name, at) =>
    glyphButton(name, `Align ${name === "center" ? "centre" : name}`, () =>
      align(session, at < 3 ? "x" : "y", at % 3),
    ),
  );
  const spreaders = [
    glyphButton("across", "Distribute across", () => distribute(session, "x")),
    glyphButton("down", "Distribute down", () => distribute(session, "y")),
  ];
  element("arranging").append(...aligners, ...spreaders);
  element("zoom").before(glyphButton("minus", "Zoom out", () => stage.zoomBy(0.8)));
  element("zoom").after(glyphButton("plus", "Zoom in", () => stage.zoomBy(1.25)));
  element("zoom").addEventListener("click", () => stage.zoomBy());
  element("keys").addEventListener("click", showKeys);
  for (const name of /** @type {const} */ (["snaps", "showsGuides"])) {
    element(name).addEventListener("click", () => {
      stage[name] = !stage[name];
      element(name).setAttribute("aria-pressed", String(stage[name]));
      stage.mark();
    });
  }
  const grid = /** @type {HTMLSelectElement} */ (element("grid"));
  grid.addEventListener("change", () => {
    stage.grid = Number(grid.value);
    stage.mark();
  });

  session.on(["view", "selection"], () => {
    const { view } = session;
    Object.assign(undo, { disabled: !view.undo, title: `Undo: ${view.undo ?? "nothing"}` });
    Object.assign(redo, { disabled: !view.redo, title: `Redo: ${view.redo ?? "nothing"}` });
    for (const button of sides)
      button.setAttribute("aria-pressed", String(button.value === view.side));
    for (const button of aligners) button.disabled = !stage.selected.length;
    for (const button of spreaders) button.disabled = stage.selected.length < 3;
    element("file").textContent = view.layout ? view.layout.name : "a finished picture";
  });
}
