// The worker: starts Python, then passes each request to pyrules' one door.

import type { FromWorker, Question, ToWorker } from "../engine/messages";
import { boot } from "./boot";
import { StartupError } from "./download";

let handle: (question: Question) => string;
let memory: () => number;

const send = (message: FromWorker) => postMessage(message);
const lastLine = (error: unknown) => String(error).trim().split("\n").pop();

async function start(base: string, maxTouchPoints: number): Promise<void> {
  // Pyodide's guard against iOS's wasm-gc crash spots an iPad by this, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  try {
    const pyodide = await boot(base, (stage, share) => send({ type: "progress", stage, share }));
    const door = pyodide.pyimport("pyrules.api").handle;
    handle = ({ body, attachment }) => {
      const bytes = attachment && pyodide.toPy(attachment);
      try {
        return door(body, bytes);
      } finally {
        bytes?.destroy();
      }
    };
    memory = () =>
      (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8.length;
    send({ type: "ready" });
  } catch (error) {
    const reason =
      error instanceof StartupError ? error.message : `Python did not start. ${lastLine(error)}`;
    send({ type: "failed", reason });
  }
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
  if (data.type === "boot") void start(data.base, data.maxTouchPoints);
  else send({ type: "reply", id: data.id, body: answer(data), memory: memory() });
};
