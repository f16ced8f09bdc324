// The preview: the cards or their sheets, and what the picked cards share.

import { request } from "./api.js";
import {
  setChildren,
  capitalised,
  counted,
  listed,
  createElement,
  element,
  redraw,
  setText,
  byId,
} from "./dom.js";
import { error, warning } from "./messages.js";
import { MAX_SYMBOLS_PER_TILE_WARNING } from "./symbols.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").DeckView} DeckView */

const MAX_PAGES = 60;

const preview = element("preview");
const cardGrid = element("cards-shown");
const sheetList = element("sheets-shown");
const match = element("match");
const backPicture = createElement("img", { alt: "The back of a card" });
const back = createElement(
  "div",
  { className: "card" },
  backPicture,
  createElement("span", { className: "number", ariaHidden: "true" }, "Back"),
);
/** @type {ReturnType<typeof newCard>[]} */
const cards = [];
/** @type {ReturnType<typeof newPage>[]} */
const pages = [];
/** Places in the preview, in the order in which they were picked. */
let picked = /** @type {number[]} */ ([]);
/** @type {DeckView | null} */
let deck = null;

/** What tells one set of pictures from the next. */
const pictureVersion = (/** @type {DeckView | null} */ deck) =>
  `${deck?.revision}${deck?.isSketch ? "-sketch" : ""}`;

/**
 * The old picture stays in sight until the new one has come.
 * @param {HTMLImageElement} picture
 * @param {string} route
 */
function load(picture, route) {
  const address = `api/picture/${route}?of=${pictureVersion(deck)}`;
  if (picture.getAttribute("src") !== address) picture.src = address;
}

/** @param {number} place */
function newCard(place) {
  const picture = createElement("img", {
    alt: "",
    loading: place < 12 ? "eager" : "lazy",
    draggable: false,
  });
  const number = createElement("span", { className: "number" });
  const rings = createElement("span", {});
  const button = createElement(
    "button",
    { type: "button", className: "card", tabIndex: place ? -1 : 0 },
    picture,
    number,
    rings,
  );
  button.onclick = () => {
    const isFull = picked.length >= (deck?.rule.match ?? 2);
    picked = picked.includes(place)
      ? picked.filter((other) => other !== place)
      : [...(isFull ? [] : picked), place];
    showPicked();
  };
  // The cards are one stop for the Tab key, and the arrows move among them.
  button.onfocus = () =>
    cards.forEach((card) => (card.button.tabIndex = card.button === button ? 0 : -1));
  button.onkeydown = (event) => {
    const columns = getComputedStyle(cardGrid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    cards[place + step]?.button.focus();
  };
  return { button, picture, number, rings };
}

/** @param {number} place */
function newPage(place) {
  const picture = createElement("img", { alt: `Page ${place + 1}`, loading: "lazy" });
  return {
    picture,
    item: createElement("li", {}, picture, createElement("p", { ariaHidden: "true" }, picture.alt)),
  };
}

async function showPicked() {
  const chosen = picked;
  const pickedDeck = deck;
  cards.forEach(({ button, rings }, place) => {
    button.ariaPressed = String(chosen.includes(place));
    rings.replaceChildren();
  });
  match.hidden = !pickedDeck || cardGrid.hidden;
  if (!pickedDeck) return;
  const remaining = pickedDeck.rule.match - chosen.length;
  const pickedCards = chosen.flatMap((place) => pickedDeck.cards[place] ?? []);
  match.classList.toggle("found", remaining === 0);
  if (remaining > 0) {
    return setText(
      match,
      `Pick ${counted(remaining, chosen.length ? "more card" : "card")} to see what they share`,
    );
  }
  const shared = pickedDeck.names.filter((_, symbol) =>
    pickedCards.every(({ symbols }) => symbols.includes(symbol)),
  );
  const numbers = listed(pickedCards.map(({ number }) => number));
  setText(match, `Cards ${numbers} share ${listed(shared.map((name) => `“${name}”`))}`);
  /** @type {import("./types.js").Ring[][]} */
  const found = await request(`shared/${chosen}`)
    .then((response) => response.json())
    .catch(() => []);
  if (chosen !== picked || pictureVersion(pickedDeck) !== pictureVersion(deck)) return;
  chosen.forEach((place, at) => {
    const card = cards[place];
    card?.rings.replaceChildren(
      ...(found[at] ?? []).flatMap((ringData) => highlight(card.picture, ringData)),
    );
  });
}

/**
 * A ring, and within it a copy of the picture that stays bright while the card fades.
 * @param {HTMLImageElement} picture
 * @param {import("./types.js").Ring} ringData
 */
function highlight({ src, width, height }, { x, y, radius }) {
  const ring = createElement("span", { className: "ring" });
  const bright = createElement("img", { className: "bright", alt: "", src });
  const left = `${x * 100}%`;
  const top = `${y * 100}%`;
  Object.assign(ring.style, { left, top, width: `${radius * 200}%` });
  const radiusY = (radius * 100 * width) / height;
  bright.style.clipPath = `ellipse(${radius * 100}% ${radiusY}% at ${left} ${top})`;
  return [bright, ring];
}

function showCards() {
  const names = deck?.names ?? [];
  const buttons = (deck?.cards ?? []).map(({ number, symbols }, place) => {
    const card = (cards[place] ??= newCard(place));
    load(card.picture, `card/${place}`);
    setText(card.number, String(number));
    card.button.ariaLabel = `Card ${number}: ${symbols.map((symbol) => names[symbol]).join(", ")}`;
    return card.button;
  });
  // Older cards hold the places of those still to come, so that the preview does not jump.
  const waiting = cards
    .slice(buttons.length, deck?.count ?? 0)
    .map(({ button }) => button)
    .filter((button) => button.isConnected);
  for (const button of buttons) button.inert = false;
  for (const button of waiting) button.inert = true;
  if (buttons[0] && !buttons.some(({ tabIndex }) => tabIndex === 0)) buttons[0].tabIndex = 0;
  if (deck?.print?.hasBack) load(backPicture, "back/0");
  const hasBack = deck && (deck.print?.hasBack ?? back.isConnected);
  setChildren(cardGrid, [...(hasBack ? [back] : []), ...buttons, ...waiting]);
}

function showPages() {
  if (deck && !deck.print) return;
  const count = deck?.print?.pages ?? 0;
  const items = Array.from({ length: Math.min(count, MAX_PAGES) }, (_, place) => {
    const page = (pages[place] ??= newPage(place));
    if (!sheetList.hidden) load(page.picture, `page/${place}`);
    return page.item;
  });
  setChildren(sheetList, items);
  element("more").hidden = count <= MAX_PAGES || sheetList.hidden;
  setText(element("more"), `The download has ${counted(count - MAX_PAGES, "more page")}.`);
}

export function startPreview() {
  const choose = (/** @type {boolean} */ sheets) => () => {
    cardGrid.hidden = sheets;
    sheetList.hidden = !sheets;
    element("show-cards").ariaPressed = String(!sheets);
    element("show-sheets").ariaPressed = String(sheets);
    element("preview-body").scrollTop = 0;
    showPages();
    showPicked();
  };
  element("show-cards").onclick = choose(false);
  element("show-sheets").onclick = choose(true);
}

/** @param {View} state */
function showProgress({ busy, progress }) {
  const bar = byId("progress", HTMLProgressElement);
  bar.hidden = !busy;
  if (progress) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
  const rule = deck ? `${capitalised(deck.ruleText)}.` : "";
  setText(element("subline"), busy && progress ? `${progress.stage}…` : rule);
}

/** @param {View} state */
export function showPreview(state) {
  const isNew = pictureVersion(state.deck) !== pictureVersion(deck);
  deck = state.deck;
  preview.ariaBusy = String(state.busy);
  preview.classList.toggle("stale", state.busy && deck?.revision !== state.revision);
  const waiting = state.busy ? "Dealing the cards…" : "No deck yet";
  setText(
    element("headline"),
    deck ? `${counted(deck.count, "card")}, ${deck.perCard} symbols on each` : waiting,
  );
  showProgress(state);
  if (!state.busy) {
    const isShownOnTiles = (/** @type {string[]} */ { length }) =>
      length > 0 && length <= MAX_SYMBOLS_PER_TILE_WARNING;
    const general = deck?.print?.warnings.filter(({ symbols }) => !isShownOnTiles(symbols)) ?? [];
    redraw(element("deck-messages"), [state.problems, general], () => [
      ...state.problems.map(error),
      ...general.map(({ message }) => warning(message)),
    ]);
  }
  showCards();
  showPages();
  if (isNew) {
    picked = [];
    showPicked();
  }
}
