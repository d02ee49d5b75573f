// Chooses a colour or a gradient. The card shows each choice at once.

import { html } from "../../../preview/shared/dom.js";
import { openPopover } from "../dialogs.js";
import { glyphButton } from "../glyphs.js";
import { cardPath, literal, onlyWhere } from "./expressions.js";

/** @import {Field} from "./controls.js" */
/** @typedef {{value: any, colors?: string[], kind: string}} Paint */

const HUES = [4, 22, 36, 48, 95, 145, 180, 207, 230, 270, 325];
const MOST_KINDS = 20; // A column with more values than this does not sort cards into kinds.
const LIGHTS = [93, 80, 62, 45, 32, 18];
const GREYS = ["#ffffff", "#dddddd", "#aaaaaa", "#777777", "#444444", "#000000"];
/** @type {Record<string, object | null>} */
const KINDS = {
  Solid: null,
  Down: { gradient: "linear", angle: 90 },
  Across: { gradient: "linear", angle: 0 },
  Radial: { gradient: "radial" },
};

/** @param {{gradient?: string, angle?: unknown} | null} paint */
function kindOf(paint) {
  if (!paint) return "Solid";
  return paint.gradient === "radial"
    ? "Radial"
    : { 90: "Down", 0: "Across" }[Number(paint.angle ?? 90)];
}

/** Return any colour that CSS knows as #rrggbb, or black. @param {string} color */
function hexOf(color) {
  if (/^#[\da-f]{8}$/i.test(color)) return color.slice(0, 7);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  if (pen) pen.fillStyle = color;
  return String(pen?.fillStyle).startsWith("#") ? String(pen?.fillStyle) : "#000000";
}

/** @param {string[]} colors */
function background(colors) {
  const safe = colors.filter((color) => CSS.supports("color", color));
  return safe.length ? `--paint:linear-gradient(${[...safe, ...safe.slice(-1)]})` : "";
}

/** @param {Field} field @param {Paint} paint @param {(paint: unknown) => unknown} valueWith */
export function colorButton(field, paint, valueWith) {
  const colors = paint.colors ?? [String(paint.value)];
  const onclick = (/** @type {Event} */ event) =>
    chooseColor(event, field, { ...paint, colors }, valueWith);
  const names = {
    "aria-label": `Choose ${field.label}`,
    "data-focus": `${field.option.key} swatch`,
  };
  return html("button", {
    type: "button",
    class: "swatch",
    style: background(colors),
    ...names,
    onclick,
  });
}

/** @param {Event} event @param {Field} field @param {Required<Paint>} paint @param {(paint: unknown) => unknown} valueWith */
function chooseColor(event, { session, label, changes, type }, paint, valueWith) {
  const isGradient = Array.isArray(paint.value?.stops);
  /** @type {object | null} */
  let gradient = isGradient ? paint.value : null;
  /** A stop is a colour, or a position and a colour. @type {(string | string[])[]} */
  let stops = isGradient
    ? [...paint.value.stops]
    : [CSS.supports("color", paint.colors[0]) ? paint.value : "#ffffff"];
  let shown = stops.map((_, at) =>
    CSS.supports("color", paint.colors[at]) ? paint.colors[at] : "#ffffff",
  );
  let current = 0;
  const cards = cardChoice(session, String(stops));
  const changed = () => changes({ value: valueWith(gradient ? { ...gradient, stops } : stops[0]) });
  const commit = () => {
    session.change(`Change ${label}`, changed());
    showStops();
  };
  const take = (/** @type {string} */ typed, color = typed) => {
    const old = stops[current];
    const value = cards.value ? onlyWhere(cards.value, typed, [old].flat().at(-1) ?? "") : typed;
    stops[current] = Array.isArray(old) ? [old[0], value] : value;
    shown[current] = color;
  };
  const swatch = (/** @type {string} */ color, typed = color, title = color) => {
    const onclick = () => {
      take(typed, color);
      commit();
    };
    return html("button", {
      type: "button",
      class: "swatch",
      style: background([color]),
      title,
      "aria-label": title,
      onclick,
    });
  };

  const exact = html("input", { type: "color", "aria-label": "Any colour" });
  const alpha = html("input", {
    type: "range",
    min: 0,
    max: 255,
    "aria-label": "Opacity of the colour",
  });
  for (const input of [exact, alpha]) {
    const mixed = () =>
      take(
        exact.value +
          (alpha.value === "255" ? "" : Number(alpha.value).toString(16).padStart(2, "0")),
      );
    input.addEventListener("input", () => {
      mixed();
      session.tryOut(changed());
    });
    input.addEventListener("change", commit);
  }
  const stopButtons = html("div", { class: "swatches" });
  function showStops() {
    exact.value = hexOf(shown[current]);
    alpha.value = String(
      shown[current].length === 9 && shown[current][0] === "#"
        ? Number.parseInt(shown[current].slice(7), 16)
        : 255,
    );
    const button = (/** @type {string} */ color, /** @type {number} */ at) => {
      const onclick = () => {
        current = at;
        showStops();
      };
      return html("button", {
        type: "button",
        class: "swatch stop",
        style: background([color]),
        "aria-label": `Colour ${at + 1}`,
        "aria-pressed": String(at === current),
        onclick,
      });
    };
    const more = glyphButton("plus", "Add a colour", () => {
      [stops, shown] = [
        [...stops, "#ffffff"],
        [...shown, "#ffffff"],
      ];
      current = stops.length - 1;
      commit();
    });
    const fewer = glyphButton(
      "minus",
      "Take this colour away",
      () => {
        [stops, shown] = [stops.toSpliced(current, 1), shown.toSpliced(current, 1)];
        current = 0;
        commit();
      },
      { disabled: stops.length < 3 },
    );
    stopButtons.replaceChildren(...(gradient ? [...shown.map(button), more, fewer] : []));
    for (const one of kindButtons) one.ariaPressed = String(one.textContent === kindOf(gradient));
  }

  const kindButton = (/** @type {string} */ name) => {
    const onclick = () => {
      gradient = KINDS[name];
      if (!gradient) [stops, shown] = [[[stops[current]].flat().at(-1) ?? ""], [shown[current]]];
      else if (stops.length < 2)
        [stops, shown] = [
          [...stops, "#ffffff"],
          [...shown, "#ffffff"],
        ];
      current = stops.length - 1;
      commit();
    };
    return html("button", { type: "button", onclick }, name);
  };
  const kindButtons = Object.keys(KINDS).map(kindButton);
  showStops();
  const none = () => session.change(`Change ${label}`, changes({ value: "none" }));
  const named = type
    ? session.view.variables.flatMap(({ name, colors }) =>
        colors ? [swatch(colors[0], `{{ vars.${name} }}`, name)] : [],
      )
    : [];
  const hues = LIGHTS.flatMap((light, row) => [
    GREYS[row],
    ...HUES.map((hue) => hexOf(`hsl(${hue} ${row < 2 ? 62 : 56}% ${light}%)`)),
  ]);
  const section = (/** @type {string} */ title, /** @type {Element[]} */ some) =>
    some.length > 0 &&
    html("div", {}, html("h3", {}, title), html("div", { class: "swatches" }, ...some));
  openPopover(
    event,
    label,
    paint.kind === "PAINT" && html("div", { class: "segments" }, ...kindButtons),
    cards.length > 1 && cards,
    stopButtons,
    html("div", { class: "swatches" }, ...hues.map((color) => swatch(color))),
    section("Named in this layout", named),
    section(
      "On this card",
      session.view.colors.map((color) => swatch(color, color, `${color}, in use`)),
    ),
    html(
      "div",
      { class: "buttons" },
      exact,
      alpha,
      paint.kind !== "COLOR" &&
        html("button", { type: "button", class: "plain", onclick: none }, "None"),
    ),
  );
}

/**
 * Return a menu of the cards that a colour is for: all, or those that share a value with this one.
 * @param {import("../session.js").Session} session @param {string} typed
 */
function cardChoice({ view }, typed) {
  const shared = view.columns.filter(
    ({ field, values, shows, own }) =>
      own !== null &&
      shows === "text" &&
      values.length > 1 &&
      values.length <= MOST_KINDS &&
      !["name", "count", "text", "flavor"].includes(field),
  );
  const options = shared.map(({ field, label, own }) => {
    const test = `${cardPath(field)} == ${literal(own ?? "")}`;
    return html(
      "option",
      { value: test, selected: typed.includes(` if ${cardPath(field)} == `) },
      `Only where ${label} is ${own}`,
    );
  });
  return html(
    "select",
    { "aria-label": "For which cards" },
    html("option", { value: "" }, "On every card"),
    ...options,
  );
}
