// The symbols: adding words, choosing a theme, and the tiles that rename and remove.

import { sendEdit } from "./api.js";
import {
  setChildren,
  counted,
  linkButton,
  createElement,
  element,
  redraw,
  keepThroughReload,
  setText,
  byId,
} from "./dom.js";
import { showError, error, errors, note, offerUndo, warning } from "./messages.js";
import { nextDesign } from "./settings.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").SymbolView} SymbolView */

/** A warning about more symbols than this is given once, above the cards. */
export const MAX_SYMBOLS_PER_TILE_WARNING = 3;

const themes = [...element("themes").querySelectorAll("button")];
/** @type {Map<string, ReturnType<typeof newTile>>} */
let tiles = new Map();
/** @type {View | undefined} */
let currentView;
/** @type {import("./types.js").WarningView[]} */
let warnings = [];

export function startSymbols() {
  const form = byId("words-form", HTMLFormElement);
  const words = byId("words", HTMLTextAreaElement);
  keepThroughReload(words);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!words.value.trim()) return words.focus();
    const added = (/** @type {import("./types.js").Changed} */ { notes }) => {
      words.value = "";
      return notes.map(note);
    };
    element("added").replaceChildren(
      ...(await sendEdit({ words: words.value }).then(added, errors)),
    );
    words.ariaInvalid = String(words.value !== "");
  };
  words.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  for (const button of themes) {
    button.onclick = async () => {
      const own = currentView?.own;
      const theme = /** @type {import("./types.js").Theme | null} */ (button.value || null);
      element("added").replaceChildren();
      const changed = await sendEdit({ theme }).catch(showError);
      if (changed && own) offerUndo(`Replaced your ${counted(own, "symbol")}.`, changed);
    };
  }
  element("skip-symbols").onclick = () => element("options-heading").focus();
}

/** @param {SymbolView} symbol */
function newTile({ id, name }) {
  const tile = {
    name,
    item: createElement("li", {}),
    art: createElement("div", {}),
    input: createElement("input", { value: name, dir: "auto", spellcheck: false }),
    remove: createElement("button", { type: "button", className: "remove" }, "×"),
    tag: createElement("div", { className: "tag" }),
    why: createElement("div", { className: "why" }),
  };
  const { item, input, remove } = tile;
  item.append(tile.art, input, tile.tag, tile.why, remove);
  input.onkeydown = (event) => {
    if (event.key === "Escape") input.value = tile.name;
  };
  input.onchange = async () => {
    if (id === null) return;
    const to = input.value.trim().replace(/\s+/g, " ");
    try {
      await sendEdit({ rename: { id, to } });
      tile.name = input.value = to;
    } catch (failure) {
      input.value = tile.name;
      showError(failure);
    }
  };
  remove.onclick = async () => {
    if (id === null) return;
    const changed = await sendEdit({ remove: id }).catch(showError);
    if (!changed) return;
    const neighbour = (item.nextElementSibling ?? item.previousElementSibling)?.querySelector(
      "button.remove",
    );
    if (neighbour instanceof HTMLElement && remove.matches(":focus-visible")) neighbour.focus();
    item.remove();
    offerUndo(`Removed “${tile.name}”.`, changed);
  };
  return tile;
}

/** @param {string} name */
function keep(name) {
  const kept = /** @type {string[]} */ (currentView?.settings.keep ?? []);
  const deckSize = currentView?.deck?.names.length ?? 1;
  sendEdit({ settings: { keep: [...kept, name].slice(-deckSize) } }).catch(showError);
}

/**
 * @param {ReturnType<typeof newTile>} tile
 * @param {SymbolView} symbol
 */
function fillTile({ item, art, input, remove, tag, why }, { name, status, picture, problems }) {
  const about = warnings.filter(({ symbols }) => symbols.includes(name));
  const tileWarnings = about.filter(
    ({ symbols }) => symbols.length <= MAX_SYMBOLS_PER_TILE_WARNING,
  );
  item.className = `tile ${status}`;
  item.classList.toggle("warned", about.length > 0);
  item.classList.toggle("explained", problems.length + tileWarnings.length > 0);
  redraw(art, picture, () => [
    problems.length
      ? createElement("span", { className: "art", ariaHidden: "true" }, "!")
      : createElement("img", {
          className: "art",
          loading: "lazy",
          alt: "",
          src: `api/picture/symbol/${picture}`,
        }),
  ]);
  Object.assign(input, {
    disabled: status === "added",
    title: name,
    ariaLabel: `Name of ${name}`,
  });
  Object.assign(remove, { hidden: status === "added", ariaLabel: `Remove ${name}` });
  redraw(tag, [status, name], () => {
    if (status !== "left-out") return status === "added" ? ["built in"] : [];
    return [
      Object.assign(
        linkButton("Swap in", () => keep(name)),
        { ariaLabel: `Swap in ${name}, which is left out` },
      ),
    ];
  });
  redraw(why, [problems, tileWarnings], () => [
    ...problems.map(error),
    ...tileWarnings.map(({ message }) => warning(message)),
  ]);
}

/**
 * Which deck the symbols make, and how many more would reach the next.
 * @param {View} state
 */
function describeDeck({ deck, own, next, symbols, settings }) {
  const count = (/** @type {string} */ status) =>
    symbols.filter((symbol) => symbol.status === status).length;
  const added = count("added");
  const leftOut = count("left-out");
  const these = own
    ? `Your ${counted(own, "symbol")}${added ? ` and ${added} built in` : ""}`
    : `These ${symbols.length} symbols`;
  const makes = deck ? `${counted(deck.count, "card")} of ${deck.perCard}` : "no deck yet";
  const first = `${these} ${own === 1 && !added ? "makes" : "make"} ${makes}.`;
  if (!own) return [first, "Add your own to replace them, or click a name to change it."];
  const goal = settings.design ? nextDesign(String(settings.design), own) : next;
  const leftOutText = leftOut ? `${leftOut} ${leftOut === 1 ? "is" : "are"} left out. ` : "";
  if (added) return [first, `${added} more of your own would replace the built-in ones.`];
  return [
    first,
    leftOutText +
      (goal ? `${goal.moreSymbols} more would make ${goal.cards} cards of ${goal.perCard}.` : ""),
  ];
}

/** @param {View} state */
export function showSymbols(state) {
  currentView = state;
  for (const button of themes)
    button.ariaPressed = String(!state.own && button.value === (state.settings.theme ?? ""));
  element("fill-switch").hidden = !state.own && !state.settings.theme;
  element("following").hidden = !state.source;
  setText(element("following"), `Following your changes to ${state.source}`);
  redraw(element("source-problems"), state.sourceProblems, () => state.sourceProblems.map(error));
  const isDealt = !state.busy || state.deck?.revision === state.revision;
  if (isDealt) {
    const [first = "", rest = ""] = describeDeck(state);
    redraw(element("tally"), [first, rest], () => [createElement("strong", {}, first), " ", rest]);
  }
  if (!state.busy) warnings = state.deck?.print?.warnings ?? [];
  if (state.symbolsAreOld) return;
  const known = tiles;
  tiles = new Map();
  for (const symbol of state.symbols) {
    // A symbol keeps its element when it is renamed, and so keeps the focus.
    const key = JSON.stringify(symbol.id ?? { added: symbol.name });
    const tile = known.get(key) ?? newTile(symbol);
    if (tile.name !== symbol.name) tile.name = tile.input.value = symbol.name;
    tiles.set(key, tile);
    fillTile(tile, symbol);
  }
  setChildren(
    element("tiles"),
    [...tiles.values()].map(({ item }) => item),
  );
}
