// Every roll made here, and shared ones that were kept.

import { computed } from "@preact/signals";
import type { RollRecord } from "../engine/shapes";
import { askToPersist } from "../offline/device";
import { Collection, isText, isTime, type Stored } from "./collection";
import { newId } from "./database";

export type HistoryEntry = Stored & RollRecord & { time: number; shared: boolean };

export const rolls = new Collection<HistoryEntry>("rolls", (entry) => {
  const { percent, words } = Object(entry.chance);
  return (
    isTime(entry.time) &&
    [entry.link, entry.title, entry.verdict, entry.note, entry.origin].every(isText) &&
    (entry.chance === null || [percent, words].every(isText))
  );
});

export const newestFirst = computed(() =>
  [...rolls.items.value.values()].sort((a, b) => b.time - a.time),
);

/** A shared roll is named by its link, so that keeping it twice keeps it once. */
export const sharedId = (link: string) => `shared ${link}`;

let lastTime = 0;

export function remember(record: RollRecord, shared = false): void {
  lastTime = Math.max(Date.now(), lastTime + 1); // Rolls in one millisecond keep their order.
  const id = shared ? sharedId(record.link) : newId();
  void rolls.save([{ ...record, id, v: 1, time: lastTime, shared }]);
  void askToPersist();
}
