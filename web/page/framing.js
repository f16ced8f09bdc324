// The picture editor: it crops, turns and treats the user's pictures, one after another.
//
// The view lists symbols only once they are rendered, which can take seconds. So this module keeps
// its own list of symbols and updates it at once, without waiting for the editor's answer.

import { newGroup, nextView, sendEdit, settledView, shown } from "./api.js";
import { isDragging, nextCrop, showStage, startStage } from "./crop.js";
import { openCutting } from "./cutting.js";
import { step } from "./decks.js";
import { byId, capitalised, element, follow, redraw, setText } from "./dom.js";
import { decksEdge, ownSymbols, showEdges } from "./edges.js";
import { findHeads } from "./files.js";
import { t } from "./language.js";
import { errors, note, showError, warning } from "./messages.js";
import { forgetOriginals, originalOf } from "./originals.js";
import { showPicture } from "./pictures.js";
import { textOf } from "./wording.js";

/** @import { Crop } from "./crop.js" */
/** @import { OwnSymbol } from "./edges.js" */
/** @import { Original } from "./originals.js" */
/** @import { Edit, Framing, PhotoEdge, SymbolId, View } from "./types.js" */

/** A frame is sent to the editor once it has not moved for this long. */
const REST_MS = 150;
/** @type {Framing} */
const AUTOMATIC = { crop: null, turn: 0, treat: null, edge: null };

const dialog = byId("framing", HTMLDialogElement);
const name = byId("framing-name", HTMLInputElement);
const treat = byId("framing-treat", HTMLSelectElement);
const edges = [...element("framing-edges").querySelectorAll("input")];
/** The symbols that have a usable picture of the user's, with the edits that the view may lack. */
let symbols = /** @type {OwnSymbol[]} */ ([]);
/** @type {{symbol: OwnSymbol, original: Original | null, group: string} | null} */
let open = null;
let timer = 0;
let refusedName = /** @type {string | null} */ (null);
/** The symbol whose name the refusal on show is about. */
let refusedId = /** @type {SymbolId | null} */ (null);
/** Whether the editor accepts the name that was last sent for the open symbol. */
let isNameAccepted = Promise.resolve(true);
/** How many pictures had not been looked at for heads when the dialog opened. */
let unseenBefore = 0;
/** The project's state when the dialog opened. Undo here goes back no further. */
let stateBefore = "";
let undoing = Promise.resolve();

/**
 * The edge that it prints with, unless it is no photo.
 * @param {OwnSymbol} symbol
 */
function edgeOf({ own: { framing, isPhoto, outline } }) {
  const isAPhoto = framing.treat ? framing.treat === "photo" : Boolean(framing.edge) || isPhoto;
  const edge = framing.edge ?? decksEdge(shown);
  return !isAPhoto ? null : edge === "head" && !outline ? "round" : edge;
}

const isRound = (/** @type {OwnSymbol} */ symbol) => edgeOf(symbol) === "round";

/** The symbols that show a part of the same picture as `symbol`, at the same turn. */
const partsLike = (/** @type {OwnSymbol} */ { own }) =>
  symbols.filter(
    (other) => other.own.file === own.file && other.own.framing.turn === own.framing.turn,
  );

/** @param {OwnSymbol} symbol */
function drawResult({ name, status, picture, own }) {
  const treated = capitalised(textOf(own.treated));
  setText(
    element("framing-treated"),
    status === "left-out" ? t("treated-and-left-out", { how: treated }) : treated,
  );
  const result = byId("framing-result", HTMLImageElement);
  showPicture(result, { face: { symbol: picture, face: own.face } }, "", true);
  const warnings =
    shown?.deck?.print?.warnings.filter(({ symbols }) => symbols.includes(name)) ?? [];
  redraw(element("framing-warnings"), warnings, () =>
    warnings.map(({ message }) => warning(message)),
  );
}

function draw() {
  if (!open) return;
  element("framing-undo").ariaDisabled = String(!timer && shown?.state === stateBefore);
  const { symbol, original } = open;
  const { framing, circle } = symbol.own;
  const place = symbols.indexOf(symbol);
  setText(
    element("framing-heading"),
    t("picture-of", { number: place + 1, count: symbols.length }),
  );
  element("framing-previous").ariaDisabled = String(place <= 0);
  element("framing-next").ariaDisabled = String(place === symbols.length - 1);
  const shownName = name.value;
  follow(name, symbol.name);
  // A new part's default name may arrive after the field has the focus. Typing must replace it.
  if (document.activeElement === name && name.value !== shownName) name.select();
  drawResult(symbol);
  treat.value = framing.treat ?? "";
  const edge = edgeOf(symbol);
  for (const input of edges) input.checked = input.value === edge?.replace("untouched", "rounded");
  // The editor draws these from its own framing, which this module's may be ahead of.
  const drawn = ownSymbols(shown).find(({ id }) => id === symbol.id);
  if (drawn && !shown?.symbolsAreOld) showEdges(element("framing-edges"), drawn);
  const cut = edge === "head" ? symbol.own.outline : null;
  setText(element("framing-cut"), t(cut ? "mend-cut" : "cut-by-hand"));
  element("framing-face").hidden = !(cut && symbol.own.isHead && shown?.headProblems.length === 0);
  for (const id of ["stage-help", "framing-part", "framing-split"]) element(id).hidden = !!cut;
  element("sticker-help").hidden = !cut;
  const others = partsLike(symbol).flatMap((other) => {
    const { crop } = other.own.framing;
    return other !== symbol && crop && !cut ? [{ crop, isRound: isRound(other) }] : [];
  });
  // If the user has not placed a round photo's circle, the view gives the automatic one.
  const crop = (isRound(symbol) ? circle : null) ?? framing.crop;
  showStage(original, { turn: framing.turn, crop, isRound: isRound(symbol), cut, others });
}

/**
 * Sends an edit. A refusal may arrive at another picture, so it is shown until the dialog closes,
 * or until the refused name is corrected.
 * @param {Edit} edit
 * @param {string | null} [group]
 */
async function send(edit, group = null) {
  try {
    const { notes } = await sendEdit(edit, group);
    element("framing-notes").append(...notes.map(note));
  } catch (failure) {
    refusedId = typeof edit === "object" && "rename" in edit ? edit.rename.id : null;
    if (dialog.open) element("framing-problems").replaceChildren(...errors(failure));
    else showError(failure);
    showFraming(await settledView());
    return false;
  }
  return true;
}

/** Sends the framing of the open picture, if it is waiting for its timer. */
function sendFraming() {
  if (!open) return;
  const { symbol, group } = open;
  if (timer) void send({ frame: { id: symbol.id, framing: symbol.own.framing } }, group);
  clearTimeout(timer);
  timer = 0;
}

function sendName() {
  if (!open || name.value === name.defaultValue || name.value === refusedName) return;
  const [{ id }, to] = [open.symbol, name.value];
  open.symbol.name = name.defaultValue = to;
  isNameAccepted = send({ rename: { id, to } }).then((isAccepted) => {
    if (isAccepted) clearNameRefusal(id);
    // A refused name stays in its field to be corrected, unless that has begun.
    else if (open?.symbol.id === id && name.value === name.defaultValue)
      name.value = refusedName = to;
    return isAccepted;
  });
}

/** @param {SymbolId | undefined} id */
function clearNameRefusal(id) {
  if (refusedId === id) element("framing-problems").replaceChildren();
}

/** Whether the editor might refuse the field's name as another symbol's. It has the exact rule. */
function mayBeTaken() {
  const plain = (/** @type {string} */ text) =>
    text
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[\s\p{P}]/gu, "");
  const others = [...symbols, ...(shown?.symbols ?? [])].filter(({ id }) => id !== open?.symbol.id);
  return others.some((other) => plain(other.name) === plain(name.value));
}

/** @param {Partial<Framing>} change */
function setFraming(change) {
  if (!open) return;
  const { own } = open.symbol;
  open.symbol.own = { ...own, framing: { ...own.framing, ...change }, circle: null };
  clearTimeout(timer);
  timer = setTimeout(sendFraming, REST_MS);
}

/** @param {Partial<Framing>} change */
function choose(change) {
  setFraming(change);
  sendFraming();
  draw();
}

/**
 * The framing for a new crop. It pins a guessed round photo as one, since a portrait against a
 * plain wall could otherwise be guessed to be clip art once cropped, and be cut out.
 * @param {Crop} crop
 * @returns {Partial<Framing>}
 */
function withCrop(crop) {
  const isGuessed = open && isRound(open.symbol) && !open.symbol.own.framing.edge;
  return isGuessed ? { crop, treat: "photo" } : { crop };
}

/**
 * @param {Framing} framing
 * @returns {Framing}
 */
function turned(framing) {
  const { crop, turn } = framing;
  return {
    ...framing,
    turn: (turn + 90) % 360,
    crop: crop && [crop[3], crop[0], crop[1], crop[2]],
  };
}

function turn() {
  if (open) choose(turned(open.symbol.own.framing));
}

/** One person of a group keeps their crop, since without it they would be the whole photo. */
function reset() {
  if (!open) return;
  const { symbol } = open;
  let { framing } = symbol.own;
  const isInGroup = symbols.some((other) => other !== symbol && other.own.file === symbol.own.file);
  if (!isInGroup || !symbol.own.isHead) return choose(AUTOMATIC);
  while (framing.turn !== 0) framing = turned(framing);
  choose({ ...framing, treat: "photo", edge: null });
}

/** @param {SymbolId | undefined} id */
export function openFraming(id) {
  const symbol = symbols.find((other) => other.id === id);
  if (!symbol) return;
  sendFraming();
  const isSamePicture = open?.symbol.own.file === symbol.own.file;
  const opened = { symbol, original: (isSamePicture && open?.original) || null, group: newGroup() };
  open = opened;
  name.value = name.defaultValue = symbol.name;
  [refusedName, isNameAccepted] = [null, Promise.resolve(true)];
  if (!dialog.open) {
    unseenBefore = shown?.unseen ?? 0;
    stateBefore = shown?.state ?? "";
    dialog.showModal();
  }
  if (document.activeElement === name) name.select();
  draw();
  originalOf(symbol).then(
    (original) => {
      if (open !== opened) return;
      opened.original = original;
      if (!isDragging()) draw();
      const next = symbols[symbols.indexOf(opened.symbol) + 1];
      if (next) originalOf(next).catch(() => {});
    },
    (failure) => open === opened && element("framing-problems").replaceChildren(...errors(failure)),
  );
}

/**
 * It stays at a name that is taken, since the correction would otherwise rename the next picture.
 * No other name is waited for, so that the next one can be typed at once.
 * @param {number} step
 */
async function goOn(step) {
  const from = open;
  sendName();
  if (mayBeTaken()) {
    name.select();
    if (!(await isNameAccepted)) {
      name.focus();
      if (name.value === refusedName) name.select();
      return;
    }
  }
  if (open && open === from) openFraming(symbols[symbols.indexOf(open.symbol) + step]?.id);
}

function addPart() {
  if (!open?.original) return;
  sendName();
  sendFraming();
  const { symbol } = open;
  const taken = partsLike(symbol).flatMap(({ own }) =>
    own.framing.crop ? [own.framing.crop] : [],
  );
  const framing = { ...symbol.own.framing, ...withCrop(nextCrop(taken)) };
  // A unique id: the editor counts up from 1 or from the last such id, far slower than this grows.
  const part = Date.now() * 1000;
  void send({ "add-part": { id: symbol.id, part, framing } });
  const last = symbols.findLastIndex(({ own }) => own.file === symbol.own.file);
  symbols.splice(last + 1, 0, {
    ...symbol,
    id: part,
    name: "",
    own: { ...symbol.own, framing, circle: null },
  });
  openFraming(part);
  element("stage").focus();
}

/**
 * Splits the picture. The controls are disabled meanwhile, since they would edit the wrong symbol.
 */
async function split() {
  if (!open) return;
  const controls = element("framing-controls");
  sendName();
  sendFraming();
  controls.inert = true;
  await send({ split: open.symbol.id });
  while ((await settledView()).symbolsAreOld && shown?.busy) await nextView();
  controls.inert = false;
  element("stage").focus();
}

/** @param {"face"} [tool] */
async function cutByHand(tool) {
  sendName();
  sendFraming();
  // The strokes are for the picture as it is turned by now.
  while ((await settledView()).symbolsAreOld && shown?.busy) await nextView();
  if (open) openCutting(open.symbol.id, tool);
}

/** @param {PhotoEdge} edge */
function chooseEdge(edge) {
  if (!open) return;
  const { outline, isPhoto } = open.symbol.own;
  if (edge === "head" && !outline) return (draw(), void cutByHand());
  // A photo that is given the edge that was chosen for the deck goes on following the deck.
  const isTheDecks = isPhoto && edge === shown?.settings["photo-edge"];
  choose({ edge: isTheDecks ? null : edge, treat: "photo" });
}

function undo() {
  sendFraming();
  undoing = undoing.then(async () => {
    if ((await settledView()).state !== stateBefore) await step("undo");
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
  // The key may be Redo, so a frame that is waiting for its timer is sent first.
  if (ctrlKey || metaKey) sendFraming();
  if (ctrlKey || metaKey || altKey || isComposing) return;
  const isTyping = target === name || target instanceof HTMLSelectElement;
  if (key === "Enter" && !(target instanceof HTMLButtonElement)) goOn(shiftKey ? -1 : 1);
  else if (key.toLowerCase() === "r" && !isTyping) turn();
  else return;
  event.preventDefault();
}

/** @param {View} view */
export function showFraming(view) {
  element("framing-result").classList.toggle("waiting", view.symbolsAreOld);
  if (view.symbolsAreOld) return;
  const usable = ownSymbols(view).filter(({ id, own }) => own.treated || id === open?.symbol.id);
  symbols = usable.map((one) => ({ ...one }));
  // An edited built-in set has picture files too. Only the user's own symbols have numeric ids.
  element("own-pictures").hidden = !symbols.some(({ id }) => typeof id === "number");
  if (!open) return;
  const before = open.symbol;
  const same = symbols.filter(({ own }) => own.file === before.own.file);
  const symbol = same.find(({ id }) => id === before.id);
  if (!symbol) {
    // The open symbol was removed, by Undo or in another tab.
    open = null;
    clearTimeout(timer);
    timer = 0;
    return same.length ? openFraming(same.at(-1)?.id) : dialog.close();
  }
  open.symbol = symbol;
  if (timer || isDragging()) return void (symbol.own = before.own);
  // The editor may name a new part while the user is typing a name, which must not be overwritten.
  if (name.value !== name.defaultValue) symbol.name = name.defaultValue;
  draw();
}

export function startFraming() {
  startStage((crop) => setFraming(withCrop(crop)));
  element("edit-pictures").onclick = () => openFraming(symbols[0]?.id);
  dialog.onkeydown = onKey;
  name.onchange = sendName;
  name.oninput = () => ((refusedName = null), clearNameRefusal(open?.symbol.id));
  name.onfocus = () => name.select();
  treat.onchange = () => {
    const value = /** @type {Framing["treat"]} */ (treat.value || null);
    choose(value === "photo" ? { treat: value } : { treat: value, edge: null });
  };
  for (const input of edges)
    input.onchange = () => chooseEdge(/** @type {PhotoEdge} */ (input.value));
  element("framing-cut").onclick = () => cutByHand();
  element("framing-face").onclick = () => cutByHand("face");
  element("stage").onclick = () => open && edgeOf(open.symbol) === "head" && cutByHand();
  element("framing-turn").onclick = turn;
  element("framing-reset").onclick = reset;
  element("framing-part").onclick = ({ detail }) => detail < 2 && addPart();
  element("framing-split").onclick = split;
  element("framing-previous").onclick = () => goOn(-1);
  element("framing-next").onclick = () => goOn(1);
  element("framing-undo").onclick = undo;
  dialog.addEventListener("undo", undo);
  element("framing-done").onclick = () => dialog.close();
  dialog.addEventListener("close", async () => {
    if (dialog.open) return;
    sendName();
    sendFraming();
    open = null;
    element("framing-problems").replaceChildren();
    forgetOriginals();
    // A picture that was turned or cropped may show a head now.
    const view = await settledView();
    if (view.unseen > unseenBefore && decksEdge(view) === "head") void findHeads(newGroup());
  });
}
