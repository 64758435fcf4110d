// The one owner of the worker: start-up, the queue of requests, the watchdog and restarts.

import { signal } from "@preact/signals";
import type { FromWorker, Stage, ToWorker } from "./messages";

export type EngineStatus =
  | { state: "loading"; stage: Stage; share: number }
  | { state: "ready" }
  | { state: "failed"; reason: string; canRetry: boolean };

export type Job = {
  body: string;
  /** Lower goes first. */
  rank: number;
  /** A roll is never asked twice, since its first dice might have been thrown. */
  repeatable: boolean;
  signal?: AbortSignal;
  resolve(reply: string): void;
  reject(error: unknown): void;
};

// Seconds of silence. Slow phones take a while to start Python, and say nothing meanwhile.
const PATIENCE = { download: 20, python: 60, rules: 60, request: 15 };
const MOST_CRASHES_A_MINUTE = 3;
const STARTING: EngineStatus = { state: "loading", stage: "download", share: 0 };

export const engine = signal<EngineStatus>(STARTING);

let worker: Worker | undefined;
let queue: Job[] = [];
let running: { id: number; job: Job } | undefined;
let lastId = 0;
let silentSeconds = 0;
let crashTimes: number[] = [];

export function startEngine(): void {
  worker?.terminate();
  if (typeof WebAssembly !== "object") {
    const reason =
      "This browser has no WebAssembly, which the rules run on. On an iPhone, turn off Lockdown Mode for this site.";
    engine.value = { state: "failed", reason, canRetry: false };
    return;
  }
  engine.value = STARTING;
  silentSeconds = 0;
  const started = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  worker = started;
  started.onmessage = (event) => worker === started && receive(event.data);
  started.onerror = () =>
    worker === started &&
    stop(
      "The worker's script did not load or run. It needs Safari 16.4, Chrome 112 or Firefox 114.",
    );
  send({
    type: "boot",
    base: new URL(".", location.href).href,
    maxTouchPoints: navigator.maxTouchPoints,
  });
}

export function submit(job: Job): void {
  queue = [...queue.filter((waiting) => !waiting.signal?.aborted), job].sort(
    (a, b) => a.rank - b.rank,
  );
  runNext();
}

function send(message: ToWorker): void {
  worker?.postMessage(message);
}

function runNext(): void {
  while (!running && engine.peek().state === "ready") {
    const job = queue.shift();
    if (!job) return;
    if (job.signal?.aborted) continue;
    running = { id: ++lastId, job };
    silentSeconds = 0;
    send({ type: "request", id: running.id, body: job.body });
  }
}

function receive(message: FromWorker): void {
  silentSeconds = 0;
  if (message.type === "progress") {
    engine.value = { state: "loading", stage: message.stage, share: message.share };
  } else if (message.type === "ready") {
    engine.value = { state: "ready" };
  } else if (message.type === "failed") {
    stop(message.reason);
  } else if (message.id === running?.id) {
    running.job.resolve(message.body);
    running = undefined;
  }
  runNext();
}

/** A worker that had started is restarted. One that never did waits for a Retry. */
function stop(reason: string): void {
  const hadStarted = engine.peek().state === "ready";
  worker?.terminate();
  worker = undefined;
  const interrupted = running?.job;
  running = undefined;
  if (interrupted?.repeatable) queue.unshift({ ...interrupted, repeatable: false });
  else interrupted?.reject(new Error("The rules restarted before answering. Try that again."));

  if (hadStarted) crashTimes = [...crashTimes, Date.now()].filter((at) => Date.now() - at < 60_000);
  if (hadStarted && crashTimes.length <= MOST_CRASHES_A_MINUTE) startEngine();
  else {
    const said = hadStarted
      ? "The rules keep crashing. The device may be short of memory."
      : reason;
    engine.value = { state: "failed", reason: said, canRetry: true };
  }
}

// Ticks are counted, not the clock read, so that time asleep in a pocket is not a stall.
setInterval(() => {
  const status = engine.peek();
  const waitingFor = status.state === "loading" ? status.stage : running && "request";
  if (!waitingFor || document.hidden || ++silentSeconds < PATIENCE[waitingFor]) return;
  stop(
    waitingFor === "download"
      ? "The download stalled. Check the connection."
      : "Python did not start. The device may be short of memory.",
  );
}, 1000);
