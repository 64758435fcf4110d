import type { ToWorker, WorkerTask } from "./messages";

export const appAddress = () => new URL(".", location.href).href;

export function spawn(task: WorkerTask): Worker {
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  const { maxTouchPoints } = navigator;
  worker.postMessage({ type: "boot", task, base: appAddress(), maxTouchPoints } satisfies ToWorker);
  return worker;
}
