// Follows one press of the pointer to its end. Escape cancels it.

const SLOP = 3; // A press that moves fewer pixels than this is a click.

/**
 * @param {PointerEvent} press
 * @param {object} handlers
 * @param {(event: PointerEvent) => void} handlers.move
 * @param {(event: PointerEvent) => void} handlers.drop
 * @param {() => void} [handlers.start]
 * @param {() => void} [handlers.cancel]
 * @param {() => void} [handlers.click]
 */
export function followDrag(press, { start, move, drop, cancel, click }) {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const stop = () => {
    listening.abort();
    document.body.classList.remove("dragging");
  };
  const abandon = () => {
    stop();
    if (hasMoved) cancel?.();
  };
  const onMove = (/** @type {PointerEvent} */ event) => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!hasMoved && distance < SLOP) return;
    if (!hasMoved) start?.();
    hasMoved = true;
    document.body.classList.add("dragging");
    move(event);
  };
  const onUp = (/** @type {PointerEvent} */ event) => {
    stop();
    if (!hasMoved) return click?.();
    // The browser follows a drag that ends where it began with a click, which nobody meant.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    drop(event);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    abandon();
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onUp, options);
  addEventListener("pointercancel", abandon, options);
  addEventListener("keydown", onKey, options);
}
