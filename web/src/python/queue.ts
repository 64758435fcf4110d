// The requests waiting for Python, which answers one at a time.

import type { Watching } from "../ui/use-work";
import type { Reply, Requests } from "./api";
import type { Question } from "./messages";
import { Refusal } from "./refusal";

export type Op = keyof Requests;
export type Asking = Watching & { attachment?: Uint8Array };

type Request = Asking & {
  op: Op;
  args: unknown;
  /** Python's number for the work, once it has paused. */
  job?: number;
  pauses?: number;
  wasInterrupted?: boolean;
  resolve(value: never): void;
  reject(error: Error): void;
};

/** Lower goes first. Those at 0 throw dice. */
const RANKS: Partial<Record<Op, number>> = {
  roll: 0,
  throw: 0,
  damage: 0,
  change_scene: 0,
  group_roll: 0,
  group_tie: 0,
  open: 1,
  offers: 1,
  answer: 1,
  standing: 1,
  paste: 1,
  reveal: 1,
  side: 1,
  change_die: 1,
  board: 1,
  odds: 2,
  due: 2,
  faces_due: 2,
  everyday: 5,
  chance: 6,
};
const RANK_OF_NEW_WORK = 3;
const RANK_OF_LONG_WORK = 4;

/** About two seconds, which is all that most tables need. After that, they take turns too. */
const TABLES_HEAD_START = 150;

function rankOf({ op, job, pauses = 0 }: Request): number {
  if (op === "table" && job !== undefined && pauses < TABLES_HEAD_START) return 3.5;
  // A list's chances come one by one, not all together at the end.
  if (op === "chance" && job !== undefined) return 5.5;
  return RANKS[op] ?? (job === undefined ? RANK_OF_NEW_WORK : RANK_OF_LONG_WORK);
}
const isRoll = ({ op }: Request) => RANKS[op] === 0;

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

  /** The worker is gone, and its jobs with it. What it had begun starts again, once. */
  disconnect(): void {
    const inHand = this.running?.request;
    const all = inHand ? [inHand, ...this.waiting] : this.waiting;
    this.send = this.running = undefined;
    this.waiting = [];
    for (const request of all.filter(({ signal }) => !signal?.aborted)) {
      const hadBegun = request === inHand || request.job !== undefined;
      // A roll is never asked twice, since its first dice might have been thrown.
      if (hadBegun && (isRoll(request) || request.wasInterrupted)) {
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
      .sort((a, b) => rankOf(a) - rankOf(b));
    const request = this.send && !this.running && this.waiting.shift();
    if (!request) return;
    const { op, args, job, signal, attachment } = request;
    const id = ++this.lastId;
    this.running = { id, request };
    if (job === undefined) this.send?.({ id, body: JSON.stringify({ op, args }), attachment });
    else this.send?.({ id, body: JSON.stringify({ [signal?.aborted ? "drop" : "resume"]: job }) });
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
