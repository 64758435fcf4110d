// The quick start: a copy of Python's memory, taken on this device with the rules loaded.
// It is kept unpacked, and the runtime beside it, since unpacking them would be most of a start.
// To send one with the page would add over 1 MB to a first visit. Pyodide's API for snapshots is
// private, and its pinned version holds that still.
//
// Every restore begins from the same memory, so dice and secrets must come from the system's
// randomness, and never from a generator that Python has seeded.

import type { PyodideAPI } from "pyodide";
import { snapshotCache } from "../../platform/cache-names";
import { openCache } from "./download";
import { Files } from "./files";
import { type MakeModule, startPython } from "./python";
import { spread, squeeze } from "./sparse";
import WARM_UP from "./warm_up.py?raw";

const PARTS = ["wasm", "stdlib", "header", "memory"] as const;
type SnapshotParts = Record<(typeof PARTS)[number], Response>;
const WHOLE_SIZE = "Whole-Size";

/** This script's name hashes the runtime and the rules. The rest decides Pyodide's iOS guard. */
function keyOf(part: keyof SnapshotParts): string {
  const { userAgent, maxTouchPoints } = navigator as WorkerNavigator & { maxTouchPoints: number };
  return `${location.href}?${new URLSearchParams({ part, userAgent, touch: `${maxTouchPoints}` })}`;
}

export async function findSnapshot(base: string): Promise<SnapshotParts | undefined> {
  const cache = await openCache(snapshotCache(base));
  const found = await Promise.all(PARTS.map((part) => cache?.match(keyOf(part))));
  const [wasm, stdlib, header, memory] = found;
  return wasm && stdlib && header && memory && { wasm, stdlib, header, memory };
}

/** Pyodide gets the header alone, and the used pages go straight into its module's memory. */
export async function restore(
  files: Files,
  snapshot: SnapshotParts,
  inspect?: (memory: Uint8Array) => void,
): Promise<PyodideAPI> {
  // Damaged memory might run, and give wrong answers.
  const [stdlib, header] = [checked(snapshot.stdlib), checked(snapshot.header)];
  const pages = checked(snapshot.memory);
  const wrap = (make: MakeModule) => async (settings: object) => {
    const INITIAL_MEMORY = Number(snapshot.memory.headers.get(WHOLE_SIZE));
    const module = await make(Object.assign(settings, { INITIAL_MEMORY }));
    spread(await pages, module.HEAPU8);
    inspect?.(module.HEAPU8);
    return module;
  };
  const [pyodide] = await Promise.all([
    startPython(files, { wasm: snapshot.wasm, stdlib }, { _loadSnapshot: header, wrap }),
    pages,
    header,
  ]);
  return pyodide;
}

/** This takes a Python of its own, since Pyodide cannot take a snapshot once micropip has run. */
export async function makeSnapshot(base: string): Promise<void> {
  const files = new Files(base);
  const [wasm, stdlib] = [files.wasm(), files.inflate("stdlib")];
  const [copy] = await Promise.all([wasm.then((response) => response.clone()), stdlib]);
  const pyodide = await startPython(files, { wasm, stdlib }, { _makeSnapshot: true });
  pyodide.FS.writeFile("/tmp/rules.whl", new Uint8Array(await files.read("rules")));
  pyodide.runPython(WARM_UP);
  const restOfStdlib = pyodide.FS.readFile("/tmp/rest.zip").slice().buffer;
  const taken = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
  const headerSize = new Uint32Array(taken.buffer, 0, 2)[1];
  const memory = taken.subarray(headerSize);
  const made: SnapshotParts = {
    wasm: copy,
    stdlib: withCheck(restOfStdlib),
    header: withCheck(taken.slice(0, headerSize).buffer),
    memory: withCheck(await squeeze(memory), { [WHOLE_SIZE]: `${memory.length}` }),
  };
  // A browser that cannot restore it, to the byte, finds that out now, while nobody is waiting.
  const trial = Object.fromEntries(
    PARTS.map((part) => [part, made[part].clone()]),
  ) as SnapshotParts;
  await restore(files, trial, (restored) => {
    if (memory.some((byte, at) => byte !== restored[at])) throw new Error("Inexact snapshot");
  });
  const cache = await caches.open(snapshotCache(base));
  for (const part of PARTS) await cache.put(keyOf(part), made[part]);
}

function withCheck(bytes: ArrayBuffer, headers = {}): Response {
  return new Response(bytes, { headers: { ...headers, ETag: checksum(bytes) } });
}

async function checked(response: Response): Promise<ArrayBuffer> {
  const bytes = await response.arrayBuffer();
  if (checksum(bytes) !== response.headers.get("ETag")) throw new Error("Damaged snapshot");
  return bytes;
}

/** crypto.subtle would first copy all the bytes. A change to any one word changes this sum. */
function checksum(bytes: ArrayBuffer): string {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let sum = 0;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(sum ^ (sum >>> 15) ^ (words[at] as number), 0x9e3779b1);
  return [bytes.byteLength, sum, ...new Uint8Array(bytes, words.byteLength)].join();
}
