// Every roll made here, and shared ones that were kept.
//
// Two rolls with the same dice have the same link. So the page shares each with a mark, the end of
// its id, by which any device can tell one from the other, and know one that it has already.

import { computed } from "@preact/signals";
import type { RollRecord } from "../engine/api";
import { Collection } from "./collection";
import type { Database } from "./database";
import { after, isText, isTime, newId, type Stored } from "./records";

export type KeptRoll = Stored & RollRecord & { time: number; shared: boolean };

export const markOf = (id: string) => /(?:^[a-z0-9]*|\?m=)([a-z0-9]{5})$/.exec(id)?.[1];
export const markIn = (address: string) => /[?&]m=([a-z0-9]{5})(?![a-z0-9])/.exec(address)?.[1];
/** A link with what the page adds to it. */
export function withMark(link: string, mark?: string, hint?: string): string {
  const query = [hint && `h=${hint}`, mark && `m=${mark}`].filter(Boolean).join("&");
  return query ? `${link}?${query}` : link;
}

export class Rolls extends Collection<KeptRoll> {
  readonly newestFirst = computed(() => [...this.items.value].sort((a, b) => b.time - a.time));
  private lastTime = 0;

  constructor(database: Database) {
    super(database, "rolls", (roll) => {
      const { percent, words } = Object(roll.chance);
      return (
        isTime(roll.time) &&
        [roll.link, roll.title, roll.verdict, roll.note, roll.origin].every(isText) &&
        (roll.chance === null || [percent, words].every(isText))
      );
    });
  }

  /** Keeps a roll made here, and gives its mark. */
  remember(record: RollRecord): string | undefined {
    return markOf(this.keepOwn(record));
  }

  /** The same, but gives its id. */
  keepOwn(record: RollRecord): string {
    const id = newId();
    this.keep(record, id, false);
    return id;
  }

  /** A roll that has gained its damage keeps its time and its mark. */
  async replace(link: string, mark: string | undefined, record: RollRecord): Promise<void> {
    await this.load();
    const old = this.find(link, mark);
    if (old) this.edit([old.id], () => ({ ...old, ...record }));
    else this.remember(record);
  }

  /** With no mark, nothing says that it is a roll kept before, so each call keeps another. */
  keepShared(record: RollRecord, mark?: string): void {
    const id = `shared ${withMark(record.link, mark)}`;
    this.keep(record, !mark && this.entries.peek().has(id) ? `${id} ${newId()}` : id, true);
  }

  /** No two sealed rolls have the same link, so it is kept once however often it is opened. */
  keepSealed(record: RollRecord, shared: boolean): void {
    const id = `sealed ${record.link}`;
    if (shared || !this.entries.peek().has(id)) this.keep(record, id, shared);
  }

  /** The kept roll that this is, or with no mark, the newest that it might be. */
  find(link: string, mark?: string): KeptRoll | undefined {
    return this.newestFirst.value.find(
      (roll) => roll.link === link && (!mark || markOf(roll.id) === mark),
    );
  }

  private keep(record: RollRecord, id: string, shared: boolean): void {
    this.lastTime = after(this.lastTime, Date.now()); // Rolls in one millisecond keep their order.
    this.add({ ...record, id, v: 1, time: this.lastTime, shared });
  }
}
