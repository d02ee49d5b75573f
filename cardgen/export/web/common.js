"use strict";
// A project's text only ever reaches the page through textContent or an attribute's value.
const byId = (id) => document.getElementById(id);
const counted = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
const copiesOf = (some) => some.reduce((sum, card) => sum + card.count, 0);
const countedCopies = (some) => counted(copiesOf(some), "copy", "copies");
const totals = (some) => `${counted(some.length, "design")}, ${countedCopies(some)}`;
const isWide = ([width, height]) => width > 80 && (width > height || width > 130);

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Return the tests that the search box and the deck and type menus ask for, and a hint or "".
function filterTests(cards) {
  const [query, deck, type] = ["search", "deck", "type"].map((id) => byId(id).value);
  const { tests, hint } = readSearch(query, cards);
  if (deck) tests.push((card) => card.deck.id === deck);
  if (type) tests.push((card) => card.type === type);
  return { tests, hint };
}
