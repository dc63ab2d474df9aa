// Run by precompiling.py, under Node, in a folder with the sources and Pyodide.

import { readFile, writeFile } from "node:fs/promises";
import { startPython } from "./python.js";

try {
  const sources = new Blob([await readFile("sources.bin")]);
  const python = await startPython(new URL("pyodide/", import.meta.url), { archives: [sources] });
  const left = await python.pyimport("orlop_apps.site.rehearsal").rehearse();
  await writeFile("left.bin", left.toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
