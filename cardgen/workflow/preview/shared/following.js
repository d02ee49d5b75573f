// Follows the server's state, which changes after every save. The preview and the editor share it.

/**
 * @typedef {object} Fault
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} place
 * @property {string | null} card
 * @property {string} message
 * @property {string | null} hint
 * @property {string} source
 * @typedef {object} State
 * @property {string} version
 * @property {string} cardsVersion
 * @property {Fault[]} faults
 * @property {boolean} checking
 * @property {boolean} [stale] The files cannot be read, so the last good cards stay.
 * @property {number} errors
 * @property {number} warnings
 */

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} address */
export async function getJson(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

/** @param {(state: State) => Promise<void>} apply @param {() => void} onStopped */
export async function followState(apply, onStopped) {
  for (let version = ""; ; ) {
    // A browser allows few connections to one server, so tabs in the background hold none.
    while (document.hidden && version) await pause(200);
    try {
      const state = await getJson(`/state?after=${version}`);
      if (state.version !== version) await apply(state);
      version = state.version;
    } catch {
      onStopped();
      version = "";
      await pause(1000);
    }
  }
}
