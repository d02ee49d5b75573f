// Notices, questions, and panels that open beside a button.

import { element, html } from "../../preview/shared/dom.js";

/** @import {Child} from "../../preview/shared/dom.js" */

/** @param {string} text @param {"note" | "error"} [kind] */
export function notify(text, kind = "note") {
  const notice = html("p", { class: `notice ${kind}`, onclick: () => notice.remove() }, text);
  element("notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), Math.max(kind === "error" ? 12_000 : 5000, 90 * text.length));
}

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = html(
    "button",
    { class: "close", "aria-label": "Close", onclick: () => dialog.close() },
    "×",
  );
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("h2", {}, title),
    ...children,
    close,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Return the answer that the user chose, or "" for none. The last is the suggested one.
 * @param {string} title @param {string} text @param {string[]} answers @returns {Promise<string>}
 */
export function chosen(title, text, answers) {
  const buttons = answers.map((value) =>
    html("button", { value, class: value === answers.at(-1) ? "primary" : "plain" }, value),
  );
  const dialog = openDialog(
    title,
    html("p", {}, text),
    html("form", { method: "dialog" }, ...buttons),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}

/** @param {string} title @param {string} text @param {string} yes */
export async function confirmed(title, text, yes) {
  return (await chosen(title, text, ["Cancel", yes])) === yes;
}

/** Open a panel that Escape or a click elsewhere closes. @param {Event} event @param {string} label @param {Child[]} children */
export function openPopover(event, label, ...children) {
  const anchor = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const panel = html("div", { popover: "auto", role: "dialog", "aria-label": label }, ...children);
  panel.addEventListener("toggle", () => panel.matches(":popover-open") || panel.remove());
  document.body.append(panel);
  panel.showPopover();
  const place = () => {
    const left = Math.min(anchor.left, innerWidth - panel.offsetWidth - 12);
    const top = Math.min(anchor.bottom + 6, innerHeight - panel.offsetHeight - 12);
    panel.style.inset = `${Math.max(top, 8)}px auto auto ${Math.max(left, 8)}px`;
  };
  place();
  new ResizeObserver(place).observe(panel);
  /** @type {HTMLElement | null} */ (
    panel.querySelector("input[type=search], button, select")
  )?.focus();
  return panel;
}
