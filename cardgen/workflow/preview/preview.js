
(() => {
  const TILES_A_BATCH = 2000; // Only those near the screen get a picture.
  const CARDS_A_REQUEST = 12;
  const [search, deckChoice, typeChoice] = ["search", "deck", "type"].map(byId);
  const [results, inspector, label] = ["results", "inspector", "label"].map(byId);
  const isOn = (id) => byId(id).getAttribute("aria-pressed") === "true";
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  // Tiles and sections outlive each save, so the scroll position and the pictures stay.
  const tiles = new Map();
  const sections = new Map();
  const nearScreen = new Set();
  const closeUp = newView(byId("close-up"), true);
  let state = { version: "", cardsVersion: "", faults: [] };
  let cards = [];
  let limit = TILES_A_BATCH;
  let severities = new Map();
  let faultsWanted = null; // By default, errors are shown and warnings are only counted.
  let isFetchingSides = false;

  async function get(address) {
    const reply = await fetch(address);
    if (!reply.ok) throw new Error(reply.statusText);
    return reply.json();
  }

  function svg(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  function setChildren(parent, children) {
    const wanted = new Set(children);
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    let next = parent.firstChild;
    for (const child of children) {
      if (child === next) next = next.nextSibling;
      else parent.insertBefore(child, next);
    }
  }

  // A view is one side of one card: a tile's picture, or the close-up.

  function newView(parent, isLarge = false) {
    return { side: parent.appendChild(make("span")), isLarge, card: null, info: null };
  }

  function setCard(view, card) {
    const [width, height, shape] = card.size;
    view.card = card;
    view.side.className = `side ${shape}${view.side.classList.contains("with-bleed") ? " with-bleed" : ""}`;
    view.side.style.cssText = `--width:${width};--height:${height}`;
  }

  const wantedVersion = (view) => `${state.cardsVersion} ${isOn("backs")} ${view.card.uid}`;
  const liveViews = () => [...(closeUp.card ? [closeUp] : []), ...nearScreen];

  async function fetchSideInfo() {
    if (isFetchingSides) return;
    isFetchingSides = true;
    try {
      for (let views; (views = outdatedViews()).length; ) {
        const asked = views.map((view) => [view, view.card.uid, wantedVersion(view)]);
        const query = new URLSearchParams(asked.map(([, uid]) => ["card", uid]));
        const sideInfos = await get(`${isOn("backs") ? "backs" : "faces"}?${query}`);
        for (const [view, uid, wanted] of asked) {
          Object.assign(view, { info: sideInfos[uid], asked: wanted });
          showPicture(view);
        }
      }
    } catch {
      // The server has stopped, and `pollState` says so.
    } finally {
      isFetchingSides = false;
    }
  }

  function outdatedViews() {
    const distance = ({ side }) => {
      const { top, bottom } = side.getBoundingClientRect();
      return Math.max(top - innerHeight, -bottom, 0);
    };
    const views = liveViews().filter((view) => view.asked !== wantedVersion(view));
    return views.sort((a, b) => distance(a) - distance(b)).slice(0, CARDS_A_REQUEST);
  }

  // The old picture stays until the new one is ready.
  async function showPicture(view) {
    const { card, info, side } = view;
    if (!card || !info) return;
    const showsBleed = isOn("guides") && !card.isPage;
    const width = view.isLarge ? 1200 : isWide(card.size) ? 720 : 480;
    const src = (view.src = `pictures/${info.key}-${width}${showsBleed ? "-bleed" : ""}.png`);
    let image = side.querySelector("img");
    if (image?.getAttribute("src") !== src) {
      image = make("img", { src });
      const isLoaded = await new Promise((resolve) => {
        image.onload = () => resolve(true);
        image.onerror = () => resolve(false);
      });
      if (!isLoaded || view.src !== src || view.info !== info) return;
    }
    image.alt = view.isLarge ? card.name : "";
    side.classList.toggle("with-bleed", showsBleed);
    setChildren(side, [image, overlay(view, card, showsBleed)]);
    if (view.isLarge) listElements(info.elements);
  }

  function overlay({ info, isLarge }, card, showsBleed) {
    const [width, height] = card.size;
    const bleed = showsBleed ? info.bleed : 0;
    const drawing = svg("svg", { viewBox: `${-bleed} ${-bleed} ${width + 2 * bleed} ${height + 2 * bleed}` });
    drawing.classList.toggle("boxed", isOn("boxes"));
    for (const name of showsBleed ? ["trim", "safe"] : []) {
      drawing.append(...["halo", name].map((kind) => svg("path", { d: info[name], class: kind })));
    }
    // Small boxes lie on top, where the pointer can reach them.
    const area = ({ box: [, , width, height] }) => width * height;
    const elements = isLarge || isOn("boxes") ? [...info.elements] : [];
    for (const { name, box, place } of elements.sort((a, b) => area(b) - area(a))) {
      const [x, y, width, height] = box;
      drawing.append(svg("rect", { x, y, width, height, "data-label": `${name}  ${place}` }));
    }
    return drawing;
  }

  // The grid

  const tileObserver = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) nearScreen.add(target.view);
        else nearScreen.delete(target.view);
        if (isIntersecting && target.view.asked === wantedVersion(target.view)) showPicture(target.view);
      }
      fetchSideInfo();
    },
    { rootMargin: "300px" },
  );

  function tileFor(card) {
    let tile = tiles.get(card.uid);
    if (!tile) {
      tile = make("button", { className: "card", type: "button" });
      tile.view = newView(tile);
      tile.dataset.card = card.uid;
      tile.append(make("span", { className: "caption" }, make("span", { dir: "auto" }), make("small")));
      tiles.set(card.uid, tile);
      tileObserver.observe(tile);
    }
    const shown = JSON.stringify([card.name, card.count, card.size, severities.get(card.uid)]);
    tile.view.card = card;
    if (tile.shown === shown) return tile;
    tile.shown = shown;
    setCard(tile.view, card);
    tile.className = `card ${isWide(card.size) ? "wide" : ""} ${severities.get(card.uid) ?? ""}`;
    tile.lastChild.firstChild.textContent = card.name;
    tile.lastChild.lastChild.textContent = card.count === 1 || card.isPage ? "" : `×${card.count}`;
    return tile;
  }

  function sectionFor(deck, some, shown) {
    if (!sections.has(deck.id)) {
      sections.set(deck.id, [make("h2", {}, make("bdi"), " ", make("small")), make("div", { className: "grid" })]);
    }
    const [heading, grid] = sections.get(deck.id);
    heading.firstChild.textContent = deck.name;
    heading.lastChild.textContent = some[0].isPage ? counted(some.length, "page") : countedCopies(some);
    setChildren(grid, some.slice(0, shown).map(tileFor));
    return [heading, grid];
  }

  function showMatches() {
    const { tests, hint } = filterTests(cards);
    if (isOn("only-problems")) tests.push((card) => severities.has(card.uid));
    const matches = cards.filter((card) => tests.every((test) => test(card)));
    const byDeck = new Map(matches.map((card) => [card.deck, []]));
    for (const card of matches) byDeck.get(card.deck).push(card);
    const parts = [];
    let remaining = limit;
    for (const [deck, some] of byDeck) {
      if (remaining > 0) parts.push(...sectionFor(deck, some, remaining));
      remaining -= some.length;
    }
    setChildren(results, parts);
    byId("more").hidden = remaining >= 0;
    const designs = matches.filter((card) => !card.isPage);
    byId("found").textContent = matches.length ? totals(designs) : `No card matches. ${hint}`.trim();
  }

  function fillMenu(select, choices) {
    const [all, chosen] = [select.firstChild, select.value];
    if (select.offered === (select.offered = JSON.stringify(choices))) return;
    select.replaceChildren(all, ...choices.map(([value, name]) => make("option", { value }, name)));
    select.value = choices.some(([value]) => value === chosen) ? chosen : "";
    select.hidden = choices.length < 2;
  }

  function applyCards(listing) {
    const decks = new Map(listing.decks.map((deck) => [deck.id, deck]));
    const position = cards.findIndex((card) => card.uid === closeUp.card?.uid);
    cards = listing.cards.map((card) => ({ ...card, deck: decks.get(card.deck) }));
    const byUid = new Map(cards.map((card) => [card.uid, card]));
    for (const [uid, tile] of tiles) {
      if (byUid.has(uid)) continue;
      tileObserver.unobserve(tile);
      nearScreen.delete(tile.view);
      tiles.delete(uid);
    }
    // A renamed card has a new id, but the same position.
    if (closeUp.card) inspect(byUid.get(closeUp.card.uid) ?? cards[position]);
    byId("title").textContent = listing.title;
    document.title = `${listing.title} · preview`;
    const distinct = (key) => [...new Set(cards.map((card) => card[key]))].filter(Boolean);
    fillMenu(deckChoice, distinct("deck").map((deck) => [deck.id, deck.name]));
    fillMenu(typeChoice, distinct("type").map((type) => [type, type]));
  }

  // One card, close up

  function inspect(card) {
    results.querySelector("[aria-current]")?.removeAttribute("aria-current");
    document.body.classList.toggle("inspecting", Boolean(card));
    inspector.hidden = !card;
    closeUp.card = null;
    if (!card) return;
    setCard(closeUp, card);
    tiles.get(card.uid)?.setAttribute("aria-current", "true");
    byId("inspected-name").textContent = card.name;
    byId("inspected-place").textContent = [card.deck.name, card.place].filter(Boolean).join(" · ");
  }

  function open(uid) {
    const tile = tiles.get(uid ?? closeUp.card?.uid);
    inspect(cards.find((card) => card.uid === uid));
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" }); // The grid has just changed its width.
    fetchSideInfo();
  }

  function listElements(elements) {
    const rows = new Map(elements.map((element) => [`${element.name}  ${element.place}`, element]));
    const row = ([text, { name, place }]) => {
      const highlight = (isHighlighted) => () => {
        for (const box of closeUp.side.querySelectorAll("rect")) {
          box.classList.toggle("highlighted", isHighlighted && box.dataset.label === text);
        }
      };
      const events = { onpointerenter: highlight(true), onpointerleave: highlight(false) };
      return make("li", events, name, make("code", {}, place));
    };
    byId("elements").replaceChildren(...[...rows].map(row));
  }

  // Problems

  function faultRow({ severity, code, place, card, message, hint, source }) {
    const head = make("p", {}, make("b", {}, place), ` ${message} `, make("small", {}, code));
    if (cards.some(({ uid }) => uid === card)) {
      head.append(make("button", { type: "button", onclick: () => open(card) }, "Show the card"));
    }
    const quoted = source ? make("pre", {}, make("code", {}, source)) : "";
    return make("li", { className: severity }, head, quoted, make("p", {}, hint ?? ""));
  }

  function showStatus(text, kind) {
    Object.assign(byId("status"), { textContent: text, className: kind });
  }

  function showFaults() {
    const { errors, warnings, faults, checking, stale } = state;
    const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
    const [text, kind] = checking ? ["Checking…", "waiting"] : ["No problems", ""];
    showStatus(counts.filter(Boolean).join(", ") || text, faults[0]?.severity ?? kind);
    byId("faults").hidden = !faults.length || !(faultsWanted ?? errors);
    byId("status").setAttribute("aria-expanded", !byId("faults").hidden);
    byId("stale").hidden = !stale;
    byId("fault-list").replaceChildren(...faults.map(faultRow));
  }

  // Following the server

  async function applyState(next) {
    if (next.cardsVersion !== state.cardsVersion) applyCards(await get("cards"));
    if (next.errors > state.errors) faultsWanted = null;
    state = next;
    severities = new Map(next.faults.map(({ card, severity }) => [card, severity]).reverse());
    showMatches();
    showFaults();
    fetchSideInfo();
  }

  async function pollState() {
    for (;;) {
      // A browser allows few connections to one server, so tabs in the background hold none.
      while (document.hidden && state.version) await pause(200);
      try {
        const next = await get(`state?after=${state.version}`);
        if (next.version !== state.version) await applyState(next);
      } catch {
        showStatus("The preview has stopped", "waiting");
        state.version = "";
        await pause(1000);
      }
    }
  }

  // The controls

  function toggle(button) {
    button.setAttribute("aria-pressed", !isOn(button.id));
    if (button.id === "only-problems") showMatches();
    else if (button.id === "backs") fetchSideInfo();
    else liveViews().forEach(showPicture);
  }

  function showMore() {
    limit += TILES_A_BATCH;
    showMatches();
  }

  const toggles = [...document.querySelectorAll("[data-key]")];
  for (const button of toggles) button.addEventListener("click", () => toggle(button));
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("filters").addEventListener("input", () => {
    document.body.dataset.vision = byId("vision").value;
    showMatches();
  });
  byId("status").addEventListener("click", () => {
    faultsWanted = byId("faults").hidden;
    showFaults();
  });
  byId("close").addEventListener("click", () => open(null));
  byId("more").addEventListener("click", showMore);
  new IntersectionObserver(([more]) => more.isIntersecting && showMore()).observe(byId("more"));
  results.addEventListener("click", ({ target }) => {
    const tile = target.closest(".card");
    if (tile) open(tile.dataset.card);
  });
  document.addEventListener("pointermove", ({ target, clientX, clientY }) => {
    label.textContent = target.dataset?.label ?? "";
    label.hidden = !label.textContent;
    label.style.left = `${Math.min(clientX + 12, innerWidth - label.offsetWidth - 20)}px`;
    label.style.top = `${clientY + 18}px`;
  });
  document.addEventListener("scroll", () => (label.hidden = true));
  document.addEventListener("keydown", (event) => {
    label.hidden = true;
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const button = toggles.find(({ dataset }) => dataset.key === event.key.toLowerCase());
    if (button) toggle(button);
    else if (event.key === "/") search.focus();
    else if (event.key === "Escape" && closeUp.card) open(null);
    else if (step && closeUp.card) {
      const shown = [...results.querySelectorAll(".card")].map(({ dataset }) => dataset.card);
      open(shown.at((shown.indexOf(closeUp.card.uid) + step) % shown.length));
    } else return;
    event.preventDefault();
  });

  pollState();
})();
