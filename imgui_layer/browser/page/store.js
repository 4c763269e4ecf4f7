// Keeps the program's files in IndexedDB, a record each, and tells the other tabs of each change. The program then
// merges with them as two windows do on a desktop.
import { isDocument } from "./documents.js";

/** @typedef {{bytes: Uint8Array, modified: number}} Stored */

const name = "hopscope";
const version = 1;
const table = "files";
// Documents are copies of the user's own files, kept for "Open recent" and to bring back unsaved changes to one.
const mostDocuments = 20;
const largestDocument = 4 << 20;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => request.result.createObjectStore(table);
  return resultOf(request);
}

export class Store {
  #program;
  #tabs = new BroadcastChannel(name);
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What has not reached the disk yet. Null is a file to delete.
   * @type {Map<string, Stored | null>} */
  #unwritten = new Map();
  /** @type {Set<string | undefined>} */
  #claimedElsewhere = new Set();
  #hasAskedToPersist = false;
  #isFlushDue = false;
  #isFailing = false;

  /** @param {import("./bridge.js").Program} program */
  constructor(program) {
    this.#program = program;
  }

  /** Gives the program all that is stored. Returns whether the browser allows storage. */
  async open() {
    /** @type {Set<string>} */
    const newer = new Set();
    this.#tabs.onmessage = ({ data: { path, file, claimed } }) => {
      if (claimed) return this.#claimedElsewhere.add(path);
      newer.add(path);
      this.#unwritten.delete(path);
      return file ? this.#program.adoptFile(path, file.bytes, file.modified) : this.#program.forgetFile(path);
    };
    try {
      for (const lock of (await navigator.locks.query()).held ?? []) this.#claimedElsewhere.add(lock.name);
      this.#database = await openDatabase();
      const records = this.#database.transaction(table).objectStore(table);
      /** @type {[IDBValidKey[], Stored[]]} */
      const [paths, contents] = await Promise.all([resultOf(records.getAllKeys()), resultOf(records.getAll())]);
      const files = contents.map((file, i) => ({ ...file, path: String(paths[i]) }));
      let documents = 0;
      for (const { path, bytes, modified } of files.sort((a, b) => b.modified - a.modified)) {
        if (isDocument(path) && ++documents > mostDocuments) this.#unwritten.set(path, null);
        else if (!newer.has(path)) this.#program.adoptFile(path, bytes, modified);
      }
      return true;
    } catch {
      // Writing could replace what is there but could not be read.
      this.#database = undefined;
      return false;
    }
  }

  /** @param {string} path @param {Stored | null} file */
  put(path, file) {
    const isTooLarge = file && isDocument(path) && file.bytes.length > largestDocument;
    if (!isTooLarge) this.#tabs.postMessage({ path, file });
    if (!this.#database) return;
    // All that one frame writes goes in one transaction, and so is kept whole or not at all.
    if (!this.#isFlushDue) queueMicrotask(() => this.#flush());
    this.#isFlushDue = true;
    this.#unwritten.set(path, isTooLarge ? null : file);
    if (this.#hasAskedToPersist || !navigator.userActivation?.hasBeenActive) return;
    this.#hasAskedToPersist = true;
    navigator.storage.persist?.();
  }

  /** Makes the path this tab's until it closes. Returns false if it is another's.
   * @param {string} path */
  claim(path) {
    if (this.#claimedElsewhere.has(path)) return false;
    navigator.locks.request(path, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    this.#tabs.postMessage({ path, claimed: true });
    return true;
  }

  // A file stays unwritten until its transaction is complete, so one that fails is tried again with the next.
  async #flush() {
    this.#isFlushDue = false;
    const batch = [...this.#unwritten];
    try {
      // Safari closes the database of a page that has long been in the background.
      await this.#commit(batch).catch(async (error) => {
        if (error?.name !== "InvalidStateError") throw error;
        this.#database = await openDatabase();
        await this.#commit([...this.#unwritten]);
      });
      for (const [path, file] of batch) if (this.#unwritten.get(path) === file) this.#unwritten.delete(path);
      this.#isFailing = false;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "The browser's storage is full" : "The browser's storage has failed";
      if (!this.#isFailing) this.#program.report(`${cause}. Play goes on, but it will not be remembered.`);
      this.#isFailing = true;
    }
  }

  /** @param {[string, Stored | null][]} batch */
  #commit(batch) {
    return new Promise((resolve, reject) => {
      const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(table, "readwrite");
      const records = transaction.objectStore(table);
      for (const [path, file] of batch) file ? records.put(file, path) : records.delete(path);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
  }
}
