// What runs in a worker: either a table, or a helper of one.

import { engineFiles, inSite } from "./downloads.js";
import { Helpers } from "./helpers.js";
import { startPython } from "./python.js";
import release from "./release.js";
import { serve } from "./remote.js";
import { StoredFile } from "./storage.js";

const DATABASE = "/tmp/table.sqlite";
/** Long enough for requests that came during a slice of background work to be begun. */
const MILLISECONDS_OF_REST = 15;

let python, table, jobs;
/** Resolves once the database as it now stands has been stored, or could not be. */
let store = async () => {};

serve({
  /** It carries on from the bytes of a `database`, or from the browser's `storage`, or is new. */
  async openTable({ database, storage }) {
    const files = await engineFiles((progress) => this.tell({ progress }));
    python = await startPython(inSite(release.pyodide), files);
    if (storage) {
      const stored = await StoredFile.open(storage, (unstored) => this.tell({ unstored }));
      database = stored.bytes;
      store = () => stored.keep(changedDatabase);
    }
    if (database?.byteLength) python.FS.writeFile(DATABASE, new Uint8Array(database));
    const host = { rest, helpers: () => new Helpers(files) };
    try {
      table = python.pyimport("orlop_apps.site.engine").Engine(host, DATABASE);
    } catch (error) {
      if (error.type !== "InputError") throw error;
      throw new Error(error.message.trim().split("InputError: ").at(-1).replace(`'${DATABASE}'`, "the database"));
    }
  },

  /** No reply tells of a change until that has been stored. */
  async answer({ method, target, headers, body }) {
    const answering = withBytes(body, (bytes) => table.answer(method, target, JSON.stringify(headers), bytes));
    const [status, pairs, content] = taken(await answering.finally(() => answering.destroy()));
    await store();
    return { status, headers: JSON.parse(pairs), body: content };
  },

  database: () => python.FS.readFile(DATABASE),

  async startHelper(files) {
    python = await startPython(inSite(release.pyodide), files);
    jobs = python.pyimport("orlop_apps.site.jobs");
  },

  runJob: (job) => taken(withBytes(job, jobs.run)),
});

async function rest() {
  await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_OF_REST));
  await store().catch(() => {}); // The next request reports it.
}

/** Its bytes, if it has been written to since the last time. SQLite is never in mid-write here. */
function changedDatabase() {
  if (!python.FS.stat(DATABASE).mtime.getTime()) return null;
  python.FS.utime(DATABASE, 0, 0);
  return python.FS.readFile(DATABASE);
}

function withBytes(array, use) {
  const view = python.toPy(array);
  const bytes = view.tobytes();
  try {
    return use(bytes);
  } finally {
    [view, bytes].forEach((each) => each.destroy());
  }
}

/** A Python value as a JavaScript one. Python can then free it. */
function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}
