
(() => {
  const BATCH = 300;

  const data = JSON.parse(byId("data").textContent);
  const cards = data.cards.map((row) => {
    const card = Object.fromEntries(data.columns.map((name, index) => [name, row[index]]));
    card.deck = data.decks[card.deck];
    card.uid = `${card.deck.id}/${card.id}`;
    return card;
  });
  const [search, deckChoice, typeChoice] = ["search", "deck", "type"].map(byId);
  const [results, viewer] = ["results", "viewer"].map(byId);
  const showOdds = oddsBar(byId("odds"));
  let matches = [];
  let tiles = [];
  let showsBacks = false;
  let viewed = 0;

  // Searching

  function filter() {
    const { tests, hint } = filterTests(cards);
    matches = cards.filter((card) => tests.every((test) => test(card)));
    byId("found").textContent = matches.length ? totals(matches) : "No card matches.";
    byId("clear").hidden = !tests.length;
    showHint(matches.length ? "" : hint);
    showOdds(tests.length ? matches : []);
    tiles = [];
    results.replaceChildren();
    showMore();
  }

  function choose({ search: text = "", deck = "", type = "" }) {
    [search.value, deckChoice.value, typeChoice.value] = [text, deck, type];
    for (const menu of [deckChoice, typeChoice]) if (menu.selectedIndex < 0) menu.value = "";
    filter();
  }

  function showHint(text) {
    byId("hint").textContent = text;
    byId("hint").hidden = !text;
  }

  // The address holds the filters and the open card, so that Back, a reload and a link keep them.

  const chosen = () => ({ search: search.value, deck: deckChoice.value, type: typeChoice.value });

  function address(card) {
    const query = String(new URLSearchParams(Object.entries(chosen()).filter(([, text]) => text)));
    const hash = card ? `#${new URLSearchParams({ card: card.uid })}` : "";
    return location.pathname + (query && `?${query}`) + hash;
  }

  function saveAddress(card) {
    try {
      history.replaceState(history.state, "", address(card));
    } catch {} // Safari refuses more than 100 changes in a few seconds.
  }

  function followAddress() {
    const asked = Object.fromEntries(new URLSearchParams(location.search));
    const isShown = Object.entries(chosen()).every(([key, text]) => text === (asked[key] ?? ""));
    if (!isShown || !tiles.length) choose(asked);
    const uid = new URLSearchParams(location.hash.slice(1)).get("card");
    const card = cards.find((each) => each.uid === uid);
    if (card && !matches.includes(card)) choose({});
    if (card) return view(matches.indexOf(card));
    viewer.close();
    if (uid) showHint(`There is no card “${uid}” here any more. It may have been renamed or removed.`);
  }

  // The grid

  function picture(card, isBack) {
    const [width, height, shape] = data.sizes[card.size];
    const image = make("img", {
      className: `side ${shape}`,
      loading: "lazy",
      decoding: "async",
      alt: isBack ? `Back of ${card.name}` : card.name,
      src: (isBack ? card.back : card.face).split("/").map(encodeURIComponent).join("/"),
    });
    image.style.cssText = `--width:${width};--height:${height}`;
    return image;
  }

  function tile(card, index) {
    const caption = make("span", { className: "caption" }, make("span", { dir: "auto" }, card.name));
    caption.firstChild.ariaHidden = "true"; // The picture already has the name.
    if (card.count > 1) caption.append(make("small", {}, `×${card.count}`));
    const side = picture(card, showsBacks && card.back);
    // The grid is one stop for Tab, so that the sections below it stay within reach.
    const button = make("button", { className: "card", tabIndex: index ? -1 : 0 }, side, caption);
    button.dataset.index = index;
    button.setAttribute("aria-description", card.printed);
    button.classList.toggle("wide", isWide(data.sizes[card.size]));
    return button;
  }

  function gridFor(index) {
    const { deck } = matches[index];
    if (deck === matches[index - 1]?.deck) return results.lastChild;
    let end = index;
    while (matches[end]?.deck === deck) end += 1;
    const copies = countedCopies(matches.slice(index, end));
    const heading = make("h2", {}, make("bdi", {}, deck.name), " ", make("small", {}, copies));
    results.append(heading, make("div", { className: "grid" }));
    return results.lastChild;
  }

  function showMore(upTo = tiles.length + BATCH) {
    for (let index = tiles.length; index < Math.min(upTo, matches.length); index += 1) {
      tiles.push(gridFor(index).appendChild(tile(matches[index], index)));
    }
    const left = matches.length - tiles.length;
    byId("more").hidden = !left;
    byId("more").textContent = `Show more (${left.toLocaleString("en")} to go)`;
  }

  function focusTile(index) {
    if (index === tiles.length) showMore();
    if (!tiles[index]) return;
    results.querySelector('[tabindex="0"]').tabIndex = -1;
    tiles[index].tabIndex = 0;
    tiles[index].focus();
  }

  // Rows differ in length from deck to deck, so look for the nearest tile in the next one.
  function tileInNextRow(index, step) {
    const edges = (at) => tiles[at].getBoundingClientRect();
    const isInRow = (at, other) => tiles[at] && Math.abs(edges(at).top - edges(other).top) < 9;
    const distance = (at) => Math.abs(edges(at).left - edges(index).left);
    let best = index;
    while (isInRow(best, index)) best += step;
    for (let at = best; tiles[best] && isInRow(at, best); at += step) {
      if (distance(at) < distance(best)) best = at;
    }
    return best;
  }

  results.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const index = Number(event.target.dataset.index);
    const move = {
      ArrowLeft: () => index - 1,
      ArrowRight: () => index + 1,
      ArrowUp: () => tileInNextRow(index, -1),
      ArrowDown: () => tileInNextRow(index, 1),
      Home: () => 0,
      End: () => tiles.length - 1,
    }[event.key];
    if (!move) return;
    event.preventDefault();
    focusTile(move());
  });

  results.addEventListener("click", ({ target }) => {
    const button = target.closest(".card");
    if (!button) return;
    history.pushState({ isCard: true }, "");
    view(Number(button.dataset.index));
  });

  // One card, close up

  function view(index) {
    viewed = (index + matches.length) % matches.length;
    const card = matches[viewed];
    const sides = [picture(card, false), ...(card.back ? [picture(card, true)] : [])];
    const [width, height] = data.sizes[card.size].map((size) => Math.round(size * 10) / 10);
    const fields = Object.entries(card.fields).map(([key, text]) => [card.deck.labels[key], text]);
    fields.push(["Copies", String(card.count)], ["Size", `${width} × ${height} mm`]);
    for (const side of sides) side.loading = "eager";
    byId("viewer-sides").classList.toggle("wide", width > height);
    byId("viewer-sides").replaceChildren(...sides);
    byId("viewer-position").textContent = `${viewed + 1} of ${matches.length}`;
    byId("viewer-kind").textContent = [card.deck.name, card.type].filter(Boolean).join(" · ");
    byId("viewer-name").textContent = card.name;
    byId("viewer-text").textContent = card.text;
    byId("viewer-fields").replaceChildren(
      ...fields.flatMap(([key, text]) => [make("dt", {}, key), make("dd", { dir: "auto" }, text)]),
    );
    byId("viewer-printed").textContent = card.printed && `As printed: ${card.printed}`;
    saveAddress(card);
    if (!viewer.open) viewer.showModal();
  }

  viewer.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey) view(viewed + step);
  });
  viewer.addEventListener("click", ({ target }) => target === viewer && viewer.close());
  viewer.addEventListener("close", () => {
    if (viewer.open) return; // The event comes late, and another card may be open by now.
    if (history.state?.isCard) history.back();
    else if (location.hash.startsWith("#card=")) saveAddress();
    focusTile(viewed);
  });
  byId("previous").addEventListener("click", () => view(viewed - 1));
  byId("next").addEventListener("click", () => view(viewed + 1));
  byId("close").addEventListener("click", () => viewer.close());

  // The controls

  function fillMenu(select, choices) {
    for (const [value, name] of choices) select.append(make("option", { value }, name));
    select.hidden = choices.length < 2;
  }

  byId("filters").addEventListener("input", () => {
    filter();
    saveAddress();
  });
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("clear").addEventListener("click", () => {
    choose({});
    saveAddress();
    search.focus();
  });
  byId("more").addEventListener("click", () => focusTile(tiles.length));
  byId("backs").addEventListener("click", () => {
    showsBacks = !showsBacks;
    byId("backs").setAttribute("aria-pressed", showsBacks);
    tiles.forEach((button, index) => {
      button.firstChild.replaceWith(picture(matches[index], showsBacks && matches[index].back));
    });
  });
  byId("charts")?.addEventListener("click", ({ target }) => {
    const bar = target.closest("button");
    if (!bar) return;
    choose(bar.dataset);
    history.pushState(null, "", address());
    byId("cards").scrollIntoView();
    tiles[0]?.focus({ preventScroll: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || viewer.open) return;
    event.preventDefault();
    search.focus();
  });
  window.addEventListener("popstate", followAddress);

  const types = [...new Set(cards.map((card) => card.type))].filter(Boolean);
  fillMenu(deckChoice, data.decks.map((deck) => [deck.id, deck.name]));
  fillMenu(typeChoice, types.map((type) => [type, type]));
  byId("backs").hidden = !cards.some((card) => card.back);
  followAddress();
})();
