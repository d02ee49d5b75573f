"use strict";
// What the gallery shares with the preview.
// A project's text only ever reaches the page through textContent or an attribute's value.
const byId = (id) => document.getElementById(id);
const counted = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
const straight = (text) => text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');
const folded = (text) =>
  straight(text).normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const copiesOf = (some) => some.reduce((sum, card) => sum + card.count, 0);

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

function words(card) {
  const all = [card.name, card.id, card.type, card.deck.name, card.text];
  return (card.words ??= folded([...all, ...Object.values(card.fields)].join("\n")));
}

// A term is a word, a "quoted phrase", or a field with a value: cost>=3, type:event.
function testFor(term, fieldNames) {
  const [, name, sign, wanted] = term.match(/^([^:<>="]+)(<=|>=|[:<>=])(.+)$/) ?? [];
  const field = [name, name?.toLowerCase()].find((key) => fieldNames.has(key));
  const text = folded((field ? wanted : term).replaceAll('"', ""));
  if (!field) return (card) => words(card).includes(text);
  const compare = COMPARISONS[sign === ":" ? "=" : sign];
  return (card) => {
    if (!Object.hasOwn(card.fields, field)) return false;
    const value = card.fields[field];
    if (!isNaN(value) && !isNaN(text)) return compare(Number(value), Number(text));
    return (sign === ":" || sign === "=") && folded(value).includes(text);
  };
}

function searchTests(query, fieldNames) {
  const terms = straight(query).match(/(?:"[^"]*"?|[^\s"])+/g) ?? [];
  return terms.map((term) => testFor(term, fieldNames));
}
