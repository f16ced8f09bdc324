// The user's uncropped pictures, for the picture editor. Decoding is slow, so a few are cached.

import { request } from "./api.js";

/** @import { Original } from "./crop.js" */
/** @import { OwnPictureView, SymbolId } from "./types.js" */

/** Enough for the displayed picture, the previous one and the next. */
const MAX_KEPT = 3;

/** The cache, by file key, with the most recently used picture last. */
const kept = /** @type {Map<string, Promise<Original>>} */ (new Map());

/**
 * @param {SymbolId} id
 * @param {number} face
 */
async function load(id, face) {
  const picture = new Image();
  picture.src = URL.createObjectURL(await request({ picture: { original: { id, face } } }));
  await picture.decode();
  return { address: picture.src, width: picture.naturalWidth, height: picture.naturalHeight };
}

/** @param {number} count How many to keep. */
export function forgetOriginals(count = 0) {
  for (const [file, original] of [...kept].slice(0, Math.max(kept.size - count, 0))) {
    kept.delete(file);
    original.then(
      ({ address }) => URL.revokeObjectURL(address),
      () => {},
    );
  }
}

/** @param {{id: SymbolId, own: OwnPictureView}} symbol */
export function originalOf({ id, own: { file, face } }) {
  const original = kept.get(file) ?? load(id, face);
  kept.delete(file);
  kept.set(file, original);
  original.catch(() => kept.delete(file));
  forgetOriginals(MAX_KEPT);
  return original;
}
