// The symbols: adding words, choosing a theme, and the tiles that rename and remove.

import { edit } from "./api.js";
import { arrange, counted, link, make, part, redraw, remember, say, the } from "./dom.js";
import { complain, error, errors, note, offerUndo, warning } from "./messages.js";
import { nextDesign } from "./settings.js";

/** @typedef {import("./api.js").State} State */
/** @typedef {import("./api.js").Tile} Tile */

/** A warning about more symbols than this is given once, above the cards. */
export const FEW = 3;

const themes = [...part("themes").querySelectorAll("button")];
/** @type {Map<string, ReturnType<typeof newTile>>} */
let tiles = new Map();
/** @type {State | undefined} */
let shown;
/** @type {import("./api.js").Warning[]} */
let warnings = [];

export function startSymbols() {
  const [form, words] = [the("words-form", HTMLFormElement), the("words", HTMLTextAreaElement)];
  remember(words);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!words.value.trim()) return words.focus();
    const added = (/** @type {import("./api.js").Changed} */ { notes }) => {
      words.value = "";
      return notes.map(note);
    };
    part("added").replaceChildren(...(await edit({ words: words.value }).then(added, errors)));
    words.ariaInvalid = String(words.value !== "");
  };
  words.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  for (const button of themes) {
    button.onclick = async () => {
      const own = shown?.own;
      part("added").replaceChildren();
      const changed = await edit({ theme: button.value || null }).catch(complain);
      if (changed && own) offerUndo(`Replaced your ${counted(own, "symbol")}.`, changed);
    };
  }
  part("skip-symbols").onclick = () => part("options-heading").focus();
}

/** @param {string} firstName */
function newTile(firstName) {
  const tile = {
    name: firstName,
    item: make("li", {}),
    art: make("div", {}),
    input: make("input", { value: firstName, dir: "auto", spellcheck: false }),
    remove: make("button", { type: "button", className: "remove" }, "×"),
    tag: make("div", { className: "tag" }),
    why: make("div", { className: "why" }),
  };
  const { item, input, remove } = tile;
  item.append(tile.art, input, tile.tag, tile.why, remove);
  input.onkeydown = (event) => {
    if (event.key === "Escape") input.value = tile.name;
  };
  input.onchange = async () => {
    const to = input.value.trim().replace(/\s+/g, " ");
    try {
      await edit({ rename: { name: tile.name, to } });
      // The same element goes on under the new name, and so keeps the focus.
      tiles.set(to, tile);
      tile.name = input.value = to;
    } catch (refusal) {
      input.value = tile.name;
      complain(refusal);
    }
  };
  remove.onclick = async () => {
    const changed = await edit({ remove: tile.name }).catch(complain);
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
  const kept = /** @type {string[]} */ (shown?.settings.keep ?? []);
  const room = shown?.deck?.names.length ?? 1;
  edit({ settings: { keep: [...kept, name].slice(-room) } }).catch(complain);
}

/**
 * @param {ReturnType<typeof newTile>} tile
 * @param {Tile} symbol
 */
function fillTile({ item, art, input, remove, tag, why }, { name, standing, picture, problems }) {
  const about = warnings.filter(({ symbols }) => symbols.includes(name));
  const beside = about.filter(({ symbols }) => symbols.length <= FEW);
  item.className = `tile ${standing}`;
  item.classList.toggle("warned", about.length > 0);
  item.classList.toggle("explained", problems.length + beside.length > 0);
  redraw(art, picture, () => [
    problems.length
      ? make("span", { className: "art", ariaHidden: "true" }, "!")
      : make("img", {
          className: "art",
          loading: "lazy",
          alt: "",
          src: `api/picture/symbol/${picture}`,
        }),
  ]);
  Object.assign(input, {
    disabled: standing === "added",
    title: name,
    ariaLabel: `Name of ${name}`,
  });
  Object.assign(remove, { hidden: standing === "added", ariaLabel: `Remove ${name}` });
  redraw(tag, [standing, name], () => {
    if (standing !== "left-out") return standing === "added" ? ["built in"] : [];
    return [
      Object.assign(
        link("Swap in", () => keep(name)),
        { ariaLabel: `Swap in ${name}, which is left out` },
      ),
    ];
  });
  redraw(why, [problems, beside], () => [
    ...problems.map(error),
    ...beside.map(({ message }) => warning(message)),
  ]);
}

/**
 * Which deck the symbols make, and how many more would reach the next.
 * @param {State} state
 */
function tally({ deck, own, next, symbols, settings }) {
  const count = (/** @type {string} */ standing) =>
    symbols.filter((symbol) => symbol.standing === standing).length;
  const [added, leftOut] = [count("added"), count("left-out")];
  const these = own
    ? `Your ${counted(own, "symbol")}${added ? ` and ${added} built in` : ""}`
    : `These ${symbols.length} symbols`;
  const makes = deck ? `${counted(deck.count, "card")} of ${deck.perCard}` : "no deck yet";
  const first = `${these} ${own === 1 && !added ? "makes" : "make"} ${makes}.`;
  if (!own) return [first, "Add your own to replace them, or click a name to change it."];
  const goal = settings.design ? nextDesign(String(settings.design), own) : next;
  const spare = leftOut ? `${leftOut} ${leftOut === 1 ? "is" : "are"} left out. ` : "";
  if (added) return [first, `${added} more of your own would replace the built-in ones.`];
  return [
    first,
    spare + (goal ? `${goal.more} more would make ${goal.cards} cards of ${goal.perCard}.` : ""),
  ];
}

/** @param {State} state */
export function showSymbols(state) {
  shown = state;
  for (const button of themes)
    button.ariaPressed = String(!state.own && button.value === (state.settings.theme ?? ""));
  part("fill-switch").hidden = !state.own && !state.settings.theme;
  part("following").hidden = !state.source;
  say(part("following"), `Following your changes to ${state.source}`);
  redraw(part("source-problems"), state.sourceProblems, () => state.sourceProblems.map(error));
  const isDealt = !state.busy || state.deck?.revision === state.revision;
  if (isDealt) {
    const [first = "", rest = ""] = tally(state);
    redraw(part("tally"), [first, rest], () => [make("strong", {}, first), " ", rest]);
  }
  if (!state.busy) warnings = state.deck?.print?.warnings ?? [];
  if (state.symbolsAreOld) return;
  const known = tiles;
  tiles = new Map();
  for (const symbol of state.symbols) {
    const found = known.get(symbol.name);
    const tile = found?.name === symbol.name ? found : newTile(symbol.name);
    tiles.set(symbol.name, tile);
    fillTile(tile, symbol);
  }
  arrange(
    part("tiles"),
    [...tiles.values()].map(({ item }) => item),
  );
}
