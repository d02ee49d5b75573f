// Asks the server. A refusal is an answer too, with words for the user.

const NO_TOKEN =
  "This page can only look. To change the cards, open the address that cardgen edit printed.";
const STOPPED = "The editor has stopped, so this was not saved. Run cardgen edit again.";

/** @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
async function request(path, options) {
  try {
    const reply = await fetch(path, options);
    if (reply.status === 403) return { refusal: NO_TOKEN };
    if (reply.status === 413) return { refusal: "That file is larger than 100 MB." };
    if (reply.status === 404) return { refusal: "A file changed while it was read. Try again." };
    return await reply.json();
  } catch {
    return { refusal: STOPPED };
  }
}

/** @param {string} path @param {Record<string, string | number>} [query] */
export function ask(path, query = {}) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return request(`${path}?${new URLSearchParams(pairs)}`);
}

/** @param {string} path @param {object} body */
export function send(path, body) {
  const headers = { "X-Cardgen-Token": location.hash.slice(1) };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Return a function that runs one job at a time, and of those that wait only the last. */
export function latestOnly() {
  /** @type {(() => Promise<void>) | null} */
  let waiting = null;
  let isRunning = false;
  return async (/** @type {() => Promise<void>} */ job) => {
    waiting = job;
    if (isRunning) return;
    isRunning = true;
    try {
      while (waiting) {
        const next = waiting;
        waiting = null;
        await next();
      }
    } finally {
      isRunning = false;
    }
  };
}
