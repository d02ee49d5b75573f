// Makes elements. A project's text only reaches the page as a text node or an attribute's value.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * A key that starts with "on" is a listener. True sets an empty attribute, and false sets none.
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style" && element instanceof HTMLElement) {
      element.style.cssText = String(value); // The page's security policy forbids the attribute.
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Move no child that is in its place, so focus stays. @param {Element} parent @param {Element[]} children */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();

/**
 * Make only the children whose data has changed. The focus returns to the same `data-focus`.
 * @param {Element} parent
 * @param {[data: unknown, make: () => Element][]} parts
 */
export function patch(parent, parts) {
  const old = new Map([...parent.children].map((child) => [madeFrom.get(child), child]));
  const focused = document.activeElement;
  const name = parent.contains(focused) && focused?.getAttribute("data-focus");
  const children = parts.map(([data, make]) => {
    const key = JSON.stringify(data);
    const child = old.get(key) ?? make();
    madeFrom.set(child, key);
    return child;
  });
  setChildren(parent, children);
  if (!name || focused === document.activeElement) return;
  const next = parent.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  if (!(next instanceof HTMLElement)) return;
  next.focus({ preventScroll: true });
  if (!(next instanceof HTMLInputElement || next instanceof HTMLTextAreaElement)) return;
  const typed = /** @type {HTMLInputElement} */ (focused);
  if (typed.selectionEnd == null || next.selectionEnd == null) return;
  // What the user has begun to type in the next field survives the answer to the last one.
  if (typed.dataset.unsent) Object.assign(next, { value: typed.value }).dataset.unsent = "true";
  next.setSelectionRange(typed.selectionStart, typed.selectionEnd);
}
