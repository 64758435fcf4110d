// The links that this device made of its own work, which no view may say came from elsewhere.

import type { Memory } from "../platform/tab-memory";

const MOST_KEPT = 200;

/**
 * Only a link's check is kept, which tells it from others and gives nothing away. A link that has
 * been through a chat may come back with a query or punctuation after that.
 */
const checkOf = (link: string) => /^[^?&]*\.([\w/-]+)/.exec(link)?.[1] ?? "";
const checksIn = (memory: Memory) => memory.lasting<string[]>("links made", []);

export const isOwnLink = (link: string, memory: Memory) =>
  checksIn(memory).peek().includes(checkOf(link));

export function noteOwnLink(link: string, memory: Memory): void {
  const others = checksIn(memory).value.filter((check) => check !== checkOf(link));
  checksIn(memory).value = [...others, checkOf(link)].slice(-MOST_KEPT);
}
