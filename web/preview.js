// The table: the cards or their sheets, and what the picked cards share.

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
import { MAX_NAMED_BESIDE } from "./symbols.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").DeckView} DeckView */

const MAX_PAGES = 60;

const [table, cardsShown, sheetsShown, match] = [
  element("table"),
  element("cards-shown"),
  element("sheets-shown"),
  element("match"),
];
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
  const [number, rings] = [
    createElement("span", { className: "number" }),
    createElement("span", {}),
  ];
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
    const columns = getComputedStyle(cardsShown).gridTemplateColumns.split(" ").length;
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
  const [chosen, from] = [picked, deck];
  cards.forEach(({ button, rings }, place) => {
    button.ariaPressed = String(chosen.includes(place));
    rings.replaceChildren();
  });
  match.hidden = !from || cardsShown.hidden;
  if (!from) return;
  const lacking = from.rule.match - chosen.length;
  const hand = chosen.flatMap((place) => from.cards[place] ?? []);
  match.classList.toggle("found", lacking === 0);
  if (lacking > 0) {
    return setText(
      match,
      `Pick ${counted(lacking, chosen.length ? "more card" : "card")} to see what they share`,
    );
  }
  const shared = from.names.filter((_, symbol) =>
    hand.every(({ symbols }) => symbols.includes(symbol)),
  );
  setText(
    match,
    `Cards ${listed(hand.map(({ number }) => number))} share ${listed(shared.map((name) => `“${name}”`))}`,
  );
  /** @type {import("./types.js").Ring[][]} */
  const found = await request(`shared/${chosen}`)
    .then((response) => response.json())
    .catch(() => []);
  if (chosen !== picked || pictureVersion(from) !== pictureVersion(deck)) return;
  chosen.forEach((place, at) => {
    const card = cards[place];
    card?.rings.replaceChildren(
      ...(found[at] ?? []).flatMap((spot) => spotlight(card.picture, spot)),
    );
  });
}

/**
 * A ring, and within it a copy of the picture that stays bright while the card fades.
 * @param {HTMLImageElement} picture
 * @param {import("./types.js").Ring} spot
 */
function spotlight({ src, width, height }, { x, y, radius }) {
  const [ring, bright] = [
    createElement("span", { className: "ring" }),
    createElement("img", { className: "bright", alt: "", src }),
  ];
  const [left, top] = [`${x * 100}%`, `${y * 100}%`];
  Object.assign(ring.style, { left, top, width: `${radius * 200}%` });
  bright.style.clipPath = `ellipse(${radius * 100}% ${(radius * 100 * width) / height}% at ${left} ${top})`;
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
  // Older cards hold the places of those still to come, so that the table does not jump.
  const waiting = cards
    .slice(buttons.length, deck?.count ?? 0)
    .map(({ button }) => button)
    .filter((button) => button.isConnected);
  for (const button of buttons) button.inert = false;
  for (const button of waiting) button.inert = true;
  if (buttons[0] && !buttons.some(({ tabIndex }) => tabIndex === 0)) buttons[0].tabIndex = 0;
  if (deck?.print?.hasBack) load(backPicture, "back/0");
  const hasBack = deck && (deck.print?.hasBack ?? back.isConnected);
  setChildren(cardsShown, [...(hasBack ? [back] : []), ...buttons, ...waiting]);
}

function showPages() {
  if (deck && !deck.print) return;
  const count = deck?.print?.pages ?? 0;
  const items = Array.from({ length: Math.min(count, MAX_PAGES) }, (_, place) => {
    const page = (pages[place] ??= newPage(place));
    if (!sheetsShown.hidden) load(page.picture, `page/${place}`);
    return page.item;
  });
  setChildren(sheetsShown, items);
  element("more").hidden = count <= MAX_PAGES || sheetsShown.hidden;
  setText(element("more"), `The download has ${counted(count - MAX_PAGES, "more page")}.`);
}

export function startPreview() {
  const choose = (/** @type {boolean} */ sheets) => () => {
    [cardsShown.hidden, sheetsShown.hidden] = [sheets, !sheets];
    element("show-cards").ariaPressed = String(!sheets);
    element("show-sheets").ariaPressed = String(sheets);
    element("felt").scrollTop = 0;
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
  table.ariaBusy = String(state.busy);
  table.classList.toggle("stale", state.busy && deck?.revision !== state.revision);
  const waiting = state.busy ? "Dealing the cards…" : "No deck yet";
  setText(
    element("headline"),
    deck ? `${counted(deck.count, "card")}, ${deck.perCard} symbols on each` : waiting,
  );
  showProgress(state);
  if (!state.busy) {
    const isBeside = (/** @type {string[]} */ { length }) =>
      length > 0 && length <= MAX_NAMED_BESIDE;
    const general = deck?.print?.warnings.filter(({ symbols }) => !isBeside(symbols)) ?? [];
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
