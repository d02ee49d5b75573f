// The search, the menus, the toggles, and their keys.

import { element } from "../shared/dom.js";
import { control } from "./grid.js";
import { isOn } from "./sides.js";

/** @import {CloseUp} from "./close-up.js" */
/** @import {Grid} from "./grid.js" */

/** @param {Grid} grid @param {CloseUp} closeUp */
export function listenToControls(grid, closeUp) {
  let scrollAmongAll = 0;
  for (const button of document.querySelectorAll("[data-key]")) {
    button.addEventListener("click", () => {
      const turnsOn = !isOn(button.id);
      button.setAttribute("aria-pressed", String(turnsOn));
      if (button.id === "backs") grid.visible.refresh();
      else if (button.id !== "only-problems") for (const side of grid.visible.all) side.show();
      else {
        if (turnsOn) scrollAmongAll = scrollY;
        grid.render();
        scrollTo(0, turnsOn ? 0 : scrollAmongAll);
      }
    });
  }
  element("filters").addEventListener("submit", (event) => event.preventDefault());
  element("filters").addEventListener("input", () => {
    document.body.dataset.vision = control("vision").value;
    grid.render();
  });
  element("results").addEventListener("click", ({ target }) => {
    const uid = /** @type {Element} */ (target).closest(".card")?.getAttribute("data-card");
    if (uid) closeUp.open(uid);
  });
  document.addEventListener("keydown", (event) => {
    const action =
      event.altKey || event.ctrlKey || event.metaKey ? null : actionFor(event, closeUp);
    if (action) event.preventDefault(); // A focused menu would jump to the choice with that letter.
    action?.();
  });
  showLabels();
}

/** @param {KeyboardEvent} event @param {CloseUp} closeUp @returns {(() => void) | null} */
function actionFor({ key, target }, closeUp) {
  if (target instanceof HTMLInputElement) return key === "Escape" ? () => target.blur() : null;
  const toggle = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  if (toggle instanceof HTMLElement) return () => toggle.click();
  if (key === "/") return () => element("search").focus();
  if (!closeUp.card) return null;
  if (key === "Escape") return () => closeUp.open(null);
  const zoom = { "+": 1, "=": 1, "-": -1 }[key];
  if (zoom) return () => closeUp.zoomBy(zoom);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  return step && !(target instanceof HTMLSelectElement) ? () => closeUp.openNext(step) : null;
}

/** Name the element under the pointer. */
function showLabels() {
  const label = element("label");
  document.addEventListener("pointermove", ({ target, clientX, clientY }) => {
    label.textContent = target instanceof Element ? target.getAttribute("data-label") : "";
    label.hidden = !label.textContent;
    label.style.left = `${Math.min(clientX + 12, innerWidth - label.offsetWidth - 20)}px`;
    label.style.top = `${clientY + 18}px`;
  });
  for (const name of ["scroll", "keydown"])
    document.addEventListener(name, () => label.toggleAttribute("hidden", true));
}
