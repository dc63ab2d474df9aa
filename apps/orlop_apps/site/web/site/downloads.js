// Getting the engine's large files.

import release from "./release.js";
import { inNode } from "./remote.js";

export const inSite = (path) => new URL(`../${path}`, import.meta.url);

/** As `startPython` takes them. `onProgress` is given the share that has come. */
export async function engineFiles(onProgress) {
  let bytes = 0;
  const count = (more) => onProgress(Math.min(1, (bytes += more) / release.bytes));
  const [wasm, ...archives] = await Promise.all([release.wasm, ...release.archives].map((path) => blobAt(path, count)));
  return { wasm, archives };
}

async function blobAt(path, count) {
  if (inNode) {
    const file = new Blob([await (await import("node:fs/promises")).readFile(inSite(path))]);
    count(file.size);
    return file;
  }
  const counting = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const response = await fetch(inSite(path));
  if (!response.ok) throw new Error(`The web host did not give ${path} (error ${response.status}).`);
  // A Blob made straight from a stream goes to disk, and fails if the disk is full.
  return new Blob([await new Response(response.body.pipeThrough(counting)).arrayBuffer()]);
}
