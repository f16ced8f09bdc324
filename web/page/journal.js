// Saves the files that the user has dragged in until they are added, so adding survives a reload.

import { newGroup } from "./api.js";
import { browserStore, resultOf, transact } from "./storage.js";

/** A drop is abandoned after this many attempts, since its files may be what crashes the page. */
const MAX_TRIES = 3;

/**
 * Makes a request of the `adding` store, ignoring failure. If the browser refused to store a drop's
 * files, the user is told at the next start that the drop was cut short.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 */
const onStore = (ask) =>
  transact(["adding"], "readwrite", (all) => resultOf(ask(all.objectStore("adding")))).catch(
    () => undefined,
  );

/** @template T What is kept of each file. */
class DropJournal {
  #flag;
  #prefix;
  /** One for each drop that is under way. It frees the lock by which other tabs see that. */
  #releases = /** @type {((value?: unknown) => void)[]} */ ([]);

  /**
   * @param {string} flag A localStorage key. It exists while files are being added, and its value
   *   counts the attempts.
   * @param {string} prefix The prefix of this journal's keys in IndexedDB.
   */
  constructor(flag, prefix) {
    this.#flag = flag;
    this.#prefix = prefix;
  }

  /** The range of all its keys: each is the prefix and a number, and ":" sorts after any digit. */
  #keys = () => IDBKeyRange.bound(this.#prefix, `${this.#prefix}:`);

  /** @param {T[]} files */
  record(files) {
    browserStore.set(this.#flag, "1");
    void onStore((store) => store.put(files, this.#prefix + newGroup()));
  }

  begin() {
    const ended = new Promise((release) => this.#releases.push(release));
    navigator.locks?.request(this.#flag, { mode: "shared" }, () => ended).catch(() => {});
  }

  /**
   * Ends one drop, and returns whether no other is under way.
   * @param {boolean} isCutShort Whether its requests failed because the page is closing. The
   *   journal is then kept.
   */
  async end(isCutShort) {
    const release = this.#releases.pop();
    if (this.#releases.length === 0 && !isCutShort) await this.forget();
    release?.();
    return this.#releases.length === 0;
  }

  async forget() {
    browserStore.set(this.#flag, null);
    await onStore((store) => store.delete(this.#keys()));
  }

  /**
   * The files of interrupted drops: null if there was no such drop, and empty if it cannot be
   * resumed.
   * @returns {Promise<T[] | null>}
   */
  async unfinished() {
    const tries = Number(browserStore.get(this.#flag));
    if (!tries) return null;
    const locks = await navigator.locks?.query().catch(() => undefined);
    if (locks?.held?.some(({ name }) => name === this.#flag)) return null;
    browserStore.set(this.#flag, String(tries + 1));
    const files = (await onStore((store) => store.getAll(this.#keys())))?.flat() ?? [];
    if (files.length > 0 && tries < MAX_TRIES) return files;
    await this.forget();
    return [];
  }
}

/** @type {DropJournal<import("./files.js").Upload>} */
export const symbolDrops = new DropJournal("roundel-adding-1", "");
/** @type {DropJournal<File>} */
export const photoDrops = new DropJournal("roundel-adding-photos-1", "photos ");

export const forgetDrops = () => Promise.all([symbolDrops.forget(), photoDrops.forget()]);
