"use strict";
// The gallery and the preview both load this script.
// A project's text only ever reaches the page through textContent or an attribute's value.
const byId = (id) => document.getElementById(id);
const counted = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
const straightenQuotes = (text) => text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');
const normalized = (text) =>
  straightenQuotes(text).normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const copiesOf = (some) => some.reduce((sum, card) => sum + card.count, 0);
const countedCopies = (some) => counted(copiesOf(some), "copy", "copies");
const totals = (some) => `${counted(some.length, "design")}, ${countedCopies(some)}`;
const isWide = ([width, height]) => width > 80 && (width > height || width > 130);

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

function searchText(card) {
  const all = [card.name, card.id, card.type, card.deck.name, card.text];
  return (card.searchText ??= normalized([...all, ...Object.values(card.fields)].join("\n")));
}

// A term is a word, a "quoted phrase", or a field with a value: cost>=3, type:event.
function testFor(term, fieldNames) {
  const [, name, sign, wanted] = term.match(/^([^:<>="]+)(<=|>=|[:<>=])(.+)$/) ?? [];
  const field = [name, name?.toLowerCase()].find((key) => fieldNames.has(key));
  const text = normalized((field ? wanted : term).replaceAll('"', ""));
  if (!field) return (card) => searchText(card).includes(text);
  const compare = COMPARISONS[sign === ":" ? "=" : sign];
  return (card) => {
    if (!Object.hasOwn(card.fields, field)) return false;
    const value = card.fields[field];
    if (!isNaN(value) && !isNaN(text)) return compare(Number(value), Number(text));
    return (sign === ":" || sign === "=") && normalized(value).includes(text);
  };
}

// Return the tests that the search box and the deck and type menus ask for.
function filterTests(fieldNames) {
  const [query, deck, type] = ["search", "deck", "type"].map((id) => byId(id).value);
  const terms = straightenQuotes(query).match(/(?:"[^"]*"?|[^\s"])+/g) ?? [];
  const tests = terms.map((term) => testFor(term, fieldNames));
  if (deck) tests.push((card) => card.deck.id === deck);
  if (type) tests.push((card) => card.type === type);
  return tests;
}
