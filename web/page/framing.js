// The picture editor: it crops, turns and treats the user's pictures, one after another.

import { newGroup, nextView, sendEdit, settledView, shown } from "./api.js";
import { isDragging, nextCrop, showStage, startStage } from "./crop.js";
import { byId, capitalised, element, follow, setText } from "./dom.js";
import { errors, note, showError } from "./messages.js";
import { forgetOriginals, originalOf } from "./originals.js";
import { showPicture } from "./pictures.js";

/** @import { Crop, Original } from "./crop.js" */
/** @import { Edit, Framing, OwnPictureView, SymbolId, SymbolView, View } from "./types.js" */
/** @typedef {SymbolView & {id: SymbolId, own: OwnPictureView}} OwnSymbol */

/** A frame is sent once it has rested this long. */
const REST_MS = 200;
/** @type {Framing} */
const AUTOMATIC = { crop: null, turn: 0, treat: null, edge: null };

const dialog = byId("framing", HTMLDialogElement);
const name = byId("framing-name", HTMLInputElement);
const treat = byId("framing-treat", HTMLSelectElement);
const edge = byId("framing-edge", HTMLSelectElement);
/**
 * The picture on show. Its `framing` runs ahead of the view's while the user changes it.
 * @type {{symbol: OwnSymbol, framing: Framing, original: Original | null, group: string} | null}
 */
let open = null;
let timer = 0;

/** Those that can be drawn, in the order of the list. */
const ownSymbols = () =>
  /** @type {OwnSymbol[]} */ (
    shown?.symbols.filter(({ id, own }) => id !== null && own?.treated) ?? []
  );

function isRound() {
  if (!open) return false;
  const { treat, edge } = open.framing;
  const isPhoto = treat ? treat === "photo" : Boolean(edge) || open.symbol.own.isPhoto;
  return isPhoto && (edge ?? shown?.inEffect?.["photo-edge"]) === "round";
}

/** The crops of the symbols that show the open picture, at the same turn. */
function cropsOfPicture(/** @type {boolean} */ withOpen) {
  const isPart = (/** @type {OwnSymbol} */ { id, own }) =>
    own.file === open?.symbol.own.file &&
    own.framing.turn === open.framing.turn &&
    (withOpen || id !== open.symbol.id);
  return ownSymbols()
    .filter(isPart)
    .flatMap(({ own }) => (own.framing.crop ? [own.framing.crop] : []));
}

function draw() {
  if (!open) return;
  const { symbol, framing, original } = open;
  const all = ownSymbols();
  const place = all.findIndex(({ id }) => id === symbol.id);
  setText(element("framing-heading"), `Picture ${place + 1} of ${all.length}`);
  element("framing-previous").ariaDisabled = String(place <= 0);
  element("framing-next").ariaDisabled = String(place === all.length - 1);
  follow(name, symbol.name);
  setText(element("framing-treated"), capitalised(symbol.own.treated ?? ""));
  showPicture(
    byId("framing-result", HTMLImageElement),
    { face: { symbol: symbol.picture, face: symbol.own.face } },
    "",
    true,
  );
  treat.value = framing.treat ?? "";
  edge.value = framing.edge ?? "";
  // The editor places a circle where the user has not, and the view says where.
  const isAnswered = JSON.stringify(framing) === JSON.stringify(symbol.own.framing);
  const crop = (isAnswered && isRound() ? symbol.own.circle : null) ?? framing.crop;
  showStage(original, {
    turn: framing.turn,
    crop,
    isRound: isRound(),
    others: cropsOfPicture(false),
  });
}

/**
 * Says whether the edit was taken. A refusal is shown here, or on the page if this has closed.
 * @param {Edit} edit
 * @param {string | null} [group]
 */
async function send(edit, group = null) {
  try {
    const { notes } = await sendEdit(edit, group);
    if (notes.length) element("framing-problems").replaceChildren(...notes.map(note));
    return true;
  } catch (failure) {
    if (dialog.open) element("framing-problems").replaceChildren(...errors(failure));
    else showError(failure);
    return false;
  }
}

/** Sends the framing now, if it is waiting for its timer. */
async function settleFraming() {
  if (!open || !timer) return;
  clearTimeout(timer);
  timer = 0;
  await send({ frame: { id: open.symbol.id, framing: open.framing } }, open.group);
}

/** @param {Partial<Framing>} change */
function setFraming(change) {
  if (!open) return;
  element("framing-problems").replaceChildren();
  open.framing = { ...open.framing, ...change };
  clearTimeout(timer);
  timer = setTimeout(settleFraming, REST_MS);
}

/** @param {Partial<Framing>} change */
function choose(change) {
  setFraming(change);
  draw();
}

/** A face before a plain wall must not turn into a cut-out while its circle is being moved. */
const withCrop = (/** @type {Crop} */ crop) =>
  isRound() ? { crop, treat: /** @type {const} */ ("photo") } : { crop };

function turn() {
  if (!open) return;
  const { crop, turn } = open.framing;
  choose({ turn: (turn + 90) % 360, crop: crop && [crop[3], crop[0], crop[1], crop[2]] });
}

/** @param {SymbolId | undefined} id */
export function openFraming(id) {
  const all = ownSymbols();
  const symbol = all.find((other) => other.id === id);
  if (!symbol) return;
  void settleFraming();
  const opened = {
    symbol,
    framing: symbol.own.framing,
    original: /** @type {Original | null} */ (null),
    group: newGroup(),
  };
  open = opened;
  element("framing-problems").replaceChildren();
  name.value = name.defaultValue = symbol.name;
  if (!dialog.open) dialog.showModal();
  if (document.activeElement === name) name.select();
  draw();
  originalOf(symbol).then(
    (original) => {
      if (open !== opened) return;
      opened.original = original;
      draw();
      const next = all[all.indexOf(symbol) + 1];
      if (next) originalOf(next).catch(() => {});
    },
    (failure) => open === opened && element("framing-problems").replaceChildren(...errors(failure)),
  );
}

/** Says whether the name in the field is the symbol's now. */
async function rename() {
  if (!open || name.value === name.defaultValue) return true;
  const [{ id }, to, before] = [open.symbol, name.value, name.defaultValue];
  name.defaultValue = to;
  const wasTaken = await send({ rename: { id, to } });
  if (!wasTaken && open?.symbol.id === id) name.defaultValue = before;
  return wasTaken;
}

/** @param {number} step */
async function goOn(step) {
  if (name.value !== name.defaultValue && !(await rename())) return;
  const all = ownSymbols();
  openFraming(all[all.findIndex(({ id }) => id === open?.symbol.id) + step]?.id);
}

/** Resolves once the list of symbols takes in every change. */
async function listed() {
  while ((await settledView()).symbolsAreOld && shown?.busy) await nextView();
}

async function addPart() {
  if (!open?.original) return;
  const { symbol, framing } = open;
  const before = new Set(ownSymbols().map(({ id }) => id));
  const crop = nextCrop([...cropsOfPicture(true), ...(framing.crop ? [framing.crop] : [])]);
  const part = { ...framing, ...withCrop(crop) };
  await settleFraming();
  if (!(await send({ "add-part": { id: symbol.id, framing: part } }))) return;
  await listed();
  if (!dialog.open) return;
  openFraming(ownSymbols().find(({ id }) => !before.has(id))?.id);
  element("stage").focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
  // Undo must come after a frame that is still waiting to be sent.
  if (ctrlKey || metaKey) void settleFraming();
  if (ctrlKey || metaKey || altKey || isComposing) return;
  const isTyping = target === name || target instanceof HTMLSelectElement;
  if (key === "Enter" && !(target instanceof HTMLButtonElement)) void goOn(shiftKey ? -1 : 1);
  else if (key.toLowerCase() === "r" && !isTyping) turn();
  else return;
  event.preventDefault();
}

/** @param {View} view */
export function showFraming({ symbols, symbolsAreOld }) {
  const own = ownSymbols();
  // A ready-made set that was edited is made of files too, but is no reason for the offer.
  element("own-pictures").hidden = !own.some(({ id }) => typeof id === "number");
  element("photo-offer").hidden = !own.some(({ own }) => own.isPhoto);
  if (!open || symbolsAreOld) return;
  const symbol = /** @type {OwnSymbol | undefined} */ (
    symbols.find(({ id }) => id === open?.symbol.id)
  );
  if (symbol?.own?.file !== open.symbol.own.file) return dialog.close();
  if (timer || isDragging()) return;
  Object.assign(open, { symbol, framing: symbol.own.framing });
  draw();
}

export function startFraming() {
  startStage((crop) => setFraming(withCrop(crop)));
  element("edit-pictures").onclick = () => openFraming(ownSymbols()[0]?.id);
  dialog.onkeydown = onKey;
  name.onchange = rename;
  treat.onchange = () => {
    const value = /** @type {Framing["treat"]} */ (treat.value || null);
    choose(value === "photo" ? { treat: value } : { treat: value, edge: null });
  };
  edge.onchange = () => {
    const value = /** @type {Framing["edge"]} */ (edge.value || null);
    choose(value ? { edge: value, treat: "photo" } : { edge: null });
  };
  element("framing-turn").onclick = turn;
  element("framing-reset").onclick = () => choose(AUTOMATIC);
  element("framing-part").onclick = addPart;
  element("framing-split").onclick = async () => {
    await settleFraming();
    if (open) await send({ split: open.symbol.id });
  };
  element("framing-previous").onclick = () => goOn(-1);
  element("framing-next").onclick = () => goOn(1);
  element("framing-done").onclick = async () => (await rename()) && dialog.close();
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    void settleFraming();
    open = null;
    forgetOriginals();
  });
}
