// The quick start: a copy of Python's memory, taken on this device with the rules loaded.
// It is kept unpacked, and the wasm beside it, since inflating them would be most of a start.

import type { PyodideAPI } from "pyodide";
import { snapshotCache } from "../platform/cache-names";
import { openCache, sha256 } from "./download";
import { Files } from "./files";
import { putOnPath, startPython, writeWheel } from "./python";

type Snapshot = { memory: Response; wasm: Response };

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
  const [memory, wasm] = await Promise.all([
    cache?.match(keyOf("memory")),
    cache?.match(keyOf("wasm")),
  ]);
  return memory && wasm && { memory, wasm };
}

export async function restore(files: Files, { memory, wasm }: Snapshot): Promise<PyodideAPI> {
  const checked = readChecked(memory);
  const [pyodide] = await Promise.all([
    startPython(files, wasm, { _loadSnapshot: checked }),
    checked,
    files.get("rules"),
  ]);
  await writeWheel(pyodide, files, "rules"); // A snapshot holds memory, and no files.
  return pyodide;
}

export async function makeSnapshot(base: string): Promise<void> {
  const files = new Files(base);
  const wasm = await files.wasm();
  const pyodide = await startPython(files, wasm.clone(), { _makeSnapshot: true });
  await putOnPath(pyodide, files, "rules");
  pyodide.runPython(IMPORT_THE_RULES);
  const bytes = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  const memory = new Response(bytes, { headers: { ETag: await sha256(bytes) } });
  // A browser that cannot restore it finds that out now, while nobody is waiting.
  await restore(files, { memory: memory.clone(), wasm: wasm.clone() });
  const cache = await caches.open(snapshotCache(base));
  await cache.put(keyOf("wasm"), wasm);
  await cache.put(keyOf("memory"), memory);
}

/** Damaged memory might run, and give wrong answers. */
async function readChecked(memory: Response): Promise<Uint8Array> {
  const bytes = new Uint8Array(await memory.arrayBuffer());
  if ((await sha256(bytes)) !== memory.headers.get("ETag")) throw new Error("Damaged snapshot");
  return bytes;
}
