// Keeps the editor's work in the browser's database, and keeps every tab on the same work.
//
// Each save has a stamp of its own. A tab saves only over the stamp that it last saw. If another
// tab has saved since, this one takes up that work and makes its change again on top of it. A tab
// that holds changes which it could not save keeps them instead, and says that they are not saved.

import { RequestError, problem, problemsOf } from "../page/api.js";
import { isFull, resultOf, transact } from "../page/storage.js";

/** @import { Problem } from "../page/api.js" */
/** @import { Content } from "./protocol.js" */
/** @import { Request, SavedWork } from "../page/types.js" */
/** @typedef {{stamp: string, index: string}} Latest */

const STORES = ["work", "files"];
const LATEST = "latest";

const refused = (/** @type {unknown} */ failure) =>
  problem(isFull(failure) ? "storage-full" : "storage-refused");

/**
 * A private window of WebKit stores bytes but no Blob. This fails if neither can be stored. Each
 * request stands alone: in WebKit a transaction with others behind a refused one may never end, and
 * one that deletes the Blob that it has put spoils the next Blob.
 */
async function storesBlobs() {
  const ask = (/** @type {(store: IDBObjectStore) => IDBRequest} */ request) =>
    transact(["work"], "readwrite", (all) => resultOf(request(all.objectStore("work"))));
  await ask((store) => store.put(new Uint8Array(1), "probe"));
  const answer = await succeeds(ask((store) => store.put(new Blob(["?"]), "probe")));
  await ask((store) => store.delete("probe"));
  return answer;
}

/**
 * It may come from a frame, whose classes are not this page's.
 * @param {Content} stored
 */
const ownContent = (stored) =>
  ArrayBuffer.isView(stored) || stored instanceof Blob ? stored : new Blob([stored]);

/** @param {Promise<unknown>} work */
const succeeds = (work) =>
  work.then(
    () => true,
    () => false,
  );

export class Keeper {
  /** Why the work is not being kept. @type {Problem[]} */
  problems = [];
  onProblems = () => {};

  #supervisor;
  /** That of the saved work which the editor's is, or has grown from. @type {string | undefined} */
  #stamp;
  /** The files of the work as it was last saved. @type {Set<string>} */
  #inUse = new Set();
  /** Whether the editor holds changes that the database does not. */
  #isAhead = false;
  /** Those changes, if they are to be saved once the database is back. @type {SavedWork | null} */
  #unsaved = null;
  /** @type {boolean | undefined} */
  #storesBlobs;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #tabs = new BroadcastChannel("roundel");

  /** @param {import("./supervisor.js").Supervisor} supervisor */
  constructor(supervisor) {
    this.#supervisor = supervisor;
    supervisor.replaceDeadFiles = () => this.#replaceDeadFiles();
    const catchUp = () =>
      this.#inTurn(async () => {
        await this.#catchUp();
        if (this.#unsaved) await this.#save(this.#unsaved, false);
      });
    // The editor no longer has this tab's work, so what it has must not be saved over that.
    supervisor.onWorkLost = () => {
      [this.#stamp, this.#isAhead, this.#unsaved] = [undefined, false, null];
      void catchUp();
    };
    this.#tabs.onmessage = catchUp;
    // Not every browser passes messages between pages that were opened from disk.
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    this.loaded = catchUp();
  }

  /**
   * Makes a request that changes the work, and answers once that is saved.
   * @param {Request} request
   */
  change(request) {
    return this.#inTurn(async () => {
      // What was saved earlier would stay in a database that is away, and yet seem to be erased.
      const isThere = () => succeeds(transact(STORES, "readwrite", () => {}));
      if (request === "erase" && this.#stamp && !(await isThere()))
        throw new RequestError([problem("not-erased")]);
      for (;;) {
        await this.#catchUp();
        const { result, saved } = await this.#supervisor.call({ kind: "request", request });
        if (!saved || (await this.#save(saved, request === "erase"))) return result;
      }
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Problem[]} problems */
  #report(problems) {
    this.problems = problems;
    this.onProblems();
  }

  /** Takes up the saved work, unless that would lose changes that could not be saved. */
  async #catchUp() {
    if (this.#isAhead) return;
    try {
      const found = await transact(STORES, "readonly", async (transaction) => {
        /** @type {Latest | undefined} */
        const latest = await resultOf(transaction.objectStore("work").get(LATEST));
        if (!latest || latest.stamp === this.#stamp) return null;
        const store = transaction.objectStore("files");
        const [keys, blobs] = await Promise.all([
          resultOf(store.getAllKeys()),
          resultOf(store.getAll()),
        ]);
        return {
          latest,
          files: new Map(keys.map((key, at) => [String(key), ownContent(blobs[at])])),
        };
      });
      if (this.problems.length > 0) this.#report([]);
      if (!found) return;
      this.#supervisor.changeFiles(found.files);
      await this.#supervisor.call({ kind: "restore", index: found.latest.index });
      this.#stamp = found.latest.stamp;
      this.#keepOnly([...found.files.keys()]);
    } catch (failure) {
      // Work that cannot be read is left as it is, since its stamp is not this tab's.
      this.#isAhead = failure instanceof RequestError;
      const unsaved = problem("work-not-kept");
      this.#report(this.#isAhead ? [...problemsOf(failure), unsaved] : [refused(failure)]);
    }
  }

  /**
   * Returns false if the change must be made again, since another tab has saved first.
   * @param {SavedWork} saved
   * @param {boolean} overwrites Whether it is saved whatever is there.
   */
  async #save(saved, overwrites) {
    const stamp = `${Date.now()}-${Math.random()}`;
    const isBlob = (/** @type {string} */ key) => this.#supervisor.files.get(key) instanceof Blob;
    try {
      if (saved.files.some(isBlob) && !(this.#storesBlobs ??= await storesBlobs()))
        await this.#turnIntoBytes(saved.files);
      const written = await this.#write(saved, stamp, overwrites);
      if (!written && !this.#isAhead) return false;
      if (!written && this.#unsaved) this.#report([problem("work-not-kept")]);
      this.#unsaved = null;
      if (written) {
        this.#stamp = stamp;
        this.#isAhead = false;
        this.#report([]);
        this.#tabs.postMessage(null);
        // A Blob that was made here may be held in memory. The database's copy lies on the disk.
        if (written.some(isBlob)) await this.#useStoredCopies(written.filter(isBlob));
      }
    } catch (failure) {
      [this.#isAhead, this.#unsaved] = [true, saved];
      this.#report([refused(failure)]);
    }
    this.#keepOnly(saved.files);
    return true;
  }

  /**
   * Returns the keys of the files that it added, or null if another tab has saved first.
   * @param {SavedWork} saved
   * @param {string} stamp
   * @param {boolean} overwrites
   */
  #write({ index, files }, stamp, overwrites) {
    const contents = this.#supervisor.files;
    return transact(STORES, "readwrite", async (transaction) => {
      const [work, store] = [transaction.objectStore("work"), transaction.objectStore("files")];
      /** @type {[Latest | undefined, IDBValidKey[]]} */
      const [latest, keys] = await Promise.all([
        resultOf(work.get(LATEST)),
        resultOf(store.getAllKeys()),
      ]);
      if (latest && latest.stamp !== this.#stamp && !overwrites) return null;
      const [stored, wanted] = [new Set(keys.map(String)), new Set(files)];
      for (const key of stored) if (!wanted.has(key)) store.delete(key);
      const added = files.filter((key) => !stored.has(key) && contents.has(key));
      for (const key of added) store.put(contents.get(key), key);
      work.put({ stamp, index }, LATEST);
      return added;
    });
  }

  /** @param {string[]} keys */
  async #turnIntoBytes(keys) {
    for (const key of keys) {
      const blob = this.#supervisor.files.get(key);
      if (!(blob instanceof Blob)) continue;
      this.#supervisor.changeFiles(new Map([[key, new Uint8Array(await blob.arrayBuffer())]]));
    }
  }

  /**
   * Replaces Blobs with the database's copies, and returns the keys of those that it lacks.
   * @param {string[]} keys
   */
  async #useStoredCopies(keys) {
    const found = await transact(["files"], "readonly", (transaction) =>
      Promise.all(keys.map((key) => resultOf(transaction.objectStore("files").get(key)))),
    );
    this.#supervisor.changeFiles(
      new Map(keys.flatMap((key, at) => (found[at] ? [[key, ownContent(found[at])]] : []))),
    );
    return keys.filter((_, at) => !found[at]);
  }

  /** Every Blob dies with the browser's storage process. This fails while the database is away. */
  async #replaceDeadFiles() {
    const dead = [];
    for (const [key, content] of [...this.#supervisor.files])
      if (content instanceof Blob && !(await succeeds(content.slice(0, 1).arrayBuffer())))
        dead.push(key);
    for (const key of await this.#useStoredCopies(dead)) {
      this.#supervisor.files.delete(key);
      // An index that names a lost state would lock the user out of every deck.
      this.#unsaved = null;
    }
  }

  /**
   * Lets go of the files that the work has ceased to use. One that it has never used may be on its
   * way into it, or belong to a task.
   * @param {string[]} keys
   */
  #keepOnly(keys) {
    const inUse = new Set(keys);
    const gone = [...this.#inUse].filter((key) => !inUse.has(key));
    this.#supervisor.changeFiles(new Map(gone.map((key) => [key, null])));
    this.#inUse = inUse;
  }
}
