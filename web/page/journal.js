// The files of drops that are under way, kept so that a reload does not cut a drop short.

import { newGroup } from "./api.js";
import { browserStore, resultOf, transact } from "./storage.js";

/** A drop that has ended the page this often is given up. */
const MAX_TRIES = 3;

/**
 * If the browser will not store the files, the user is told at the next start.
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
  #underWay = 0;

  /**
   * @param {string} flag The key in localStorage that is there while files are being added, and
   *   says how often that has been begun.
   * @param {string} prefix That of its keys in the database.
   */
  constructor(flag, prefix) {
    this.#flag = flag;
    this.#prefix = prefix;
  }

  /** A key ends in a random number, and the colon sorts just after the digits. */
  #keys = () => IDBKeyRange.bound(this.#prefix, `${this.#prefix}:`);

  /** @param {T[]} files */
  record(files) {
    browserStore.set(this.#flag, "1");
    void onStore((store) => store.put(files, this.#prefix + newGroup()));
  }

  begin() {
    this.#underWay += 1;
  }

  /**
   * Says whether that was the last drop under way.
   * @param {boolean} isCutShort A page that is being closed has its requests refused.
   */
  async end(isCutShort) {
    this.#underWay -= 1;
    if (this.#underWay === 0 && !isCutShort) await this.forget();
    return this.#underWay === 0;
  }

  async forget() {
    browserStore.set(this.#flag, null);
    await onStore((store) => store.delete(this.#keys()));
  }

  /**
   * Null if no drop was cut short, and no files if one was that cannot be finished.
   * @returns {Promise<T[] | null>}
   */
  async unfinished() {
    const tries = Number(browserStore.get(this.#flag));
    if (!tries) return null;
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
