// The engine owns the worker. It starts it, watches for silence, and restarts it after a crash.

import { signal } from "@preact/signals";
import type { FromWorker, Stage, ToWorker } from "./messages";
import { type Ask, RequestQueue } from "./queue";
import type { Snapshot } from "./snapshot";
import { spawn } from "./spawn";

export type Loading = { state: "loading"; stage: Stage; share: number };
export type EngineStatus =
  Loading | { state: "ready" } | { state: "failed"; reason: string; canRetry: boolean };

// A worker that is silent for this many seconds is given up. Slow phones take a while to start
// Python, and say nothing meanwhile.
const SILENCE_ALLOWED = { restore: 15, download: 20, python: 60, rules: 60, request: 15 };
const MOST_CRASHES_A_MINUTE = 3;
const IDLE_SECONDS_BEFORE_SNAPSHOT = 2;

export function startupText({ stage, share }: Loading): string {
  if (stage === "download") return `Fetching the dice: ${Math.floor(100 * share)}%`;
  return stage === "rules" ? "Loading the rules…" : "Starting Python…";
}

export class Engine {
  readonly status = signal<EngineStatus>({ state: "loading", stage: "restore", share: 0 });
  private readonly queue = new RequestQueue();
  private worker?: Worker;
  private silentSeconds = 0;
  private crashTimes: number[] = [];

  constructor(readonly snapshot: Snapshot) {
    // Silence is counted in ticks, so that the time a phone spends asleep is not taken for a stall.
    setInterval(() => this.tick(), 1000);
    this.start("restore");
  }

  readonly ask: Ask = (op, args, asking) => this.queue.ask(op, args, asking);

  /** Only a visit's first start uses the snapshot, so that a bad one cannot fail twice. */
  start(task: "install" | "restore" = "install"): void {
    this.worker?.terminate();
    if (typeof WebAssembly !== "object") {
      const reason =
        "This browser has no WebAssembly, which the rules run on. On an iPhone, turn off Lockdown Mode for this site.";
      this.status.value = { state: "failed", reason, canRetry: false };
      return;
    }
    const stage = task === "restore" ? "restore" : "download";
    this.status.value = { state: "loading", stage, share: 0 };
    this.silentSeconds = 0;
    const started = spawn(task);
    this.worker = started;
    // A worker that has been replaced may still have events on their way.
    started.onmessage = (event) => {
      if (this.worker === started) this.receive(event.data);
    };
    started.onerror = () => {
      if (this.worker !== started) return;
      this.stop("The worker's script did not load. Check the connection.");
    };
  }

  /** A worker that finds no snapshot moves on to the download. */
  private get isRestoring(): boolean {
    const status = this.status.peek();
    return status.state === "loading" && status.stage === "restore";
  }

  private send(message: ToWorker): void {
    this.silentSeconds = 0;
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    this.silentSeconds = 0;
    if (message.type === "progress") {
      this.status.value = { state: "loading", stage: message.stage, share: message.share };
    } else if (message.type === "ready") {
      if (this.isRestoring) this.snapshot.state.value = "restored";
      this.queue.connect((question) => this.send({ type: "request", ...question }));
      this.status.value = { state: "ready" };
    } else if (message.type === "failed") {
      this.stop(message.reason);
    } else {
      this.queue.receive(message.id, message.body);
    }
  }

  /** Restarts a worker that crashed or could not restore. A failed ordinary start waits for Retry. */
  private stop(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.queue.disconnect();
    if (this.isRestoring || this.snapshot.state.peek() === "restored") void this.snapshot.discard();
    if (this.isRestoring) {
      this.start();
      return;
    }
    if (this.status.peek().state !== "ready") {
      this.status.value = { state: "failed", reason, canRetry: true };
      return;
    }
    this.crashTimes = [...this.crashTimes, Date.now()].filter((at) => Date.now() - at < 60_000);
    if (this.crashTimes.length <= MOST_CRASHES_A_MINUTE) {
      this.start();
    } else {
      const crashing = "The rules keep crashing. The device may be short of memory.";
      this.status.value = { state: "failed", reason: crashing, canRetry: true };
    }
  }

  private tick(): void {
    const status = this.status.peek();
    if (document.hidden || status.state === "failed") return;
    this.silentSeconds++;
    const waitingFor = status.state === "loading" ? status.stage : this.queue.isBusy && "request";
    if (!waitingFor) {
      if (this.silentSeconds >= IDLE_SECONDS_BEFORE_SNAPSHOT) void this.snapshot.makeIfMissing();
    } else if (this.silentSeconds >= SILENCE_ALLOWED[waitingFor]) {
      this.stop(
        waitingFor === "download"
          ? "The download stalled. Check the connection."
          : "Python did not start. The device may be short of memory.",
      );
    }
  }
}
