// The quick start: a copy of Python's memory, taken on this device with the rules loaded.

import type { PyodideAPI } from "pyodide";
import { snapshotCache } from "../platform/cache-names";
import { fromCache, openCache } from "./download";
import { Files, inflate } from "./files";
import { putOnPath, startPython, writeWheel } from "./python";

const IMPORT_THE_API = `
import gc, importlib, pyrules.api
for name in pyrules.api.MODULES:
    importlib.import_module(f"pyrules.api.{name}")
gc.collect()
`;

/** This script's name hashes the runtime and the rules. The rest decides Pyodide's iOS guard. */
const key = () =>
  `${location.href}?${new URLSearchParams({
    browser: navigator.userAgent,
    touch: String((navigator as unknown as { maxTouchPoints: number }).maxTouchPoints),
  })}`;

export async function findSnapshot(base: string): Promise<Blob | undefined> {
  return fromCache(await openCache(snapshotCache(base)), key());
}

export async function restore(files: Files, snapshot: Blob): Promise<PyodideAPI> {
  const [pyodide] = await Promise.all([
    startPython(files, { _loadSnapshot: inflate(snapshot) }),
    files.get("rules"),
  ]);
  await writeWheel(pyodide, files, "rules");
  return pyodide;
}

export async function makeSnapshot(base: string): Promise<void> {
  const files = new Files(base);
  const pyodide = await startPython(files, { _makeSnapshot: true });
  await putOnPath(pyodide, files, "rules");
  pyodide.runPython(IMPORT_THE_API);
  const memory = new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]);
  const snapshot = await new Response(
    memory.stream().pipeThrough(new CompressionStream("deflate")),
  ).blob();
  await restore(files, snapshot);
  await (await caches.open(snapshotCache(base))).put(key(), new Response(snapshot));
}
