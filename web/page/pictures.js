// Fills each picture from the editor once it comes into sight. The old one stays until then.

import { request, restarts } from "./api.js";

/** @import { PictureRequest } from "./types.js" */

/** Few enough that a picture which is no longer wanted is rarely drawn. */
const MAX_AT_ONCE = 4;

/** @type {WeakMap<HTMLImageElement, {wanted: PictureRequest, key: string, loaded?: string}>} */
const states = new WeakMap();
/** @type {Set<HTMLImageElement>} */
const inSight = new Set();
/** @type {HTMLImageElement[]} */
const loading = [];

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (target instanceof HTMLImageElement) inSight[isIntersecting ? "add" : "delete"](target);
  }
  loadNext();
}, /** @type {IntersectionObserverInit} */ ({ rootMargin: "150px", scrollMargin: "150px" }));

const isSmall = (/** @type {HTMLImageElement} */ picture) => picture.classList.contains("art");

function loadNext() {
  const waiting = [...inSight].filter((one) => states.get(one)?.loaded !== states.get(one)?.key);
  // Cards and pages go first, and never wait for the symbols' small pictures.
  for (const picture of [...waiting.filter((one) => !isSmall(one)), ...waiting.filter(isSmall)]) {
    const before = loading.filter((other) => isSmall(picture) || !isSmall(other));
    if (before.length < MAX_AT_ONCE) load(picture);
  }
}

/** @param {HTMLImageElement} picture */
async function load(picture) {
  const state = states.get(picture);
  if (!state) return;
  state.loaded = state.key;
  loading.push(picture);
  /** @type {Blob | null} */
  const blob = await request({ picture: state.wanted }).catch(() => null);
  loading.splice(loading.indexOf(picture), 1);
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
 * @param {boolean} [isUrgent] It is then asked for before it is known to be in sight.
 */
export function showPicture(picture, wanted, version = "", isUrgent = false) {
  const key = JSON.stringify([restarts, version, wanted]);
  if (states.get(picture)?.key === key) return picture;
  states.set(picture, { wanted, key });
  observer.observe(picture);
  if (isUrgent) inSight.add(picture);
  if (inSight.has(picture)) queueMicrotask(loadNext);
  return picture;
}
