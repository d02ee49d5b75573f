// The button that builds, and the dialog that offers the files.

import { element, html } from "../../../preview/shared/dom.js";
import { faultRow } from "../../../preview/shared/faults.js";
import { openDialog } from "../dialogs.js";
import { send } from "../server.js";

/** @import {Fault} from "../../../preview/shared/following.js" */
/** @typedef {{path: string, about: string, size: number}} Built */

export function listenToBuild() {
  element("build").addEventListener("click", () => {
    const body = html("div", { class: "built", "aria-live": "polite" });
    openDialog("Build", body);
    build(body, false);
  });
}

/** @param {HTMLElement} body @param {boolean} draft */
async function build(body, draft) {
  body.replaceChildren(
    html("p", {}, "Checking every card, and drawing the files…"),
    html("progress"),
  );
  /** @type {{refusal?: string, built: boolean, folder: string, files: Built[], faults: Fault[], canDraft: boolean}} */
  const { refusal, built, folder, files, faults, canDraft } = await send("/build", { draft });
  if (refusal) return body.replaceChildren(html("p", {}, refusal));
  if (built) {
    const rank = (/** @type {Built} */ { path }) =>
      Number(path.startsWith("print/")) + Number(path.startsWith("print/cards"));
    const printsFirst = files.toSorted((a, b) => rank(b) - rank(a));
    const where = html(
      "p",
      { class: "quiet" },
      `These files, the pictures and the gallery are in ${folder}.`,
    );
    return body.replaceChildren(
      html("ul", { class: "downloads" }, ...printsFirst.map(download)),
      where,
    );
  }
  const again = html(
    "button",
    { type: "button", class: "primary", onclick: () => build(body, true) },
    "Build a draft, with the faults marked",
  );
  const list = html("ul", { class: "faults" }, ...faults.map((fault) => faultRow(fault)));
  body.replaceChildren(
    html("p", {}, "Nothing was built, because of these errors."),
    list,
    canDraft ? again : "",
  );
}

/** @param {Built} file */
function download({ path, about, size }) {
  const amount = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  const href = `/built?${new URLSearchParams({ path })}`;
  return html(
    "li",
    {},
    html(
      "a",
      { href, download: true },
      html("b", {}, path),
      html("small", {}, amount),
      html("span", {}, about),
    ),
  );
}
