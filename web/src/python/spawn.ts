import type { Task, ToWorker } from "./messages";

export const appAddress = () => new URL(".", location.href).href;

export function spawn(task: Task): Worker {
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  const { maxTouchPoints } = navigator;
  worker.postMessage({ type: "boot", task, base: appAddress(), maxTouchPoints } satisfies ToWorker);
  return worker;
}
