// The table: the cards or their sheets, and what the picked cards share.

import { ask } from "./api.js";
import { arrange, capitalised, counted, listed, make, part, redraw, say, the } from "./dom.js";
import { error, warning } from "./messages.js";
import { FEW } from "./symbols.js";

/** @typedef {import("./api.js").State} State */
/** @typedef {import("./api.js").Deck} Deck */

const MOST_PAGES = 60;

const [table, cardsShown, sheetsShown, match] = [
  part("table"),
  part("cards-shown"),
  part("sheets-shown"),
  part("match"),
];
const backPicture = make("img", { alt: "The back of a card" });
const back = make(
  "div",
  { className: "card" },
  backPicture,
  make("span", { className: "number", ariaHidden: "true" }, "Back"),
);
/** @type {ReturnType<typeof newCard>[]} */
const cards = [];
/** @type {ReturnType<typeof newPage>[]} */
const pages = [];
/** Places in the preview, in the order in which they were picked. */
let picked = /** @type {number[]} */ ([]);
/** @type {Deck | null} */
let deck = null;

/** What tells one set of pictures from the next. */
const edition = (/** @type {Deck | null} */ deck) =>
  `${deck?.revision}${deck?.isSketch ? "-sketch" : ""}`;

/**
 * The old picture stays in sight until the new one has come.
 * @param {HTMLImageElement} picture
 * @param {string} route
 */
function load(picture, route) {
  const address = `api/picture/${route}?of=${edition(deck)}`;
  if (picture.getAttribute("src") !== address) picture.src = address;
}

/** @param {number} place */
function newCard(place) {
  const picture = make("img", {
    alt: "",
    loading: place < 12 ? "eager" : "lazy",
    draggable: false,
  });
  const [number, rings] = [make("span", { className: "number" }), make("span", {})];
  const button = make(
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
  const picture = make("img", { alt: `Page ${place + 1}`, loading: "lazy" });
  return { picture, item: make("li", {}, picture, make("p", { ariaHidden: "true" }, picture.alt)) };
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
    return say(
      match,
      `Pick ${counted(lacking, chosen.length ? "more card" : "card")} to see what they share`,
    );
  }
  const shared = from.names.filter((_, symbol) =>
    hand.every(({ symbols }) => symbols.includes(symbol)),
  );
  say(
    match,
    `Cards ${listed(hand.map(({ number }) => number))} share ${listed(shared.map((name) => `“${name}”`))}`,
  );
  /** @type {[number, number, number][][]} */
  const found = await ask(`shared/${chosen}`)
    .then((response) => response.json())
    .catch(() => []);
  if (chosen !== picked || edition(from) !== edition(deck)) return;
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
 * @param {[number, number, number]} spot
 */
function spotlight({ src, width, height }, [x, y, radius]) {
  const [ring, bright] = [
    make("span", { className: "ring" }),
    make("img", { className: "bright", alt: "", src }),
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
    say(card.number, String(number));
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
  arrange(cardsShown, [...(hasBack ? [back] : []), ...buttons, ...waiting]);
}

function showPages() {
  if (deck && !deck.print) return;
  const count = deck?.print?.pages ?? 0;
  const items = Array.from({ length: Math.min(count, MOST_PAGES) }, (_, place) => {
    const page = (pages[place] ??= newPage(place));
    if (!sheetsShown.hidden) load(page.picture, `page/${place}`);
    return page.item;
  });
  arrange(sheetsShown, items);
  part("more").hidden = count <= MOST_PAGES || sheetsShown.hidden;
  say(part("more"), `The download has ${counted(count - MOST_PAGES, "more page")}.`);
}

export function startPreview() {
  const choose = (/** @type {boolean} */ sheets) => () => {
    [cardsShown.hidden, sheetsShown.hidden] = [sheets, !sheets];
    part("show-cards").ariaPressed = String(!sheets);
    part("show-sheets").ariaPressed = String(sheets);
    part("felt").scrollTop = 0;
    showPages();
    showPicked();
  };
  part("show-cards").onclick = choose(false);
  part("show-sheets").onclick = choose(true);
}

/** @param {State} state */
function showProgress({ busy, progress }) {
  const bar = the("progress", HTMLProgressElement);
  bar.hidden = !busy;
  if (progress) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
  const rule = deck ? `${capitalised(deck.ruleText)}.` : "";
  say(part("subline"), busy && progress ? `${progress.stage}…` : rule);
}

/** @param {State} state */
export function showPreview(state) {
  const isNew = edition(state.deck) !== edition(deck);
  deck = state.deck;
  table.ariaBusy = String(state.busy);
  table.classList.toggle("stale", state.busy && deck?.revision !== state.revision);
  const waiting = state.busy ? "Dealing the cards…" : "No deck yet";
  say(
    part("headline"),
    deck ? `${counted(deck.count, "card")}, ${deck.perCard} symbols on each` : waiting,
  );
  showProgress(state);
  if (!state.busy) {
    const isBeside = (/** @type {string[]} */ { length }) => length > 0 && length <= FEW;
    const general = deck?.print?.warnings.filter(({ symbols }) => !isBeside(symbols)) ?? [];
    redraw(part("deck-messages"), [state.problems, general], () => [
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
