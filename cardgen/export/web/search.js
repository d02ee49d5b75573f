// The search that the gallery and the preview share. docs/gallery.md describes its terms.

/**
 * @typedef {object} SearchedCard
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {number} count
 * @property {string} text
 * @property {string} [printed] Every word on its face, wherever the layout took it from.
 * @property {{id: string, name: string, labels?: Record<string, string>}} deck
 * @property {Record<string, string>} fields
 * @property {Record<string, number>} [numbers] The values of cells such as $1,000 or 50%.
 * @property {string} [searchText]
 * @typedef {(card: SearchedCard) => boolean} CardTest
 * @typedef {{key: string, label: string}} Field
 */

/** @type {Record<string, (card: SearchedCard) => string[]>} */
const OWN_FIELDS = {
  name: (card) => [card.name],
  id: (card) => [card.id],
  type: (card) => [card.type],
  deck: (card) => [card.deck.id, card.deck.name],
  count: (card) => [String(card.count)],
  text: (card) => [card.text, card.printed ?? ""],
};
/** @type {Record<string, (a: number, b: number) => boolean>} */
const COMPARISONS = {
  ":": (a, b) => a === b,
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};
const TOKEN = /"[^"]*"?|<=|>=|!=|==|[:<>=]|(?:(?!!=)[^\s":<>=])+/g;
const SIGN = /^(?:<=|>=|!=|==|[:<>=])$/;
const LONGEST_HEADING = 6; // words
/** @type {WeakMap<SearchedCard[], Map<string, Field>>} */
const fieldsOfCards = new WeakMap();

/** @param {string} text */
function normalized(text) {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');
  const letters = straight.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return letters.toLowerCase().replace(/\s+/g, " ");
}

/** @param {string} heading */
const fieldKey = (heading) => normalized(heading).replace(/[\s_"-]/g, "");

/** Read a number as the charts do: "1,5" is one, and "1,000" is in doubt. @param {string} text */
function numberIn(text) {
  const isNumber =
    /^[+−-]?(\d+([.,]\d*)?|\.\d+)$/.test(text) && !/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(text);
  return isNumber ? Number(text.replace(",", ".").replace("−", "-")) : Number.NaN;
}

/** Return the fields by their names and by their headings. @param {SearchedCard[]} cards */
function knownFields(cards) {
  let fields = fieldsOfCards.get(cards);
  if (fields) return fields;
  fields = new Map(Object.keys(OWN_FIELDS).map((key) => [key, { key, label: key }]));
  for (const card of cards) {
    for (const key of Object.keys(card.fields)) {
      const label = card.deck.labels?.[key] ?? key;
      if (fields.get(label)?.key === key) continue;
      // The heading as it stands is a key too, so that most cards skip this.
      for (const name of [fieldKey(key), fieldKey(label), label]) {
        if (!fields.has(name)) fields.set(name, { key, label });
      }
    }
  }
  fieldsOfCards.set(cards, fields);
  return fields;
}

/** @param {string} term @returns {CardTest} */
function wordTest(term) {
  const wanted = term.replaceAll('"', "");
  return (card) => {
    card.searchText ??= [card.name, card.id, card.type, card.deck.name, card.text]
      .concat(card.printed ?? "", Object.values(card.fields))
      .map(normalized)
      .join("\n");
    return card.searchText.includes(wanted);
  };
}

/** @param {string} key @param {string} sign @param {string} wanted @returns {CardTest} */
function fieldTest(key, sign, wanted) {
  if (sign === "!=") {
    const isEqual = fieldTest(key, "=", wanted);
    return (card) => !isEqual(card);
  }
  const number = numberIn(wanted);
  return (card) => {
    const own = Object.hasOwn(card.fields, key) ? [card.fields[key]] : [];
    const values = Object.hasOwn(OWN_FIELDS, key) ? OWN_FIELDS[key](card) : own;
    return values.map(normalized).some((value) => {
      const held =
        card.numbers && Object.hasOwn(card.numbers, key) ? card.numbers[key] : numberIn(value);
      if (!Number.isNaN(held + number)) return COMPARISONS[sign](held, number);
      if (sign === "=") return value === wanted || value.split(", ").includes(wanted);
      return sign === ":" && value.includes(wanted);
    });
  };
}

/** @param {string} typed @param {Map<string, Field>} fields */
function unknownFieldHint(typed, fields) {
  const labels = [...new Set([...fields.values()].map((field) => field.label))];
  /** @param {string} label */
  const likeness = (label) => {
    const [a, b] = [fieldKey(label), fieldKey(typed)];
    if (b.length > 2 && a.includes(b)) return 1;
    return [...b].filter((letter) => a.includes(letter)).length / Math.max(a.length, b.length);
  };
  const nearest = labels.reduce((best, label) => (likeness(label) > likeness(best) ? label : best));
  const advice =
    likeness(nearest) >= 0.75
      ? `Did you mean “${nearest}”?`
      : `Try ${labels.slice(0, 16).join(", ")}.`;
  return `No card has a field “${typed}”. ${advice}`;
}

/**
 * Return the tests that a card must pass, and a hint if the query names a field that no card has.
 * @param {string} query
 * @param {SearchedCard[]} cards
 */
export function readSearch(query, cards) {
  const tokens = [...(normalized(query).match(TOKEN) ?? [])];
  /** @type {CardTest[]} */
  const tests = [];
  /** @type {string[]} */
  let words = [];
  let hint = "";
  for (let at = 0; at < tokens.length; at += 1) {
    if (!(SIGN.test(tokens[at]) && words.length)) {
      words.push(tokens[at]);
      continue;
    }
    const fields = knownFields(cards);
    // A heading may have several words, so the longest one that ends here is taken.
    let start = Math.max(words.length - LONGEST_HEADING, 0);
    const field = () => fields.get(fieldKey(words.slice(start).join("")));
    while (start < words.length && !field()) start += 1;
    const found = start < words.length ? field() : undefined;
    if (!found) {
      // It may be text, as in "Action: draw", so the sign must follow the word on the card.
      const word = words.pop() ?? "";
      hint ||= unknownFieldHint(word, fields);
      words.push(word + tokens[at]);
      continue;
    }
    const [sign, wanted] = [tokens[at].replace("==", "="), tokens[at + 1]];
    if (wanted) tests.push(fieldTest(found.key, sign, wanted.replaceAll('"', "")));
    tests.push(...words.slice(0, start).map(wordTest));
    words = [];
    at += 1;
  }
  return { tests: [...tests, ...words.map(wordTest)], hint };
}
