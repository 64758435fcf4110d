// What the page and its workers say to each other.

export type Question = { id: number; body: string; attachment?: Uint8Array };

/** A worker has one task: to play, from a new Python or from the snapshot, or to make that. */
export type WorkerTask = "install" | "restore" | "snapshot";

export type ToWorker =
  | { type: "boot"; task: WorkerTask; base: string; maxTouchPoints: number }
  | ({ type: "request" } & Question);

export type Stage = "restore" | "download" | "python" | "rules";

export type FromWorker =
  | { type: "progress"; stage: Stage; share: number }
  | { type: "ready" }
  | { type: "failed"; reason: string; isFull: boolean }
  | { type: "reply"; id: number; body: string; memory: number };
