// What the page and its worker say to each other.

export type Question = { id: number; body: string; attachment?: Uint8Array };

export type ToWorker =
  { type: "boot"; base: string; maxTouchPoints: number } | ({ type: "request" } & Question);

export type Stage = "download" | "python" | "rules";

export type FromWorker =
  | { type: "progress"; stage: Stage; share: number }
  | { type: "ready" }
  | { type: "failed"; reason: string }
  | { type: "reply"; id: number; body: string; memory: number };
