// Writes the few expressions that the pickers offer.

/** Return the expression that reads a field. @param {string} field */
export const cardPath = (field) =>
  /^[a-z_]\w*$/i.test(field) ? `card.${field}` : `card[${literal(field)}]`;

/** Single quotes need no escaping inside YAML's double ones. @param {string | number} value */
export const literal = (value) =>
  typeof value === "string" && /^[^'\\\n]*$/.test(value) ? `'${value}'` : JSON.stringify(value);

/** @param {string} typed */
const bare = (typed) => /^\{\{((?:(?!\}\}).)*)\}\}$/s.exec(typed)?.[1].trim() ?? literal(typed);

/**
 * Return a value that is *typed* on the cards that pass a test, and as before on all others.
 * @param {string} test @param {string} typed @param {string} before
 */
export function onlyWhere(test, typed, before) {
  const others = bare(before)
    .split(" else ")
    .filter((clause) => !clause.endsWith(` if ${test}`));
  return `{{ ${[`${bare(typed)} if ${test}`, ...others].join(" else ")} }}`;
}
