// Fills each picture from the editor once it comes into sight. The old one stays until then.

import { request, restarts } from "./api.js";

/** @import { PictureRequest } from "./types.js" */

/** Few enough that a picture which is no longer wanted is rarely drawn. */
const MAX_AT_ONCE = 4;

/** @type {WeakMap<HTMLImageElement, {wanted: PictureRequest, key: string, loaded?: string}>} */
const states = new WeakMap();
/** @type {Set<HTMLImageElement>} */
const inSight = new Set();
let loading = 0;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (target instanceof HTMLImageElement) inSight[isIntersecting ? "add" : "delete"](target);
  }
  loadNext();
}, /** @type {IntersectionObserverInit} */ ({ rootMargin: "150px", scrollMargin: "150px" }));

function loadNext() {
  const waiting = [...inSight].filter((one) => states.get(one)?.loaded !== states.get(one)?.key);
  // Cards and pages go before the symbols' small pictures.
  const isSmall = (/** @type {HTMLImageElement} */ one) => Number(one.classList.contains("art"));
  waiting.sort((a, b) => isSmall(a) - isSmall(b));
  waiting.slice(0, MAX_AT_ONCE - loading).forEach(load);
}

/** @param {HTMLImageElement} picture */
async function load(picture) {
  const state = states.get(picture);
  if (!state) return;
  state.loaded = state.key;
  loading += 1;
  /** @type {Blob | null} */
  const blob = await request({ picture: state.wanted }).catch(() => null);
  loading -= 1;
  loadNext();
  if (states.get(picture) !== state) return;
  // There is none if the deck has changed since, and then a newer view will ask again.
  if (!blob) return picture.removeAttribute("src");
  const address = URL.createObjectURL(blob);
  picture.src = address;
  await picture.decode().catch(() => {});
  URL.revokeObjectURL(address);
  if (states.get(picture) === state) picture.dataset.of = state.key;
}

/**
 * @param {HTMLImageElement} picture
 * @param {PictureRequest} wanted
 * @param {string} [version] What tells this picture from an earlier one of the same request.
 */
export function showPicture(picture, wanted, version = "") {
  const key = JSON.stringify([restarts, version, wanted]);
  if (states.get(picture)?.key === key) return picture;
  states.set(picture, { wanted, key });
  observer.observe(picture);
  queueMicrotask(loadNext);
  return picture;
}
