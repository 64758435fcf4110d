// The worker: starts Python, then passes each request to pyrules' one door.

import type { PyodideAPI } from "pyodide";
import runtime from "../../../../.build/runtime.json";
import type { FromWorker, Question, ToWorker, WorkerTask } from "../messages";
import { StartupError } from "./download";
import { Files } from "./files";
import { install } from "./install";
import { findSnapshot, makeSnapshot, restore } from "./snapshot";

let handle: (question: Question) => string;
let memory: () => number;

const send = (message: FromWorker) => postMessage(message);
const lastLine = (error: unknown) => String(error).trim().split("\n").pop();

async function start(task: WorkerTask, base: string, maxTouchPoints: number): Promise<void> {
  // Pyodide's guard against iOS's wasm-gc crash spots an iPad by this, which workers lack.
  // Pyodide 314.0.8 has no such guard, which is why the page stays on 314.0.7.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  // Every task needs these, so they go ahead of its large reads. A failure is reported later.
  for (const { path } of [runtime.files.loader, runtime.files.glue])
    import(/* @vite-ignore */ base + path).catch(() => {});
  try {
    if (task === "snapshot") await makeSnapshot(base);
    else openDoor(await loadRules(task, base));
    send({ type: "ready" });
  } catch (error) {
    const reason =
      error instanceof StartupError ? error.message : `Python did not start. ${lastLine(error)}`;
    send({ type: "failed", reason, isFull: Object(error).name === "QuotaExceededError" });
  }
}

async function loadRules(task: WorkerTask, base: string): Promise<PyodideAPI> {
  const snapshot = task === "restore" && (await findSnapshot(base));
  if (snapshot) return restore(new Files(base), snapshot);
  return install(base, (stage, share) => send({ type: "progress", stage, share }));
}

function openDoor(pyodide: PyodideAPI): void {
  const door = pyodide.pyimport("pyrules.page").handle;
  handle = ({ body, attachment }) => {
    const bytes = attachment && pyodide.toPy(attachment);
    try {
      return door(body, bytes);
    } finally {
      bytes?.destroy();
    }
  };
  memory = () => (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8.length;
}

function answer(question: Question): string {
  try {
    return handle(question);
  } catch (error) {
    // Anything but a Python exception means that the runtime is broken: let the page restart it.
    if ((error as Error).name !== "PythonError") throw error;
    console.error(error);
    const message = `That failed, and it is a bug in the app: ${lastLine(error)}`;
    return JSON.stringify({ error: { message, field: "", reason: "fault" } });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "boot") void start(data.task, data.base, data.maxTouchPoints);
  else send({ type: "reply", id: data.id, body: answer(data), memory: memory() });
};
