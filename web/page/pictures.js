// Loads each image from the editor once it scrolls into view. Its old content stays until then.

import { request, restarts } from "./api.js";

/** @import { PictureRequest } from "./types.js" */

/** The most requests under way. With few, the editor rarely draws an image that is out of date. */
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
  // The request fails if the deck has changed meanwhile. A newer view then requests the image
  // again.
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
 * @param {string} [version] Changes when the same request would give a different image.
 * @param {boolean} [isUrgent] Requests the image at once, without waiting for it to be visible.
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
