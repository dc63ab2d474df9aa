// Keeping the table's database in the browser's IndexedDB, in pieces, so that a change writes few.
//
// Only one engine may write. Each begins by claiming a term, a number higher than any before it, and
// each write checks in its own transaction that no later term has been claimed.

import { Interrupted } from "./remote.js";

const PIECE = 64 * 1024;
const MILLISECONDS_TO_RETRY = 3000;

/** Gives the new term. It fails if the browser refuses storage. */
export async function claimTerm(name) {
  const database = await opened(name);
  try {
    return await transact(database, "readwrite", async (records) => {
      // The clock keeps terms rising even if the browser's data is cleared.
      const term = Math.max(Date.now(), (await result(records.get("term")) ?? 0) + 1);
      records.put(term, "term");
      return term;
    });
  } finally {
    database.close();
  }
}

export class StoredFile {
  /** As they were last stored. */
  bytes = new Uint8Array();
  #database;
  #term;
  #unstored = null;
  #writing = Promise.resolve();
  #report;
  #retry;

  /** With no `term`, it is only read. `report` is told why a write failed, or null if it did not. */
  static async open({ name, term }, report) {
    const file = new StoredFile();
    file.#term = term;
    file.#report = report;
    try {
      file.#database = await opened(name);
      const pieces = await transact(file.#database, "readonly", (records) => result(records.getAll(piecesFrom(0))));
      file.bytes = joined(pieces);
    } catch (error) {
      // To begin with an empty file would write over games that may be readable another time.
      if (term) throw error;
    }
    return file;
  }

  /**
   * `changed` gives the file's bytes if they are new. A write that fails is tried again soon.
   * With nothing to write it still checks the term, since an engine that has been replaced is out of date.
   */
  keep(changed) {
    const done = this.#writing.then(async () => {
      this.#unstored = changed() ?? this.#unstored;
      if (!this.#term) return;
      try {
        await transact(this.#database, this.#unstored ? "readwrite" : "readonly", (records) => this.#write(records));
        [this.bytes, this.#unstored] = [this.#unstored ?? this.bytes, null];
        this.#report(null);
      } catch (error) {
        if (error instanceof Interrupted) throw error;
        this.#report(troubleOf(error));
        await this.#recountSpace();
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.keep(changed).catch(() => {}), MILLISECONDS_TO_RETRY);
      }
    });
    this.#writing = done.catch(() => {});
    return done;
  }

  /** Chromium counts a failed write against the quota until another commits. A deletion always may. */
  #recountSpace() {
    return transact(this.#database, "readwrite", async (records) => records.delete("nothing")).catch(() => {});
  }

  async #write(records) {
    const term = await result(records.get("term"));
    if (term > this.#term) throw new Interrupted("Another tab has taken over.");
    if (term !== this.#term) throw new Error("The browser's data has been cleared.");
    const bytes = this.#unstored;
    if (!bytes) return;
    const count = Math.ceil(bytes.length / PIECE);
    for (let number = 0; number < count; number++) {
      const [now, before] = [bytes, this.bytes].map((each) => each.subarray(number * PIECE, (number + 1) * PIECE));
      if (!areEqual(now, before)) records.put(now.slice(), number);
    }
    records.delete(piecesFrom(count));
  }
}

export const troubleOf = (error) => (error?.name === "QuotaExceededError" ? "full" : "refused");

const piecesFrom = (first) => IDBKeyRange.bound(first, Infinity);

const areEqual = (one, other) => one.length === other.length && indexedDB.cmp(one, other) === 0;

function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.forEach((piece, number) => bytes.set(piece, number * PIECE));
  return bytes;
}

async function opened(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore("records");
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/** All of the work is stored, or none of it. */
async function transact(database, mode, work) {
  const transaction = database.transaction("records", mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("records"));
  working.catch(() => transaction.error || transaction.abort());
  return (await Promise.all([working, ended]))[0];
}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
