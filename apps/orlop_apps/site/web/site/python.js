// Starting Python in this worker, with the files of some archives (see archives.py).

const inNode = Boolean(globalThis.process?.versions?.node) && !globalThis.WorkerGlobalScope;

/** `folder` is the URL of Pyodide's files. `wasm` and the `archives` are Blobs. */
export async function startPython(folder, { wasm, archives }) {
  const [{ loadPyodide }, { default: createPyodideModule }, contents] = await Promise.all([
    import(new URL("pyodide.js", folder)),
    import(new URL("pyodide.asm.js", folder)),
    Promise.all(archives.map(inflated)),
  ]);
  if (!inNode) giveWhenFetched(new URL("pyodide.asm.wasm", folder), wasm);
  return loadPyodide({
    indexURL: inNode ? (await import("node:url")).fileURLToPath(folder) : folder.href,
    createPyodideModule,
    // With no list of packages, Pyodide has nothing that it could fetch from elsewhere.
    lockFileContents: { info: { python: "3.14.2", abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: "/lib/python3.14" }, // The standard library comes in an archive too.
    async fsInit(files) {
      // Or Orlop would not trust its cache folder, which holds the rule language's parser.
      for (const path of ["/", "/home", "/home/pyodide"]) files.chmod(path, 0o755);
      for (const each of contents) unpack(each, files);
    },
    stdout: console.log,
    stderr: console.error,
  });
}

/** Pyodide would fetch it again, and would refuse it from a host that gives it the wrong type. */
function giveWhenFetched(url, wasm) {
  const fromHost = fetch;
  globalThis.fetch = async (wanted, options) =>
    String(wanted) === url.href
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : fromHost(wanted, options);
}

async function inflated(archive) {
  return new Uint8Array(await new Response(archive.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

function unpack(bytes, files) {
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const folder = `/${name}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) files.mkdirTree(folder, 0o755);
    folders.add(folder);
    files.writeFile(`/${name}`, bytes.subarray(start, (start += size)), { canOwn: true, mode: 0o644 });
  }
}
