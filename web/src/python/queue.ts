// Requests wait here for Python, which answers one at a time.
// Python pauses long work as a job, so that anything more urgent can go between its steps.

import type { Watching } from "../ui/use-work";
import { type DeclaredRequest, Refusal, type Reply, type Requests } from "./api";
import { catalog } from "./catalog";
import type { Question } from "./messages";

export type Op = keyof Requests;
export type Asking = Watching & { attachment?: Uint8Array };

type Request = Asking & {
  op: Op;
  args: unknown;
  /** Python's number for the work, once it has paused. */
  job?: number;
  pauses?: number;
  /** Whether a worker has already crashed while answering it. */
  wasInterrupted?: boolean;
  resolve(value: never): void;
  reject(error: Error): void;
};

/** How each request was declared in Python, with `@request`. */
const DECLARED = catalog.requests as Record<Op, DeclaredRequest>;

/** The earliest group that has a request goes next. Within a group, requests take turns. */
const TURN_ORDER = [
  "roll", // Dice that someone is waiting to see.
  "tap", // A control or a link that waits for its answer.
  "odds", // The odds bar, and prompts for real dice.
  "new work", // An "ordinary" or "head start" request, until it first pauses.
  "head start", // It goes before other paused jobs for a while.
  "long work",
  "background", // Odds that are fetched ahead of the sliders.
  "begun list item",
  "list", // One answer for each item of a list.
] as const;

/** This is about two seconds, which is all that most tables of match-ups need. */
const PAUSES_IN_HEAD_START = 150;

function groupOf({ op, pauses = 0, job }: Request): (typeof TURN_ORDER)[number] {
  const { urgency } = DECLARED[op];
  const hasBegun = job !== undefined;
  switch (urgency) {
    case "ordinary":
      return hasBegun ? "long work" : "new work";
    case "head start":
      if (!hasBegun) return "new work";
      return pauses < PAUSES_IN_HEAD_START ? "head start" : "long work";
    case "list":
      // A list's answers come one by one, and not all together at the end.
      return hasBegun ? "begun list item" : "list";
    default:
      return urgency;
  }
}

const turnOf = (request: Request) => TURN_ORDER.indexOf(groupOf(request));

export class RequestQueue {
  private waiting: Request[] = [];
  private running?: { id: number; request: Request };
  private send?: (question: Question) => void;
  private lastId = 0;

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** A question that is aborted is never answered. */
  ask<Asked extends Op>(op: Asked, args: Requests[Asked][0], asking: Asking = {}) {
    return new Promise<Requests[Asked][1]>((resolve, reject) => {
      this.waiting.push({ ...asking, op, args, resolve, reject });
      this.runNext();
    });
  }

  connect(send: (question: Question) => void): void {
    this.send = send;
    this.runNext();
  }

  /** The worker is gone, and its jobs with it. What it had begun starts again once, if it may. */
  disconnect(): void {
    const inHand = this.running?.request;
    const all = inHand ? [inHand, ...this.waiting] : this.waiting;
    this.send = this.running = undefined;
    this.waiting = [];
    for (const request of all.filter(({ signal }) => !signal?.aborted)) {
      const hadBegun = request === inHand || request.job !== undefined;
      const mayRetry = DECLARED[request.op].mayRetry && !request.wasInterrupted;
      if (hadBegun && !mayRetry) {
        request.reject(new Error("The rules restarted before answering. Try that again."));
      } else {
        const wasInterrupted = request.wasInterrupted || request === inHand;
        this.waiting.push({ ...request, job: undefined, wasInterrupted });
      }
    }
  }

  receive(id: number, body: string): void {
    if (id !== this.running?.id) return;
    const { request } = this.running;
    const reply: Reply = JSON.parse(body);
    this.running = undefined;
    if ("job" in reply) {
      this.waiting.push({ ...request, job: reply.job, pauses: (request.pauses ?? 0) + 1 });
      if (!request.signal?.aborted) request.onProgress?.(reply.progress);
    } else if (!request.signal?.aborted) {
      if ("value" in reply) request.resolve(reply.value as never);
      else request.reject(new Refusal(reply.error.message, reply.error.field, reply.error.reason));
    }
    this.runNext();
  }

  private runNext(): void {
    // An aborted job stays, to be dropped, so that Python does not hold it for ever.
    this.waiting = this.waiting
      .filter(({ signal, job }) => !signal?.aborted || job !== undefined)
      .sort((a, b) => turnOf(a) - turnOf(b));
    if (!this.send || this.running) return;
    const request = this.waiting.shift();
    if (!request) return;
    const { op, args, job, signal, attachment } = request;
    const id = ++this.lastId;
    this.running = { id, request };
    if (job === undefined) {
      const { module } = DECLARED[op];
      this.send({ id, body: JSON.stringify({ op, module, args }), attachment });
    } else {
      this.send({ id, body: JSON.stringify(signal?.aborted ? { drop: job } : { resume: job }) });
    }
  }
}

export type Ask = RequestQueue["ask"];

const BATCH = 500;

/** Hands a long list to `work` in batches, so that no one message is large. */
export async function inBatches<Item>(
  items: readonly Item[],
  { signal, onProgress }: Watching,
  work: (batch: Item[], watching: Watching, start: number) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += BATCH) {
    const batch = items.slice(start, start + BATCH);
    const ofWhole = (share: number) => onProgress?.((start + share * batch.length) / items.length);
    ofWhole(0);
    await work(batch, { signal, onProgress: ofWhole }, start);
  }
}
