// The first screen for a bare data file: how its columns were read, a look, and then a project.

import { element, html } from "../../../preview/shared/dom.js";
import { faultRow } from "../../../preview/shared/faults.js";
import { notify } from "../dialogs.js";
import { ask, send } from "../server.js";
import { EMPTY, lookButtons } from "./looks.js";

/** @typedef {{heading: string, role: string, why: string, example: string}} ReadColumn */

/** @type {Record<string, string>} */
const ROLE_NAMES = {
  count: "Number of copies",
  text: "Rules text",
  art: "Picture",
  flavor: "Flavour text",
  color: "Colour",
  field: "A value, with its heading",
  bookkeeping: "Not printed",
};

/** This ends once there is a project, which is at once unless the path is a bare file. */
export async function showStart() {
  /** @type {Record<string, string>} */
  const roles = {};
  const query = () => ({ columns: JSON.stringify(roles) });
  const first = await ask("/start");
  if (!first.file) return;
  let look = first.look;

  const markLook = () => {
    for (const button of element("start-looks").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === look));
  };
  const row = (/** @type {ReadColumn} */ { heading, role, why, example }) => {
    const names = [...new Set([...first.roles, role])];
    const options = names.map((value) =>
      html(
        "option",
        { value, selected: value === role },
        ROLE_NAMES[value] ?? value[0].toUpperCase() + value.slice(1).replace("_", " "),
      ),
    );
    const select = html(
      "select",
      { "aria-label": `${heading} is`, disabled: !first.roles.includes(role) },
      ...options,
    );
    select.addEventListener("change", async () => {
      // Most roles belong to one column, so the last choice takes it from an earlier one.
      for (const other in roles)
        if (roles[other] === select.value && !first.sharedRoles.includes(select.value))
          delete roles[other];
      roles[heading] = select.value;
      show(await ask("/start", query()));
      [...element("start-columns").querySelectorAll("select")]
        .find((one) => one.ariaLabel === select.ariaLabel)
        ?.focus();
    });
    return html(
      "tr",
      {},
      html("th", { scope: "row", dir: "auto" }, heading),
      html("td", { dir: "auto" }, example),
      html("td", {}, select),
      html("td", {}, why),
    );
  };
  const show = (/** @type {any} */ reading) => {
    if (reading.refusal) return notify(reading.refusal, "error");
    element("start-title").textContent =
      `${reading.file}: ${reading.designs} designs, ${reading.copies} copies`;
    element("start-columns").replaceChildren(...reading.columns.map(row));
    element("start-faults").replaceChildren(
      ...reading.faults.map((/** @type {any} */ fault) => faultRow(fault)),
    );
    element("start-where").textContent =
      `This adds cards.yaml and a layout to ${reading.folder}. ${reading.file} is not changed.`;
    const choose = (/** @type {string} */ name) => {
      look = name;
      markLook();
    };
    element("start-looks").replaceChildren(
      lookButtons(
        [...reading.looks, EMPTY],
        (name) => ask("/start-look", { name, ...query() }),
        choose,
      ),
    );
    markLook();
  };
  show(first);
  element("start").hidden = false;
  await new Promise((resolve) => {
    element("make-project").addEventListener("click", async () => {
      element("make-project").toggleAttribute("disabled", true);
      const { refusal } = await send("/start", { look, ...query() });
      element("make-project").toggleAttribute("disabled", false);
      if (refusal) notify(refusal, "error");
      else resolve(null);
    });
  });
  element("start").hidden = true;
}
