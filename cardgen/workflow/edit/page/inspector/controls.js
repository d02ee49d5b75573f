// The control for each kind of value. A kind that has none of its own gets a text field.

import { html } from "../../../preview/shared/dom.js";
import { followDrag } from "../dragging.js";
import { glyph, glyphButton } from "../glyphs.js";
import { chooseFile, upload } from "../panels/pictures.js";
import { colorButton } from "./colors.js";
import {
  chooseColumn,
  chooseCondition,
  chooseFont,
  chooseIcon,
  chooseOne,
  fontStyle,
} from "./pickers.js";

/** @import {Child} from "../../../preview/shared/dom.js" */
/** @import {Session} from "../session.js" */
/** @import {Change, Given, Option} from "../types.js" */
/**
 * @typedef {object} Field
 * @property {Session} session
 * @property {Option} option
 * @property {Given | undefined} given
 * @property {string} label
 * @property {string} type The type of the element.
 * @property {(value: object) => Change[]} changes It takes a `value`, or else what was `typed`.
 */

/** Each has its step, its least value, and where it starts when it has no default. @type {Record<string, [number, number, string]>} */
const NUMBERS = {
  DISTANCE: [0.1, 0, "0"],
  OFFSET: [0.1, -1e4, "0"],
  EXTENT: [0.5, 0, "10"],
  TYPE_SIZE: [0.5, 0.5, "6pt"],
  NUMBER: [1, -1e4, "0"],
  WHOLE: [1, 0, "1"],
  GROWTH: [1, 0, "0"],
  LEADING: [0.05, 0.5, "1.2"],
  ZOOM: [0.05, 0.1, "1"],
  SHARE: [0.05, 0, "1"],
  MIN_SHARE: [0.05, 0.1, "1"],
  CORNERS: [0.5, 0, "0"],
  PADDING: [0.5, 0, "0"],
  INSET: [0.5, -1e4, "0"],
  GAP: [0.5, 0, "0"],
  DASH: [0.5, 0, "0"],
};
/** @type {Record<string, string[]>} */
const PARTS = { BOX: ["x", "y", "w", "h"], POINT: ["x", "y"] };
/** @type {Record<string, Record<string, string>>} */
const EFFECTS = {
  OUTLINE: { color: "#000000", width: "0.25" },
  SHADOW: { color: "#00000088", x: "0.2", y: "0.2" },
};
const AREAS = [
  ["The whole card, with its bleed", "bleed"],
  ["The card as it is cut", "trim"],
  ["The safe zone", "safe"],
];
const LENGTHS = ["DISTANCE", "OFFSET", "EXTENT", "TYPE_SIZE", "CORNERS", "PADDING", "INSET", "GAP"];
const SUM = /^(.*?)(?: ([+-]) ([\d.]+)([a-z]*))?$/s;
const AMOUNT = /^(-?[\d.]+)(\s*[a-z%]*)$/;

/** Add to the last term of a length, such as `100% - 8`. @param {string} text @param {number} step */
function withOffset(text, step) {
  const [, head, sign = "+", number = "0", own] = SUM.exec(text.trim()) ?? [];
  const unit = own ?? (head.endsWith("pt") ? "pt" : "");
  const sum = +(Number(sign + number) + step).toFixed(3);
  return sum ? `${head} ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}${unit}` : head;
}

/** @param {Field} field @param {unknown} value */
export const save = ({ session, label, changes }, value) =>
  session.change(`Change ${label}`, changes({ value }));

/** @param {Field} field @param {HTMLElement} name Dragging this changes a number. @returns {Child[]} */
export function controlFor(field, name) {
  const { option, given, label, session } = field;
  const { key, kind, choices } = option;
  const isWorkedOut = Boolean(given?.typed.includes("{{"));
  const picker = (
    /** @type {string} */ picture,
    /** @type {string} */ title,
    /** @type {(event: Event) => void} */ open,
  ) => glyphButton(picture, title, open, { "data-focus": `${key} ${picture}` });
  const column = picker("field", `Take ${label} from a column`, (event) =>
    chooseColumn(event, session, (text) => save(field, text)),
  );
  if (["COLOR", "OPTIONAL_COLOR", "PAINT"].includes(kind)) {
    const paint = { value: given?.value ?? option.default, colors: given?.colors, kind };
    return [colorButton(field, paint, (value) => value), textField(field)];
  }
  if (kind in EFFECTS && !(isWorkedOut && typeof given?.value === "string")) return effect(field);
  if (kind in PARTS) {
    const fields = Array.isArray(given?.value) ? parts(field, PARTS[kind]) : textField(field);
    const areas = (/** @type {Event} */ event) =>
      chooseOne(event, "Areas", AREAS, (area) => save(field, area));
    return [fields, kind === "BOX" && picker("area", "Fill the card", areas)];
  }
  if (key === "avoid" && field.type) {
    const others = [...session.layers.values()].filter(
      ({ id }) => !id.includes("*") && !session.selection.includes(id),
    );
    const add = (/** @type {string} */ other) =>
      save(field, given ? [...new Set([given.value, other].flat())] : other);
    const choose = (/** @type {Event} */ event) =>
      chooseOne(
        event,
        "Elements",
        others.map((one) => [one.name, one.name]),
        add,
      );
    return [textField(field), picker("group", "Flow around an element", choose)];
  }
  if (kind === "CONDITION")
    return [
      textField(field),
      picker("filter", "Make a condition", (event) => chooseCondition(event, field)),
    ];
  if (key === "text" && field.type) return words(field);
  if (key === "font" && !isWorkedOut) {
    const font = given?.typed ?? option.default;
    const onclick = (/** @type {Event} */ event) => chooseFont(event, field);
    return [
      html(
        "button",
        {
          type: "button",
          class: "field",
          "aria-label": `Font: ${font}`,
          "data-focus": key,
          style: fontStyle(font),
          onclick,
        },
        font,
      ),
    ];
  }
  if (key === "name" && field.type)
    return [
      textField(field),
      picker("search", "Find an icon", (event) => chooseIcon(event, (icon) => save(field, icon))),
      column,
    ];
  if (key === "src" && field.type) {
    const take = async (/** @type {File} */ file) =>
      session.change("Change the picture", [
        await upload(file),
        ...field.changes({ usesPicture: true }),
      ]);
    return [textField(field), picker("image", "Choose a file", () => chooseFile(take)), column];
  }
  // A length takes a sum, so a step is added to its expression.
  const takesSteps = LENGTHS.includes(kind) && AMOUNT.test(given?.result ?? "");
  if ((isWorkedOut && !takesSteps) || Array.isArray(given?.value)) return [textField(field)];
  if (kind === "FLAG")
    return [
      checkbox(
        label,
        key,
        /^(true|yes|on|y|x|1|✓)$/i.test(String(given?.value ?? option.default)),
        (isOn) => save(field, isOn),
      ),
    ];
  if (key === "style") return [menu(field, session.view.styles)];
  if (key === "align" || key === "valign") return [segments(field)];
  if (choices.length) return [menu(field, choices)];
  if (kind === "ENTRIES") return [textField(field), column];
  if (!(kind in NUMBERS)) return [textField(field)];
  const input = textField(field);
  const start = String(option.default ?? "") || NUMBERS[kind][2];
  return [
    input,
    ...steppers(field, input, name, kind, start, (text) => text),
    key === "repeat" && column,
  ];
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input @param {(text: string) => Promise<boolean>} commit */
export function commits(input, commit) {
  const send = async () => {
    if (!input.dataset.unsent || !input.isConnected) return;
    delete input.dataset.unsent;
    if (!(await commit(input.value))) input.value = input.defaultValue;
  };
  input.addEventListener("input", () => input.setAttribute("data-unsent", "true"));
  // A row that is drawn anew loses the focus too, and hands what was typed to its successor.
  input.addEventListener("blur", () => queueMicrotask(send));
  /** @type {HTMLElement} */ (input).addEventListener("keydown", (event) => {
    if (event.key === "Escape")
      Object.assign(input, { value: input.defaultValue }).removeAttribute("data-unsent");
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  });
}

/** An emptied field takes the option away. @param {Field} field */
function textField({ session, option, given, label, changes, type }) {
  const placeholder = Array.isArray(option.default)
    ? option.default.join(", ")
    : String(option.default ?? "");
  const input = html("input", {
    value: given?.typed,
    placeholder,
    spellcheck: "false",
    "aria-label": label,
    "data-focus": option.key,
  });
  commits(input, (text) => {
    const value = option.kind === "TEXT" ? { value: text } : { typed: text.trim() };
    return session.change(
      `Change ${label}`,
      changes(value).map((one) => (text.trim() || !type ? one : { ...one, do: "clear" })),
    );
  });
  return input;
}

/** @param {Field} field */
function words(field) {
  const { session, given, label } = field;
  const input = html(
    "textarea",
    { rows: 2, dir: "auto", "aria-label": label, "data-focus": "text" },
    given?.typed,
  );
  commits(input, (text) => save(field, text));
  // What the palette put there is only a stand-in, so the first insertion replaces it.
  const append = (/** @type {string} */ text) =>
    save(field, input.value === "Text" ? text : `${input.value} ${text}`.trim());
  const inserts = [
    glyphButton("field", "Insert a column", (event) => chooseColumn(event, session, append)),
    glyphButton("icon", "Insert an icon", (event) =>
      chooseIcon(event, (icon) => append(`{${icon}}`)),
    ),
  ];
  return [input, html("div", { class: "stack" }, ...inserts)];
}

/**
 * Let the arrow keys, two buttons and a drag of *grip* change a number, which keeps its unit.
 * @param {Field} field @param {HTMLInputElement} input @param {HTMLElement} grip
 * @param {string} kind @param {string} start @param {(text: string) => unknown} valueWith
 */
function steppers(field, input, grip, kind, start, valueWith) {
  const [step, least] = NUMBERS[kind];
  const most = kind.endsWith("SHARE") ? 1 : 1e4;
  const stepped = (/** @type {string} */ text, /** @type {number} */ count) => {
    const [, number, unit] = AMOUNT.exec(text.trim() || start) ?? [];
    if (!number) return LENGTHS.includes(kind) ? withOffset(text, count * step) : text;
    const scale =
      unit === "%" && (most === 1 || kind === "ZOOM")
        ? 100
        : ({ in: 0.05, cm: 0.1, px: 10 }[unit] ?? 1);
    return `${+Math.min(Math.max(Number(number) + count * step * scale, least * scale), most * scale).toFixed(3)}${unit}`;
  };
  const by = (/** @type {number} */ count) => {
    input.value = stepped(input.value, count);
    delete input.dataset.unsent;
    save(field, valueWith(input.value));
  };
  input.addEventListener("keydown", (event) => {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (sign) event.preventDefault();
    if (sign) by(sign * (event.shiftKey ? 10 : 1));
  });
  grip.classList.add("grip");
  grip.addEventListener("pointerdown", (press) => {
    const { session } = field;
    const before = input.value;
    followDrag(press, {
      start: () => session.hold(),
      move(event) {
        input.value = stepped(before, Math.round((event.clientX - press.clientX) / 5));
        session.tryOut(field.changes({ value: valueWith(input.value) }));
      },
      drop() {
        session.release(true);
        save(field, valueWith(input.value));
      },
      cancel() {
        input.value = before;
        session.release();
      },
    });
  });
  const more = { tabindex: -1, class: "tool step" };
  return [
    glyphButton("minus", `Less ${field.label}`, () => by(-1), more),
    glyphButton("plus", `More ${field.label}`, () => by(1), more),
  ];
}

/** One small field of several, which make one value together. @param {Field} field @param {string} name @param {string} text @param {(text: string) => unknown} valueWith */
function part(field, name, text, valueWith) {
  const label = `${field.label} ${name}`;
  const input = html("input", {
    value: text,
    title: text,
    spellcheck: "false",
    "aria-label": label,
    "data-focus": label,
  });
  const grip = html("span", {}, name);
  commits(input, (typed) => save(field, valueWith(typed.trim())));
  steppers(
    field,
    input,
    grip,
    name.startsWith("w") || name === "h" ? "DISTANCE" : "OFFSET",
    "0",
    valueWith,
  );
  return html("div", { class: "part" }, grip, input);
}

/** @param {Field} field @param {string[]} names */
function parts(field, names) {
  /** @type {string[]} */
  const values = field.given?.value;
  return html(
    "div",
    { class: "parts" },
    ...names.map((name, at) => part(field, name, values[at], (text) => values.with(at, text))),
  );
}

/** An outline or a shadow: a colour and its lengths. @param {Field} field */
function effect(field) {
  const { option, given, label, session } = field;
  const value = { ...EFFECTS[option.kind], ...given?.value };
  const cleared = field.changes({}).map((one) => ({ ...one, do: "clear" }));
  const toggle = checkbox(label, option.key, Boolean(given), (isOn) =>
    isOn ? save(field, value) : session.change(`Change ${label}`, cleared),
  );
  if (!given) return [toggle];
  const { color, ...lengths } = value;
  const fields = Object.keys(lengths).map((name) =>
    part(field, name, value[name], (text) => ({ ...given.value, [name]: text })),
  );
  const swatch = colorButton(field, { value: color, kind: "COLOR" }, (chosen) => ({
    ...given.value,
    color: chosen,
  }));
  return [toggle, swatch, html("div", { class: "parts" }, ...fields)];
}

/** @param {string} label @param {string} key @param {boolean} checked @param {(isOn: boolean) => void} change */
function checkbox(label, key, checked, change) {
  const input = html("input", {
    type: "checkbox",
    checked,
    "aria-label": label,
    "data-focus": `${key} on`,
  });
  input.addEventListener("change", () => change(input.checked));
  return input;
}

/** @param {Field} field @param {string[]} choices */
function menu(field, choices) {
  const { option, given, label } = field;
  const current = given?.typed ?? String(option.default ?? "");
  const entries = [...new Set([...(choices.includes(current) ? [] : [current]), ...choices])];
  const select = html(
    "select",
    { "aria-label": label, "data-focus": option.key },
    ...entries.map((value) => html("option", { selected: value === current }, value)),
  );
  select.addEventListener("change", () => save(field, select.value));
  return select;
}

/** @param {Field} field */
function segments(field) {
  const { option, given, label } = field;
  const button = (/** @type {string} */ value) => {
    const names = {
      title: value,
      "aria-label": `${label} ${value}`,
      "data-focus": `${option.key} ${value}`,
    };
    return html(
      "button",
      {
        type: "button",
        ...names,
        "aria-pressed": String(given?.typed === value),
        onclick: () => save(field, value),
      },
      glyph(value),
    );
  };
  return html("div", { class: "segments" }, ...option.choices.map(button));
}
