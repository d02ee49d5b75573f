// The options of what is selected. Its rows come from the language's own table of options.

import { element, html, patch } from "../../../preview/shared/dom.js";
import { framingOf, saveFraming, tryFraming } from "../card/art-framing.js";
import { glyph, glyphButton } from "../glyphs.js";
import { chooseLook } from "../panels/looks.js";
import { chooseFile, setArt } from "../panels/pictures.js";
import { controlFor } from "./controls.js";
import { projectRows } from "./project.js";

/** @import {Stage} from "../card/stage.js" */
/** @import {Change, Given, Layer, Option, Placed} from "../types.js" */
/** @import {Field} from "./controls.js" */
/** @typedef {[data: unknown, make: () => Element]} Part */

const GROUPS = {
  own: "Content",
  place: "Place",
  paint: "Fill and edge",
  logic: "Condition and more",
};
// These are always listed. The others are once they have a value, or under "All options".
const USUAL = new Set(
  "text font size weight italic color align valign padding shrink gap src fit name d columns rotate fill stroke stroke_width radius opacity if repeat".split(
    " ",
  ),
);
const FIRST = ["text", "src", "name", "font", "size", "weight", "italic", "color"];
/** @type {Record<string, string>} */
const LABELS = {
  w: "Width",
  h: "Height",
  min_w: "Least width",
  min_h: "Least height",
  if: "Show if",
  src: "Picture",
  name: "Icon",
  d: "Path",
  valign: "Vertically",
  color: "Colour",
  stroke: "Edge",
  stroke_width: "Edge width",
  vars: "Variables",
  center: "Centre",
  keep_color: "Keep colour",
};

/** @param {string} key */
const labelOf = (key) => LABELS[key] ?? key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");

export class Inspector {
  #showsAll = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.session = stage.session;
    this.session.on(["view", "selection"], () => this.#render());
  }

  #render() {
    const layers = this.session.selection.flatMap((id) => this.session.layers.get(id) ?? []);
    patch(element("inspector"), layers.length ? this.#elementParts(layers) : this.#layoutParts());
  }

  /** @returns {Part[]} */
  #layoutParts() {
    const { session } = this;
    const { layout, variables, size, side } = session.view;
    const about = layout?.isBuiltin
      ? "Your first change copies it into the project."
      : "Select something on the card, or drag a column onto it.";
    const head = () =>
      html(
        "div",
        { class: "head" },
        html(
          "h2",
          {},
          side === "face" ? "The face" : "The back",
          html("small", {}, size.map((length) => +length.toFixed(1)).join(" × "), " mm"),
        ),
        html(
          "p",
          {},
          layout ? `It is drawn by ${layout.name}. ${about}` : "It is one finished picture.",
        ),
        html(
          "button",
          { type: "button", class: "plain", onclick: () => chooseLook(session) },
          "Choose another look…",
        ),
      );
    // Lists and worked-out values are the layout's machinery, and are seldom changed.
    const listed = variables.filter(
      ({ typed, colors }) => this.#showsAll || colors || !/[{[]/.test(typed),
    );
    /** @type {Part[]} */
    const rows = listed.map((given) => {
      const option = {
        key: given.name,
        about: `vars.${given.name}`,
        default: null,
        kind: given.colors ? "COLOR" : "",
        choices: [],
        group: "",
      };
      const changes = (/** @type {object} */ value) => [
        { do: "variable", name: given.name, ...value },
      ];
      return [
        [given, session.view.card],
        () => this.#row(labelOf(given.name), { session, option, given, changes, type: "" }, null),
      ];
    });
    return [
      [[layout, size, side], head],
      this.#heading("The game"),
      ...projectRows(session),
      ...(variables.length
        ? [this.#heading("Variables"), ...this.#scope(listed), ...rows, this.#allToggle()]
        : []),
    ];
  }

  /** @param {Layer[]} layers @returns {Part[]} */
  #elementParts(layers) {
    const { session } = this;
    const [layer] = layers;
    const ids = layers.map(({ id }) => id);
    const placed = session.placed(layer.id);
    const has = (/** @type {Layer} */ { type }, /** @type {string} */ key) =>
      session.types[type]?.options.some((one) => one.key === key);
    const rank = (/** @type {Option} */ { key }) =>
      FIRST.includes(key) ? FIRST.indexOf(key) : USUAL.has(key) ? 20 : 30;
    const isUsual = (/** @type {string} */ key) =>
      USUAL.has(key) ||
      (placed?.flows
        ? ["w", "h", "grow"].includes(key)
        : key === "box" && !layer.options.center && !layer.options.w);
    const options = (session.types[layer.type]?.options ?? [])
      .filter(
        ({ key }) =>
          layers.every((one) => has(one, key)) &&
          (this.#showsAll || isUsual(key) || layer.options[key]),
      )
      .filter(
        ({ key }) =>
          layers.length === 1 || !["box", "center", "text", "src", "points"].includes(key),
      );
    /** @type {Part[]} */
    const parts = [[[ids, layer.place, layer.style], () => this.#head(layers)]];
    parts.push(...this.#scope(options.flatMap(({ key }) => layer.options[key] ?? [])));
    if (placed?.art && layers.length === 1)
      parts.push(this.#heading("This card’s art"), [
        [placed, session.view.card],
        () => this.#art(placed),
      ]);
    for (const [group, title] of Object.entries(GROUPS)) {
      const some = options.filter((option) => option.group === group);
      if (group === "own") some.sort((a, b) => rank(a) - rank(b));
      if (some.length) parts.push(this.#heading(title));
      for (const option of some) {
        const { key } = option;
        const given = layer.options[key];
        // An element has a box or a centre, so setting one takes the other away.
        const rival = { box: "center", center: "box" }[key];
        const changes = (/** @type {object} */ value) =>
          ids.flatMap((id) => [
            ...(rival && layer.options[rival] ? [{ do: "clear", id, key: rival }] : []),
            { do: "set", id, key, ...value },
          ]);
        const isOwn =
          given && !given.style && !given.parent && session.types[layer.type].required !== key;
        const resets = isOwn ? ids.map((id) => ({ do: "reset", id, key })) : null;
        const data = [
          session.view.card,
          ids,
          layer.type,
          layer.parent,
          key,
          given,
          Boolean(rival && layer.options[rival]),
        ];
        parts.push([
          data,
          () =>
            this.#row(labelOf(key), { session, option, given, changes, type: layer.type }, resets),
        ]);
      }
    }
    return [...parts, this.#allToggle()];
  }

  /** @param {Layer[]} layers */
  #head([{ name, type, place, style }, ...others]) {
    if (others.length)
      return html(
        "div",
        { class: "head" },
        html("h2", {}, `${others.length + 1} elements`),
        html("p", {}, "Click Row, Column or Group to put them into one."),
      );
    const shared =
      style &&
      html("p", {}, `It is part of the style “${style}”, so a change shows wherever that is used.`);
    return html(
      "div",
      { class: "head" },
      html("h2", { dir: "auto" }, glyph(type), name, html("small", {}, type)),
      html("p", {}, html("code", {}, place)),
      shared,
    );
  }

  /** @param {string} title @returns {Part} */
  #heading(title) {
    return [title, () => html("h3", {}, title)];
  }

  /** Let the user choose where inherited values change, if any is listed. @param {Given[]} givens @returns {Part[]} */
  #scope(givens) {
    const { session } = this;
    if (!givens.some(({ style, parent }) => style || parent)) return [];
    const button = (/** @type {boolean} */ atSource, /** @type {string} */ text) => {
      const onclick = () => {
        session.atSource = atSource;
        this.#render();
      };
      return html(
        "button",
        {
          type: "button",
          "data-focus": text,
          "aria-pressed": String(session.atSource === atSource),
          onclick,
        },
        text,
      );
    };
    const choices = () =>
      html(
        "div",
        { class: "segments" },
        button(false, "Override here"),
        button(true, "Change at source"),
      );
    return [
      [
        ["scope", session.atSource],
        () =>
          html(
            "div",
            { class: "scope" },
            html("span", {}, "Violet values are inherited. When I change one:"),
            choices(),
          ),
      ],
    ];
  }

  /** @returns {Part} */
  #allToggle() {
    const onclick = () => {
      this.#showsAll = !this.#showsAll;
      this.#render();
    };
    const text = this.#showsAll ? "Fewer options" : "All options";
    return [
      text,
      () =>
        html("button", { type: "button", class: "plain more", "data-focus": "all", onclick }, text),
    ];
  }

  /** @param {string} label @param {Omit<Field, "label">} field @param {Change[] | null} resets */
  #row(label, field, resets) {
    const { given, option } = field;
    // The heading says where the element comes from, so only another source is spelt out.
    const [id] = this.session.selection;
    const isElsewhere = given?.parent && given.parent !== this.session.layers.get(id)?.parent;
    const from = given?.style ? `the style “${given.style}”` : isElsewhere && given.parent;
    const about = [given?.result && `${given.result} on this card`, from && `from ${from}`]
      .filter(Boolean)
      .join(", ");
    const source = about && html("small", { class: "source", title: given?.place }, about);
    const kind = given?.style || given?.parent ? "given inherited" : given && "given";
    const reset =
      resets &&
      glyphButton("reset", `Reset ${label}`, () => this.session.change(`Reset ${label}`, resets), {
        class: "tool reset",
      });
    const attributes = {
      class: `option ${kind ?? ""}`,
      role: "group",
      "aria-label": `${label} option`,
      "data-key": option.key,
    };
    const name = html(
      "span",
      { class: "label", title: given ? `${option.about}\n${given.place}` : option.about },
      label,
    );
    return html(
      "div",
      attributes,
      name,
      html("div", { class: "control" }, ...controlFor({ ...field, label }, name)),
      reset,
      source,
    );
  }

  /** @param {Placed} placed */
  #art(placed) {
    const { session, stage } = this;
    const before = framingOf(placed);
    const slider = html("input", {
      type: "range",
      min: 1,
      max: Math.max(4, before.zoom),
      step: 0.05,
      value: before.zoom,
      "aria-label": "Zoom the art",
      "data-focus": "art zoom",
    });
    const zoomed = () => ({ ...before, zoom: Number(slider.value) });
    slider.addEventListener("input", () => tryFraming(session, placed.id, zoomed()));
    slider.addEventListener("change", () => saveFraming(session, placed.id, zoomed()));
    const pan = () => {
      stage.framing = stage.framing ? null : placed.id;
      stage.mark({});
      stage.viewport.focus();
    };
    const replace = () => chooseFile((file) => setArt(session, file, placed.art?.field));
    const button = (/** @type {string} */ text, /** @type {() => void} */ onclick) =>
      html("button", { type: "button", class: "plain", onclick }, text);
    return html(
      "div",
      {},
      html(
        "div",
        { class: "option" },
        html("span", { class: "label" }, "Zoom"),
        html("div", { class: "control" }, slider),
      ),
      html("div", { class: "buttons" }, button("Pan", pan), button("Choose a file…", replace)),
    );
  }
}
