// Sealed challenges: the GM's secrets, and the player's answers.

import { computed } from "@preact/signals";
import type { Seal } from "../engine/api";
import type { Database } from "./database";
import { type Dated, Documents } from "./documents";
import { type Entry, isDeleted, isText, liveItem } from "./records";

/**
 * A GM's has the `secret`. `answer` is the one link that this device took, or sent, and
 * `seen` an answer that the GM has opened but not yet taken.
 */
export type KeptSeal = Dated &
  Omit<Seal, "id"> & { secret?: string; seen?: string; answer?: string; proof?: string };

/** One device may play both parts. */
export const gmId = ({ id }: Seal) => `gm ${id}`;
export const playerId = ({ id }: Seal) => `player ${id}`;

export const isSeal = ({
  offer,
  line,
  task,
  player,
  secret = "",
  seen = "",
  answer = "",
  proof = "",
}: Record<string, unknown>) =>
  [offer, line, task, player, secret, seen, answer, proof].every(isText);

/** An answer that was taken here is never given up, whatever a file says. */
export function mergedSeal(theirs: KeptSeal, ours?: Entry<KeptSeal>): Entry<KeptSeal> {
  if (!ours || isDeleted(ours)) return ours ?? theirs;
  const isNews =
    theirs.answer &&
    (!ours.answer || (ours.answer === theirs.answer && theirs.proof && !ours.proof));
  return isNews ? theirs : ours;
}

export class Seals extends Documents<KeptSeal> {
  readonly newestFirst = computed(() =>
    [...this.items.value].sort((a, b) => b.updated - a.updated),
  );

  constructor(database: Database) {
    super(database, "seals", isSeal);
  }

  /** Also one that was removed, which still binds this device. */
  known(id: string): KeptSeal | undefined {
    const entry = this.entries.value.get(id);
    return isDeleted(entry) ? entry.item : entry;
  }

  /** Gives whether they are safely stored. */
  keep(records: Omit<KeptSeal, "v" | "updated">[]): Promise<boolean> {
    for (const record of records) this.add({ ...record, v: 1, updated: Date.now() });
    return this.sync();
  }

  /**
   * Gives the answer that holds, or nothing if that could not be stored. The choice is made within
   * a transaction, so that two tabs cannot each take their own.
   */
  async takeAnswer(id: string, answer: string): Promise<string | undefined> {
    const updated = Date.now();
    this.edit([id], (entry) =>
      liveItem(entry) && !liveItem(entry)?.answer
        ? { ...(entry as KeptSeal), answer, updated }
        : entry,
    );
    return (await this.sync()) ? this.get(id)?.answer : undefined;
  }
}
