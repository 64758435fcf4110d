// The quick start: a copy of Python's memory, taken on this device with the rules loaded.
// It is kept unpacked, and the runtime beside it, since inflating them would be most of a start.

import type { PyodideAPI } from "pyodide";
import { snapshotCache } from "../platform/cache-names";
import { openCache, sha256 } from "./download";
import { Files } from "./files";
import { putOnPath, startPython, writeWheel } from "./python";
import { spread, squeeze } from "./sparse";

const PARTS = ["wasm", "stdlib", "memory"] as const;
type Snapshot = Record<(typeof PARTS)[number], Response>;

// Those in pyrules.api.MODULES, and all that they would import on first use.
const IMPORT_THE_RULES = `
import gc, importlib, sys, zipfile
with zipfile.ZipFile(sys.path[-1]) as wheel:
    for file in wheel.namelist():
        if file.endswith(".pyc"):
            importlib.import_module(file.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
gc.collect()
gc.freeze()
`;

/** This script's name hashes the runtime and the rules. The rest decides Pyodide's iOS guard. */
function keyOf(part: keyof Snapshot): string {
  const { userAgent, maxTouchPoints } = navigator as WorkerNavigator & { maxTouchPoints: number };
  return `${location.href}?${new URLSearchParams({ part, userAgent, touch: `${maxTouchPoints}` })}`;
}

export async function findSnapshot(base: string): Promise<Snapshot | undefined> {
  const cache = await openCache(snapshotCache(base));
  const [wasm, stdlib, memory] = await Promise.all(PARTS.map((part) => cache?.match(keyOf(part))));
  return wasm && stdlib && memory && { wasm, stdlib, memory };
}

export async function restore(files: Files, snapshot: Snapshot): Promise<PyodideAPI> {
  const [stdlib, memory] = [snapshot.stdlib.arrayBuffer(), snapshot.memory.arrayBuffer()];
  const [pyodide] = await Promise.all([
    startPython(files, { wasm: snapshot.wasm, stdlib }, { _loadSnapshot: memory.then(spread) }),
    // Damaged memory might run, and give wrong answers. It gives none until these pass.
    check(memory, snapshot.memory),
    check(stdlib, snapshot.stdlib),
    files.get("rules"),
  ]);
  await writeWheel(pyodide, files, "rules"); // Memory holds no files.
  return pyodide;
}

export async function makeSnapshot(base: string): Promise<void> {
  const files = new Files(base);
  const { wasm, stdlib } = files.unpacked();
  const [copy] = await Promise.all([wasm.then((response) => response.clone()), stdlib]);
  const pyodide = await startPython(files, { wasm, stdlib }, { _makeSnapshot: true });
  await putOnPath(pyodide, files, "rules");
  pyodide.runPython(IMPORT_THE_RULES);
  const memory = squeeze(pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>);
  const made = { wasm: copy, stdlib: await withDigest(stdlib), memory: await withDigest(memory) };
  // A browser that cannot restore it finds that out now, while nobody is waiting.
  await restore(files, {
    wasm: made.wasm.clone(),
    stdlib: made.stdlib.clone(),
    memory: made.memory.clone(),
  });
  const cache = await caches.open(snapshotCache(base));
  for (const part of PARTS) await cache.put(keyOf(part), made[part]);
}

async function withDigest(bytes: Promise<ArrayBuffer>): Promise<Response> {
  return new Response(await bytes, { headers: { ETag: await sha256(await bytes) } });
}

async function check(bytes: Promise<ArrayBuffer>, { headers }: Response): Promise<void> {
  if ((await sha256(await bytes)) !== headers.get("ETag")) throw new Error("Damaged snapshot");
}
