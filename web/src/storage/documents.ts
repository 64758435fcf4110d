// Records whose parts depend on each other, so that a merge takes one copy whole.

import { Collection } from "./collection";
import type { Database, StoreName } from "./database";
import {
  after,
  type Entry,
  type HasFields,
  isDeleted,
  isTime,
  liveItem,
  type Stored,
} from "./records";

export type Dated = Stored & { updated: number };

export class Documents<Item extends Dated> extends Collection<Item> {
  constructor(
    database: Database,
    store: StoreName,
    readonly isWhole: HasFields,
  ) {
    super(database, store, (record) => isTime(record.updated) && isWhole(record));
  }

  revise(id: string, change: (now: Item) => Partial<Item>): void {
    const now = Date.now();
    this.edit([id], (entry) => {
      const item = liveItem(entry);
      return item ? { ...item, ...change(item), updated: after(item.updated, now) } : entry;
    });
  }
}

/** One that was deleted here stays so, unless the other copy was edited since. */
export function laterOf<Item extends Dated>(theirs: Item, ours?: Entry<Item>): Entry<Item> {
  return ours && (isDeleted(ours) ? ours.deleted : ours.updated) >= theirs.updated ? ours : theirs;
}
