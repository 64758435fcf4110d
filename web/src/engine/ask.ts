// Typed questions to Python. One that is aborted is never answered.

import { capitalised } from "../ui/words";
import { submit } from "./owner";
import type { Requests, SlicedRequests } from "./requests";

/** Bad input, in pyrules' own words. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field: string,
    readonly reason: "input" | "damaged" | "newer" | "limit" | "fault",
  ) {
    super(message);
  }
}

export type Watching = { signal?: AbortSignal; onProgress?(share: number): void };

const ROLLS = ["roll", "throw"];
const RANKS: Record<string, number> = { roll: 0, throw: 0, open: 0, side: 0, odds: 1, due: 1 };
const RANK_OF_SHORT_WORK = 2;
const RANK_OF_LONG_WORK = 3;
const BATCH = 25;

/** pyrules opens a refusal with the field's name, as a program would write it. */
const forPlayers = (message: string) =>
  message.replace(/^\w+:/, (field) => capitalised(field.replaceAll("_", " ")));

function request<Answer>(op: string, args: object, rank: number, signal?: AbortSignal) {
  return new Promise<Answer>((resolve, reject) => {
    submit({
      body: JSON.stringify({ op, args }),
      rank,
      repeatable: !ROLLS.includes(op),
      signal,
      reject,
      resolve(reply) {
        if (signal?.aborted) return;
        const { value, error } = JSON.parse(reply);
        if (error) reject(new Refusal(forPlayers(error.message), error.field, error.reason));
        else resolve(value);
      },
    });
  });
}

export function ask<Op extends keyof Requests>(
  op: Op,
  args: Requests[Op][0],
  { signal }: Watching = {},
): Promise<Requests[Op][1]> {
  return request(op, args, RANKS[op] ?? RANK_OF_SHORT_WORK, signal);
}

/** Gathers long work. Anything else that is asked meanwhile goes between its slices. */
export async function askInSlices<Op extends keyof SlicedRequests>(
  op: Op,
  args: SlicedRequests[Op][0],
  { signal, onProgress }: Watching = {},
): Promise<SlicedRequests[Op][1][]> {
  type Slice = { parts: SlicedRequests[Op][1][]; next: number | null; total: number };
  const parts: Slice["parts"] = [];
  for (let start = 0; ; ) {
    const slice = await request<Slice>(op, { ...args, start }, RANK_OF_LONG_WORK, signal);
    parts.push(...slice.parts);
    if (slice.next === null) return parts;
    start = slice.next;
    onProgress?.(start / slice.total);
  }
}

/** Hands a long list to `work` a few items at a time. */
export async function inBatches<Item>(
  items: readonly Item[],
  work: (batch: Item[], start: number) => Promise<void>,
  { onProgress }: Watching = {},
): Promise<void> {
  for (let start = 0; start < items.length; start += BATCH) {
    onProgress?.(start / items.length);
    await work(items.slice(start, start + BATCH), start);
  }
}
