// The bar below the cards, which gives the exact chance of drawing what the search found.

/** @typedef {{id: string, name: string, total: number}} OddsDeck */

const ODDS_TURNS = [1, 2, 3, 5];

/** @param {number} n @param {number} k */
function combinations(n, k) {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let i = 1; ways && i <= k; i += 1) ways = (ways * BigInt(n - i + 1)) / BigInt(i);
  return ways;
}

/** @param {number} total @param {number} fitting @param {number} hand @param {number} least */
function percentChance(total, fitting, hand, least) {
  const all = combinations(total, hand);
  let good = all;
  for (let held = 0; held < Math.min(least, hand + 1); held += 1) {
    good -= combinations(fitting, held) * combinations(total - fitting, hand - held);
  }
  const percent = Number((good * 10n ** 9n) / all) / 1e7;
  if (good > 0n && percent < 0.1) return "<0.1%";
  return good < all && percent > 99.9 ? ">99.9%" : `${percent.toFixed(1)}%`;
}

/**
 * Return the function that is told of each search's cards. An empty list hides the bar.
 * @param {HTMLFormElement} form
 */
export function oddsBar(form) {
  const [least, hand] = form.querySelectorAll("input");
  const [chance, later] = form.querySelectorAll("span");
  const menu = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
  /** @type {Map<OddsDeck, number>} */
  let copies = new Map();

  function show() {
    const [deck, fitting] = [...copies][menu.selectedIndex];
    hand.max = String(Math.min(deck.total, 1000));
    const [drawn, wanted] = [hand.valueAsNumber, least.valueAsNumber];
    const isValid = form.checkValidity();
    /** @param {number} turn */
    const after = (turn) => percentChance(deck.total, fitting, drawn + turn, wanted);
    const turns = ODDS_TURNS.filter((turn) => isValid && drawn + turn <= deck.total);
    chance.textContent = isValid ? after(0) : `Give whole numbers, and a hand of 1 to ${hand.max}.`;
    later.textContent = turns.map((turn) => `${turn} more drawn: ${after(turn)}`).join(" · ");
  }

  form.addEventListener("input", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  return (/** @type {{deck: OddsDeck, count: number}[]} */ cards) => {
    const chosen = menu.value;
    copies = new Map();
    for (const { deck, count } of cards) copies.set(deck, (copies.get(deck) ?? 0) + count);
    form.hidden = !copies.size;
    menu.replaceChildren(
      ...[...copies].map(
        ([{ id, name, total }, n]) =>
          new Option(`${name} (${n} of ${total})`, id, false, id === chosen),
      ),
    );
    if (copies.size) show();
  };
}
